#include <math.h>

#include "editor/project/subgraphs.h"
#include "editor/ui/logic/canvas/live.h"

G_DEFINE_FINAL_TYPE(JwCanvas, jw_canvas, JW_TYPE_VIEWPORT)

enum { GAP = 25 };
static const double LEAST_READABLE_ZOOM = 0.7;

static guint settled_signal;

static const JwGraph *graph_of(JwCanvas *self) {
  static JwGraph *nothing;
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self->workspace), self->asset);
  if (!asset && !nothing)
    nothing = jw_graph_new();
  return asset ? asset->logic : nothing;
}

const JwScope *jw_canvas_scope(JwCanvas *self) {
  static const JwScope nothing;
  const JwProject *project = jw_workspace_project(self->workspace);
  if (!jw_project_asset(project, self->asset))
    return &nothing;
  if (!self->scope)
    self->scope = jw_project_scope_new(project);
  return jw_project_scope_for(self->scope, self->asset);
}

static const JwAsset *host_of(GHashTable *hosts, const JwAsset *asset) {
  return asset && asset->kind == JW_ASSET_BEHAVIOUR ? asset : g_hash_table_lookup(hosts, asset);
}

/* A behaviour's subgraphs would crowd every other graph's list, so there only a search finds them,
 * and it lists them last. */
static GArray *weed_offers(JwCanvas *self, GArray *offers, bool is_search) {
  const JwProject *project = jw_workspace_project(self->workspace);
  g_autoptr(GHashTable) hosts = jw_subgraph_hosts(project);
  const JwAsset *here = host_of(hosts, jw_project_asset(project, self->asset));
  for (guint i = offers->len, last = offers->len - 1; i-- > 0;) {
    JwSuggestion suggestion = g_array_index(offers, JwSuggestion, i);
    const JwOffer *offer = &suggestion.offer;
    const JwAsset *host =
        g_strcmp0(offer->field, "subgraph") == 0
            ? host_of(hosts, jw_project_find(project, JW_ASSET_SUBGRAPH, offer->value))
            : NULL;
    if (!host || host == here)
      continue;
    g_array_remove_index(offers, i);
    if (is_search)
      g_array_insert_val(offers, last--, suggestion);
  }
  return offers;
}

GArray *jw_canvas_offers_for(JwCanvas *self, const char *words, const JwWiring *wiring) {
  GArray *offers =
      jw_suggestions(words, graph_of(self), jw_canvas_scope(self), wiring,
                     jw_project_type(jw_workspace_project(self->workspace), self->asset));
  return weed_offers(self, offers, *words != '\0');
}

GArray *jw_canvas_offers(JwCanvas *self, const char *words) {
  return jw_canvas_offers_for(self, words, NULL);
}

const JwScene *jw_canvas_scene(JwCanvas *self) {
  if (!self->scene) {
    self->scene = jw_scene_new(graph_of(self), jw_canvas_scope(self));
    jw_scene_mark_problems(
        self->scene, jw_document_problems(jw_workspace_document(self->workspace)), self->asset);
  }
  return self->scene;
}

const JwNode *jw_canvas_node(JwCanvas *self, int index) {
  return jw_graph_node_at(jw_canvas_scene(self)->graph, index);
}

JwGraph *jw_canvas_edit(JwCanvas *self) {
  jw_canvas_scene(self);
  return jw_project_edit_asset(jw_workspace_edit(self->workspace), self->asset)->logic;
}

/* A screen reader speaks the new description of the widget that has the focus. */
static gboolean settle(gpointer canvas) {
  JwCanvas *self = canvas;
  self->settling = 0;
  if (!gtk_widget_get_mapped(canvas))
    return G_SOURCE_REMOVE;
  g_autofree char *words = jw_canvas_describe_selection(self);
  jw_set_description(self, words);
  if (self->has_cursor && gtk_widget_is_focus(canvas))
    jw_workspace_hint(self->workspace, words);
  g_signal_emit(self, settled_signal, 0);
  return G_SOURCE_REMOVE;
}

void jw_canvas_note_selection(JwCanvas *self) {
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (!self->settling && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->settling = g_idle_add(settle, self);
}

void jw_canvas_select_only(JwCanvas *self, int id) {
  g_hash_table_remove_all(self->selection);
  if (id != JW_NO_ID)
    g_hash_table_add(self->selection, GINT_TO_POINTER(id));
  self->selected_wire = (JwWire){0};
  self->has_cursor = false;
  jw_canvas_note_selection(self);
}

int jw_canvas_sole_node(JwCanvas *self) {
  GHashTableIter each;
  gpointer id = NULL;
  g_hash_table_iter_init(&each, self->selection);
  return g_hash_table_size(self->selection) == 1 && g_hash_table_iter_next(&each, &id, NULL)
             ? jw_graph_node_index(jw_canvas_scene(self)->graph, GPOINTER_TO_INT(id))
             : -1;
}

GHashTable *jw_canvas_selection_with_framed(JwCanvas *self) {
  const JwGraph *graph = jw_canvas_scene(self)->graph;
  GHashTable *ids = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_ids_have(self->selection, node->id))
      g_hash_table_add(ids, GINT_TO_POINTER(node->id));
  jw_arrange_add_framed(graph, ids);
  return ids;
}

bool jw_canvas_is_selected(JwCanvas *self, int index) {
  return jw_ids_have(self->selection, jw_canvas_node(self, index)->id);
}

JwWire jw_canvas_wire(JwCanvas *self, const JwLink *link) {
  return g_array_index(jw_canvas_scene(self)->graph->wires, JwWire, link->wire);
}

void jw_canvas_select_wire(JwCanvas *self, const JwLink *link) {
  jw_canvas_select_only(self, JW_NO_ID);
  self->selected_wire = jw_canvas_wire(self, link);
}

bool jw_canvas_wire_is_selected(JwCanvas *self, const JwLink *link) {
  return jw_pin_equal(self->selected_wire.from, jw_canvas_wire(self, link).from) &&
         jw_pin_equal(self->selected_wire.to, jw_canvas_wire(self, link).to);
}

const JwLink *jw_canvas_chosen_wire(JwCanvas *self) {
  JwHit cursor = jw_canvas_cursor(self);
  if (cursor.kind == JW_HIT_PORT)
    return jw_scene_port_link(jw_canvas_scene(self), cursor.port);
  JW_EACH (const JwLink, link, jw_canvas_scene(self)->links->all)
    if (!g_hash_table_size(self->selection) && jw_canvas_wire_is_selected(self, link))
      return link;
  return NULL;
}

JwPoint jw_canvas_snap(JwPoint point) {
  return (JwPoint){round(point.x / JW_CANVAS_GRID) * JW_CANVAS_GRID,
                   round(point.y / JW_CANVAS_GRID) * JW_CANVAS_GRID};
}

static bool is_free(JwCanvas *self, JwRect rect) {
  const JwScene *scene = jw_canvas_scene(self);
  for (int i = 0; i < (int)scene->graph->nodes->len; i++) {
    const JwNode *node = jw_graph_node_at(scene->graph, i);
    if (jw_rects_meet(jw_node_is_frame(node) ? jw_value_rect(node, 0) : scene->nodes[i].rect, rect))
      return false;
  }
  JW_EACH (const JwLink, link, scene->links->all) {
    JwCurve curve = jw_scene_curve(scene, link);
    if (jw_rects_meet(jw_curve_rect(&curve), jw_rect_grown(rect, -GAP)))
      return false;
  }
  return true;
}

JwPoint jw_canvas_free_spot(JwCanvas *self, JwRect size) {
  enum { STEPS = 24 };
  JwRect sight = jw_rect_grown(jw_viewport_visible(JW_VIEWPORT(self)), -GAP);
  JwPoint room = {sight.width - size.width, sight.height - size.height};
  JwPoint middle = {sight.x + room.x / 2, sight.y + room.y / 2}, best = middle;
  double nearest = INFINITY;
  for (int row = 0; row <= STEPS; row++)
    for (int column = 0; column <= STEPS; column++) {
      JwPoint spot = {sight.x + room.x * column / STEPS, sight.y + room.y * row / STEPS};
      double distance = hypot(spot.x - middle.x, spot.y - middle.y);
      if (distance < nearest &&
          is_free(self, jw_rect_grown((JwRect){spot.x, spot.y, size.width, size.height}, GAP))) {
        nearest = distance;
        best = spot;
      }
    }
  return jw_canvas_snap(best);
}

JwPoint jw_canvas_spot(JwCanvas *self, JwRect size) {
  JwPoint pointer;
  return jw_viewport_pointer(JW_VIEWPORT(self), &pointer) ? jw_canvas_snap(pointer)
                                                          : jw_canvas_free_spot(self, size);
}

void jw_canvas_popup(JwCanvas *self, GtkWidget *popover, JwRect at) {
  GdkRectangle box = jw_rect_to_gdk(jw_viewport_to_widget(JW_VIEWPORT(self), at));
  /* The keys can ask for one at a place that is out of sight. */
  box.x = CLAMP(box.x, 0, MAX(gtk_widget_get_width(GTK_WIDGET(self)) - 1, 0));
  box.y = CLAMP(box.y, 0, MAX(gtk_widget_get_height(GTK_WIDGET(self)) - box.height - 1, 0));
  gtk_widget_set_halign(popover, GTK_ALIGN_START);
  jw_popup(popover, self, &box);
}

static void forget_scene(JwCanvas *self) {
  jw_canvas_forget_wire(self);
  g_hash_table_remove_all(self->pictures);
  g_clear_pointer(&self->scene, jw_scene_free);
  g_clear_pointer(&self->scope, jw_project_scope_free);
  self->hover = self->pressed = (JwHit){JW_HIT_NOTHING};
  self->hovered_dot = -1;
  self->gesture = JW_GESTURE_NONE;
  self->wire_under = NULL;
  self->fits_wire = false;
  jw_canvas_note_selection(self);
  jw_viewport_scroll_at_edges(JW_VIEWPORT(self), false);
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void turn_to(JwCanvas *self, int asset) {
  JwView view = jw_viewport_view(JW_VIEWPORT(self));
  if (self->scene)
    g_hash_table_insert(self->views, GINT_TO_POINTER(self->asset), g_memdup2(&view, sizeof view));
  self->asset = asset;
  self->edited_node = JW_NO_ID;
  jw_canvas_select_only(self, JW_NO_ID);
  jw_canvas_stop_typing(self);
  const JwView *left_at = g_hash_table_lookup(self->views, GINT_TO_POINTER(asset));
  forget_scene(self);
  if (left_at)
    jw_viewport_set_view(JW_VIEWPORT(self), *left_at);
  else
    jw_viewport_fit(JW_VIEWPORT(self), LEAST_READABLE_ZOOM);
}

static gboolean has_gone(gpointer id, gpointer unused, gpointer graph) {
  return !jw_graph_node(graph, GPOINTER_TO_INT(id));
}

static int asset_due(JwCanvas *self) {
  if (!self->is_live)
    return jw_workspace_logic(self->workspace);
  return self->venue && jw_project_asset(jw_workspace_project(self->workspace), self->venue->asset)
             ? self->venue->asset
             : JW_NO_ID;
}

static void on_changed(JwCanvas *self) {
  int asset = asset_due(self);
  if (asset != self->asset)
    turn_to(self, asset);
  forget_scene(self);
  g_hash_table_foreach_remove(self->selection, has_gone, (gpointer)graph_of(self));
  JwField field;
  if (self->editor && jw_canvas_edited_field(self, &field) < 0)
    jw_canvas_stop_typing(self);
}

/* The game may move on to another object in the middle of a drag. */
void jw_canvas_show_venue(JwCanvas *self, const JwVenue *venue) {
  if (venue == self->venue)
    return;
  self->venue = venue;
  jw_canvas_cancel_gesture(self);
  on_changed(self);
}

void jw_canvas_bring_into_sight(JwCanvas *self, int index) {
  const JwNode *node = jw_canvas_node(self, index);
  JwRect rect = jw_node_rect(node);
  if (jw_node_is_frame(node))
    rect = (JwRect){rect.x, rect.y, MIN(rect.width, JW_NODE_WIDTH), JW_FRAME_TITLE};
  jw_viewport_reveal(JW_VIEWPORT(self), jw_rect_grown(rect, JW_NODE_OVERHANG));
}

bool jw_canvas_reveal_node(JwCanvas *self, int id) {
  int index = jw_graph_node_index(graph_of(self), id);
  if (index < 0)
    return false;
  JwView view = jw_viewport_view(JW_VIEWPORT(self));
  if (view.zoom < LEAST_READABLE_ZOOM)
    jw_viewport_set_view(JW_VIEWPORT(self), (JwView){view.origin, LEAST_READABLE_ZOOM});
  jw_canvas_bring_into_sight(self, index);
  return true;
}

static void on_reveal(JwCanvas *self, const JwPlace *place) {
  if (self->is_live || place->asset != self->asset ||
      !jw_workspace_is_in_logic(self->workspace, place) ||
      !jw_canvas_reveal_node(self, place->item))
    return;
  jw_canvas_select_only(self, place->item);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_opened(JwCanvas *self) {
  g_clear_pointer(&self->copied, g_free);
}

JwRect jw_canvas_extent(JwCanvas *self) {
  const JwScene *scene = jw_canvas_scene(self);
  JwRect all = scene->nodes[0].rect;
  for (guint i = 1; i < scene->graph->nodes->len; i++)
    all = jw_rect_union(all, scene->nodes[i].rect);
  return all;
}

static JwRect extent_to_fit(JwViewport *viewport) {
  /* An empty graph starts with its origin near the top left, so that places stay small. */
  return graph_of(JW_CANVAS(viewport))->nodes->len
             ? jw_canvas_extent(JW_CANVAS(viewport))
             : (JwRect){0, 0, gtk_widget_get_width(GTK_WIDGET(viewport)) - 60.0,
                        gtk_widget_get_height(GTK_WIDGET(viewport)) - 60.0};
}

static void jw_canvas_list_landmarks(JwViewport *viewport) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(viewport)))
    return;
  const JwScene *scene = jw_canvas_scene(JW_CANVAS(viewport));
  g_auto(JwLife) life = jw_canvas_life(JW_CANVAS(viewport));
  for (int i = 0; i < (int)scene->graph->nodes->len; i++) {
    if (!jw_rects_meet(scene->nodes[i].rect, jw_viewport_visible(viewport)))
      continue;
    g_autofree char *name = jw_scene_name_node(scene, i);
    g_autofree char *rows = jw_scene_describe_node(scene, i);
    g_autoptr(GString) words = g_string_new(rows);
    jw_life_describe(&life, i, words);
    jw_viewport_add_landmark(viewport, scene->nodes[i].rect, name, words->str);
  }
}

static void jw_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GTK_WIDGET_CLASS(jw_canvas_parent_class)->size_allocate(widget, width, height, baseline);
  jw_canvas_allocate_typing(JW_CANVAS(widget));
  if (width != JW_CANVAS(widget)->size.x || height != JW_CANVAS(widget)->size.y)
    jw_canvas_note_selection(JW_CANVAS(widget));
  JW_CANVAS(widget)->size = (JwPoint){width, height};
}

static void forget_pictures(JwCanvas *self) {
  g_hash_table_remove_all(self->pictures);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static JwCanvas *canvas_new(JwWorkspace *workspace, bool is_live) {
  JwCanvas *self = g_object_new(JW_TYPE_CANVAS, NULL);
  self->is_live = is_live;
  jw_set_label(self, is_live ? _("Running Logic") : _("Logic Canvas"));
  self->workspace = g_object_ref(workspace);
  JW_CONNECT(workspace, "changed", on_changed, self);
  JW_CONNECT(workspace, "reveal", on_reveal, self);
  JW_CONNECT(workspace, "opened", on_opened, self);
  JW_CONNECT(jw_canvas_inspection(self), "breakpoints", jw_viewport_refresh, self);
  on_changed(self);
  return self;
}

JwCanvas *jw_canvas_new(JwWorkspace *workspace) {
  return canvas_new(workspace, false);
}

JwCanvas *jw_canvas_new_live(JwWorkspace *workspace) {
  return canvas_new(workspace, true);
}

static void jw_canvas_dispose(GObject *object) {
  JW_CANVAS(object)->editor = NULL;
  g_clear_handle_id(&JW_CANVAS(object)->settling, g_source_remove);
  G_OBJECT_CLASS(jw_canvas_parent_class)->dispose(object);
}

static void jw_canvas_finalize(GObject *object) {
  JwCanvas *self = JW_CANVAS(object);
  g_clear_pointer(&self->loose.wiring, jw_wiring_free);
  g_clear_pointer(&self->scene, jw_scene_free);
  g_clear_pointer(&self->scope, jw_project_scope_free);
  g_hash_table_unref(self->pictures);
  g_hash_table_unref(self->selection);
  g_hash_table_unref(self->views);
  g_clear_pointer(&self->moving, g_hash_table_unref);
  g_free(self->copied);
  g_clear_object(&self->pill_layout);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(jw_canvas_parent_class)->finalize(object);
}

static void jw_canvas_class_init(JwCanvasClass *klass) {
  /* At each of these, the dots of the grid are a whole number of pixels apart. */
  static const double zooms[] = {0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1, 1.25, 1.5, 2, 0};
  G_OBJECT_CLASS(klass)->dispose = jw_canvas_dispose;
  G_OBJECT_CLASS(klass)->finalize = jw_canvas_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_canvas_snapshot;
  GTK_WIDGET_CLASS(klass)->size_allocate = jw_canvas_size_allocate;
  JW_VIEWPORT_CLASS(klass)->zooms = zooms;
  JW_VIEWPORT_CLASS(klass)->most_fitted_zoom = 1;
  JW_VIEWPORT_CLASS(klass)->extent = extent_to_fit;
  JW_VIEWPORT_CLASS(klass)->list_landmarks = jw_canvas_list_landmarks;
  settled_signal = g_signal_new("settled", JW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  g_signal_new("entered", JW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_INT, G_TYPE_INT);
  jw_canvas_install_actions(GTK_WIDGET_CLASS(klass));
}

static void jw_canvas_init(JwCanvas *self) {
  self->asset = JW_NO_ID;
  self->views = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->pictures = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  self->selection = g_hash_table_new(NULL, NULL);
  self->hovered_dot = -1;
  g_signal_connect(self, "map", G_CALLBACK(jw_viewport_refresh), NULL);
  g_signal_connect_after(self, "map", G_CALLBACK(jw_canvas_note_selection), NULL);
  JW_CONNECT(adw_style_manager_get_default(), "notify::dark", forget_pictures, self);
  jw_canvas_init_pointer(self);
  jw_canvas_init_drops(self);
  jw_canvas_init_typing(self);
}
