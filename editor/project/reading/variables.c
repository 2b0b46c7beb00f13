/* <variable> and <set>. */
#include <glib/gi18n.h>

#include "editor/project/reading/shared.h"
#include "nodes/compiler/words.h"

static int read_keyword(JwElement *element, const char *attribute, const JwKeyword *list) {
  g_autofree char *text = jw_element_get(element, attribute);
  const JwKeyword *keyword = text ? jw_keyword_find(list, text) : NULL;
  if (keyword || !text)
    return keyword ? keyword->value : 0;
  g_autoptr(GString) fault = g_string_new(_("is not known. Use one of:"));
  for (; list->name; list++)
    g_string_append_printf(fault, " %s%c", list->name, list[1].name ? ',' : '.');
  jw_element_reject(element, attribute, text, fault->str);
  return 0;
}

static const char *value_text(JwElement *element) {
  const char *text = jw_element_exact(element, "value");
  return text ? text : "";
}

/* It is added even if its name is missing or taken, as the file is then broken anyway. */
static JwVariable *add_named(GArray *variables, JwElement *element, const char *attribute,
                             GHashTable *names) {
  g_autofree char *name = jw_element_name(element, attribute, true);
  JwVariable *variable = jw_variables_add(variables, name ? name : "", 0);
  variable->line = element->line;
  if (name)
    jw_read_claim_name(element, names, variable->name, NULL);
  return variable;
}

/* Choices say that it is a text, so the type may be left out. */
static void read_choices(JwVariable *variable, JwElement *element) {
  g_autofree char *text = jw_element_get(element, "choices");
  g_autofree char *type = jw_element_get(element, "type");
  if (text && (variable->names || (type && variable->type != JW_VALUE_TEXT)))
    jw_element_reject(
        element, "choices", text,
        _("can be given only to a text that has no “names”. Remove one or the other."));
  else if (text && (variable->choices = jw_choices_tidy(text)))
    variable->type = JW_VALUE_TEXT;
}

void jw_read_variables(GArray *variables, JwElement *logic) {
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) nodes = jw_element_children(logic, "variable");
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement element = jw_element(node, logic->problems);
    JwVariable *variable = add_named(variables, &element, "name", names);
    guint problems_before = logic->problems->len;
    variable->type = read_keyword(&element, "type", JW_VARIABLE_TYPES);
    variable->names = read_keyword(&element, "names", JW_NAME_KINDS);
    read_choices(variable, &element);
    const char *text = value_text(&element);
    g_autofree char *fault = jw_variable_read(variable, text), *shown = jw_words_trim(text);
    if (fault && logic->problems->len == problems_before)
      jw_element_reject(&element, "value", shown, fault);
    variable->is_stored = jw_element_truth(&element, "stored", false);
    variable->is_field = jw_element_truth(&element, "field", false);
    variable->help = jw_element_get(&element, "help");
    variable->unit = jw_element_get(&element, "unit");
    variable->label = jw_element_name(&element, "label", false);
    variable->group = jw_element_name(&element, "group", false);
    jw_element_finish(&element);
  }
}

/* For the value of a variable that does not exist, which must be saved as it was typed. */
static JwValueType guess_type(const char *text) {
  JwNumber number = 0;
  bool is_number =
      !jw_words_number(text, &number) && g_str_equal(text, jw_number_format(number).text);
  return is_number ? JW_VALUE_NUMBER : JW_VALUE_TEXT;
}

void jw_read_values(JwGameReader *reader, GArray *values, JwElement *holder, const JwAsset *owner) {
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) nodes = jw_element_children(holder, "set");
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement element = jw_element(node, holder->problems);
    JwVariable *value = add_named(values, &element, "variable", names);
    const JwVariable *variable = jw_declarations_find(reader->declarations, owner, value->name);
    const char *text = value_text(&element);
    value->type = variable ? variable->type : guess_type(text);
    g_autofree char *fault = jw_value_read(value, variable, text);
    /* What does not fit is kept as a text, for the checks to report. */
    if (fault) {
      value->type = JW_VALUE_TEXT;
      value->text = g_strdup(text);
    }
    jw_element_finish(&element);
  }
}
