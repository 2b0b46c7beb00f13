/* What hovering, clicking and dragging do on the canvas. */
#include <math.h>

#include "editor/ui/logic/canvas/live.h"
#include "editor/ui/widgets/double-click.h"
#include "editor/ui/widgets/self-drawn.h"

enum { WIRE_SLACK = 6, LEAST_DRAG = 4, SHORT_VALUE = 12, LONGEST_TIP = 400 };

static JwHit hit_at(JwCanvas *self, JwPoint point) {
  return jw_scene_hit(jw_canvas_scene(self), point,
                      WIRE_SLACK / jw_viewport_view(JW_VIEWPORT(self)).zoom);
}

JwPoint jw_canvas_drag_offset(JwCanvas *self) {
  return jw_canvas_snap((JwPoint){self->end.x - self->start.x, self->end.y - self->start.y});
}

/* A box drawn inside a frame takes the frame only if it gets to its title. */
bool jw_canvas_looks_selected(JwCanvas *self, int index) {
  if (self->gesture != JW_GESTURE_BOX || jw_canvas_is_selected(self, index))
    return jw_canvas_is_selected(self, index);
  const JwNode *node = jw_canvas_node(self, index);
  return jw_rects_meet(jw_node_is_frame(node) ? jw_value_rect(node, 0)
                                              : jw_canvas_scene(self)->nodes[index].rect,
                       jw_rect_between(self->start, self->end));
}

static const char *cursor_for(JwHit hit) {
  if (hit.kind == JW_HIT_EDGE)
    return !hit.down                ? "ew-resize"
           : !hit.across            ? "ns-resize"
           : hit.across == hit.down ? "nwse-resize"
                                    : "nesw-resize";
  if (hit.kind == JW_HIT_VALUE || hit.kind == JW_HIT_RANK || hit.kind == JW_HIT_FOLD)
    return "pointer";
  return hit.kind == JW_HIT_PORT ? "crosshair" : NULL;
}

static void set_hover(JwCanvas *self, JwHit hit) {
  JwHit before = self->hover;
  self->hover = hit;
  if (before.kind != hit.kind || before.link != hit.link || before.port.index != hit.port.index ||
      before.port.node != hit.port.node)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor_for(hit));
}

static void hover_on_dot(JwCanvas *self, int index) {
  if (index != self->hovered_dot)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->hovered_dot = index;
  if (index >= 0)
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
}

static char *help_for(JwCanvas *self, JwHit hit) {
  return self->hovered_dot >= 0 ? jw_canvas_dot_help(self, self->hovered_dot)
                                : jw_hit_help(jw_canvas_scene(self), hit);
}

static void on_motion(JwCanvas *self, double x, double y) {
  if (self->gesture || self->loose.wiring)
    return;
  JwPoint point = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  set_hover(self, hit_at(self, point));
  hover_on_dot(self, jw_canvas_dot_at(self, point));
  if (self->editor == self->text_view)
    return; /* The hint says how to finish. */
  g_autofree char *help = help_for(self, self->hover);
  jw_workspace_hint(self->workspace,
                    help ? help
                         : _("Right-click to add a node. Drag to select. Scroll to look around, "
                             "and hold Ctrl to zoom."));
}

static void on_leave(JwCanvas *self) {
  set_hover(self, (JwHit){JW_HIT_NOTHING});
  hover_on_dot(self, -1);
  jw_workspace_hint(self->workspace, NULL);
}

static gboolean on_query_tooltip(JwCanvas *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  if (by_keyboard || self->gesture || self->loose.wiring || self->editor)
    return FALSE;
  JwHit hit = hit_at(self, jw_viewport_to_plane(JW_VIEWPORT(self), x, y));
  g_autofree char *help = help_for(self, hit);
  /* The value may have been cut short on the node. */
  bool is_hint = false;
  g_autofree char *value =
      hit.kind == JW_HIT_VALUE
          ? jw_scene_value_text(jw_canvas_scene(self), hit.port.node, hit.port.index, &is_hint)
          : NULL;
  glong length = value && !is_hint ? g_utf8_strlen(value, -1) : 0;
  g_autofree char *start =
      length > SHORT_VALUE ? g_utf8_substring(value, 0, MIN(length, LONGEST_TIP)) : NULL;
  g_autofree char *both =
      start ? g_strconcat(start, length > LONGEST_TIP ? "…" : "", "\n\n", help, NULL) : NULL;
  gtk_tooltip_set_text(tooltip, both ? both : help);
  gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){x - 8, y - 8, 16, 16});
  return help && hit.kind != JW_HIT_WIRE;
}

static void end_gesture(JwCanvas *self) {
  self->gesture = JW_GESTURE_NONE;
  jw_viewport_scroll_at_edges(JW_VIEWPORT(self), false);
  jw_canvas_note_selection(self);
}

bool jw_canvas_cancel_gesture(JwCanvas *self) {
  JwGesture gesture = self->gesture;
  end_gesture(self);
  if (gesture == JW_GESTURE_WIRE) {
    jw_canvas_forget_wire(self);
    jw_document_cancel(jw_workspace_document(self->workspace));
  }
  return gesture != JW_GESTURE_NONE;
}

static bool is_on_editor(JwCanvas *self, double x, double y) {
  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  return picked && picked != GTK_WIDGET(self);
}

static void on_click_pressed(JwCanvas *self, int count, double x, double y, GtkGesture *gesture) {
  self->is_second_click = jw_click_is_second(gesture);
}

static void on_drag_begin(JwCanvas *self, double x, double y, GtkEventController *drag) {
  if (self->asset == JW_NO_ID || is_on_editor(self, x, y)) {
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  gtk_widget_grab_focus(GTK_WIDGET(self)); /* This applies what was being typed. */
  self->start = self->end = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  self->extends =
      gtk_event_controller_get_current_event_state(drag) & (GDK_SHIFT_MASK | GDK_CONTROL_MASK);
  self->pressed = hit_at(self, self->start);
  self->gesture = JW_GESTURE_PRESS;
  self->has_cursor = self->fits_wire = false;
  self->wire_under = NULL;
}

static void begin_drag(JwCanvas *self) {
  JwHit pressed = self->pressed;
  set_hover(self, (JwHit){JW_HIT_NOTHING});
  if (pressed.kind == JW_HIT_PORT || pressed.kind == JW_HIT_WIRE) {
    jw_canvas_begin_wire(self, pressed);
    self->gesture = JW_GESTURE_WIRE;
  } else if (pressed.kind == JW_HIT_EDGE) {
    jw_canvas_select_only(self, jw_canvas_node(self, pressed.port.node)->id);
    self->gesture = JW_GESTURE_RESIZE;
  } else {
    bool on_node = pressed.kind != JW_HIT_NOTHING;
    if (!self->extends && !(on_node && jw_canvas_is_selected(self, pressed.port.node)))
      jw_canvas_select_only(self, JW_NO_ID);
    if (on_node)
      g_hash_table_add(self->selection,
                       GINT_TO_POINTER(jw_canvas_node(self, pressed.port.node)->id));
    g_clear_pointer(&self->moving, g_hash_table_unref);
    self->moving = jw_canvas_selection_with_framed(self);
    self->gesture = on_node ? JW_GESTURE_MOVE : JW_GESTURE_BOX;
  }
  jw_viewport_scroll_at_edges(JW_VIEWPORT(self), true);
}

static void follow(JwCanvas *self, JwPoint point) {
  self->end = point;
  if (self->gesture == JW_GESTURE_WIRE)
    jw_canvas_aim_wire(self, hit_at(self, point));
  else if (self->gesture == JW_GESTURE_MOVE)
    jw_canvas_aim_node(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_update(JwCanvas *self, double dx, double dy, GtkGestureDrag *drag) {
  if (self->gesture == JW_GESTURE_PRESS && hypot(dx, dy) >= LEAST_DRAG)
    begin_drag(self);
  double x = 0, y = 0;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  if (self->gesture > JW_GESTURE_PRESS)
    follow(self, jw_viewport_to_plane(JW_VIEWPORT(self), x + dx, y + dy));
}

static void on_view_moved(JwCanvas *self) {
  JwPoint pointer;
  jw_viewport_pointer(JW_VIEWPORT(self), &pointer);
  if (self->gesture > JW_GESTURE_PRESS)
    follow(self, pointer);
}

static void click(JwCanvas *self, JwHit hit) {
  int dot = jw_canvas_dot_at(self, self->start);
  if (dot >= 0) {
    jw_canvas_toggle_breakpoint_at(self, dot);
    return;
  }
  if (hit.kind == JW_HIT_WIRE) {
    jw_canvas_select_wire(self, hit.link);
    if (self->is_second_click)
      jw_canvas_add_point(self, hit.link, self->start);
    return;
  }
  const JwNode *node = hit.kind ? jw_canvas_node(self, hit.port.node) : NULL;
  if (self->extends) {
    if (node && !g_hash_table_remove(self->selection, GINT_TO_POINTER(node->id)))
      g_hash_table_add(self->selection, GINT_TO_POINTER(node->id));
    return;
  }
  jw_canvas_select_only(self, node ? node->id : JW_NO_ID);
  if (hit.kind == JW_HIT_VALUE)
    jw_canvas_edit_field(self, hit.port.node, hit.port.index);
  else if (hit.kind == JW_HIT_RANK)
    jw_canvas_edit_rank(self, hit.port.node);
  else if (hit.kind == JW_HIT_FOLD)
    jw_canvas_toggle_rare_ports(self, hit.port.node);
  else if (hit.kind == JW_HIT_PROBLEM)
    jw_toast(self, jw_canvas_scene(self)->nodes[hit.port.node].problem->message);
  else if (self->is_second_click && !node)
    jw_canvas_ask_for_node(self, self->start);
  else if (self->is_second_click && jw_node_is(node, JW_ROLE_NOTE))
    jw_canvas_edit_field(self, hit.port.node, 0);
  else if (self->is_second_click)
    jw_canvas_open_subgraph(self, hit.port.node);
}

static void on_drag_end(JwCanvas *self) {
  JwGesture gesture = self->gesture;
  for (int i = 0; gesture == JW_GESTURE_BOX && i < (int)jw_canvas_scene(self)->graph->nodes->len;
       i++)
    if (jw_canvas_looks_selected(self, i))
      g_hash_table_add(self->selection, GINT_TO_POINTER(jw_canvas_node(self, i)->id));
  end_gesture(self);
  if (gesture == JW_GESTURE_PRESS)
    click(self, self->pressed);
  else if (gesture == JW_GESTURE_MOVE)
    jw_canvas_drop_nodes(self);
  else if (gesture == JW_GESTURE_RESIZE)
    jw_canvas_finish_resizing(self);
  else if (gesture == JW_GESTURE_WIRE)
    jw_canvas_drop_wire(self);
}

/* A stray button ends a drag, whose work is kept, but a wire in mid-air goes back. A finger's drag
 * is dropped, as it is now a pinch. */
static void on_drag_cancelled(JwCanvas *self, const GdkEventSequence *finger) {
  bool has_work =
      self->gesture == JW_GESTURE_WIRE ? self->loose.has_target : self->gesture != JW_GESTURE_PRESS;
  if (finger || !has_work)
    jw_canvas_cancel_gesture(self);
}

static void on_right_click(JwCanvas *self, int count, double x, double y,
                           GtkEventController *right_click) {
  bool is_stray = gtk_event_controller_get_current_event_state(right_click) & GDK_BUTTON1_MASK;
  if (is_stray || self->asset == JW_NO_ID || is_on_editor(self, x, y))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  JwPoint point = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  JwHit hit = hit_at(self, point);
  if (hit.kind == JW_HIT_NOTHING)
    jw_canvas_ask_for_node(self, point);
  else
    jw_canvas_show_menu(self, hit, point);
}

void jw_canvas_init_pointer(JwCanvas *self) {
  gpointer motion = jw_add_controller(self, gtk_event_controller_motion_new());
  JW_CONNECT(motion, "motion", on_motion, self);
  JW_CONNECT(motion, "leave", on_leave, self);
  gpointer drag = jw_add_controller(self, gtk_gesture_drag_new());
  JW_CONNECT(drag, "drag-begin", on_drag_begin, self);
  JW_CONNECT(drag, "drag-update", on_drag_update, self);
  JW_CONNECT(drag, "drag-end", on_drag_end, self);
  JW_CONNECT(drag, "cancel", on_drag_cancelled, self);
  JW_CONNECT(jw_add_controller(self, jw_click_gesture_new()), "pressed", on_click_pressed, self);
  gpointer right_click = jw_add_controller(self, gtk_gesture_click_new());
  gtk_gesture_single_set_button(right_click, GDK_BUTTON_SECONDARY);
  JW_CONNECT(right_click, "released", on_right_click, self);

  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
  g_signal_connect(self, "moved", G_CALLBACK(on_view_moved), NULL);
}
