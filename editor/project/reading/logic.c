/* <logic>: nodes and wires. */
#include <glib/gi18n.h>

#include "editor/project/reader.h"
#include "editor/project/reading/shared.h"
#include "nodes/compiler/disabled.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/rare.h"
#include "nodes/compiler/reuse/ports.h"
#include "nodes/compiler/words.h"

static void read_place(JwNode *node, JwElement *element) {
  g_autofree char *text = jw_element_get(element, "at");
  if (!text)
    return;
  g_auto(GStrv) parts = g_strsplit(text, strchr(text, ',') ? "," : " ", 2);
  JwNumber x = 0, y = 0;
  if (parts[1] && !jw_words_number(parts[0], &x) && !jw_words_number(parts[1], &y))
    jw_node_place(node, jw_number_whole(x), jw_number_whole(y));
  else
    jw_element_report(element, JW_WARNING,
                      _("Node %d is at “%s”, which is not a place, so it is laid out afresh. Write "
                        "one like 240,120."),
                      node->id, text);
}

/* Which attributes a node of an unknown type takes is unknown too, so all are kept. */
static void keep_all_attributes(JwNode *node, const JwElement *element) {
  static const char *const own[] = {"id", "type", "at", NULL};
  for (const xmlAttr *next = element->node->properties; next; next = next->next) {
    const char *name = jw_words_keyword((const char *)next->name);
    if (!g_strv_contains(own, name) && next->children && !strchr(name, ':'))
      jw_node_set(node, name, (const char *)next->children->content);
  }
}

static void read_node(JwGraph *graph, JwElement *element, int id, GHashTable *typeless) {
  g_autofree char *type_name = jw_element_require(element, "type");
  if (!type_name)
    g_hash_table_add(typeless, GINT_TO_POINTER(id));
  if (id == JW_NO_ID || !type_name)
    return;
  if (jw_graph_node(graph, id)) {
    jw_element_report(element, JW_BROKEN,
                      _("Another node on line %d also has the id %d. Give each its own."),
                      jw_graph_node(graph, id)->line, id);
    return;
  }
  JwNode *node = jw_graph_add_node(graph, id, jw_words_keyword(type_name));
  node->line = element->line;
  read_place(node, element);
  for (int i = 0; i < jw_type_field_count(node->type); i++) {
    const JwField *field = &node->type->fields[i];
    if (field->kind == JW_FIELD_FLOW)
      continue;
    g_autofree char *text = field->kind == JW_FIELD_VARIABLE
                                ? jw_element_name(element, field->name, false)
                                : g_strdup(jw_element_exact(element, field->name));
    /* These nodes' types follow their fields, even unset ones. */
    if (text || node->type->category == JW_CATEGORY_REUSE)
      jw_node_set(node, field->name, text);
  }
  if (jw_node_can_be_disabled(node))
    jw_node_set_disabled(node, jw_element_truth(element, JW_DISABLED, false));
  if (jw_type_has_rare_ports(node->type) && jw_element_truth(element, JW_UNFOLDED, false))
    jw_node_set(node, JW_UNFOLDED, "true");
  if (node->type && !jw_node_takes_any_attribute(node))
    jw_element_finish(element);
  else if (xmlFirstElementChild(element->node))
    jw_element_report(element, JW_BROKEN,
                      _("Node %d holds other elements. End it with “/>”, or open the game in a "
                        "newer Jumpwire."),
                      id);
  else
    keep_all_attributes(node, element);
}

typedef struct {
  int id;
  xmlNode *node;
} Numbered;

static int by_id(gconstpointer a, gconstpointer b) {
  return jw_compare(((const Numbered *)a)->id, ((const Numbered *)b)->id);
}

/* In order of id, so that each node is added at the end whatever the order of the file. */
static void read_nodes(JwGraph *graph, JwElement *logic, GHashTable *typeless) {
  g_autoptr(GPtrArray) nodes = jw_element_children(logic, "node");
  g_autoptr(GArray) sorted = jw_array_new(sizeof(Numbered), NULL);
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement quiet = jw_element(node, NULL);
    g_array_append_vals(
        sorted, &(Numbered){jw_element_whole(&quiet, "id", 0, JW_MAX_NODE_ID, JW_NO_ID), node}, 1);
  }
  g_array_sort(sorted, by_id);
  JW_EACH (const Numbered, next, sorted) {
    JwElement element = jw_element(next->node, logic->problems);
    read_node(graph, &element, jw_element_whole(&element, "id", 0, JW_MAX_NODE_ID, JW_NO_ID),
              typeless);
  }
}

static bool read_pin(JwElement *element, const char *attribute, JwPin *pin) {
  g_autofree char *text = jw_element_require(element, attribute);
  if (!text)
    return false;
  const char *dot = strchr(text, '.');
  g_autofree char *id = dot && dot[1] ? g_strndup(text, (gsize)(dot - text)) : NULL;
  if (id && jw_words_whole(id, 0, JW_MAX_NODE_ID, &pin->node)) {
    pin->port = jw_words_keyword(dot + 1);
    return true;
  }
  jw_element_reject(element, attribute, text,
                    _("must be a node's id, a dot and a port, like 4.result."));
  return false;
}

void jw_read_logic(JwGraph *graph, xmlNode *node, GArray *problems) {
  JwElement logic = jw_element(node, problems);
  jw_read_variables(graph->variables, &logic);
  /* A node with no type is left out, and its wires with it, as they are not at fault. */
  g_autoptr(GHashTable) typeless = g_hash_table_new(NULL, NULL);
  read_nodes(graph, &logic, typeless);
  g_autoptr(GPtrArray) wires = jw_element_children(&logic, "wire");
  JW_EACH_POINTER (xmlNode, child, wires) {
    JwElement element = jw_element(child, problems);
    JwWire wire = {.line = element.line};
    bool has_start = read_pin(&element, "from", &wire.from);
    if (read_pin(&element, "to", &wire.to) && has_start && !jw_ids_have(typeless, wire.from.node) &&
        !jw_ids_have(typeless, wire.to.node))
      g_array_append_val(graph->wires, wire);
    jw_element_finish(&element);
  }
  jw_element_finish(&logic);
}

JwGraph *jw_read_logic_text(const char *text) {
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(xmlDoc) document = jw_xml_parse(bytes, problems);
  if (!document)
    return NULL;
  JwElement root = jw_element(xmlDocGetRootElement(document), problems);
  if (!jw_element_is(&root, "logic"))
    return NULL;
  g_autoptr(JwGraph) graph = jw_graph_new();
  jw_read_logic(graph, root.node, problems);
  return jw_problems_count(problems, JW_BROKEN) ? NULL : g_steal_pointer(&graph);
}
