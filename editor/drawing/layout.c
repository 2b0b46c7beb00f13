#include "editor/drawing/layout.h"

#include <math.h>

#include "editor/drawing/shape.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/links.h"
#include "nodes/compiler/rare.h"

enum { COLUMN_GAP = 60, ROW_GAP = 20, BAND_GAP = 50 };

typedef struct {
  int node;
  int band, column;
  bool is_value;
  int turn;   /* Settles the order within a column. */
  int source; /* The action or trigger whose flow led here, or -1. */
} Seat;

static bool is_value(const JwLinks *links, int node) {
  return jw_node_is(jw_graph_node_at(links->graph, node), JW_ROLE_VALUE);
}

/* Every node goes right of all that feed it. Then values move up to the first that reads them. */
static void choose_columns(const JwLinks *links, Seat *seats) {
  JW_EACH (const int, node, links->order)
    JW_EACH_LINK_FROM (link, links, *node)
      seats[link->to].column = MAX(seats[link->to].column, seats[*node].column + 1);
  for (guint i = links->order->len; i-- > 0;) {
    int node = g_array_index(links->order, int, i), nearest = G_MAXINT;
    JW_EACH_LINK_FROM (link, links, node)
      nearest = MIN(nearest, seats[link->to].column);
    if (seats[node].is_value && nearest != G_MAXINT)
      seats[node].column = MAX(nearest - 1, 0);
  }
}

/* Takes a node's flow onward and its values backward, depth first, so that what feeds one input
 * stays together and wires seldom cross. */
static void gather_band(const JwLinks *links, Seat *seats, int first, int band, int *turn) {
  g_autoptr(GArray) waiting = jw_array_new(sizeof(int), NULL);
  g_array_append_val(waiting, first);
  while (waiting->len) {
    int node = g_array_index(waiting, int, waiting->len - 1);
    g_array_set_size(waiting, waiting->len - 1);
    if (seats[node].band)
      continue;
    seats[node].band = band;
    seats[node].turn = (*turn)++;
    for (int i = links->first_out[node + 1]; i-- > links->first_out[node];)
      if (jw_links_at(links, i)->is_flow && !seats[jw_links_at(links, i)->to].band) {
        g_array_append_val(waiting, jw_links_at(links, i)->to);
        seats[jw_links_at(links, i)->to].source = node;
      }
    for (int field = jw_type_field_count(jw_graph_node_at(links->graph, node)->type);
         field-- > 0;) {
      const JwLink *link = jw_links_input(links, node, field);
      if (link && is_value(links, link->from))
        g_array_append_val(waiting, link->from);
    }
  }
}

static void choose_bands(const JwLinks *links, Seat *seats) {
  const JwGraph *graph = links->graph;
  int band = 1, turn = 0; /* The first band is for notes. */
  for (JwEvent event = 0; event < JW_EVENT_COUNT; event++) {
    g_autoptr(GArray) triggers = jw_graph_triggers(graph, event);
    JW_EACH (const int, id, triggers) {
      int trigger = jw_graph_node_index(graph, *id), note = trigger;
      /* Notes that come just before a trigger are about its flow. */
      while (note > 0 && jw_node_is(jw_graph_node_at(graph, note - 1), JW_ROLE_NOTE))
        note--;
      for (; note <= trigger; note++)
        gather_band(links, seats, note, ++band, &turn);
    }
  }
  for (int node = 0; node < (int)graph->nodes->len; node++)
    if (jw_node_is(jw_graph_node_at(graph, node), JW_ROLE_NOTE))
      gather_band(links, seats, node, 1, &turn);
  /* What no trigger reaches: chains of actions from their starts, then values from their ends. */
  JW_EACH (const int, node, links->order)
    if (!is_value(links, *node))
      gather_band(links, seats, *node, ++band, &turn);
  for (guint i = links->order->len; i-- > 0;)
    gather_band(links, seats, g_array_index(links->order, int, i), ++band, &turn);
}

static int by_seat(gconstpointer a, gconstpointer b) {
  const Seat *seat = a, *other = b;
  if (seat->band != other->band)
    return jw_compare(seat->band, other->band);
  if (seat->is_value != other->is_value)
    return jw_compare(seat->is_value, other->is_value);
  return seat->is_value && seat->column != other->column ? jw_compare(seat->column, other->column)
                                                         : jw_compare(seat->turn, other->turn);
}

static gint64 on_grid(double y) {
  return (gint64)ceil(y / JW_CANVAS_GRID) * JW_CANVAS_GRID;
}

typedef struct {
  gint64 x, width;
  gint64 free_y; /* Nothing is yet at or below this. */
} Column;

/* A point sits level with the first row of the nodes beside it. */
static int drop_of(const JwNode *node) {
  return jw_node_is_point(node)
             ? JW_NODE_HEADER + JW_NODE_PADDING + (JW_NODE_ROW - JW_POINT_SIZE) / 2
             : 0;
}

static JwRect rect_of(const JwGraph *graph, const Seat *seat) {
  JwRect rect = jw_node_rect(jw_graph_node_at(graph, seat->node));
  rect.height += drop_of(jw_graph_node_at(graph, seat->node));
  return rect;
}

/* Each is as wide as its widest node. */
static Column *columns_new(const JwGraph *graph, const Seat *first, const Seat *end, gint64 left) {
  int count = 1;
  for (const Seat *seat = first; seat < end; seat++)
    count = MAX(count, seat->column + 1);
  Column *columns = g_new0(Column, count);
  for (const Seat *seat = first; seat < end; seat++)
    columns[seat->column].width =
        MAX(columns[seat->column].width, (gint64)rect_of(graph, seat).width);
  for (int i = 0; i < count; i++) {
    columns[i].x = left;
    columns[i].free_y = G_MININT64;
    left += (columns[i].width ? columns[i].width : JW_NODE_WIDTH) + COLUMN_GAP;
  }
  return columns;
}

/* Actions that follow one another share a row, which keeps clear the columns that its wires cross.
 * Values start below all of the actions, so that no flow wire runs behind one. Gives the bottom. */
static gint64 place_band(JwGraph *graph, const Seat *seats, const Seat *first, const Seat *end,
                         gint64 left, gint64 top) {
  g_autofree Column *columns = columns_new(graph, first, end, left);
  gint64 bottom = top;
  for (const Seat *start = first, *last = NULL; start < end; start = last + 1) {
    if (start > first && start->is_value && !start[-1].is_value)
      top = on_grid((double)bottom + ROW_GAP);
    for (last = start;
         last + 1 < end && last[1].source == last->node && last[1].column > last->column;)
      last++;
    int from =
        start->source < 0 ? start->column : MIN(seats[start->source].column + 1, start->column);
    gint64 y = top;
    for (int i = from; i <= last->column; i++)
      y = MAX(y, columns[i].free_y);
    for (const Seat *seat = start; seat <= last; seat++) {
      JwNode *node = jw_graph_node_at(graph, seat->node);
      jw_node_place(node, columns[seat->column].x, y + drop_of(node));
      double foot = (double)y + rect_of(graph, seat).height;
      bottom = MAX(bottom, (gint64)foot);
      while (from <= seat->column)
        columns[from++].free_y = on_grid(foot + ROW_GAP);
    }
  }
  return bottom;
}

static void place(JwGraph *graph, const Seat *seats, const GArray *unplaced, gint64 left,
                  gint64 top) {
  for (guint i = 0, end = 0; i < unplaced->len; i = end) {
    const Seat *all = &g_array_index(unplaced, Seat, 0);
    while (end < unplaced->len && all[end].band == all[i].band)
      end++;
    top = place_band(graph, seats, all + i, all + end, left, on_grid((double)top)) + BAND_GAP;
  }
}

static bool is_all_placed(const JwGraph *graph) {
  JW_EACH (const JwNode, node, graph->nodes)
    if (!node->placed)
      return false;
  return true;
}

void jw_layout_graph(JwGraph *graph) {
  jw_graph_note_wires(graph);
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  g_autofree Seat *seats = g_new0(Seat, graph->nodes->len + 1);
  for (int node = 0; node < (int)graph->nodes->len; node++)
    seats[node] = (Seat){.node = node, .is_value = is_value(links, node), .source = -1};
  choose_columns(links, seats);
  choose_bands(links, seats);

  g_autoptr(GArray) unplaced = jw_array_new(sizeof(Seat), NULL);
  JwRect taken = {0};
  for (int i = 0; i < (int)graph->nodes->len; i++) {
    const JwNode *node = jw_graph_node_at(graph, i);
    if (node->placed)
      taken = taken.width > 0 ? jw_rect_union(taken, jw_node_rect(node)) : jw_node_rect(node);
    else
      g_array_append_val(unplaced, seats[i]);
  }
  g_array_sort(unplaced, by_seat);
  place(graph, seats, unplaced, (gint64)taken.x,
        taken.width > 0 ? (gint64)(taken.y + taken.height) + BAND_GAP : 0);
}

void jw_layout_project(JwProject *project) {
  JW_EACH_ASSET (asset, project)
    if (asset->logic && !is_all_placed(asset->logic))
      jw_layout_graph(jw_project_edit_asset(project, asset->id)->logic);
}
