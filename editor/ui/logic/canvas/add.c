/* The ways to add a node: from the palette, at the end of a wire, or by a drop. */
#include "editor/ui/logic/canvas/private.h"
#include "editor/ui/logic/palette.h"
#include "editor/ui/logic/pick-list.h"
#include "nodes/compiler/rare.h"

/* A node that is no use until it is filled in asks at once. */
static void ask_for_blank(JwCanvas *self, int id) {
  int index = jw_graph_node_index(jw_canvas_scene(self)->graph, id);
  const JwNode *node = jw_canvas_node(self, index);
  for (int i = 0; i < jw_type_field_count(node->type); i++) {
    const JwField *field = &node->type->fields[i];
    bool is_needed = field->kind == JW_FIELD_VARIABLE || field->names == JW_NAMES_SUBGRAPH ||
                     (field->names && field->is_required) ||
                     (field->kind == JW_FIELD_TEXT && i == 0 && !field->text);
    if (is_needed && !jw_node_get(node, field->name) &&
        jw_scene_shows_value(jw_canvas_scene(self), index, i)) {
      jw_canvas_edit_field(self, index, i);
      return;
    }
  }
}

static JwNode *add_at(JwCanvas *self, const JwOffer *offer, JwPoint at) {
  JwNode *node = jw_offer_add(offer, jw_canvas_edit(self));
  JwPoint corner = jw_canvas_snap(at);
  jw_node_place(node, (gint64)corner.x, (gint64)corner.y);
  return node;
}

static void commit_new_node(JwCanvas *self, int id) {
  jw_workspace_commit(self->workspace, _("Add Node"));
  jw_canvas_select_only(self, id);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  ask_for_blank(self, id);
}

void jw_canvas_add(JwCanvas *self, const JwSuggestion *suggestion) {
  const JwOffer *offer = &suggestion->offer;
  if (jw_canvas_add_ready_made(self, suggestion))
    return;
  g_autoptr(JwGraph) trial = jw_graph_new();
  JwPoint spot = jw_canvas_free_spot(self, jw_node_rect(jw_offer_add(offer, trial)));
  commit_new_node(self, add_at(self, offer, spot)->id);
}

/* No pointer said where it goes. In the middle of a flow it pushes the rest along. */
static void find_place(JwGraph *graph, int id, bool is_between) {
  jw_graph_note_wires(graph);
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  g_hash_table_add(ids, GINT_TO_POINTER(id));
  if (is_between) {
    jw_arrange_make_room(graph, ids);
    return;
  }
  g_autoptr(JwGraph) others = jw_graph_copy(graph);
  jw_graph_remove_nodes(others, ids);
  JwNode *node = jw_graph_node(graph, id);
  JwPoint spot = jw_arrange_spot_below(others, jw_node_rect(node));
  jw_node_place(node, (gint64)spot.x, (gint64)spot.y);
}

static void add_on_wire(JwCanvas *self, const JwOffer *offer) {
  const JwScene *scene = jw_canvas_scene(self);
  JwPort anchor = jw_wiring_anchor(self->loose.wiring);
  JwPin fixed = jw_port_pin(scene->graph, anchor);
  /* A node added in the middle of a flow goes between, so that the rest still runs. */
  const JwLink *onward = anchor.is_output && jw_port_is_flow(scene->graph, anchor)
                             ? jw_scene_port_link(scene, anchor)
                             : NULL;
  JwPin rest = onward ? jw_port_pin(scene->graph, jw_link_end(onward, false)) : (JwPin){0};

  int index = jw_wiring_fit(self->loose.wiring, offer->type);
  if (index < 0)
    return;
  JwPoint port = jw_port_point(&(JwNode){.type = offer->type}, !anchor.is_output, index);
  int id =
      add_at(self, offer, (JwPoint){self->loose.end.x - port.x, self->loose.end.y - port.y})->id;
  JwGraph *graph = jw_canvas_edit(self);
  int node = jw_graph_node_index(graph, id);
  JwPin added = jw_port_pin(graph, (JwPort){node, !anchor.is_output, index});
  jw_graph_connect(graph, anchor.is_output ? fixed : added, anchor.is_output ? added : fixed);
  if (onward && jw_type_output_count(offer->type) && offer->type->outputs[0].is_flow)
    jw_graph_connect(graph, jw_port_pin(graph, (JwPort){node, true, 0}), rest);
  bool is_by_keys = self->loose.is_by_keys;
  if (is_by_keys)
    find_place(graph, id, onward);
  commit_new_node(self, id);
  if (is_by_keys)
    jw_canvas_follow_keys(self);
}

static void on_palette_closed(JwCanvas *self) {
  jw_canvas_forget_wire(self);
}

static void on_chosen(JwCanvas *self, const JwSuggestion *suggestion, GtkWidget *palette) {
  const JwOffer *offer = &suggestion->offer;
  /* The popover closes first, as the node may open one of its own. The wire outlasts it. */
  JwLooseWire loose = self->loose;
  self->loose = (JwLooseWire){0};
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(palette, GTK_TYPE_POPOVER)));
  self->loose = loose;
  if (loose.wiring)
    add_on_wire(self, offer);
  else if (!jw_canvas_add_ready_made(self, suggestion))
    commit_new_node(self, add_at(self, offer, self->end)->id);
}

static void on_asked(JwCanvas *self, const JwSuggestion *suggestion, GtkWidget *palette) {
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(palette, GTK_TYPE_POPOVER)));
  jw_canvas_explain(self, suggestion);
}

static GArray *find_offers(gpointer canvas, const char *words) {
  JwCanvas *self = canvas;
  return jw_canvas_offers_for(self, words, self->loose.wiring);
}

void jw_canvas_ask_for_node(JwCanvas *self, JwPoint at) {
  self->end = at;
  GtkWidget *palette = jw_palette_new(find_offers, self, true);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", palette, NULL);
  gtk_widget_add_css_class(popover, "palette-popover");
  JW_CONNECT(palette, "chosen", on_chosen, self);
  JW_CONNECT(palette, "asked", on_asked, self);
  JW_CONNECT(palette, "dismissed", gtk_popover_popdown, popover);
  JW_CONNECT(popover, "closed", on_palette_closed, self);
  jw_canvas_popup(self, popover, (JwRect){at.x, at.y});
}

static GArray *uses_of(JwCanvas *self, const char *name) {
  const JwVariable *variable = jw_types_find_variable(jw_canvas_scene(self)->types, name);
  return jw_offers_using(variable ? variable : &(JwVariable){(char *)name});
}

static void on_use_picked(gpointer canvas, int index, const char *variable) {
  JwCanvas *self = canvas;
  g_autoptr(GArray) offers = uses_of(self, variable);
  if (index < (int)offers->len)
    commit_new_node(self, add_at(self, &g_array_index(offers, JwOffer, index), self->end)->id);
}

static void ask_how_to_use(JwCanvas *self, const char *variable) {
  g_autoptr(GArray) offers = uses_of(self, variable);
  GtkWidget *list = jw_pick_list_new(on_use_picked, self);
  JW_EACH (const JwOffer, offer, offers) {
    g_autofree char *title = jw_offer_title(offer);
    jw_pick_list_add(list, title, variable, false);
  }
  jw_canvas_popup(self, list, (JwRect){self->end.x, self->end.y});
}

static void drop_node(JwCanvas *self, const JwOffer *offer) {
  const JwScene *scene = jw_canvas_scene(self);
  JwRect near = jw_rect_grown((JwRect){self->end.x, self->end.y}, JW_POINT_SIZE);
  const JwLink *link = jw_scene_wire_under(scene, near, self->end);
  /* On a wire, its first row is what goes under the pointer. */
  double rise = link ? jw_row_rect(&(JwNode){0}, 0).y + JW_NODE_ROW / 2.0 : 0;
  int id = add_at(self, offer, (JwPoint){self->end.x, self->end.y - rise})->id;
  jw_canvas_splice(self, id, link);
  commit_new_node(self, id);
}

static gboolean on_drop(JwCanvas *self, const GValue *value, double x, double y) {
  const JwSuggestion *suggestion = g_value_get_boxed(value);
  const JwOffer *offer = &suggestion->offer;
  self->end = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  if (offer->type)
    drop_node(self, offer);
  else if (!jw_canvas_add_ready_made(self, suggestion))
    ask_how_to_use(self, offer->value);
  return TRUE;
}

void jw_canvas_init_drops(JwCanvas *self) {
  GtkDropTarget *target = gtk_drop_target_new(JW_TYPE_SUGGESTION, GDK_ACTION_COPY);
  JW_CONNECT(target, "drop", on_drop, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
