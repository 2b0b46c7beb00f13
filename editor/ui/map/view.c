/* The map's canvas: each location as its room looks now, how they join, and who starts where. */
#include "editor/ui/map/view.h"

#include "editor/ui/map/map.h"
#include "editor/ui/room/layout/marks.h"
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/tools/tool-bar.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/self-drawn.h"

enum { JOIN_COLOUR = 0x33E07A, OVERLAP_COLOUR = 0xFF4D5E };
/* In pixels of the widget, but for the first. */
enum { PICTURE_SIDE = 640, LEAST_DETAILED = 24, LEAST_NAMED = 48, TAG_GAP = 4, FLAG = 18 };
enum { MOST_PAIRED = 500 };

#define JW_TYPE_MAP_VIEW (jw_map_view_get_type())
G_DECLARE_FINAL_TYPE(JwMapView, jw_map_view, JW, MAP_VIEW, JwViewport)

struct _JwMapView {
  JwViewport parent;
  JwWorkspace *workspace;
  GHashTable *pictures; /* From a room's id. Each is made when it first comes into sight. */
  JwToolbox *toolbox;
  JwRect fitted;
  int selected;
  JwLocation dropped; /* Of a room that is being dragged in. Its room is JW_NO_ID for none. */
};

G_DEFINE_FINAL_TYPE(JwMapView, jw_map_view, JW_TYPE_VIEWPORT)

static const JwProject *project_of(gpointer self) {
  return jw_workspace_project(JW_MAP_VIEW(self)->workspace);
}

static JwRect jw_map_view_extent(JwViewport *viewport) {
  const JwProject *project = project_of(viewport);
  JwRect extent = jw_location_rect(project, jw_project_start(project));
  JW_EACH (const JwLocation, location, project->locations)
    extent = jw_rect_union(extent, jw_location_rect(project, location));
  /* With room beside it to drag another to. */
  return jw_rect_grown(extent, MIN(project->width, project->height) / 4.0);
}

static void jw_map_view_list_landmarks(JwViewport *viewport) {
  const JwProject *project = project_of(viewport);
  JW_EACH (const JwLocation, location, project->locations) {
    JwRect rect = jw_location_rect(project, location);
    g_autofree char *where =
        g_strdup_printf(_("%s at %d, %d"), jw_project_asset(project, location->room)->name,
                        location->x, location->y);
    if (jw_rects_meet(rect, jw_viewport_visible(viewport)))
      jw_viewport_add_landmark(viewport, rect, location->name, where);
  }
  g_autoptr(GArray) travellers = jw_map_travellers(project);
  JW_EACH (const JwTraveller, traveller, travellers) {
    g_autofree char *where = g_strdup_printf(_("Starts in %s"), traveller->home->name);
    jw_viewport_add_landmark(viewport, jw_traveller_rect(viewport, project, *traveller),
                             traveller->object->name, where);
  }
}

static cairo_surface_t *picture_of(JwMapView *self, const JwRoom *room) {
  gpointer key = GINT_TO_POINTER(room->asset.id);
  if (!g_hash_table_contains(self->pictures, key))
    g_hash_table_insert(self->pictures, key,
                        jw_room_picture_new(project_of(self), room, PICTURE_SIDE));
  return g_hash_table_lookup(self->pictures, key);
}

static void paint_location(JwMapView *self, cairo_t *cr, const JwLocation *location) {
  JwViewport *viewport = JW_VIEWPORT(self);
  JwRoomPainter painter = {cr, viewport, project_of(self),
                           jw_project_room(project_of(self), location->room)};
  JwRect rect = jw_location_rect(painter.project, location);
  JwRect box = jw_rect_on_screen(viewport, rect);
  jw_paint_veil(cr, viewport, rect, painter.project->background, 1);
  if (MAX(box.width, box.height) >= LEAST_DETAILED) {
    jw_paint_picture(cr, viewport, picture_of(self, painter.room), rect);
    JW_EACH (const JwPlacedObject, object, painter.room->objects) {
      if (jw_object_is_on_map(object))
        continue;
      JwPlacedObject moved = *object;
      moved.x = jw_number_limit(moved.x + location->x * JW_ONE);
      moved.y = jw_number_limit(moved.y + location->y * JW_ONE);
      jw_paint_object(&painter, &moved, 1);
    }
  }
  cairo_rectangle(cr, box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1);
  jw_set_colour(cr, 0x808080, 0.9);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

static void paint_name(JwMapView *self, cairo_t *cr, const JwLocation *location) {
  JwRect box = jw_rect_on_screen(JW_VIEWPORT(self), jw_location_rect(project_of(self), location));
  bool is_start = location == jw_project_start(project_of(self));
  JwPoint at = {MAX(box.x, 0) + TAG_GAP, MAX(box.y, 0) + TAG_GAP};
  if (is_start) {
    cairo_move_to(cr, at.x + 3, at.y + FLAG);
    cairo_rel_line_to(cr, 0, -FLAG + 2);
    cairo_rel_line_to(cr, FLAG * 0.6, FLAG * 0.25);
    cairo_rel_line_to(cr, -FLAG * 0.6, FLAG * 0.25);
    jw_set_colour(cr, JW_JUMP_COLOUR, 1);
    cairo_fill_preserve(cr);
    jw_stroke_edged(cr, JW_JUMP_COLOUR, 2);
  }
  g_autofree char *name =
      is_start ? g_strdup_printf(_("%s (start)"), location->name) : g_strdup(location->name);
  if (box.width >= LEAST_NAMED)
    jw_paint_tag(cr, JW_VIEWPORT(self), (JwPoint){at.x + is_start * FLAG, at.y},
                 box.width - 2 * TAG_GAP - is_start * FLAG, name);
}

static void paint_meeting(JwViewport *viewport, cairo_t *cr, JwRect one, JwRect other) {
  JwRect shared;
  if (jw_map_join(one, other, &shared)) {
    JwRect box = jw_rect_on_screen(viewport, shared);
    cairo_move_to(cr, box.x, box.y);
    cairo_rel_line_to(cr, box.width, box.height);
    jw_stroke_edged(cr, JOIN_COLOUR, 3);
  } else if (jw_rects_meet(one, other)) {
    JwRect box = jw_rect_on_screen(viewport, shared);
    jw_paint_veil(cr, viewport, shared, OVERLAP_COLOUR, 0.45);
    jw_paint_dashes(cr, viewport, shared, OVERLAP_COLOUR, 2);
    if (box.width >= 1.5 * LEAST_NAMED && box.height >= LEAST_NAMED)
      jw_paint_tag(cr, viewport, (JwPoint){box.x + TAG_GAP, box.y + box.height - FLAG - TAG_GAP},
                   box.width - 2 * TAG_GAP, _("Overlap"));
  }
}

static void paint_travellers(JwViewport *viewport, cairo_t *cr) {
  const JwProject *project = project_of(viewport);
  g_autoptr(GArray) travellers = jw_map_travellers(project);
  JW_EACH (const JwTraveller, traveller, travellers) {
    JwRect rect = jw_traveller_rect(viewport, project, *traveller);
    if (!jw_rects_meet(rect, jw_viewport_visible(viewport)))
      continue;
    JwLook look = jw_look_of(project, jw_project_asset(project, traveller->object->type));
    look.is_mirrored = jw_placed_is_mirrored(traveller->object);
    jw_paint_look(cr, &look, jw_viewport_to_widget(viewport, rect), 1);
    jw_paint_outline(cr, viewport, rect,
                     jw_part_word(traveller->object->part, "player") ? JW_JUMP_COLOUR
                                                                     : JW_MARKER_COLOUR);
  }
}

static void jw_map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwMapView *self = JW_MAP_VIEW(widget);
  JwViewport *viewport = JW_VIEWPORT(widget);
  const JwProject *project = project_of(self);
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  g_autoptr(GPtrArray) seen = g_ptr_array_new();
  for (guint i = 0; i < project->locations->len; i++) {
    JwLocation *location = &g_array_index(project->locations, JwLocation, i);
    if (jw_rects_meet(jw_location_rect(project, location), jw_viewport_visible(viewport)))
      g_ptr_array_add(seen, location);
  }
  if (jw_project_room(project, self->dropped.room))
    g_ptr_array_add(seen, &self->dropped);
  for (guint i = 0; i < seen->len; i++)
    paint_location(self, cr, seen->pdata[i]);
  const JwLocation *selected = jw_project_location(project, self->selected);
  if (selected)
    jw_paint_outline(cr, viewport, jw_location_rect(project, selected), JW_SELECTION_COLOUR);
  /* Pairs cost too much in a crowd, where only the selected one's are shown. */
  for (guint i = 0; i < seen->len; i++)
    if (seen->len <= MOST_PAIRED || seen->pdata[i] == selected)
      for (guint j = 0; j < (seen->len <= MOST_PAIRED ? i : seen->len); j++)
        if (i != j)
          paint_meeting(viewport, cr, jw_location_rect(project, seen->pdata[i]),
                        jw_location_rect(project, seen->pdata[j]));
  JW_EACH_POINTER (const JwLocation, location, seen)
    if (location->name)
      paint_name(self, cr, location);
  paint_travellers(viewport, cr);
  jw_toolbox_paint_ghost(self->toolbox, cr);
}

static void refresh(JwMapView *self) {
  JwViewport *viewport = JW_VIEWPORT(self);
  JwRect extent = jw_map_view_extent(viewport), was = self->fitted;
  int part = jw_workspace_part(self->workspace);
  const JwLocation *selected = jw_project_location(project_of(self), part);
  /* No stroke changes a tile, and what is done by hand must not move the view. */
  if (!jw_toolbox_stroke(self->toolbox)->held)
    g_hash_table_remove_all(self->pictures);
  bool is_by_hand = jw_toolbox_has_pointer(self->toolbox) || self->dropped.room != JW_NO_ID;
  if (!is_by_hand && !jw_rects_equal(extent, was))
    jw_viewport_fit(viewport, 0);
  else if (!is_by_hand && selected && part != self->selected)
    jw_viewport_reveal(viewport, jw_location_rect(project_of(self), selected));
  self->fitted = extent;
  self->selected = part;
  jw_viewport_refresh(viewport);
}

static void on_drag_leave(JwMapView *self) {
  self->dropped.room = JW_NO_ID;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static GdkDragAction on_drag_motion(JwMapView *self, double x, double y, GtkDropTarget *target) {
  const GValue *value = gtk_drop_target_get_value(target);
  const JwRoom *room = value ? jw_project_room(project_of(self), g_value_get_int(value)) : NULL;
  on_drag_leave(self);
  if (!room || room->asset.kind != JW_ASSET_ROOM)
    return value ? 0 : GDK_ACTION_COPY;
  JwRect rect = jw_room_rect(project_of(self), room);
  JwPoint way = jw_way_between(jw_rect_middle(rect), jw_viewport_to_plane(JW_VIEWPORT(self), x, y));
  JwPoint place =
      jw_map_view_snap(JW_VIEWPORT(self), self->workspace, JW_NO_ID, jw_rect_moved(rect, way));
  self->dropped =
      (JwLocation){NULL, room->asset.id, (int)CLAMP(place.x, -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE),
                   (int)CLAMP(place.y, -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE)};
  return GDK_ACTION_COPY;
}

static gboolean on_drop(JwMapView *self, const GValue *value, double x, double y,
                        GtkDropTarget *target) {
  on_drag_motion(self, x, y, target);
  if (self->dropped.room == JW_NO_ID)
    return FALSE;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  int id = jw_project_add_location(jw_workspace_edit(self->workspace), self->dropped.room,
                                   self->dropped.x, self->dropped.y);
  jw_workspace_commit(self->workspace, _("Add Location"));
  jw_workspace_select_part(self->workspace, id);
  if (!jw_rect_has(jw_viewport_visible(JW_VIEWPORT(self)),
                   jw_rect_middle(jw_location_rect(project_of(self), &self->dropped))))
    jw_viewport_fit(JW_VIEWPORT(self), 0);
  on_drag_leave(self);
  return TRUE;
}

GtkWidget *jw_map_view_new(JwWorkspace *workspace) {
  JwMapView *self = g_object_new(JW_TYPE_MAP_VIEW, NULL);
  self->workspace = workspace;
  self->toolbox = jw_toolbox_new(workspace, &jw_map_tools, self);
  jw_toolbox_attach(self->toolbox, JW_VIEWPORT(self));
  jw_map_add_actions(JW_VIEWPORT(self), workspace);
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), jw_viewport_zoom_buttons_new(JW_VIEWPORT(self)));
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(box), jw_tool_bar_new(self->toolbox));
  gtk_box_append(GTK_BOX(box), overlay);
  return box;
}

static void jw_map_view_finalize(GObject *object) {
  g_hash_table_unref(JW_MAP_VIEW(object)->pictures);
  g_object_unref(JW_MAP_VIEW(object)->toolbox);
  G_OBJECT_CLASS(jw_map_view_parent_class)->finalize(object);
}

static void jw_map_view_class_init(JwMapViewClass *klass) {
  static const double zooms[] = {1 / 4096.0, 1 / 1024.0, 1 / 256.0, 1 / 64.0, 1 / 32.0, 1 / 16.0,
                                 0.125,      0.1875,     0.25,      0.375,    0.5,      0.75,
                                 1,          1.5,        2,         4,        0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_map_view_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_map_view_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 2;
  viewport->fits_clear_of_buttons = true;
  viewport->extent = jw_map_view_extent;
  viewport->list_landmarks = jw_map_view_list_landmarks;
}

static void jw_map_view_init(JwMapView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->pictures = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
  jw_set_label(self, _("Map Canvas"));
  gtk_widget_add_css_class(widget, "room-canvas");
  self->dropped.room = JW_NO_ID;
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INT, GDK_ACTION_COPY);
  gtk_drop_target_set_preload(target, TRUE);
  JW_CONNECT(target, "motion", on_drag_motion, self);
  JW_CONNECT(target, "leave", on_drag_leave, self);
  JW_CONNECT(target, "drop", on_drop, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
