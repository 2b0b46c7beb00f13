#include "editor/ui/room/canvas.h"

#include "editor/ui/preview/what-if/views.h"
#include "editor/ui/room/cells/marks.h"
#include "editor/ui/room/explore/explore.h"
#include "editor/ui/room/faces-overlay.h"
#include "editor/ui/room/layout/marks.h"
#include "editor/ui/room/object-drop.h"
#include "editor/ui/room/objects.h"
#include "editor/ui/room/play-here.h"
#include "editor/ui/room/tool.h"
#include "editor/ui/widgets/self-drawn.h"

/* In pixels of the widget. A room too large for this opens at its top left. */
enum { LEAST_OPENING_CELL = 8, LONG_ROOM_OPENING_HEIGHT = 420 };

struct _JwRoomCanvas {
  JwViewport parent;
  JwWorkspace *workspace;
  JwRoomOptions *options;
  JwObjectDrop *drop;
  int room, part;
  JwRect room_rect;
  JwRect marked; /* The cell that a problem led to, until the next click or edit. Else empty. */
};

G_DEFINE_FINAL_TYPE(JwRoomCanvas, jw_room_canvas, JW_TYPE_VIEWPORT)

static JwToolbox *toolbox_of(JwRoomCanvas *self) {
  return jw_room_options_toolbox(self->options);
}

static const JwStroke *stroke_of(JwRoomCanvas *self) {
  return jw_toolbox_stroke(toolbox_of(self));
}

static JwLayout *layout_of(JwRoomCanvas *self) {
  return jw_room_options_layout(self->options);
}

static void on_pressed(JwRoomCanvas *self) {
  self->marked = (JwRect){0};
}

static gboolean on_key_pressed(JwRoomCanvas *self, guint key) {
  if (key != GDK_KEY_Escape ||
      !(jw_layout_leader(layout_of(self)) || jw_layout_path(layout_of(self))))
    return FALSE;
  jw_workspace_choose(self->workspace, self->room);
  return TRUE;
}

/* A level that scrolls only sideways would be a thin strip, so it opens at its left end. */
static double least_zoom(const JwProject *project, JwRect room, bool is_opening) {
  bool is_long = room.width > 2 * project->width && room.height <= project->height;
  return MAX((double)LEAST_OPENING_CELL / project->tile_size,
             is_opening && is_long ? (double)LONG_ROOM_OPENING_HEIGHT / project->height : 0);
}

static void refresh(JwRoomCanvas *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwRoom *room = jw_current_room(self->workspace);
  JwRect rect = jw_room_rect(project, room);
  if (room->asset.id != self->room || rect.width != self->room_rect.width ||
      rect.height != self->room_rect.height)
    jw_viewport_fit(JW_VIEWPORT(self), least_zoom(project, rect, room->asset.id != self->room));
  self->room = room->asset.id;
  self->room_rect = rect;
  self->marked = (JwRect){0};
  const JwThing *leader =
      self->part != jw_workspace_part(self->workspace) ? jw_layout_leader(layout_of(self)) : NULL;
  if (leader && !jw_toolbox_has_pointer(toolbox_of(self)))
    jw_viewport_reveal(JW_VIEWPORT(self), jw_thing_grab_rect(stroke_of(self), leader));
  self->part = jw_workspace_part(self->workspace);
  /* Listing the landmarks costs a second drawing, so it waits for the stroke to end. */
  if (stroke_of(self)->held)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  else
    jw_viewport_refresh(JW_VIEWPORT(self));
}

static void on_options_changed(JwRoomCanvas *self) {
  jw_toolbox_refresh(toolbox_of(self));
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void on_reveal(JwRoomCanvas *self, const JwPlace *place) {
  if (place->asset != self->room || jw_workspace_is_in_logic(self->workspace, place))
    return;
  const JwRoom *room = jw_current_room(self->workspace);
  for (guint i = 0; i < room->layers->len; i++)
    if (jw_room_layer(room, i)->part->id == place->part)
      jw_room_options_set_layer(self->options, (int)i);
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwPlacedObject *object = jw_selected_object(self->workspace);
  if (object) {
    jw_room_options_set_tool(self->options, &jw_select_tool);
    jw_viewport_reveal(JW_VIEWPORT(self), jw_object_rect(project, object));
  }
  if (place->has_cell) {
    self->marked = jw_cell_rect(project, place->column, place->row);
    jw_viewport_reveal(JW_VIEWPORT(self),
                       object ? jw_rect_union(self->marked, jw_object_rect(project, object))
                              : self->marked);
  }
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void jw_room_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwRoomCanvas *self = JW_ROOM_CANVAS(widget);
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  JwRoomPainter painter = {cr, JW_VIEWPORT(self), jw_workspace_project(self->workspace),
                           jw_current_room(self->workspace), jw_lit_layer(stroke_of(self))};
  const JwScreenShot *shot = jw_room_options_screen(self->options);
  jw_paint_room(&painter,
                jw_room_options_overlay(self->options) ||
                    stroke_of(self)->tool->traits & JW_SHOWS_FACES,
                shot ? shot->display : NULL);
  jw_paint_cell_marks(stroke_of(self), &painter);
  jw_paint_layout_marks(layout_of(self), &painter);
  jw_paint_findings(stroke_of(self), &painter);
  jw_what_if_paint_room(self->workspace, &painter);
  if (self->marked.width > 0)
    jw_paint_outline(cr, painter.viewport, self->marked, JW_OWN_FACE_COLOUR);
  if (!jw_object_drop_paint(self->drop, &painter))
    jw_toolbox_paint_ghost(toolbox_of(self), cr);
}

static JwRect jw_room_canvas_extent(JwViewport *viewport) {
  JwWorkspace *workspace = JW_ROOM_CANVAS(viewport)->workspace;
  const JwProject *project = jw_workspace_project(workspace);
  JwRect room = jw_room_rect(project, jw_current_room(workspace)), extent = room;
  /* An object just outside is shown too, but a far one must not put the room out of view. */
  JwRect near = jw_rect_grown(room, MAX(room.width, room.height));
  JW_EACH (const JwPlacedObject, object, jw_current_room(workspace)->objects)
    extent = jw_rect_union(extent, jw_object_rect(project, object));
  return jw_rect_overlap(extent, near);
}

static void jw_room_canvas_list_landmarks(JwViewport *viewport) {
  JwWorkspace *workspace = JW_ROOM_CANVAS(viewport)->workspace;
  const JwProject *project = jw_workspace_project(workspace);
  const JwRoom *room = jw_current_room(workspace);
  g_autofree char *size = g_strdup_printf(_("%d columns, %d rows"), room->columns, room->rows);
  jw_viewport_add_landmark(viewport, jw_room_rect(project, room), _("Room Area"), size);
  JwRect visible = jw_viewport_visible(viewport);
  JW_EACH (const JwPlacedObject, object, room->objects) {
    JwRect rect = jw_object_rect(project, object);
    if (!jw_rects_meet(rect, visible))
      continue;
    g_autofree char *description =
        g_strdup_printf(_("%s at %s, %s"), jw_project_asset(project, object->type)->name,
                        jw_number_format(object->x).text, jw_number_format(object->y).text);
    jw_viewport_add_landmark(viewport, rect, object->name, description);
  }
  jw_list_cell_landmarks(stroke_of(JW_ROOM_CANVAS(viewport)));
  jw_list_finding_landmarks(stroke_of(JW_ROOM_CANVAS(viewport)));
  jw_list_layout_landmarks(layout_of(JW_ROOM_CANVAS(viewport)));
}

static void jw_room_canvas_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_room_canvas_parent_class)->map(widget);
  gtk_widget_grab_focus(widget);
}

JwRoomCanvas *jw_room_canvas_new(JwWorkspace *workspace, JwRoomOptions *options) {
  JwRoomCanvas *self = g_object_new(JW_TYPE_ROOM_CANVAS, NULL);
  self->workspace = workspace;
  self->options = options;
  jw_toolbox_attach(toolbox_of(self), JW_VIEWPORT(self));
  JW_CONNECT(toolbox_of(self), "pressed", on_pressed, self);
  self->drop = jw_object_drop_attach(JW_VIEWPORT(self), workspace, options);
  jw_play_here_attach(JW_VIEWPORT(self), workspace);
  jw_what_if_attach_room(JW_VIEWPORT(self), workspace);
  JW_CONNECT(workspace, "changed", refresh, self);
  JW_CONNECT(workspace, "reveal", on_reveal, self);
  JW_CONNECT(options, "changed", on_options_changed, self);
  JW_CONNECT(layout_of(self), "changed", on_options_changed, self);
  refresh(self);
  return self;
}

static void jw_room_canvas_class_init(JwRoomCanvasClass *klass) {
  static const double zooms[] = {1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25,
                                 0.5,       1,         1.5,      2,        2.5,      3,     4,
                                 6,         8,         12,       16,       0};
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  widget->snapshot = jw_room_canvas_snapshot;
  widget->map = jw_room_canvas_map;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 8;
  viewport->fits_clear_of_buttons = true;
  viewport->extent = jw_room_canvas_extent;
  viewport->list_landmarks = jw_room_canvas_list_landmarks;
}

static void jw_room_canvas_init(JwRoomCanvas *self) {
  jw_set_label(self, _("Room Canvas"));
  gtk_widget_add_css_class(GTK_WIDGET(self), "room-canvas");
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
