#include "nodes/compiler/reach.h"

static void merge(int *trigger, int another) {
  if (another != JW_NO_TRIGGER && another != *trigger)
    *trigger = *trigger == JW_NO_TRIGGER ? another : JW_MANY_TRIGGERS;
}

JwReach *jw_reach_new(const JwLinks *links) {
  const JwGraph *graph = links->graph;
  JwReach *reach = g_new0(JwReach, graph->nodes->len + 1);
  for (int i = 0; i < (int)graph->nodes->len; i++)
    reach[i] =
        (JwReach){jw_node_is(jw_graph_node_at(graph, i), JW_ROLE_TRIGGER) ? i : JW_NO_TRIGGER,
                  JW_NO_TRIGGER, JW_NO_TRIGGER};

  JW_EACH (const int, node, links->order)
    JW_EACH_LINK_FROM (link, links, *node) {
      if (jw_link_is_action_value(links, link))
        continue;
      bool into_action = jw_node_is(jw_graph_node_at(graph, link->to), JW_ROLE_ACTION);
      merge(into_action && !link->is_flow ? &reach[link->to].needed : &reach[link->to].source,
            reach[*node].source);
    }

  for (guint i = links->order->len; i-- > 0;) {
    int node = g_array_index(links->order, int, i);
    bool is_value = jw_node_is(jw_graph_node_at(graph, node), JW_ROLE_VALUE);
    if (!is_value)
      reach[node].reader = reach[node].source;
    JW_EACH_LINK_FROM (link, links, node) {
      if (is_value)
        merge(&reach[node].reader, reach[link->to].reader);
      else if (link->is_flow)
        merge(&reach[node].needed, reach[link->to].needed);
    }
  }
  return reach;
}
