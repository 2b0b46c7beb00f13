/* The fields of a node: the part of graph.h that reads and writes their text. */
#include <glib/gi18n.h>

#include "nodes/compiler/graph.h"
#include "nodes/compiler/literal.h"
#include "nodes/compiler/reuse/ports.h"

static char *read_choice(const JwField *field, const char *text, JwNumber *number) {
  for (const JwChoice *choice = field->choices; choice->name; choice++)
    if (g_str_equal(text, choice->name)) {
      *number = jw_number_from_whole(choice - field->choices);
      return NULL;
    }
  g_autofree char *word = jw_words_trim(text);
  g_autoptr(GString) names = g_string_new(NULL);
  for (const JwChoice *choice = field->choices; choice->name; choice++) {
    /* People also type what the editor shows, such as "held". */
    if (!g_ascii_strcasecmp(word, choice->name) || !g_ascii_strcasecmp(word, choice->label)) {
      *number = jw_number_from_whole(choice - field->choices);
      return NULL;
    }
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", choice->name);
  }
  return g_strdup_printf(_("is not one of its choices. Use one of: %s."), names->str);
}

char *jw_field_read(const JwField *field, const char *text, JwNumber *number) {
  if (field->kind == JW_FIELD_CHOICE)
    return read_choice(field, text, number);
  if (field->kind == JW_FIELD_VARIABLE || field->kind == JW_FIELD_TEXT)
    return NULL;
  if (field->kind != JW_FIELD_COUNT)
    return jw_literal_read(field, text, NULL, number);
  JwNumber read = 0;
  const char *fault = jw_words_number(text, &read);
  if (fault)
    return g_strdup(fault);
  if (read < 0 || read % JW_ONE || read > JW_MAX_COUNT * JW_ONE)
    return g_strdup_printf(_("must be a whole number from 0 to %d."), JW_MAX_COUNT);
  *number = read;
  return NULL;
}

static const JwField *find_field(const JwNode *node, const char *name) {
  int index = jw_type_find_field(node->type, name);
  return index < 0 ? NULL : &node->type->fields[index];
}

const char *jw_node_get(const JwNode *node, const char *field) {
  JW_EACH (const JwAttribute, attribute, node->attributes)
    if (*attribute->name == *field && g_str_equal(attribute->name, field))
      return attribute->text;
  return NULL;
}

/* Gives NULL for a field that is left blank. */
static char *standard_form(const JwField *field, const char *text) {
  g_autofree char *trimmed = jw_words_trim(text);
  if (!*trimmed)
    return NULL;
  JwNumber number = 0;
  g_autofree char *fault = jw_field_read(field, trimmed, &number);
  if (fault || field->kind == JW_FIELD_VARIABLE || field->kind == JW_FIELD_TEXT)
    return g_steal_pointer(&trimmed);
  if (field->kind == JW_FIELD_CHOICE)
    return g_strdup(field->choices[jw_number_whole(number)].name);
  return jw_literal_tidy(field, trimmed);
}

void jw_node_set(JwNode *node, const char *field, const char *text) {
  const JwField *known = find_field(node, field);
  JwAttribute attribute = {jw_words_intern(field),
                           known && text ? standard_form(known, text) : g_strdup(text)};
  for (guint i = node->attributes->len; i-- > 0;)
    if (g_array_index(node->attributes, JwAttribute, i).name == attribute.name)
      g_array_remove_index(node->attributes, i);
  if (attribute.text)
    g_array_append_val(node->attributes, attribute);
  jw_node_refit(node, attribute.name);
}

JwNumber jw_node_number(const JwNode *node, const char *field) {
  const JwField *known = find_field(node, field);
  const char *text = jw_node_get(node, field);
  JwNumber number = known ? known->fallback : 0;
  if (known && text)
    g_free(jw_field_read(known, text, &number));
  return number;
}

const JwChoice *jw_node_choice(const JwNode *node, const char *field) {
  const JwField *known = find_field(node, field);
  g_assert(known && known->choices);
  return &known->choices[jw_number_whole(jw_node_number(node, field))];
}

const char *jw_node_label(const JwNode *node) {
  return node->origin ? _(node->origin->label)
         : node->type ? _(node->type->label)
                      : node->type_name;
}

char *jw_node_identify(const JwNode *node) {
  return g_strdup_printf(_("%s (node %d)"), jw_node_label(node),
                         node->origin ? node->origin->node : node->id);
}

static bool numbers_are_hidden;

void jw_nodes_hide_numbers(void) {
  numbers_are_hidden = true;
}

char *jw_node_describe(const JwNode *node) {
  return numbers_are_hidden ? g_strdup_printf(_("“%s”"), jw_node_label(node))
                            : jw_node_identify(node);
}
