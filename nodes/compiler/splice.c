#include "nodes/compiler/splice.h"

#include "nodes/compiler/edit.h"
#include "nodes/compiler/wiring.h"

static JwPort port_at(const JwGraph *graph, JwPin pin, bool is_output) {
  const JwNodeType *type = jw_graph_node(graph, pin.node)->type;
  return (JwPort){jw_graph_node_index(graph, pin.node), is_output,
                  (is_output ? jw_type_find_output : jw_type_find_field)(type, pin.port)};
}

static bool join(JwGraph *graph, const JwScope *scope, JwPin fixed, bool is_output, int id) {
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  g_autoptr(JwTypes) types = jw_types_new(links, scope);
  g_autoptr(JwWiring) wiring = jw_wiring_new(links, port_at(graph, fixed, is_output));
  jw_wiring_respect(wiring, types);
  JwPort port = {jw_graph_node_index(graph, id), !is_output,
                 jw_wiring_fit(wiring, jw_graph_node(graph, id)->type)};
  if (port.index < 0 || jw_wiring_refusal(wiring, port))
    return false;
  JwPin pin = jw_port_pin(graph, port);
  jw_graph_connect(graph, is_output ? fixed : pin, is_output ? pin : fixed);
  return true;
}

bool jw_graph_splice(JwGraph *graph, const JwScope *scope, int id, JwWire wire) {
  const JwNode *node = jw_graph_node(graph, id);
  /* An action put into a value's wire would never run. */
  bool is_flow = jw_port_is_flow(graph, port_at(graph, wire.from, true));
  if (!jw_node_is(node, is_flow ? JW_ROLE_ACTION : JW_ROLE_VALUE))
    return false;
  JW_EACH (const JwWire, other, graph->wires)
    if (other->from.node == id || other->to.node == id)
      return false;
  g_autoptr(GArray) before = g_array_copy(graph->wires);
  jw_graph_disconnect(graph, wire.from, wire.to);
  if (join(graph, scope, wire.from, true, id) && join(graph, scope, wire.to, false, id))
    return true;
  g_array_set_size(graph->wires, 0);
  g_array_append_vals(graph->wires, before->data, before->len);
  return false;
}

JwNode *jw_graph_add_point(JwGraph *graph, JwWire wire) {
  bool is_flow = jw_port_is_flow(graph, port_at(graph, wire.from, true));
  JwNode *point = jw_graph_add_node(graph, JW_NO_ID, is_flow ? "reroute-flow" : "reroute");
  int index = jw_graph_node_index(graph, point->id);
  jw_graph_disconnect(graph, wire.from, wire.to);
  jw_graph_connect(graph, wire.from, jw_port_pin(graph, (JwPort){index, false, 0}));
  jw_graph_connect(graph, jw_port_pin(graph, (JwPort){index, true, 0}), wire.to);
  return point;
}

/* A flow's point has one wire out and a value's has one in. The others take that wire's far end. */
static void bypass(JwGraph *graph, const JwNode *point) {
  bool is_flow = jw_node_is(point, JW_ROLE_ACTION);
  JwPin beyond = {0};
  JW_EACH (const JwWire, wire, graph->wires)
    if ((is_flow ? wire->from : wire->to).node == point->id && !beyond.port)
      beyond = is_flow ? wire->to : wire->from;
  JW_EACH (JwWire, wire, graph->wires) {
    JwPin *near = is_flow ? &wire->to : &wire->from;
    if (near->node == point->id && beyond.port)
      *near = beyond;
  }
}

void jw_graph_dissolve_points(JwGraph *graph, GHashTable *ids) {
  g_autoptr(GHashTable) points = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_node_is_point(node) && jw_ids_have(ids, node->id)) {
      bypass(graph, node);
      g_hash_table_add(points, GINT_TO_POINTER(node->id));
    }
  jw_graph_remove_nodes(graph, points);
}
