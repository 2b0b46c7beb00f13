#include "nodes/compiler/reuse/tokens.h"

#include <glib/gi18n.h>

#include "nodes/compiler/each.h"
#include "nodes/compiler/reuse/operations.h"
#include "nodes/compiler/words.h"

typedef struct {
  const char *at;
  bool has_semicolons;  /* Then those part a function's numbers, and a comma is a decimal one. */
  GByteArray *brackets; /* For each that is open, whether it is a function's. */
} Cutter;

/* Full-width forms, as typed in Japanese, count as plain ones. */
static gunichar letter_at(const char *at) {
  enum { WIDE_FIRST = 0xFF01, WIDE_LAST = 0xFF5E };
  gunichar letter = g_utf8_get_char(at);
  return letter >= WIDE_FIRST && letter <= WIDE_LAST ? letter - WIDE_FIRST + '!' : letter;
}

static gunichar letter_after(const char *at) {
  return *at ? letter_at(g_utf8_next_char(at)) : 0;
}

static const char *past_spaces(const char *at) {
  while (g_unichar_isspace(letter_at(at)))
    at = g_utf8_next_char(at);
  return at;
}

static bool is_digit(gunichar letter) {
  return letter >= '0' && letter <= '9';
}

static bool starts_word(gunichar letter) {
  return letter == '_' || g_unichar_isalpha(letter);
}

/* A dot belongs to a word that goes on after it, as in Patrol.speed. */
static const char *past_word(const char *at) {
  enum { NON_JOINER = 0x200C, JOINER = 0x200D };
  for (gunichar letter; (letter = letter_at(at)); at = g_utf8_next_char(at))
    if (!starts_word(letter) && !g_unichar_isdigit(letter) && !g_unichar_ismark(letter) &&
        letter != NON_JOINER && letter != JOINER &&
        !(letter == '.' && starts_word(letter_after(at))))
      break;
  return at;
}

static char *lower_case(const char *start, const char *end) {
  GString *lower = g_string_new(NULL);
  for (; start < end; start = g_utf8_next_char(start))
    g_string_append_unichar(lower, g_unichar_tolower(letter_at(start)));
  return g_string_free(lower, FALSE);
}

static bool is_sign(const char *start, const char *end) {
  g_autofree char *word = lower_case(start, end);
  return jw_operation_find(word, JW_BETWEEN_TWO) || jw_operation_find(word, JW_BEFORE_ONE);
}

static bool has_bracket_next(const char *at) {
  return letter_at(past_spaces(at)) == '(';
}

static JwToken fault(const char *rest) {
  return (JwToken){JW_TOKEN_FAULT, .word = g_strdup(rest)};
}

static JwToken cut_number(Cutter *cutter) {
  const GByteArray *open = cutter->brackets;
  bool comma_is_point = cutter->has_semicolons || !open->len || !open->data[open->len - 1];
  const char *start = cutter->at;
  for (gunichar letter; (letter = letter_at(cutter->at)); cutter->at = g_utf8_next_char(cutter->at))
    if (!is_digit(letter) && letter != '.' &&
        !(letter == ',' && comma_is_point && is_digit(letter_after(cutter->at))))
      break;
  g_autofree char *text = g_strndup(start, (gsize)(cutter->at - start));
  JwToken token = {JW_TOKEN_NUMBER};
  const char *rest = jw_words_number(text, &token.number);
  return rest ? fault(rest) : token;
}

/* Words with only spaces between them are one name, as in "top speed * 2". */
static JwToken cut_name(Cutter *cutter) {
  g_autoptr(GString) name = g_string_new(NULL);
  const char *start = cutter->at, *end = past_word(start);
  do {
    g_string_append_len(g_string_append(name, name->len ? " " : ""), start, end - start);
    cutter->at = end;
    start = past_spaces(end);
    end = starts_word(letter_at(start)) ? past_word(start) : start;
  } while (end > start && !is_sign(start, end) && !has_bracket_next(end));

  static const char *const truths[] = {"no", "yes", "false", "true"};
  for (size_t i = 0; i < G_N_ELEMENTS(truths); i++)
    if (!g_ascii_strcasecmp(name->str, truths[i]))
      return (JwToken){JW_TOKEN_NUMBER, .number = jw_number_from_truth(i % 2)};
  return (JwToken){JW_TOKEN_NAME, .word = g_strdup(name->str)};
}

static JwToken cut_word(Cutter *cutter, bool follows_value) {
  const char *start = cutter->at, *end = past_word(start);
  g_autofree char *word = lower_case(start, end);
  /* "mod" is both a sign and a function. */
  bool is_call = has_bracket_next(end) &&
                 (!is_sign(start, end) ||
                  (!follows_value && jw_operation_find(word, JW_WITH_BRACKETS) != NULL));
  if (!is_call && !is_sign(start, end))
    return cut_name(cutter);
  cutter->at = is_call ? g_utf8_next_char(past_spaces(end)) : end;
  return (JwToken){is_call ? JW_TOKEN_FUNCTION : JW_TOKEN_SIGN, .word = g_steal_pointer(&word)};
}

/* The letters that may close a quotation that opens with this one, or NULL. */
static const char *closing_quotes(gunichar letter) {
  static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“„”", "”“\""},
                                         {"‘’", "’'"}, {"«", "»"}, {"「", "」"}};
  for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
    if (g_utf8_strchr(pairs[i][0], -1, letter))
      return pairs[i][1];
  return NULL;
}

/* A quotation mark that is part of the name is written twice. */
static JwToken cut_quoted(Cutter *cutter, const char *closing) {
  g_autoptr(GString) name = g_string_new(NULL);
  for (cutter->at = g_utf8_next_char(cutter->at); *cutter->at;) {
    gunichar letter = g_utf8_get_char(cutter->at);
    bool closes = g_utf8_strchr(closing, -1, letter_at(cutter->at)) != NULL;
    cutter->at = g_utf8_next_char(cutter->at);
    if (closes && g_utf8_get_char(cutter->at) != letter) {
      g_autofree char *trimmed = jw_words_trim(name->str);
      return *trimmed
                 ? (JwToken){JW_TOKEN_NAME, .word = g_steal_pointer(&trimmed), .is_quoted = true}
                 : fault(_("has no name between its quotes. Type one there."));
    }
    if (closes)
      cutter->at = g_utf8_next_char(cutter->at);
    g_string_append_unichar(name, letter);
  }
  return fault(_("has no closing quote. Put one at the end of the name."));
}

static JwToken cut_sign(Cutter *cutter) {
  const char *start = cutter->at;
  gunichar letter = letter_at(start);
  cutter->at = g_utf8_next_char(start);
  if (letter == '(' || letter == '[')
    return (JwToken){JW_TOKEN_OPEN};
  if (letter == ')' || letter == ']')
    return (JwToken){JW_TOKEN_CLOSE};
  if (letter == ',' || letter == ';' || letter == g_utf8_get_char("、"))
    return (JwToken){JW_TOKEN_COMMA};
  if (*cutter->at && is_sign(start, g_utf8_next_char(cutter->at)))
    cutter->at = g_utf8_next_char(cutter->at);
  if (is_sign(start, cutter->at))
    return (JwToken){JW_TOKEN_SIGN, .word = lower_case(start, cutter->at)};
  return fault(_("means nothing in a formula. If it is part of a name, put the name in quotes."));
}

static JwToken cut(Cutter *cutter, bool follows_value) {
  gunichar letter = letter_at(cutter->at);
  if (is_digit(letter) || (letter == '.' && is_digit(letter_after(cutter->at))))
    return cut_number(cutter);
  if (starts_word(letter))
    return cut_word(cutter, follows_value);
  const char *closing = closing_quotes(letter);
  return closing ? cut_quoted(cutter, closing) : cut_sign(cutter);
}

static void clear_token(gpointer token) {
  g_free(((JwToken *)token)->word);
}

GArray *jw_tokens_cut(const char *text) {
  GArray *tokens = jw_array_new(sizeof(JwToken), clear_token);
  g_autoptr(GByteArray) brackets = g_byte_array_new();
  Cutter cutter = {text, strchr(text, ';') || strstr(text, "；"), brackets};
  bool follows_value = false;
  while (*(cutter.at = past_spaces(cutter.at))) {
    size_t start = (size_t)(cutter.at - text);
    JwToken token = cut(&cutter, follows_value);
    token.start = start;
    token.end = (size_t)(cutter.at - text);
    g_array_append_val(tokens, token);
    if (token.kind == JW_TOKEN_OPEN || token.kind == JW_TOKEN_FUNCTION)
      g_byte_array_append(brackets, &(guint8){token.kind == JW_TOKEN_FUNCTION}, 1);
    else if (token.kind == JW_TOKEN_CLOSE && brackets->len)
      g_byte_array_set_size(brackets, brackets->len - 1);
    follows_value = token.kind == JW_TOKEN_NUMBER || token.kind == JW_TOKEN_NAME ||
                    token.kind == JW_TOKEN_CLOSE;
  }
  return tokens;
}

char *jw_tokens_spell(const char *name, bool in_quotes) {
  g_autoptr(GArray) tokens = jw_tokens_cut(name);
  const JwToken *token = tokens->len == 1 ? &g_array_index(tokens, JwToken, 0) : NULL;
  if (!in_quotes && token && token->kind == JW_TOKEN_NAME && g_str_equal(token->word, name))
    return g_strdup(name);
  GString *quoted = g_string_new("\"");
  for (const char *at = name; *at; at = g_utf8_next_char(at))
    for (int times = letter_at(at) == '"' ? 2 : 1; times; times--)
      g_string_append_unichar(quoted, g_utf8_get_char(at));
  return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}
