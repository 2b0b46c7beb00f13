#include "nodes/compiler/steps.h"

gint64 jw_links_count_steps(const JwLinks *links, gint64 most) {
  guint count = links->graph->nodes->len;
  g_autoptr(GArray) actions = jw_links_flow_order(links);
  g_autofree int *waiting = g_new(int, count + 1);
  g_autofree const int **counted_for = g_new0(const int *, count + 1);
  gint64 steps = 0;
  JW_EACH (const int, action, actions) {
    waiting[0] = *action;
    for (guint left = 1; left && steps <= most; steps++) {
      int node = waiting[--left];
      for (int i = links->first_field[node]; i < links->first_field[node + 1]; i++) {
        const JwLink *link = links->inputs[i];
        if (link && counted_for[link->from] != action &&
            jw_node_is(jw_graph_node_at(links->graph, link->from), JW_ROLE_VALUE)) {
          counted_for[link->from] = action;
          waiting[left++] = link->from;
        }
      }
    }
  }
  return steps;
}
