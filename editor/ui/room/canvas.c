#include "editor/ui/room/canvas.h"

#include "editor/ui/room/faces-overlay.h"
#include "editor/ui/room/handles.h"
#include "editor/ui/room/object-drop.h"
#include "editor/ui/room/objects.h"
#include "editor/ui/room/tool.h"

/* In pixels of the widget. A room too large for this opens at its top left. */
enum { LEAST_OPENING_CELL = 8 };

struct _JwRoomCanvas {
  JwViewport parent;
  JwWorkspace *workspace;
  JwRoomOptions *options;
  JwStroke stroke;
  const JwRoomTool *stroke_tool;
  JwObjectDrop *drop;
  int room, part;
  JwRect room_rect;
  JwRect marked; /* The cell that a problem led to, until the next click or edit. Else empty. */
  guint follow_idle;
};

G_DEFINE_FINAL_TYPE(JwRoomCanvas, jw_room_canvas, JW_TYPE_VIEWPORT)

static const JwRoomTool *tool_of(JwRoomCanvas *self) {
  return jw_room_options_tool(self->options);
}

static bool has_pointer(JwRoomCanvas *self) {
  JwPoint unused;
  return self->stroke.held || jw_viewport_pointer(JW_VIEWPORT(self), &unused);
}

static bool has_selection(JwRoomCanvas *self) {
  return jw_selected_object(self->workspace) || jw_selected_handle(self->workspace);
}

static void show_hint(JwRoomCanvas *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_autofree char *place = has_pointer(self) ? jw_stroke_describe(&self->stroke) : NULL;
  const JwRoomTool *tool = tool_of(self);
  /* A drag has the plain hint, which tells of the grid. */
  bool is_on_object = tool->object_hint && !self->stroke.held && has_selection(self);
  g_autofree char *hint =
      g_strjoin("  ·  ", _(is_on_object ? tool->object_hint : tool->hint), place, NULL);
  jw_workspace_hint(self->workspace, hint);
}

static void move_to(JwRoomCanvas *self, JwPoint point) {
  JwStroke *stroke = &self->stroke;
  stroke->last = stroke->now;
  stroke->now = jw_spot(jw_workspace_project(self->workspace), point);
  if (!stroke->held)
    stroke->start = stroke->last = stroke->now;
  else if (self->stroke_tool->move && self->stroke_tool->move(stroke))
    jw_document_show(jw_workspace_document(self->workspace));
  show_hint(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_pointer(JwRoomCanvas *self) {
  JwPoint point;
  jw_viewport_pointer(JW_VIEWPORT(self), &point);
  move_to(self, point);
}

static void on_view_settled(gpointer self) {
  JW_ROOM_CANVAS(self)->follow_idle = 0;
  follow_pointer(self);
}

/* Not at once, because the view also moves during layout, when nothing else may change. */
static void on_view_moved(JwRoomCanvas *self) {
  if (!self->follow_idle)
    self->follow_idle = g_idle_add_once(on_view_settled, self);
}

static void let_go(JwRoomCanvas *self) {
  self->stroke.held = self->stroke.erases = false;
  self->stroke.start = self->stroke.now;
  jw_viewport_scroll_at_edges(JW_VIEWPORT(self), false);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void cancel_stroke(JwRoomCanvas *self) {
  if (!self->stroke.held)
    return;
  let_go(self);
  jw_document_cancel(jw_workspace_document(self->workspace));
}

static bool is_control_down(gpointer controller) {
  return gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK;
}

static void on_drag_begin(JwRoomCanvas *self, double x, double y, GtkGestureSingle *drag) {
  guint button = gtk_gesture_single_get_current_button(drag);
  if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY)
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self)); /* This applies a half-typed entry first. */
  JwPoint point = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  move_to(self, point);
  self->marked = (JwRect){0};
  self->stroke.erases = button == GDK_BUTTON_SECONDARY;
  memset(&self->stroke.kept, 0, sizeof self->stroke.kept);
  self->stroke_tool = tool_of(self);
  if (self->stroke_tool->begin && !self->stroke_tool->begin(&self->stroke)) {
    let_go(self);
    return;
  }
  self->stroke.held = true;
  jw_viewport_scroll_at_edges(JW_VIEWPORT(self), true);
  move_to(self, point);
}

static void on_drag_update(JwRoomCanvas *self, double across, double down, GtkGestureDrag *drag) {
  double x = 0, y = 0;
  if (!self->stroke.held || !gtk_gesture_drag_get_start_point(drag, &x, &y))
    return;
  self->stroke.unsnapped = is_control_down(drag);
  move_to(self, jw_viewport_to_plane(JW_VIEWPORT(self), x + across, y + down));
}

static void on_drag_end(JwRoomCanvas *self) {
  if (!self->stroke.held)
    return;
  const JwRoomTool *tool = self->stroke_tool;
  JwStroke ended = self->stroke;
  let_go(self);
  if (tool->end)
    tool->end(&ended);
  const char *step = ended.erases ? tool->erasing_step : tool->step;
  if (step && tool == &jw_select_tool && jw_selected_handle(self->workspace))
    step = N_("Move");
  if (step)
    jw_workspace_commit(self->workspace, _(step));
  show_hint(self);
}

/* A stray button ends a drag, whose work is kept. A finger's is dropped, as it is now a pinch. */
static void on_drag_cancelled(JwRoomCanvas *self, const GdkEventSequence *finger) {
  if (finger)
    cancel_stroke(self);
}

static void on_motion(JwRoomCanvas *self) {
  if (!self->stroke.held)
    follow_pointer(self);
}

static void on_click_released(JwRoomCanvas *self, int count) {
  if (count == 2 && tool_of(self) == &jw_select_tool && jw_stroke_object(&self->stroke))
    gtk_widget_activate_action(GTK_WIDGET(self), "room.edit-logic", NULL);
}

/* Any other key would act on a half-made edit, so a stroke takes them all. */
static gboolean on_key_pressed(JwRoomCanvas *self, guint key) {
  if (self->stroke.held) {
    if (key == GDK_KEY_Escape)
      cancel_stroke(self);
    return TRUE;
  }
  if (key != GDK_KEY_Escape || !has_selection(self))
    return FALSE;
  jw_workspace_choose(self->workspace, self->room);
  return TRUE;
}

static void refresh(JwRoomCanvas *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwRoom *room = jw_current_room(self->workspace);
  JwRect rect = jw_room_rect(project, room);
  if (room->asset.id != self->room || rect.width != self->room_rect.width ||
      rect.height != self->room_rect.height)
    jw_viewport_fit(JW_VIEWPORT(self), (double)LEAST_OPENING_CELL / project->tile_size);
  self->room = room->asset.id;
  self->room_rect = rect;
  self->marked = (JwRect){0};
  if (self->part != jw_workspace_part(self->workspace) && jw_selected_handle(self->workspace) &&
      !has_pointer(self))
    jw_viewport_reveal(JW_VIEWPORT(self),
                       jw_handle_rect(&self->stroke, jw_selected_handle(self->workspace)));
  self->part = jw_workspace_part(self->workspace);
  show_hint(self);
  /* Listing the landmarks costs a second drawing, so it waits for the stroke to end. */
  if (self->stroke.held)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  else
    jw_viewport_refresh(JW_VIEWPORT(self));
}

static void on_options_changed(JwRoomCanvas *self) {
  cancel_stroke(self);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), tool_of(self)->cursor);
  show_hint(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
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
  g_autoptr(cairo_t) cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                              gtk_widget_get_height(widget)));
  JwRoomPainter painter = {cr, JW_VIEWPORT(self), jw_workspace_project(self->workspace),
                           jw_current_room(self->workspace)};
  const JwScreenShot *shot = jw_room_options_screen(self->options);
  jw_paint_room(&painter, jw_room_options_overlay(self->options) || tool_of(self)->shows_faces,
                shot ? shot->display : NULL);
  jw_paint_handles(&self->stroke, &painter);
  const JwPlacedObject *selected = jw_selected_object(self->workspace);
  if (selected)
    jw_paint_outline(cr, painter.viewport, jw_object_rect(painter.project, selected),
                     JW_SELECTION_COLOUR);
  if (self->marked.width > 0)
    jw_paint_outline(cr, painter.viewport, self->marked, JW_OWN_FACE_COLOUR);
  if (!jw_object_drop_paint(self->drop, &painter) && has_pointer(self))
    tool_of(self)->paint_ghost(&self->stroke, &painter);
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
  jw_list_handle_landmarks(&JW_ROOM_CANVAS(viewport)->stroke);
}

static void jw_room_canvas_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_room_canvas_parent_class)->map(widget);
  gtk_widget_grab_focus(widget);
  show_hint(JW_ROOM_CANVAS(widget));
}

static void jw_room_canvas_unmap(GtkWidget *widget) {
  cancel_stroke(JW_ROOM_CANVAS(widget));
  jw_workspace_hint(JW_ROOM_CANVAS(widget)->workspace, NULL);
  GTK_WIDGET_CLASS(jw_room_canvas_parent_class)->unmap(widget);
}

JwRoomCanvas *jw_room_canvas_new(JwWorkspace *workspace, JwRoomOptions *options) {
  JwRoomCanvas *self = g_object_new(JW_TYPE_ROOM_CANVAS, NULL);
  self->workspace = workspace;
  self->options = options;
  self->stroke = (JwStroke){workspace, options, JW_VIEWPORT(self)};
  self->drop = jw_object_drop_attach(JW_VIEWPORT(self), workspace, options);
  JW_CONNECT(workspace, "changed", refresh, self);
  JW_CONNECT(workspace, "reveal", on_reveal, self);
  JW_CONNECT(options, "changed", on_options_changed, self);
  refresh(self);
  on_options_changed(self);
  return self;
}

static void jw_room_canvas_dispose(GObject *object) {
  g_clear_handle_id(&JW_ROOM_CANVAS(object)->follow_idle, g_source_remove);
  G_OBJECT_CLASS(jw_room_canvas_parent_class)->dispose(object);
}

static void bind_keys(GtkWidgetClass *widget) {
  static const struct {
    guint key;
    int across, down;
  } arrows[] = {
      {GDK_KEY_Left, -1, 0}, {GDK_KEY_Right, 1, 0}, {GDK_KEY_Up, 0, -1}, {GDK_KEY_Down, 0, 1}};
  for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++)
    for (int by_cell = 0; by_cell < 2; by_cell++)
      gtk_widget_class_add_binding_action(widget, arrows[i].key, by_cell ? GDK_SHIFT_MASK : 0,
                                          "room.nudge", "(iib)", arrows[i].across, arrows[i].down,
                                          by_cell);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_BackSpace, 0, "room.delete", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "room.delete", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_d, GDK_CONTROL_MASK, "room.duplicate", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_n, 0, "room.select-next", NULL);
}

static void jw_room_canvas_class_init(JwRoomCanvasClass *klass) {
  static const double zooms[] = {1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25,
                                 0.5,       1,         1.5,      2,        2.5,      3,     4,
                                 6,         8,         12,       16,       0};
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = jw_room_canvas_dispose;
  widget->snapshot = jw_room_canvas_snapshot;
  widget->map = jw_room_canvas_map;
  widget->unmap = jw_room_canvas_unmap;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 8;
  viewport->extent = jw_room_canvas_extent;
  viewport->list_landmarks = jw_room_canvas_list_landmarks;
  bind_keys(widget);
}

static gpointer add_controller(JwRoomCanvas *self, gpointer controller) {
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
  return controller;
}

static void jw_room_canvas_init(JwRoomCanvas *self) {
  jw_set_label(self, _("Room Canvas"));
  gtk_widget_add_css_class(GTK_WIDGET(self), "room-canvas");
  g_signal_connect(self, "moved", G_CALLBACK(on_view_moved), NULL);

  gpointer drag = add_controller(self, gtk_gesture_drag_new());
  gtk_gesture_single_set_button(drag, 0);
  JW_CONNECT(drag, "drag-begin", on_drag_begin, self);
  JW_CONNECT(drag, "drag-update", on_drag_update, self);
  JW_CONNECT(drag, "drag-end", on_drag_end, self);
  JW_CONNECT(drag, "cancel", on_drag_cancelled, self);
  JW_CONNECT(add_controller(self, gtk_gesture_click_new()), "released", on_click_released, self);
  gpointer motion = add_controller(self, gtk_event_controller_motion_new());
  JW_CONNECT(motion, "motion", on_motion, self);
  JW_CONNECT(motion, "enter", on_view_moved, self);
  JW_CONNECT(motion, "leave", on_view_moved, self);
  JW_CONNECT(add_controller(self, gtk_event_controller_key_new()), "key-pressed", on_key_pressed,
             self);
  JW_CONNECT(add_controller(self, gtk_event_controller_focus_new()), "leave", cancel_stroke, self);
}
