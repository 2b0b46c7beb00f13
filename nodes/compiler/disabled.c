#include "nodes/compiler/disabled.h"

#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/ports.h"

bool jw_node_starts_flow(const JwNode *node) {
  const JwNodeType *type = node->type;
  return jw_type_output_count(type) && type->outputs[0].is_flow &&
         !(jw_type_field_count(type) && type->fields[0].kind == JW_FIELD_FLOW);
}

bool jw_node_can_be_disabled(const JwNode *node) {
  return jw_node_starts_flow(node) && !jw_type_is_port(node->type) &&
         jw_type_find_field(node->type, JW_DISABLED) < 0;
}

bool jw_node_is_disabled(const JwNode *node) {
  const char *text = jw_node_get(node, JW_DISABLED);
  bool is_on = false;
  return text && jw_node_can_be_disabled(node) && jw_words_truth(text, &is_on) && is_on;
}

void jw_node_set_disabled(JwNode *node, bool is_disabled) {
  if (jw_node_can_be_disabled(node))
    jw_node_set(node, JW_DISABLED, is_disabled ? "true" : NULL);
}

static const JwNode *node_at(const JwLinks *links, int index) {
  return jw_graph_node_at(links->graph, index);
}

static bool is_value(const JwLinks *links, int index) {
  return jw_node_is(node_at(links, index), JW_ROLE_VALUE);
}

/* The flows that have a use for a node, as bits. */
enum { LIVE = 1, OFF = 2 };

bool *jw_links_dormant(const JwLinks *links) {
  guint count = links->order->len;
  g_autofree guint8 *users = g_new0(guint8, count + 1);
  JW_EACH (const int, node, links->order) {
    if (jw_node_starts_flow(node_at(links, *node)))
      users[*node] = jw_node_is_disabled(node_at(links, *node)) ? OFF : LIVE;
    /* A value goes with its source until its readers are known. */
    JW_EACH_LINK_FROM (link, links, *node)
      if (link->is_flow || is_value(links, link->to))
        users[link->to] |= users[*node];
  }
  bool *dormant = g_new0(bool, count + 1);
  for (guint i = count; i-- > 0;) {
    int node = g_array_index(links->order, int, i);
    if (is_value(links, node) && links->first_out[node] < links->first_out[node + 1]) {
      users[node] = 0;
      JW_EACH_LINK_FROM (link, links, node)
        users[node] |= dormant[link->to] ? OFF : LIVE;
    }
    const JwNode *found = node_at(links, node);
    /* A subgraph's users read its Outputs. */
    dormant[node] = users[node] == OFF && !jw_node_is_named(found, "output");
  }
  return dormant;
}

GArray *jw_links_starts_of(const JwLinks *links, GHashTable *ids) {
  guint count = links->order->len;
  g_autofree bool *belongs = g_new0(bool, count + 1);
  JW_EACH (const int, node, links->order) {
    belongs[*node] |= jw_ids_have(ids, node_at(links, *node)->id);
    JW_EACH_LINK_FROM (link, links, *node)
      belongs[link->to] |= belongs[*node] && is_value(links, *node);
  }
  for (guint i = count; i-- > 0;) {
    int node = g_array_index(links->order, int, i);
    JW_EACH_LINK_FROM (link, links, node)
      belongs[node] |= link->is_flow && belongs[link->to];
  }
  GArray *starts = jw_array_new(sizeof(int), NULL);
  for (int node = 0; node < (int)count; node++)
    if (belongs[node] && jw_node_starts_flow(node_at(links, node)))
      g_array_append_val(starts, node);
  return starts;
}

void jw_links_gather_flows(const JwLinks *links, const GArray *starts, GHashTable *ids) {
  guint count = links->order->len;
  g_autofree bool *belongs = g_new0(bool, count + 1);
  JW_EACH (const int, start, starts)
    belongs[*start] = true;
  JW_EACH (const int, node, links->order)
    JW_EACH_LINK_FROM (link, links, *node)
      belongs[link->to] |= link->is_flow && belongs[*node];
  for (guint i = count; i-- > 0;) {
    int node = g_array_index(links->order, int, i);
    JW_EACH_LINK_FROM (link, links, node)
      belongs[node] |= is_value(links, node) && belongs[link->to];
    if (belongs[node])
      g_hash_table_add(ids, GINT_TO_POINTER(node_at(links, node)->id));
  }
}
