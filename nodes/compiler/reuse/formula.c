#include "nodes/compiler/reuse/formula.h"

#include <glib/gi18n.h>

#include "nodes/compiler/reuse/tokens.h"
#include "nodes/compiler/words.h"

/* A sign or a bracket that waits for what is on its right. */
typedef struct {
  const JwToken *token;
  const JwOperation *operation; /* NULL for a plain bracket. */
  int numbers;                  /* That a function has been given so far. */
} Pending;

typedef struct {
  const char *text;
  JwFormula *formula;
  GArray *pending;
  bool wants_value;
} Reader;

/* Keeps the first fault. `rest` finishes a sentence that starts with the token. */
static void refuse(const Reader *reader, const JwToken *token, const char *rest) {
  JwFormula *formula = reader->formula;
  if (formula->fault)
    return;
  g_autofree char *typed = g_strndup(reader->text + token->start, token->end - token->start);
  formula->fault_start = (int)g_utf8_strlen(reader->text, (gssize)token->start);
  formula->fault_end = formula->fault_start + (int)g_utf8_strlen(typed, -1);
  formula->fault =
      g_strdup_printf(_("has “%s” at letter %d, which %s"), typed, formula->fault_start + 1, rest);
}

static Pending *last_pending(const Reader *reader) {
  GArray *pending = reader->pending;
  return pending->len ? &g_array_index(pending, Pending, pending->len - 1) : NULL;
}

static void add_step(const Reader *reader, JwStep step) {
  g_array_append_val(reader->formula->steps, step);
}

/* Finishes the signs that hold at least so tightly, as far back as the last bracket. */
static void finish_signs(const Reader *reader, JwBinding binding) {
  for (const Pending *last; (last = last_pending(reader)) && last->token->kind == JW_TOKEN_SIGN &&
                            last->operation->binding >= binding;) {
    add_step(reader, (JwStep){last->operation, -1});
    g_array_set_size(reader->pending, reader->pending->len - 1);
  }
}

static void refuse_function(const Reader *reader, const JwToken *token) {
  JwNearest search = {token->word};
  const JwOperation *operation;
  for (size_t i = 0; (operation = jw_operation_at(i)); i++)
    for (const char *const *name = operation->spellings;
         operation->binding == JW_BINDS_AS_FUNCTION && *name; name++)
      jw_nearest_offer(&search, *name);
  g_autofree char *advice = jw_nearest_advice(&search, _("To multiply, put * before the bracket."));
  g_autofree char *rest = g_strdup_printf(_("is not a function. %s"), advice);
  refuse(reader, token, rest);
}

static void refuse_count(const Reader *reader, const Pending *call) {
  const JwOperation *function = call->operation;
  g_autofree char *inputs = g_strjoinv(", ", (char **)function->inputs);
  g_autofree char *rest = g_strdup_printf(
      g_dngettext(NULL, "is given %d number. Write it as %s(%s).",
                  "is given %d numbers. Write it as %s(%s).", (gulong)call->numbers),
      call->numbers, call->token->word, inputs);
  refuse(reader, call->token, rest);
}

static int name_index(const JwFormula *formula, const char *name) {
  guint index = 0;
  return g_ptr_array_find_with_equal_func(formula->names, name, g_str_equal, &index) ? (int)index
                                                                                     : -1;
}

static void read_value(Reader *reader, const JwToken *token) {
  const Pending *last = last_pending(reader);
  Pending pending = {token};
  switch (token->kind) {
  case JW_TOKEN_NUMBER:
  case JW_TOKEN_NAME:
    add_step(reader, (JwStep){.name = token->word ? name_index(reader->formula, token->word) : -1,
                              .number = token->number});
    reader->wants_value = false;
    return;
  case JW_TOKEN_FUNCTION:
    if (!(pending.operation = jw_operation_find(token->word, JW_WITH_BRACKETS)))
      refuse_function(reader, token);
    break;
  case JW_TOKEN_SIGN:
    pending.operation = jw_operation_find(token->word, JW_BEFORE_ONE);
    break;
  default:
    break;
  }
  if (pending.operation || token->kind == JW_TOKEN_OPEN)
    g_array_append_val(reader->pending, pending);
  else if (token->kind == JW_TOKEN_CLOSE && last && last->token == token - 1 &&
           last->token->kind == JW_TOKEN_FUNCTION)
    refuse_count(reader, last);
  else
    refuse(reader, token, _("needs a number or a name before it. Put one there."));
}

static void read_sign(Reader *reader, const JwToken *token, const JwOperation *operation) {
  finish_signs(reader, operation->binding + 1);
  const Pending *last = last_pending(reader);
  if (operation->binding == JW_BINDS_AS_TEST && last && last->operation &&
      last->operation->binding == JW_BINDS_AS_TEST)
    refuse(reader, token, _("follows another test. Join two tests like this: a < b and b < c."));
  /* 2 ^ 3 ^ 2 is worked out from the right, and all else from the left. */
  if (operation->binding != JW_BINDS_AS_POWER)
    finish_signs(reader, operation->binding);
  g_array_append_vals(reader->pending, &(Pending){token, operation}, 1);
  reader->wants_value = true;
}

static void read_comma(Reader *reader, const JwToken *token) {
  finish_signs(reader, JW_BINDS_AS_OR);
  Pending *call = last_pending(reader);
  if (!call || !call->operation)
    refuse(reader, token, _("is not between a function's numbers, as in min(a, b). Remove it."));
  else if (++call->numbers > 1 && call->operation->takes_more)
    add_step(reader, (JwStep){call->operation, -1});
  reader->wants_value = true;
}

static void read_close(Reader *reader, const JwToken *token) {
  finish_signs(reader, JW_BINDS_AS_OR);
  Pending *open = last_pending(reader);
  if (!open) {
    refuse(reader, token, _("closes no bracket. Remove it, or put a ( before it."));
    return;
  }
  if (open->operation) {
    int wanted = jw_operation_input_count(open->operation);
    if (++open->numbers < wanted || (open->numbers > wanted && !open->operation->takes_more))
      refuse_count(reader, open);
    add_step(reader, (JwStep){open->operation, -1});
  }
  g_array_set_size(reader->pending, reader->pending->len - 1);
}

static void read_token(Reader *reader, const JwToken *token) {
  const JwOperation *sign =
      token->kind == JW_TOKEN_SIGN ? jw_operation_find(token->word, JW_BETWEEN_TWO) : NULL;
  if (token->kind == JW_TOKEN_FAULT)
    refuse(reader, token, token->word);
  else if (reader->wants_value)
    read_value(reader, token);
  else if (sign)
    read_sign(reader, token, sign);
  else if (token->kind == JW_TOKEN_COMMA)
    read_comma(reader, token);
  else if (token->kind == JW_TOKEN_CLOSE)
    read_close(reader, token);
  else
    refuse(reader, token, _("needs a sign before it. Put one there, such as + or *."));
}

static void list_names(const Reader *reader, const GArray *tokens) {
  JW_EACH (const JwToken, token, tokens) {
    if (token->kind != JW_TOKEN_NAME || name_index(reader->formula, token->word) >= 0)
      continue;
    if (reader->formula->names->len == JW_MOST_PORTS) {
      g_autofree char *rest = g_strdup_printf(
          _("is past the limit of %d names. Work out part of the sum in another Formula."),
          JW_MOST_PORTS);
      refuse(reader, token, rest);
      return;
    }
    g_ptr_array_add(reader->formula->names, g_strdup(token->word));
  }
}

JwFormula *jw_formula_read(const char *text) {
  /* Far past the limit, even its names are not worth finding. */
  enum { MOST_BYTES_READ = 8 * JW_LONGEST_FORMULA };
  g_autofree char *start =
      text && strlen(text) > MOST_BYTES_READ ? g_strndup(text, MOST_BYTES_READ) : NULL;
  g_autofree char *valid = g_utf8_make_valid(start ? start : text ? text : "", -1);
  g_autoptr(GArray) tokens = jw_tokens_cut(valid);
  g_autoptr(GArray) pending = jw_array_new(sizeof(Pending), NULL);
  JwFormula *formula = g_new(JwFormula, 1);
  *formula =
      (JwFormula){g_ptr_array_new_with_free_func(g_free), jw_array_new(sizeof(JwStep), NULL)};
  Reader reader = {valid, formula, pending, .wants_value = true};
  int length = (int)g_utf8_strlen(valid, -1);
  if (!tokens->len) {
    formula->fault = g_strdup(_("is empty. Type a sum in it, such as x + speed * 2."));
  } else if (length > JW_LONGEST_FORMULA) {
    formula->fault = g_strdup_printf(
        _("is longer than the limit of %d letters. Work out part of the sum in another Formula."),
        JW_LONGEST_FORMULA);
    formula->fault_start = JW_LONGEST_FORMULA;
    formula->fault_end = length;
  }
  list_names(&reader, tokens);
  for (guint i = 0; i < tokens->len && !formula->fault; i++)
    read_token(&reader, &g_array_index(tokens, JwToken, i));
  if (formula->fault)
    return formula;
  if (reader.wants_value)
    refuse(&reader, &g_array_index(tokens, JwToken, tokens->len - 1),
           _("needs a number or a name after it. Put one there."));
  finish_signs(&reader, JW_BINDS_AS_OR);
  if (pending->len)
    refuse(&reader, last_pending(&reader)->token, _("is never closed. Put a ) after it."));
  return formula;
}

void jw_formula_free(JwFormula *formula) {
  g_ptr_array_unref(formula->names);
  g_array_unref(formula->steps);
  g_free(formula->fault);
  g_free(formula);
}

const char *jw_formula_axis(const char *name) {
  return !g_ascii_strcasecmp(name, "x") ? "x" : !g_ascii_strcasecmp(name, "y") ? "y" : NULL;
}

char *jw_formula_rename(const char *text, const char *name, const char *new_name) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GArray) tokens = jw_tokens_cut(valid);
  GString *renamed = g_string_new(NULL);
  size_t copied = 0;
  JW_EACH (const JwToken, token, tokens)
    if (token->kind == JW_TOKEN_NAME && g_str_equal(token->word, name)) {
      g_autofree char *spelt = jw_tokens_spell(new_name, token->is_quoted);
      g_string_append_len(renamed, valid + copied, (gssize)(token->start - copied));
      g_string_append(renamed, spelt);
      copied = token->end;
    }
  return g_string_free(g_string_append(renamed, valid + copied), FALSE);
}
