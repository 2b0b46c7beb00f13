#include "nodes/compiler/rare.h"

G_STATIC_ASSERT(JW_MAX_ARGUMENTS <= 16);

static void note_end(JwGraph *graph, JwPin pin, bool is_output) {
  JwNode *node = jw_graph_node(graph, pin.node);
  int index =
      !node ? -1 : (is_output ? jw_type_find_output : jw_type_find_field)(node->type, pin.port);
  if (index >= 0)
    *(is_output ? &node->wired_outputs : &node->wired_fields) |= (guint16)(1U << index);
}

void jw_graph_note_wires(JwGraph *graph) {
  JW_EACH (JwNode, node, graph->nodes)
    node->wired_fields = node->wired_outputs = 0;
  JW_EACH (const JwWire, wire, graph->wires) {
    note_end(graph, wire->from, true);
    note_end(graph, wire->to, false);
  }
}

static bool is_spare(const JwNode *node, bool is_output, int index) {
  if (is_output)
    return node->type->outputs[index].is_rare && !(node->wired_outputs >> index & 1);
  const JwField *field = &node->type->fields[index];
  return field->is_rare && !(node->wired_fields >> index & 1) &&
         !(node->attributes && jw_node_get(node, field->name));
}

bool jw_node_is_unfolded(const JwNode *node) {
  return node->attributes && g_strcmp0(jw_node_get(node, JW_UNFOLDED), "true") == 0;
}

bool jw_node_shows_port(const JwNode *node, bool is_output, int index) {
  return !is_spare(node, is_output, index) || jw_node_is_unfolded(node);
}

int jw_node_spare_ports(const JwNode *node) {
  int count = 0;
  for (int i = jw_type_field_count(node->type); i-- > 0;)
    count += is_spare(node, false, i);
  for (int i = jw_type_output_count(node->type); i-- > 0;)
    count += is_spare(node, true, i);
  return count;
}

bool jw_type_has_rare_ports(const JwNodeType *type) {
  return jw_node_spare_ports(&(JwNode){.type = type}) > 0;
}
