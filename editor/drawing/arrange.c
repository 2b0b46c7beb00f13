#include "editor/drawing/arrange.h"

#include <math.h>

#include "editor/drawing/layout.h"
#include "editor/drawing/spots.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/links.h"
#include "nodes/compiler/rare.h"

enum { FRAME_MARGIN = 20, BLOCK_GAP = 40, WIRE_GAP = 50, NODE_GAP = 20, DEEPEST_FRAME = 8 };

static GHashTable *ids_new(void) {
  return g_hash_table_new(NULL, NULL);
}

static void add_id(GHashTable *ids, int id) {
  g_hash_table_add(ids, GINT_TO_POINTER(id));
}

static double up_to_grid(double length) {
  return ceil(length / JW_CANVAS_GRID) * JW_CANVAS_GRID;
}

static void shift(JwNode *node, JwPoint by) {
  jw_node_place(node, node->x + (gint64)by.x, node->y + (gint64)by.y);
}

void jw_arrange_add_framed(const JwGraph *graph, GHashTable *ids) {
  g_auto(JwSpots) spots = {graph};
  g_autoptr(GPtrArray) nodes = jw_nodes_among(graph, ids);
  JW_EACH_POINTER (const JwNode, node, nodes)
    jw_spots_add_held(&spots, node, ids);
}

static GHashTable *with_framed(JwGraph *graph, GHashTable *ids) {
  jw_graph_note_wires(graph);
  GHashTable *all = ids_new();
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_ids_have(ids, node->id))
      add_id(all, node->id);
  jw_arrange_add_framed(graph, all);
  return all;
}

static void shift_all(JwGraph *graph, GHashTable *ids, JwPoint by) {
  g_autoptr(GPtrArray) nodes = jw_nodes_among(graph, ids);
  JW_EACH_POINTER (JwNode, node, nodes)
    shift(node, by);
}

void jw_arrange_move(JwGraph *graph, GHashTable *ids, JwPoint by) {
  g_autoptr(GHashTable) all = with_framed(graph, ids);
  shift_all(graph, all, by);
}

static JwRect rect_round(const JwGraph *graph, GHashTable *ids) {
  JwRect all = {0};
  g_autoptr(GPtrArray) nodes = jw_nodes_among(graph, ids);
  JW_EACH_POINTER (const JwNode, node, nodes)
    all = all.width > 0 ? jw_rect_union(all, jw_node_rect(node)) : jw_node_rect(node);
  return all;
}

void jw_frame_set_rect(JwNode *frame, JwRect rect) {
  JwRect before = jw_node_rect(frame);
  jw_node_place(frame, (gint64)rect.x, (gint64)rect.y);
  if (rect.width != before.width)
    jw_node_set(frame, "width", jw_number_format(jw_number_from_whole((gint64)rect.width)).text);
  if (rect.height != before.height)
    jw_node_set(frame, "height", jw_number_format(jw_number_from_whole((gint64)rect.height)).text);
}

static JwRect frame_for(JwRect nodes) {
  JwRect rect = jw_rect_grown(nodes, FRAME_MARGIN);
  return (JwRect){rect.x, rect.y - JW_FRAME_TITLE, up_to_grid(rect.width),
                  up_to_grid(rect.height + JW_FRAME_TITLE)};
}

/* Nodes that move as one. */
typedef struct {
  GHashTable *ids;
  JwRect rect;
  int id; /* Of the node, or of the frame. */
} Block;

static void clear_block(gpointer block) {
  g_hash_table_unref(((Block *)block)->ids);
}

/* Where two frames overlap, the first has the node. */
static gboolean is_taken(gpointer id, gpointer unused, gpointer taken) {
  return !g_hash_table_add(taken, id);
}

/* One for each of the nodes that none of the frames among them holds. A frame's has those of
 * `among` that it holds, and NULL is the whole graph. */
static GArray *blocks_of(const JwGraph *graph, GHashTable *ids, GHashTable *among) {
  g_auto(JwSpots) spots = {graph, among};
  g_autoptr(GPtrArray) nodes = jw_nodes_among(graph, ids);
  g_autoptr(GHashTable) held = ids_new(), taken = ids_new();
  JW_EACH_POINTER (const JwNode, node, nodes)
    jw_spots_add_held(&spots, node, held);
  GArray *blocks = jw_array_new(sizeof(Block), clear_block);
  JW_EACH_POINTER (const JwNode, node, nodes) {
    if (jw_ids_have(held, node->id))
      continue;
    Block block = {ids_new(), jw_node_rect(node), node->id};
    jw_spots_add_held(&spots, node, block.ids);
    g_hash_table_foreach_remove(block.ids, is_taken, taken);
    add_id(block.ids, node->id);
    g_array_append_val(blocks, block);
  }
  return blocks;
}

static int by_left(gconstpointer a, gconstpointer b) {
  return jw_compare((gint64)((const Block *)a)->rect.x, (gint64)((const Block *)b)->rect.x);
}

static int by_top(gconstpointer a, gconstpointer b) {
  return jw_compare((gint64)((const Block *)a)->rect.y, (gint64)((const Block *)b)->rect.y);
}

/* So that what is done across serves for down too. */
static JwRect turned(JwRect rect, bool is_down) {
  return is_down ? (JwRect){rect.y, rect.x, rect.height, rect.width} : rect;
}

void jw_arrange_align(JwGraph *graph, GHashTable *ids, JwLineUp how) {
  jw_graph_note_wires(graph);
  bool is_down = how >= JW_LINE_UP_TOP && how != JW_SPREAD_ACROSS;
  g_autoptr(GArray) blocks = blocks_of(graph, ids, NULL);
  g_array_sort(blocks, is_down ? by_top : by_left);
  JwRect all = turned(rect_round(graph, ids), is_down);
  double spare = all.width, next = all.x;
  JW_EACH (const Block, block, blocks)
    spare -= turned(block->rect, is_down).width;
  double gap = fmax(spare / fmax(blocks->len - 1.0, 1), NODE_GAP);
  JW_EACH (const Block, block, blocks) {
    JwRect rect = turned(block->rect, is_down);
    double to = how >= JW_SPREAD_ACROSS ? next : all.x + (all.width - rect.width) * (how % 3) / 2;
    double by = round(to - rect.x);
    shift_all(graph, block->ids, is_down ? (JwPoint){0, by} : (JwPoint){by, 0});
    next += rect.width + gap;
  }
}

/* From a node's id to the wires that leave it. */
static GHashTable *wires_by_node(const JwGraph *graph) {
  GHashTable *all = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  JW_EACH (JwWire, wire, graph->wires) {
    gpointer id = GINT_TO_POINTER(wire->from.node);
    if (!g_hash_table_contains(all, id))
      g_hash_table_insert(all, id, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(all, id), wire);
  }
  return all;
}

/* As jw_graph_extract, at the cost of the piece alone. */
static JwGraph *piece_of(const JwGraph *graph, GHashTable *wires, GHashTable *ids) {
  g_autoptr(GArray) own_nodes = g_array_new(FALSE, FALSE, sizeof(JwNode));
  g_autoptr(GArray) own_wires = g_array_new(FALSE, FALSE, sizeof(JwWire));
  g_autoptr(GArray) no_variables = jw_variables_new();
  g_autoptr(GPtrArray) nodes = jw_nodes_among(graph, ids);
  JW_EACH_POINTER (const JwNode, node, nodes) {
    g_array_append_vals(own_nodes, node, 1);
    const GPtrArray *leaving = g_hash_table_lookup(wires, GINT_TO_POINTER(node->id));
    for (guint i = 0; leaving && i < leaving->len; i++)
      g_array_append_vals(own_wires, leaving->pdata[i], 1);
  }
  return jw_graph_extract(
      &(JwGraph){.nodes = own_nodes, .wires = own_wires, .variables = no_variables}, ids);
}

static void lay_out(JwGraph *graph, GHashTable *wires, GHashTable *ids) {
  g_autoptr(JwGraph) piece = piece_of(graph, wires, ids);
  /* Wires that leave the piece still keep their ports unfolded. */
  JW_EACH (JwNode, node, piece->nodes) {
    node->placed = false;
    const JwNode *real = jw_graph_node(graph, node->id);
    if (jw_node_spare_ports(real) < jw_node_spare_ports(node))
      jw_node_set(node, JW_UNFOLDED, "true");
  }
  jw_layout_graph(piece);
  JW_EACH (const JwNode, node, piece->nodes)
    jw_node_place(jw_graph_node(graph, node->id), node->x, node->y);
}

/* Its frames, and all its other nodes together, go one below another in the order that they had. */
static void tidy(JwGraph *graph, GHashTable *wires, GHashTable *ids, int depth) {
  JwRect place = rect_round(graph, ids);
  g_autoptr(GArray) blocks = blocks_of(graph, ids, ids);
  g_autoptr(GArray) stack = jw_array_new(sizeof(Block), clear_block);
  Block loose = {ids_new(), .id = JW_NO_ID};
  JW_EACH (const Block, block, blocks)
    if (jw_node_is_frame(jw_graph_node(graph, block->id)))
      g_array_append_vals(stack, &(Block){g_hash_table_ref(block->ids), block->rect, block->id}, 1);
    else
      add_id(loose.ids, block->id);
  loose.rect = rect_round(graph, loose.ids);
  g_array_append_val(stack, loose);
  g_array_sort(stack, by_top);
  lay_out(graph, wires, loose.ids);
  JW_EACH (const Block, block, stack) {
    if (block->id != JW_NO_ID && g_hash_table_size(block->ids) > 1 && depth < DEEPEST_FRAME) {
      g_hash_table_remove(block->ids, GINT_TO_POINTER(block->id));
      tidy(graph, wires, block->ids, depth + 1);
      jw_frame_set_rect(jw_graph_node(graph, block->id), frame_for(rect_round(graph, block->ids)));
      add_id(block->ids, block->id);
    }
    JwRect rect = rect_round(graph, block->ids);
    shift_all(graph, block->ids, (JwPoint){place.x - rect.x, place.y - rect.y});
    place.y += rect.height > 0 ? up_to_grid(rect.height + BLOCK_GAP) : 0;
  }
}

/* From each frame that is not among the nodes, to the ids of all that it holds. `by_corner` counts
 * the nodes too if they start within it. */
static GHashTable *frames_round(const JwGraph *graph, GHashTable *ids, bool by_corner) {
  GHashTable *frames = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  g_auto(JwSpots) spots = {graph};
  g_autoptr(GPtrArray) nodes = jw_nodes_among(graph, ids);
  JwPoint corner = jw_rect_corner(rect_round(graph, ids));
  JW_EACH (const JwNode, frame, graph->nodes) {
    if (!jw_node_is_frame(frame) || jw_ids_have(ids, frame->id))
      continue;
    GHashTable *held = ids_new();
    jw_spots_add_held(&spots, frame, held);
    if (by_corner && jw_rect_has(jw_node_rect(frame), corner))
      JW_EACH_POINTER (const JwNode, node, nodes)
        add_id(held, node->id);
    g_hash_table_insert(frames, GINT_TO_POINTER(frame->id), held);
  }
  return frames;
}

/* A frame grows only if a node of its own has been moved out of it. */
static void keep_framed(JwGraph *graph, GHashTable *frames) {
  JW_EACH (JwNode, frame, graph->nodes) {
    GHashTable *held = g_hash_table_lookup(frames, GINT_TO_POINTER(frame->id));
    JwRect nodes = held ? rect_round(graph, held) : (JwRect){0};
    if (nodes.width > 0 && !jw_rect_holds(jw_node_rect(frame), nodes))
      jw_frame_set_rect(frame, jw_rect_union(jw_node_rect(frame), frame_for(nodes)));
  }
}

/* The highest node that is covered, and all that is lower, moves down as one. */
static void push_down(JwGraph *graph, GHashTable *ids) {
  JwRect all = rect_round(graph, ids);
  double top = INFINITY;
  g_auto(JwSpots) own = {graph, ids};
  JW_EACH (const JwNode, node, graph->nodes) {
    JwRect rect = jw_node_rect(node);
    if (jw_ids_have(ids, node->id) || !jw_rects_meet(rect, all) ||
        (jw_node_is_frame(node) && jw_rect_has(rect, (JwPoint){all.x, all.y})))
      continue;
    g_autoptr(GPtrArray) covering = jw_spots_meeting(&own, rect);
    top = covering->len ? fmin(top, rect.y) : top;
  }
  JW_EACH (JwNode, node, graph->nodes)
    if (!jw_ids_have(ids, node->id) && node->y >= top)
      shift(node, (JwPoint){0, up_to_grid(all.y + all.height + NODE_GAP - top)});
}

/* If a node would hide the title, all that is above the framed nodes moves up as one. */
static void clear_title(JwGraph *graph, JwRect frame, double nodes_top) {
  double rise = 0;
  JW_EACH (const JwNode, node, graph->nodes) {
    JwRect rect = jw_node_rect(node);
    if (rect.y + rect.height <= nodes_top && jw_rects_meet(rect, frame))
      rise = fmax(rise, up_to_grid(rect.y + rect.height + NODE_GAP - frame.y));
  }
  JW_EACH (JwNode, node, graph->nodes)
    if (node->y + jw_node_rect(node).height <= nodes_top)
      shift(node, (JwPoint){0, -rise});
}

int jw_arrange_frame(JwGraph *graph, GHashTable *ids) {
  jw_graph_note_wires(graph);
  g_autoptr(GHashTable) outer = frames_round(graph, ids, false);
  JwRect nodes = rect_round(graph, ids);
  clear_title(graph, frame_for(nodes), nodes.y);
  keep_framed(graph, outer);
  JwNode *frame = jw_graph_add_node(graph, JW_NO_ID, "frame");
  jw_frame_set_rect(frame, frame_for(nodes));
  return frame->id;
}

void jw_arrange_tidy(JwGraph *graph, GHashTable *ids) {
  g_autoptr(GHashTable) all = with_framed(graph, ids);
  g_autoptr(GHashTable) frames = frames_round(graph, all, false);
  g_autoptr(GHashTable) wires = wires_by_node(graph);
  tidy(graph, wires, all, 0);
  push_down(graph, all);
  keep_framed(graph, frames);
}

/* What the nodes lead to moves as one, with the values that lie as far right and feed it. */
static void push_right(JwGraph *graph, GHashTable *ids) {
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  g_autoptr(GHashTable) after = ids_new();
  JwRect all = rect_round(graph, ids);
  double left = INFINITY;
  JW_EACH (const int, index, links->order)
    JW_EACH_LINK_FROM (link, links, *index) {
      const JwNode *from = jw_graph_node_at(graph, *index), *to = jw_graph_node_at(graph, link->to);
      bool follows = jw_ids_have(ids, from->id) || jw_ids_have(after, from->id);
      if (follows && !jw_ids_have(ids, to->id) && to->x + jw_node_rect(to).width > all.x) {
        add_id(after, to->id);
        left = fmin(left, to->x);
      }
    }
  for (guint i = links->order->len; i-- > 0;) {
    int index = g_array_index(links->order, int, i);
    const JwNode *node = jw_graph_node_at(graph, index);
    JW_EACH_LINK_FROM (link, links, index)
      if (jw_node_is(node, JW_ROLE_VALUE) && node->x >= left && !jw_ids_have(ids, node->id) &&
          jw_ids_have(after, jw_graph_node_at(graph, link->to)->id))
        add_id(after, node->id);
  }
  if (left < all.x + all.width + NODE_GAP)
    shift_all(graph, after, (JwPoint){up_to_grid(all.x + all.width + WIRE_GAP - left), 0});
}

static void step_off_sources(JwGraph *graph, GHashTable *ids) {
  JwRect start = rect_round(graph, ids), all = start;
  JW_EACH (const JwWire, wire, graph->wires) {
    const JwNode *from = jw_graph_node(graph, wire->from.node);
    if (!from || jw_ids_have(ids, from->id) || !jw_ids_have(ids, wire->to.node))
      continue;
    JwRect source = jw_node_rect(from);
    if (jw_rects_meet(source, all))
      all.x += up_to_grid(source.x + source.width + WIRE_GAP - all.x);
  }
  if (all.x != start.x)
    shift_all(graph, ids, (JwPoint){all.x - start.x, 0});
}

void jw_arrange_make_room(JwGraph *graph, GHashTable *ids) {
  jw_graph_note_wires(graph);
  g_autoptr(GHashTable) frames = frames_round(graph, ids, true);
  step_off_sources(graph, ids);
  push_right(graph, ids);
  push_down(graph, ids);
  keep_framed(graph, frames);
}

JwPoint jw_arrange_spot_below(const JwGraph *graph, JwRect rect) {
  g_auto(JwSpots) spots = {graph};
  for (double tried = -INFINITY; rect.y > tried;) {
    tried = rect.y;
    g_autoptr(GPtrArray) met = jw_spots_meeting(&spots, jw_rect_grown(rect, NODE_GAP / 2.0));
    JW_EACH_POINTER (const JwNode, node, met)
      if (!jw_node_is_frame(node))
        rect.y = fmax(rect.y, up_to_grid(node->y + jw_node_rect(node).height + NODE_GAP));
  }
  return (JwPoint){rect.x, rect.y};
}
