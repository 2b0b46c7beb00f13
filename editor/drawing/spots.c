#include "editor/drawing/spots.h"

#include "runtime/core/box-tree.h"

void jw_spots_clear(JwSpots *spots) {
  jw_pool_clear(&spots->tree);
}

static int by_id(gconstpointer a, gconstpointer b) {
  return jw_compare((*(const JwNode *const *)a)->id, (*(const JwNode *const *)b)->id);
}

GPtrArray *jw_nodes_among(const JwGraph *graph, GHashTable *ids) {
  GPtrArray *nodes = g_ptr_array_sized_new(g_hash_table_size(ids));
  GHashTableIter each;
  g_hash_table_iter_init(&each, ids);
  for (gpointer id = NULL; g_hash_table_iter_next(&each, &id, NULL);) {
    JwNode *node = jw_graph_node(graph, GPOINTER_TO_INT(id));
    if (node)
      g_ptr_array_add(nodes, node);
  }
  g_ptr_array_sort(nodes, by_id);
  return nodes;
}

static JwBox box_of(JwRect rect) {
  return (JwBox){llround(rect.x * JW_ONE), llround(rect.y * JW_ONE), llround(rect.width * JW_ONE),
                 llround(rect.height * JW_ONE)};
}

static void add(JwSpots *spots, const JwNode *node) {
  jw_box_tree_add(&spots->tree, box_of(jw_node_rect(node)), (uint32_t)node->id);
}

static void survey(JwSpots *spots) {
  g_autoptr(GPtrArray) among = spots->ids ? jw_nodes_among(spots->graph, spots->ids) : NULL;
  if (among)
    JW_EACH_POINTER (const JwNode, node, among)
      add(spots, node);
  else
    JW_EACH (const JwNode, node, spots->graph->nodes)
      add(spots, node);
  if (!jw_box_tree_finish(&spots->tree))
    jw_spots_clear(spots);
}

GPtrArray *jw_spots_meeting(JwSpots *spots, JwRect rect) {
  if (!spots->tree.count)
    survey(spots);
  GPtrArray *nodes = g_ptr_array_new();
  JwBox box = box_of(rect);
  JW_EACH_IN_BOX (id, &spots->tree, box)
    g_ptr_array_add(nodes, jw_graph_node(spots->graph, (int)id));
  return nodes;
}

void jw_spots_add_held(JwSpots *spots, const JwNode *frame, GHashTable *ids) {
  if (!jw_node_is_frame(frame))
    return;
  JwRect outer = jw_node_rect(frame);
  g_autoptr(GPtrArray) met = jw_spots_meeting(spots, outer);
  JW_EACH_POINTER (const JwNode, node, met) {
    JwRect inner = jw_node_rect(node);
    /* Of two frames with the same edges, the later holds the earlier. */
    if (jw_rect_holds(outer, inner) && (!jw_rect_holds(inner, outer) || frame->id > node->id))
      g_hash_table_add(ids, GINT_TO_POINTER(node->id));
  }
}
