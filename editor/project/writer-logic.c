/* <logic>: variables, nodes and wires. */
#include "editor/project/value-text.h"
#include "editor/project/writer.h"

static void write_variable(JwXml *xml, const JwVariable *variable) {
  jw_xml_open(xml, "variable");
  jw_xml_put(xml, "name", variable->name);
  if (variable->type != JW_VALUE_NUMBER)
    jw_xml_put(xml, "type", jw_keyword_of(JW_VARIABLE_TYPES, variable->type)->name);
  if (variable->names)
    jw_xml_put(xml, "names", jw_keyword_of(JW_NAME_KINDS, variable->names)->name);
  jw_xml_put(xml, "choices", variable->choices);
  g_autofree char *text = jw_variable_text(variable);
  jw_xml_put(xml, "value", *text ? text : NULL);
  jw_xml_put(xml, "stored", variable->is_stored ? "true" : NULL);
  jw_xml_put(xml, "field", variable->is_field ? "true" : NULL);
  jw_xml_put_words(xml, "label", variable->label);
  jw_xml_put_words(xml, "group", variable->group);
  jw_xml_put_words(xml, "unit", variable->unit);
  jw_xml_put_words(xml, "help", variable->help);
  jw_xml_close(xml, "variable");
}

static void write_node(JwXml *xml, const JwNode *node) {
  jw_xml_open(xml, "node");
  jw_xml_put_whole(xml, "id", node->id);
  jw_xml_put(xml, "type", node->type_name);
  if (node->placed)
    g_string_append_printf(xml->text, " at=\"%d,%d\"", node->x, node->y);
  for (int i = 0; i < jw_type_field_count(node->type); i++) {
    const char *field = node->type->fields[i].name, *text = jw_node_get(node, field);
    if (text)
      jw_xml_put(xml, field, text);
  }
  JW_EACH (const JwAttribute, attribute, node->attributes)
    if (jw_type_find_field(node->type, attribute->name) < 0)
      jw_xml_put(xml, attribute->name, attribute->text);
  jw_xml_close(xml, "node");
}

static int compare_pins(JwPin a, JwPin b) {
  return a.node != b.node ? jw_compare(a.node, b.node) : strcmp(a.port, b.port);
}

static int by_ends(gconstpointer a, gconstpointer b) {
  const JwWire *wire = a, *other = b;
  int order = compare_pins(wire->from, other->from);
  return order ? order : compare_pins(wire->to, other->to);
}

static void put_pin(JwXml *xml, const char *attribute, JwPin pin) {
  g_autofree char *text = g_strdup_printf("%d.%s", pin.node, pin.port);
  jw_xml_put(xml, attribute, text);
}

void jw_write_logic(JwXml *xml, const JwGraph *graph) {
  jw_xml_open(xml, "logic");
  JW_EACH (const JwVariable, variable, graph->variables)
    write_variable(xml, variable);
  JW_EACH (const JwNode, node, graph->nodes)
    write_node(xml, node);
  g_autoptr(GArray) wires = g_array_copy(graph->wires);
  g_array_sort(wires, by_ends);
  JW_EACH (const JwWire, wire, wires) {
    jw_xml_open(xml, "wire");
    put_pin(xml, "from", wire->from);
    put_pin(xml, "to", wire->to);
    jw_xml_close(xml, "wire");
  }
  jw_xml_close(xml, "logic");
}

char *jw_write_logic_text(const JwGraph *graph) {
  JwXml xml = {g_string_new(NULL)};
  jw_write_logic(&xml, graph);
  return g_string_free(xml.text, FALSE);
}
