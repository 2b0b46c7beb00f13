#include "editor/ui/pages/map-view.h"

#include "editor/drawing/surface.h"
#include "editor/project/map.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/room/objects.h"
#include "editor/ui/room/tile-painter.h"

/* In pixels of the widget, but for the first. */
enum { PICTURE_SIDE = 400, LEAST_DETAILED = 24, LEAST_NAMED = 48, TAG_GAP = 4 };

#define JW_TYPE_MAP_VIEW (jw_map_view_get_type())
G_DECLARE_FINAL_TYPE(JwMapView, jw_map_view, JW, MAP_VIEW, JwViewport)

struct _JwMapView {
  JwViewport parent;
  JwWorkspace *workspace;
  GHashTable *pictures; /* From a room's id. Each is made when it first comes into sight. */
  JwRect fitted;
  int selected;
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
  return extent;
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
  g_autofree char *name = location == jw_project_start(painter.project)
                              ? g_strdup_printf(_("%s (start)"), location->name)
                              : g_strdup(location->name);
  if (box.width >= LEAST_NAMED)
    jw_paint_tag(cr, viewport, (JwPoint){MAX(box.x, 0) + TAG_GAP, MAX(box.y, 0) + TAG_GAP},
                 box.width - 2 * TAG_GAP, name);
}

static void jw_map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwMapView *self = JW_MAP_VIEW(widget);
  const JwProject *project = project_of(self);
  g_autoptr(cairo_t) cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                              gtk_widget_get_height(widget)));
  JW_EACH (const JwLocation, location, project->locations)
    if (jw_rects_meet(jw_location_rect(project, location), jw_viewport_visible(JW_VIEWPORT(self))))
      paint_location(self, cr, location);
  const JwLocation *selected = jw_project_location(project, self->selected);
  if (selected)
    jw_paint_outline(cr, JW_VIEWPORT(self), jw_location_rect(project, selected),
                     JW_SELECTION_COLOUR);
}

static void on_click(JwMapView *self, int count, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self)); /* This applies a half-typed entry first. */
  const JwProject *project = project_of(self);
  const JwLocation *found = NULL;
  JW_EACH (const JwLocation, location, project->locations)
    if (jw_rect_has(jw_location_rect(project, location),
                    jw_viewport_to_plane(JW_VIEWPORT(self), x, y)))
      found = location;
  self->selected = found ? found->id : JW_NO_ID;
  if (found && count == 2)
    jw_workspace_pick(self->workspace, found->room);
  else
    jw_workspace_select_part(self->workspace, self->selected);
}

static void show_hint(JwMapView *self) {
  jw_workspace_hint(self->workspace,
                    _("Click a location to select it. Double-click it to open its room."));
}

static void refresh(JwMapView *self) {
  JwViewport *viewport = JW_VIEWPORT(self);
  JwRect extent = jw_map_view_extent(viewport), was = self->fitted;
  int part = jw_workspace_part(self->workspace);
  const JwLocation *selected = jw_project_location(project_of(self), part);
  g_hash_table_remove_all(self->pictures);
  if (extent.x != was.x || extent.y != was.y || extent.width != was.width ||
      extent.height != was.height)
    jw_viewport_fit(viewport, 0);
  else if (selected && part != self->selected)
    jw_viewport_reveal(viewport, jw_location_rect(project_of(self), selected));
  self->fitted = extent;
  self->selected = part;
  jw_viewport_refresh(viewport);
}

GtkWidget *jw_map_view_new(JwWorkspace *workspace) {
  JwMapView *self = g_object_new(JW_TYPE_MAP_VIEW, NULL);
  self->workspace = workspace;
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), jw_viewport_zoom_buttons_new(JW_VIEWPORT(self)));
  return overlay;
}

static void jw_map_view_finalize(GObject *object) {
  g_hash_table_unref(JW_MAP_VIEW(object)->pictures);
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
  viewport->extent = jw_map_view_extent;
  viewport->list_landmarks = jw_map_view_list_landmarks;
}

static void jw_map_view_init(JwMapView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->pictures = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
  jw_set_label(self, _("Map Canvas"));
  gtk_widget_add_css_class(widget, "room-canvas");
  GtkGesture *click = gtk_gesture_click_new();
  JW_CONNECT(click, "released", on_click, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  GtkEventController *motion = gtk_event_controller_motion_new();
  JW_CONNECT(motion, "enter", show_hint, self);
  gtk_widget_add_controller(widget, motion);
}
