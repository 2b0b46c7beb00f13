#include "editor/drawing/phrase.h"

#include <glib/gi18n.h>

#include "nodes/compiler/reuse/formula.h"
#include "nodes/compiler/reuse/ports.h"

/* Past so many nodes in one sentence, the rest go by their names. It also bounds the recursion. */
enum { MOST_NODES = 24, LONGEST_TEXT = 120 };

typedef struct {
  const char *start, *end;
} Span;

typedef struct {
  const JwScene *scene;
  const JwLinks *links;
  int *nodes_left;
  int index, output;
  GString *words;
  bool is_statement, is_compound;
  bool is_testing;  /* The two sides of a test need no brackets. */
  gsize after_verb; /* Where "not" would go, or 0. */
} Phrase;

static void expand(Phrase *phrase, Span span);

static Span span_of(const char *text) {
  return (Span){text, text + strlen(text)};
}

static const JwNode *node_of(const Phrase *phrase) {
  return jw_graph_node_at(phrase->scene->graph, phrase->index);
}

/* The first of the letters that is within no brackets, or else the end. */
static const char *find_outside(Span span, const char *letters) {
  for (int depth = 0; span.start < span.end; span.start++) {
    if (!depth && strchr(letters, *span.start))
      break;
    depth += (strchr("[{", *span.start) != NULL) - (strchr("]}", *span.start) != NULL);
  }
  return span.start;
}

static Span inside_brackets(Span from) {
  from.start++;
  return (Span){from.start, find_outside(from, "]}")};
}

static Span alternative(Span span, int index) {
  for (; index > 0; index--)
    span.start = MIN(find_outside(span, "|") + 1, span.end);
  return (Span){span.start, find_outside(span, "|")};
}

static int field_named(const Phrase *phrase, Span name) {
  const JwNodeType *type = node_of(phrase)->type;
  if (*name.start == '=')
    return jw_type_find_field(type, type->outputs[MAX(phrase->output, 0)].name);
  g_autofree char *text = g_strndup(name.start, (gsize)(name.end - name.start));
  return jw_type_find_field(type, text);
}

static const JwLink *wire_to(const Phrase *phrase, int field) {
  return jw_links_input(phrase->links, phrase->index, field);
}

static JwNumber number_in(const Phrase *phrase, int field) {
  return jw_scene_value_number(phrase->scene, phrase->index, field);
}

static bool is_set(const Phrase *phrase, int field) {
  if (field < 0 || wire_to(phrase, field))
    return field >= 0;
  const JwField *known = &node_of(phrase)->type->fields[field];
  bool is_default = jw_value_is_numeric(known->type) && !known->when_unset &&
                    number_in(phrase, field) == known->fallback;
  return jw_node_get(node_of(phrase), known->name) && !is_default;
}

/* The indexes of those that are set, among the names, or with none among the inputs. */
static GArray *set_fields(const Phrase *phrase, Span names) {
  GArray *fields = jw_array_new(sizeof(int), NULL);
  const JwNodeType *type = node_of(phrase)->type;
  for (int i = 0; names.start == names.end && i < jw_type_field_count(type); i++)
    if (type->fields[i].kind == JW_FIELD_INPUT && is_set(phrase, i))
      g_array_append_val(fields, i);
  for (const char *end = NULL; names.start < names.end; names.start = end + 1) {
    end = find_outside(names, " ");
    int field = field_named(phrase, (Span){names.start, end});
    if (is_set(phrase, field))
      g_array_append_val(fields, field);
  }
  return fields;
}

static bool is_wanted(const Phrase *phrase, Span option) {
  option.start = find_outside(option, "{");
  if (option.start == option.end)
    return true;
  Span token = inside_brackets(option);
  if (*token.start == '>') {
    g_autofree char *name = g_strndup(token.start + 1, (gsize)(token.end - token.start - 1));
    return jw_links_output(phrase->links, phrase->index,
                           jw_type_find_output(node_of(phrase)->type, name));
  }
  token.start += strchr("*!+", *token.start) != NULL;
  g_autoptr(GArray) fields = set_fields(phrase, token);
  return fields->len > 0;
}

static Span reading_for(const JwNodeType *type, int output) {
  Span rest = span_of(_(type->reading)), own = {rest.start, find_outside(rest, ";")};
  if (output < 0)
    return own;
  Span found = type->role == JW_ROLE_VALUE ? own : (Span){0};
  for (rest.start = own.end; rest.start < rest.end; rest.start = find_outside(rest, ";")) {
    rest.start += strlen("; ");
    const char *equals = find_outside(rest, "=");
    g_autofree char *keys = g_strndup(rest.start, (gsize)(equals - rest.start));
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    Span words = {equals + 1, find_outside(rest, ";")};
    if (g_strv_contains((const char *const *)names, type->outputs[output].name))
      return words;
    if (*keys == '*' && !type->outputs[output].is_flow)
      found = words;
  }
  return found;
}

static bool is_a_formula_that_asks(const JwNode *node) {
  if (!jw_node_is_named(node, "formula"))
    return false;
  g_autoptr(JwFormula) formula = jw_formula_read(jw_node_get(node, "formula"));
  const GArray *steps = formula->steps;
  const JwOperation *last =
      formula->fault || !steps->len ? NULL : g_array_index(steps, JwStep, steps->len - 1).operation;
  return last && last->binding >= JW_BINDS_AS_OR && last->binding <= JW_BINDS_AS_TEST;
}

static void read_node(Phrase *phrase) {
  const JwNode *node = node_of(phrase);
  Span reading = reading_for(node->type, phrase->output);
  bool is_value = phrase->output >= 0 && !node->type->outputs[phrase->output].is_flow;
  if (is_value && jw_node_is_named(node, "subgraph"))
    reading = span_of(_("the {@} of {subgraph}[ with {*}]"));
  if (!is_value || (--*phrase->nodes_left >= 0 && reading.start)) {
    expand(phrase, reading);
    phrase->is_statement |= is_a_formula_that_asks(node);
    return;
  }
  g_autofree char *name = jw_node_describe(node);
  g_string_append_printf(phrase->words, _("the “%s” of %s"),
                         _(node->type->outputs[phrase->output].label), name);
}

static Phrase phrase_of_wire(const Phrase *reader, const JwLink *link) {
  Phrase phrase = {reader->scene, reader->links, reader->nodes_left,
                   link->from,    link->output,  g_string_new(NULL)};
  read_node(&phrase);
  return phrase;
}

/* These two use the inner phrase up. */
static void append_inner(Phrase *phrase, Phrase inner, bool brackets) {
  g_string_append_printf(phrase->words, brackets ? "(%s)" : "%s", inner.words->str);
  g_string_free(inner.words, TRUE);
}

static void append_statement(Phrase *phrase, Phrase inner, bool is_denied) {
  bool has_verb = inner.after_verb && !inner.is_compound;
  if (is_denied && !has_verb)
    g_string_append(phrase->words, _("it is not true that "));
  else if (is_denied && g_str_has_prefix(inner.words->str + inner.after_verb, "not "))
    g_string_erase(inner.words, (gssize)inner.after_verb, (gssize)strlen("not "));
  else if (is_denied)
    g_string_insert(inner.words, (gssize)inner.after_verb, "not ");
  if (has_verb && !phrase->words->len)
    phrase->after_verb = inner.after_verb;
  bool is_within = jw_node_is(node_of(phrase), JW_ROLE_VALUE) || is_denied;
  append_inner(phrase, inner, inner.is_compound && is_within);
}

static void append_wired(Phrase *phrase, int field) {
  Phrase inner = phrase_of_wire(phrase, wire_to(phrase, field));
  if (inner.is_statement) {
    bool is_counted = node_of(phrase)->type->fields[field].type == JW_VALUE_NUMBER &&
                      !jw_node_is_named(node_of(phrase), "formula");
    g_autofree char *statement = g_strdup(inner.words->str);
    g_string_printf(inner.words, is_counted ? _("(1 if %s, or else 0)") : _("whether %s"),
                    statement);
    inner.is_compound = false;
  } else if (node_of(phrase)->type->fields[field].names &&
             jw_node_is_named(node_of(&inner), "get-variable")) {
    /* Or the variable would pass for the name of a sound or a sprite. */
    g_autofree char *variable = g_strdup(inner.words->str);
    g_string_printf(inner.words, _("(the value of %s)"), variable);
  }
  append_inner(phrase, inner,
               inner.is_compound && !phrase->is_testing &&
                   jw_node_is(node_of(phrase), JW_ROLE_VALUE));
}

static const char *joint_before(guint index, guint count) {
  return !index ? "" : index + 1 < count ? _(", ") : _(" and ");
}

/* A note's first line is its heading, which would run into the words under it. */
static void end_heading(GString *text) {
  const char *end = strchr(text->str, '\n');
  if (end && end > text->str && !strchr(".:!?,", end[-1]))
    g_string_insert_c(text, end - text->str, '.');
}

static void append_typed(Phrase *phrase, int field) {
  JwField known = jw_types_field(phrase->scene->types, phrase->index, field);
  bool is_hint = false;
  g_autofree char *text = jw_scene_value_text(phrase->scene, phrase->index, field, &is_hint);
  if (is_hint) {
    bool is_name = known.names || known.kind == JW_FIELD_VARIABLE;
    g_string_append(phrase->words, known.fallback == JW_SELF && known.type == JW_VALUE_OBJECT
                                       ? _("this object")
                                   : known.when_unset ? text
                                   : is_name          ? _("(not chosen)")
                                                      : _("nothing"));
    return;
  }
  bool is_typed = known.kind == JW_FIELD_INPUT || known.kind == JW_FIELD_NUMBER;
  bool is_quoted =
      is_typed && !jw_value_is_numeric(jw_item_type(known.type)) && known.type != JW_VALUE_SHARED;
  g_auto(GStrv) items = is_typed ? jw_literal_items(text, known.type & JW_LIST_OF)
                                 : g_strdupv((char *[]){text, NULL});
  for (guint i = 0, count = g_strv_length(items); i < count; i++) {
    g_autoptr(GString) item = g_string_new(items[i]);
    g_string_replace(item, "\\n", "\n", 0);
    if (jw_node_is_named(node_of(phrase), "note"))
      end_heading(item);
    glong length = g_utf8_strlen(item->str, -1);
    g_autofree char *start = g_utf8_substring(item->str, 0, MIN(length, LONGEST_TEXT));
    g_string_append_printf(phrase->words, is_quoted ? _("%s“%s%s”") : "%s%s%s",
                           joint_before(i, count), g_strdelimit(start, "\n", ' '),
                           length > LONGEST_TEXT ? "…" : "");
  }
}

static void append_field(Phrase *phrase, int field) {
  (wire_to(phrase, field) ? append_wired : append_typed)(phrase, field);
}

/* A label that the maker wrote keeps its capitals. */
static char *label_in_words(const Phrase *phrase, const char *label) {
  const JwNode *node = node_of(phrase);
  if (jw_node_is_named(node, "subgraph"))
    return g_strdup_printf(_("“%s”"), label);
  return jw_node_is_named(node, "formula") ? g_strdup(label) : g_utf8_strdown(_(label), -1);
}

static void append_list(Phrase *phrase, Span names) {
  g_autoptr(GArray) fields = set_fields(phrase, names);
  for (guint i = 0; i < fields->len; i++) {
    int field = g_array_index(fields, int, i);
    const JwField *known = &node_of(phrase)->type->fields[field];
    g_autofree char *label = label_in_words(phrase, known->label);
    g_string_append(phrase->words, joint_before(i, fields->len));
    if (names.start == names.end) {
      bool is_formula = jw_node_is_named(node_of(phrase), "formula");
      g_string_append_printf(phrase->words, is_formula ? _("%s is ") : _("%s set to "), label);
      append_field(phrase, field);
    } else if (wire_to(phrase, field)) {
      append_wired(phrase, field);
      g_string_append_printf(phrase->words, _(" as the %s"), label);
    } else if (known->type == JW_VALUE_TRUTH) {
      g_string_append_printf(phrase->words, number_in(phrase, field) ? _("%s on") : _("%s off"),
                             label);
    } else {
      g_string_append_printf(phrase->words, "%s ", label);
      append_typed(phrase, field);
    }
  }
}

/* Appends the wire's statement, if that is what it carries. */
static bool try_statement(Phrase *phrase, int field, bool is_denied) {
  if (!wire_to(phrase, field))
    return false;
  int nodes_left = *phrase->nodes_left;
  Phrase inner = phrase_of_wire(phrase, wire_to(phrase, field));
  if (inner.is_statement) {
    append_statement(phrase, inner, is_denied);
    return true;
  }
  g_string_free(inner.words, TRUE);
  /* It will be read again as a value. Each try still costs, or tries within tries would double. */
  *phrase->nodes_left = nodes_left - (nodes_left - *phrase->nodes_left) / 2;
  return false;
}

static void append_as_statement(Phrase *phrase, int field, bool is_denied) {
  if (try_statement(phrase, field, is_denied))
    return;
  const JwLink *link = wire_to(phrase, field);
  bool is_truth = link && jw_scene_link_cargo(phrase->scene, link).type == JW_VALUE_TRUTH;
  append_field(phrase, field);
  g_string_append(phrase->words, is_truth ? (is_denied ? _(" is no") : _(" is yes"))
                                          : (is_denied ? _(" is 0") : _(" is not 0")));
}

static void append_test(Phrase *phrase) {
  const JwNode *node = node_of(phrase);
  int a = jw_type_find_field(node->type, "a"), b = jw_type_find_field(node->type, "b");
  const char *test = jw_node_choice(node, "test")->name;
  JwNumber other = wire_to(phrase, b) ? -1 : number_in(phrase, b);
  bool is_equal = g_str_equal(test, "equal");
  bool asks_truth = is_equal || g_str_equal(test, "not-equal")
                        ? other == 0 || other == JW_ONE
                        : g_str_equal(test, "greater") && other == 0;
  if (asks_truth && try_statement(phrase, a, is_equal == (other == 0)))
    return;
  phrase->is_testing = true;
  expand(phrase, span_of(_("{a} is {test:|not |less than |at most |more than |at least }{b}")));
  phrase->is_testing = false;
}

static void append_token(Phrase *phrase, Span token) {
  char sign = strchr("*!#?-@~+>", *token.start) ? *token.start++ : '\0';
  if (sign == '>' || sign == '!')
    return;
  const char *colon = find_outside(token, ":");
  Span options = {MIN(colon + 1, token.end), token.end};
  int field = field_named(phrase, (Span){token.start, colon});
  if (sign == '*') {
    append_list(phrase, token);
  } else if (sign == '@') {
    g_autofree char *label =
        label_in_words(phrase, node_of(phrase)->type->outputs[MAX(phrase->output, 0)].label);
    g_string_append(phrase->words, label);
  } else if (sign == '~') {
    expand(phrase, span_of(_("{time} {unit:{#time:second|seconds}|{#time:frame|frames}}")));
  } else if (sign == '?' && token.start == token.end) {
    append_test(phrase);
  } else if (field < 0) {
    g_string_append(phrase->words, "{}"); /* A fault of the reading, which a test looks for. */
  } else if (sign == '?' || sign == '-') {
    append_as_statement(phrase, field, sign == '-');
  } else if (sign == '#') {
    expand(phrase,
           alternative(options, wire_to(phrase, field) || number_in(phrase, field) != JW_ONE));
  } else if (colon < token.end) {
    JwNumber number = number_in(phrase, field);
    bool is_choice = node_of(phrase)->type->fields[field].choices;
    expand(phrase, alternative(options, wire_to(phrase, field) ? 2
                                        : is_choice            ? (int)jw_number_whole(number)
                                                               : number != 0));
  } else {
    g_autofree char *label = label_in_words(phrase, node_of(phrase)->type->fields[field].label);
    if (sign == '+')
      g_string_append_printf(phrase->words, wire_to(phrase, field) ? "%s = " : "%s ", label);
    append_field(phrase, field);
  }
}

static void note_verb(Phrase *phrase, Span rest) {
  static const char *const verbs[] = {" is ", " was ", " would "};
  for (size_t i = 0; i < G_N_ELEMENTS(verbs) && !phrase->after_verb; i++)
    if (g_str_has_prefix(rest.start, verbs[i]))
      phrase->after_verb = phrase->words->len + strlen(verbs[i]);
}

static void expand(Phrase *phrase, Span span) {
  for (; span.start < span.end; span.start++) {
    char letter = *span.start;
    Span inside = letter == '{' || letter == '[' ? inside_brackets(span) : (Span){0};
    if (letter == '{') {
      append_token(phrase, inside);
    } else if (letter == '[') {
      expand(phrase, alternative(inside, !is_wanted(phrase, alternative(inside, 0))));
    } else if (!phrase->words->len && (letter == '?' || letter == '^')) {
      *(letter == '?' ? &phrase->is_statement : &phrase->is_compound) = true;
    } else {
      note_verb(phrase, span);
      g_string_append_c(phrase->words, letter);
    }
    span.start = inside.end ? inside.end : span.start;
  }
}

char *jw_phrase_of(const JwScene *scene, const JwLinks *links, int node, int output) {
  const JwNode *found = jw_graph_node_at(scene->graph, node);
  if (!found->type || !found->type->reading)
    return output < 0 ? jw_node_describe(found) : NULL;
  if (output >= 0 && found->type->outputs[output].is_flow &&
      !reading_for(found->type, output).start)
    return NULL;
  int nodes_left = MOST_NODES;
  Phrase phrase = {scene, links, &nodes_left, node, output, g_string_new(NULL)};
  read_node(&phrase);
  return g_string_free(phrase.words, FALSE);
}
