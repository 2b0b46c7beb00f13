/* The part of arrange.h that makes wires level. */
#include <math.h>

#include "editor/drawing/arrange.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/links.h"
#include "nodes/compiler/rare.h"

static double drop_of(const JwGraph *graph, const JwLink *link) {
  return jw_port_point(jw_graph_node_at(graph, link->to), false, link->field).y -
         jw_port_point(jw_graph_node_at(graph, link->from), true, link->output).y;
}

static bool is_between(const JwGraph *graph, const JwLink *link, GHashTable *ids) {
  return jw_ids_have(ids, jw_graph_node_at(graph, link->from)->id) &&
         jw_ids_have(ids, jw_graph_node_at(graph, link->to)->id);
}

/* The nodes that are, or were, in a square of the canvas or in one that shares its key. */
static GPtrArray *square_at(GHashTable *squares, int column, int row) {
  gpointer key = GUINT_TO_POINTER((guint)column * 65599U + (guint)row);
  GPtrArray *nodes = g_hash_table_lookup(squares, key);
  if (!nodes)
    g_hash_table_insert(squares, key, nodes = g_ptr_array_new());
  return nodes;
}

static int square_of(double place) {
  enum { SQUARE = 500 };
  return (int)floor(place / SQUARE);
}

#define EACH_SQUARE(column, row, rect)                                                   \
  for (int row = square_of((rect).y); row <= square_of((rect).y + (rect).height); row++) \
    for (int column = square_of((rect).x); column <= square_of((rect).x + (rect).width); column++)

static void enter_squares(GHashTable *squares, const JwNode *node) {
  JwRect rect = jw_node_rect(node);
  EACH_SQUARE (column, row, rect)
    g_ptr_array_add(square_at(squares, column, row), (gpointer)node);
}

static bool covers_another(GHashTable *squares, const JwNode *node) {
  JwRect rect = jw_node_rect(node);
  EACH_SQUARE (column, row, rect) {
    const GPtrArray *others = square_at(squares, column, row);
    JW_EACH_POINTER (const JwNode, other, others)
      if (other != node && jw_rects_meet(rect, jw_node_rect(other)))
        return true;
  }
  return false;
}

/* A level wire is not worth a hidden node. */
static bool try_shift(GHashTable *squares, JwNode *node, double down) {
  jw_node_place(node, node->x, node->y + (gint64)down);
  bool is_clear = !covers_another(squares, node);
  if (is_clear)
    enter_squares(squares, node);
  else
    jw_node_place(node, node->x, node->y - (gint64)down);
  return is_clear;
}

/* Each action lines up with the one before it, and then each value with the node that reads it. */
void jw_arrange_straighten(JwGraph *graph, GHashTable *ids) {
  jw_graph_note_wires(graph);
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  g_autofree bool *is_level = g_new0(bool, graph->nodes->len + 1);
  g_autoptr(GHashTable) squares =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  JW_EACH (const JwNode, node, graph->nodes)
    if (!jw_node_is_frame(node))
      enter_squares(squares, node);
  JW_EACH (const int, node, links->order)
    JW_EACH_LINK_FROM (link, links, *node)
      if (link->is_flow && !is_level[link->to] && is_between(graph, link, ids))
        is_level[link->to] =
            try_shift(squares, jw_graph_node_at(graph, link->to), -drop_of(graph, link));
  for (guint i = links->order->len; i-- > 0;) {
    int node = g_array_index(links->order, int, i);
    JW_EACH_LINK_FROM (link, links, node)
      if (jw_node_is(jw_graph_node_at(graph, node), JW_ROLE_VALUE) && !is_level[node] &&
          is_between(graph, link, ids))
        is_level[node] = try_shift(squares, jw_graph_node_at(graph, node), drop_of(graph, link));
  }
}
