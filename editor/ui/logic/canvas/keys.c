/* Working without a pointer: going from node to node, and a cursor on the ports of one. */
#include <math.h>

#include "editor/drawing/paint.h"
#include "editor/ui/logic/canvas/private.h"
#include "editor/ui/logic/pick-list.h"
#include "nodes/compiler/rare.h"

enum { NEW_NODE_GAP = 60, MOST_LISTED_PORTS = 200, FOLD = -1 };

/* JwPort, for each place that the cursor can be: fields, outputs, and the arrow for rare ports. */
static GArray *stops_of(JwCanvas *self, int index) {
  const JwNode *node = jw_canvas_node(self, index);
  GArray *stops = jw_array_new(sizeof(JwPort), NULL);
  for (int side = 0; side < 2 && !jw_node_is(node, JW_ROLE_NOTE); side++)
    for (int i = 0; i < (side ? jw_type_output_count : jw_type_field_count)(node->type); i++)
      if (jw_node_shows_port(node, side, i))
        g_array_append_vals(stops, &(JwPort){index, side, i}, 1);
  if (jw_node_spare_ports(node))
    g_array_append_vals(stops, &(JwPort){index, true, FOLD}, 1);
  return stops;
}

static int place_of_cursor(JwCanvas *self, const GArray *stops) {
  for (int i = 0; i < (int)stops->len; i++) {
    JwPort stop = g_array_index(stops, JwPort, i);
    if (stop.is_output == self->cursor.is_output && stop.index == self->cursor.index)
      return i;
  }
  return -1;
}

JwHit jw_canvas_cursor(JwCanvas *self) {
  int index = self->has_cursor ? jw_canvas_sole_node(self) : -1;
  g_autoptr(GArray) stops = index < 0 ? NULL : stops_of(self, index);
  int place = stops ? place_of_cursor(self, stops) : -1;
  if (place < 0)
    return (JwHit){JW_HIT_NOTHING};
  JwPort port = g_array_index(stops, JwPort, place);
  bool takes_wire =
      port.is_output || jw_field_takes_wire(&jw_canvas_node(self, index)->type->fields[port.index]);
  return (JwHit){port.index == FOLD ? JW_HIT_FOLD : takes_wire ? JW_HIT_PORT : JW_HIT_VALUE, port};
}

static const char *keys_for(JwCanvas *self, JwHit cursor) {
  if (cursor.kind == JW_HIT_FOLD)
    return _("Press Enter.");
  if (cursor.kind == JW_HIT_VALUE)
    return _("Enter changes it. Escape leaves the node.");
  if (jw_scene_port_link(jw_canvas_scene(self), cursor.port))
    return cursor.port.is_output ? _("A adds a node, W wires, Delete unwires and Right follows.")
                                 : _("A adds a node, W wires, Delete unwires and Left follows.");
  return !cursor.port.is_output &&
                 jw_scene_shows_value(jw_canvas_scene(self), cursor.port.node, cursor.port.index)
             ? _("Enter changes it, A adds a node here and W wires it to one.")
             : _("A adds a node here, and W wires it to one.");
}

char *jw_canvas_describe_selection(JwCanvas *self) {
  const JwScene *scene = jw_canvas_scene(self);
  JwHit cursor = jw_canvas_cursor(self);
  int index = jw_canvas_sole_node(self);
  guint count = g_hash_table_size(self->selection);
  if (index < 0)
    return count ? g_strdup_printf(_("%u nodes are selected."), count)
                 : g_strdup(_("N goes to a node, and Shift+A adds one."));
  g_autofree char *name = jw_scene_name_node(scene, index);
  if (!cursor.kind)
    return g_strdup_printf(_("%s. Enter steps inside, A adds a node after it, and N goes on."),
                           name);
  g_autofree char *port = cursor.kind != JW_HIT_FOLD ? jw_scene_describe_port(scene, cursor.port)
                          : jw_node_is_unfolded(jw_canvas_node(self, index))
                              ? g_strdup(_("Fewer ports"))
                              : g_strdup(_("More ports"));
  return g_strdup_printf(_("%s, %s. %s"), name, port, keys_for(self, cursor));
}

void jw_canvas_follow_keys(JwCanvas *self) {
  int index = jw_canvas_sole_node(self);
  if (index >= 0)
    jw_canvas_bring_into_sight(self, index);
  g_autofree char *words = jw_canvas_describe_selection(self);
  jw_workspace_hint(self->workspace, words);
  jw_canvas_note_selection(self);
}

static void put_cursor(JwCanvas *self, JwPort port) {
  jw_canvas_select_only(self, jw_canvas_node(self, port.node)->id);
  self->cursor = port;
  self->has_cursor = true;
  jw_canvas_follow_keys(self);
}

static JwPoint middle_of(JwCanvas *self, int index) {
  JwRect rect = jw_canvas_scene(self)->nodes[index].rect;
  bool is_frame = jw_node_is_frame(jw_canvas_node(self, index));
  return (JwPoint){rect.x + (is_frame ? 0 : rect.width / 2), rect.y};
}

/* The one that the keys went to last, if it is still selected, or else any that is, or -1. */
static int current_node(JwCanvas *self) {
  const JwGraph *graph = jw_canvas_scene(self)->graph;
  if (jw_ids_have(self->selection, self->last_visited))
    return jw_graph_node_index(graph, self->last_visited);
  for (int i = 0; i < (int)graph->nodes->len; i++)
    if (jw_canvas_is_selected(self, i))
      return i;
  return -1;
}

static void visit(JwCanvas *self, int index, bool extends) {
  if (!extends)
    jw_canvas_select_only(self, JW_NO_ID);
  self->last_visited = jw_canvas_node(self, index)->id;
  g_hash_table_add(self->selection, GINT_TO_POINTER(self->last_visited));
  jw_canvas_bring_into_sight(self, index);
  jw_canvas_follow_keys(self);
}

static int in_reading_order(gconstpointer a, gconstpointer b, gpointer canvas) {
  const JwNode *node = jw_canvas_node(canvas, *(const int *)a);
  const JwNode *other = jw_canvas_node(canvas, *(const int *)b);
  return node->y != other->y ? jw_compare(node->y, other->y) : jw_compare(node->x, other->x);
}

void jw_canvas_go_on(JwCanvas *self, int step) {
  g_autoptr(GArray) order = jw_array_new(sizeof(int), NULL);
  int count = (int)jw_canvas_scene(self)->graph->nodes->len, current = current_node(self);
  for (int i = 0; i < count; i++)
    g_array_append_val(order, i);
  g_array_sort_with_data(order, in_reading_order, self);
  int place = step > 0 ? -1 : count;
  for (int i = 0; i < count; i++)
    if (g_array_index(order, int, i) == current)
      place = i;
  if (count)
    visit(self, g_array_index(order, int, (place + step + count) % count), false);
}

void jw_canvas_go_toward(JwCanvas *self, JwPoint way, bool extends) {
  int current = current_node(self), best = -1;
  if (current < 0) {
    jw_canvas_go_on(self, 1);
    return;
  }
  JwPoint from = middle_of(self, current);
  double least = INFINITY;
  for (int i = 0; i < (int)jw_canvas_scene(self)->graph->nodes->len; i++) {
    JwPoint to = middle_of(self, i);
    double along = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
    double cost = along + 3 * fabs((to.x - from.x) * way.y + (to.y - from.y) * way.x);
    if (along > 0 && cost < least) {
      least = cost;
      best = i;
    }
  }
  if (best >= 0)
    visit(self, best, extends);
}

bool jw_canvas_move_cursor(JwCanvas *self, JwPoint way) {
  JwHit cursor = jw_canvas_cursor(self);
  if (!cursor.kind)
    return false;
  g_autoptr(GArray) stops = stops_of(self, cursor.port.node);
  int count = (int)stops->len, place = (place_of_cursor(self, stops) + (int)way.y + count) % count;
  bool is_outward = (way.x > 0) == cursor.port.is_output;
  const JwLink *link = way.x != 0 && is_outward && cursor.kind == JW_HIT_PORT
                           ? jw_scene_port_link(jw_canvas_scene(self), cursor.port)
                           : NULL;
  for (int i = count; way.x != 0 && !is_outward && i-- > 0;)
    if (g_array_index(stops, JwPort, i).is_output != cursor.port.is_output)
      place = i;
  put_cursor(self, link ? jw_link_end(link, !cursor.port.is_output)
                        : g_array_index(stops, JwPort, place));
  return true;
}

/* The cursor's port, or else the selected node's first output. Says what to do if there is none. */
static bool find_port(JwCanvas *self, JwPort *port) {
  JwHit cursor = jw_canvas_cursor(self);
  int index = jw_canvas_sole_node(self);
  *port = cursor.kind ? cursor.port : (JwPort){index, true, 0};
  bool found = cursor.kind ? cursor.kind == JW_HIT_PORT
                           : index >= 0 && jw_type_output_count(jw_canvas_node(self, index)->type);
  if (!found)
    jw_toast(self, cursor.kind
                       ? _("This takes no wire. Press Enter to change it.")
                       : _("Choose a port first: N goes to a node, and Enter to its ports."));
  return found;
}

static JwWiring *wiring_at(JwCanvas *self, JwPort port) {
  JwWiring *wiring = jw_wiring_new(jw_canvas_scene(self)->links, port);
  jw_wiring_respect(wiring, jw_canvas_scene(self)->types);
  return wiring;
}

void jw_canvas_add_at_port(JwCanvas *self) {
  JwPort port;
  if (!g_hash_table_size(self->selection)) {
    jw_canvas_ask_for_node(self, jw_canvas_free_spot(self, (JwRect){0, 0, JW_NODE_WIDTH, 100}));
  } else if (find_port(self, &port)) {
    JwPoint end = jw_scene_port_point(jw_canvas_scene(self), port);
    end.x += port.is_output ? NEW_NODE_GAP : -NEW_NODE_GAP;
    jw_canvas_forget_wire(self);
    self->loose = (JwLooseWire){wiring_at(self, port), .end = end, .is_by_keys = true};
    jw_canvas_ask_for_node(self, end);
  }
}

/* The graph may have changed since the list was made, so the wire is judged again. */
static void on_port_picked(gpointer canvas, int unused, const char *value) {
  JwCanvas *self = canvas;
  const JwGraph *graph = jw_canvas_scene(self)->graph;
  char *name = NULL;
  JwPort own, other = {jw_graph_node_index(graph, (int)g_ascii_strtoll(value, &name, 10))};
  if (other.node < 0 || !find_port(self, &own))
    return;
  other.is_output = !own.is_output;
  other.index = (other.is_output ? jw_type_find_output : jw_type_find_field)(
      jw_canvas_node(self, other.node)->type, name + 1);
  g_autoptr(JwWiring) wiring = wiring_at(self, own);
  if (other.index < 0 || jw_wiring_refusal(wiring, other))
    return;
  JwPin from = jw_port_pin(graph, own.is_output ? own : other);
  JwPin to = jw_port_pin(graph, own.is_output ? other : own);
  jw_graph_connect(jw_canvas_edit(self), from, to);
  jw_workspace_commit(self->workspace, _("Add Wire"));
  jw_canvas_follow_keys(self);
}

typedef struct {
  JwPort port;
  double distance;
} Candidate;

static int by_distance(gconstpointer a, gconstpointer b) {
  return jw_compare((gint64)((const Candidate *)a)->distance,
                    (gint64)((const Candidate *)b)->distance);
}

static GArray *ports_that_fit(JwCanvas *self, JwPort own) {
  g_autoptr(JwWiring) wiring = wiring_at(self, own);
  GArray *found = jw_array_new(sizeof(Candidate), NULL);
  JwPoint from = middle_of(self, own.node);
  for (int node = 0; node < (int)jw_canvas_scene(self)->graph->nodes->len; node++) {
    const JwNodeType *type = jw_canvas_node(self, node)->type;
    JwPoint to = middle_of(self, node);
    for (int i = 0; i < (own.is_output ? jw_type_field_count : jw_type_output_count)(type); i++) {
      Candidate other = {{node, !own.is_output, i}, hypot(to.x - from.x, to.y - from.y)};
      if ((!own.is_output || jw_field_takes_wire(&type->fields[i])) &&
          !jw_wiring_refusal(wiring, other.port))
        g_array_append_val(found, other);
    }
  }
  g_array_sort(found, by_distance);
  g_array_set_size(found, MIN(found->len, MOST_LISTED_PORTS));
  return found;
}

void jw_canvas_wire_from_port(JwCanvas *self) {
  JwPort own;
  if (!find_port(self, &own))
    return;
  g_autoptr(GArray) found = ports_that_fit(self, own);
  if (!found->len) {
    jw_toast(self, _("No port here can take this wire. Press A to add a node that can."));
    return;
  }
  GtkWidget *list = jw_pick_list_new(on_port_picked, self);
  jw_pick_list_always_search(list);
  JW_EACH (const Candidate, other, found) {
    const JwNode *node = jw_canvas_node(self, other->port.node);
    g_autofree char *label = jw_node_name_port(node, other->port.is_output, other->port.index);
    g_autofree char *value = g_strdup_printf(
        "%d %s", node->id, jw_port_pin(jw_canvas_scene(self)->graph, other->port).port);
    jw_pick_list_add(list, label, value, false);
  }
  JwPoint at = jw_scene_port_point(jw_canvas_scene(self), own);
  jw_canvas_popup(self, list, (JwRect){at.x, at.y});
}

static void step_inside(JwCanvas *self, int index) {
  g_autoptr(GArray) stops = stops_of(self, index);
  const JwNode *node = jw_canvas_node(self, index);
  bool skips_run = stops->len > 1 && jw_node_is(node, JW_ROLE_ACTION);
  if (stops->len)
    put_cursor(self, g_array_index(stops, JwPort, skips_run));
  else if (node->type && jw_node_is(node, JW_ROLE_NOTE))
    jw_canvas_edit_field(self, index, 0);
}

void jw_canvas_enter(JwCanvas *self) {
  JwHit cursor = jw_canvas_cursor(self);
  JwPort port = cursor.port;
  if (jw_canvas_sole_node(self) < 0) {
    jw_canvas_go_on(self, 1);
  } else if (!cursor.kind) {
    step_inside(self, jw_canvas_sole_node(self));
  } else if (cursor.kind == JW_HIT_FOLD) {
    jw_canvas_toggle_rare_ports(self, port.node);
    jw_canvas_follow_keys(self);
  } else if (!port.is_output && !jw_node_is_point(jw_canvas_node(self, port.node)) &&
             jw_scene_shows_value(jw_canvas_scene(self), port.node, port.index)) {
    jw_canvas_edit_field(self, port.node, port.index);
  } else {
    jw_canvas_add_at_port(self);
  }
}
