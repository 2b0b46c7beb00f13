#include "editor/ui/tools/toolbox.h"

#include <math.h>

#include "editor/ui/widgets/double-click.h"

/* Far outside any room or picture, and small enough to add and double. */
enum { FURTHEST_CELL = 1 << 17 };

struct _JwToolbox {
  GObject parent;
  const JwToolSet *set;
  JwStroke stroke;
  guint follow_idle;
};

G_DEFINE_FINAL_TYPE(JwToolbox, jw_toolbox, G_TYPE_OBJECT)

static guint changed_signal, pressed_signal;

const JwToolSet *jw_toolbox_set(JwToolbox *self) {
  return self->set;
}

const JwTool *jw_toolbox_tool(JwToolbox *self) {
  return self->stroke.tool;
}

const JwStroke *jw_toolbox_stroke(JwToolbox *self) {
  return &self->stroke;
}

bool jw_toolbox_has_pointer(JwToolbox *self) {
  JwPoint unused;
  return self->stroke.held ||
         (self->stroke.viewport && jw_viewport_pointer(self->stroke.viewport, &unused));
}

static char *describe(JwToolbox *self) {
  const JwStroke *stroke = &self->stroke;
  if (!jw_toolbox_has_pointer(self))
    return NULL;
  char *text = stroke->tool->describe ? stroke->tool->describe(stroke) : NULL;
  return text || !self->set->describe ? text : self->set->describe(stroke);
}

static void show_hint(JwToolbox *self) {
  const JwStroke *stroke = &self->stroke;
  if (!stroke->viewport || !gtk_widget_get_mapped(GTK_WIDGET(stroke->viewport)))
    return;
  if (self->set->is_aside && !jw_toolbox_has_pointer(self) &&
      !gtk_widget_is_focus(GTK_WIDGET(stroke->viewport)))
    return;
  const char *now = stroke->tool->hint_now ? stroke->tool->hint_now(stroke) : NULL;
  g_autofree char *place = describe(self);
  g_autofree char *hint = g_strjoin("  ·  ", _(now ? now : stroke->tool->hint), place, NULL);
  jw_workspace_hint(stroke->workspace, hint);
}

void jw_toolbox_refresh(JwToolbox *self) {
  show_hint(self);
  if (self->stroke.viewport)
    gtk_widget_queue_draw(GTK_WIDGET(self->stroke.viewport));
}

void jw_toolbox_paint_ghost(JwToolbox *self, cairo_t *cr) {
  if (self->stroke.tool->paint_ghost && jw_toolbox_has_pointer(self))
    self->stroke.tool->paint_ghost(&self->stroke, cr);
}

static int cell_of(double position, int size) {
  return (int)CLAMP(floor(position / size), -FURTHEST_CELL, FURTHEST_CELL);
}

static void move_to(JwToolbox *self, JwPoint point) {
  JwStroke *stroke = &self->stroke;
  int size = self->set->cell_size ? self->set->cell_size(stroke) : 1;
  stroke->last = stroke->now;
  stroke->now = (JwSpot){point, cell_of(point.x, size), cell_of(point.y, size)};
  if (!stroke->held)
    stroke->start = stroke->last = stroke->now;
  else if (stroke->tool->move && stroke->tool->move(stroke))
    jw_document_show(jw_workspace_document(stroke->workspace));
  stroke->is_first = false;
  jw_toolbox_refresh(self);
}

static void follow_pointer(JwToolbox *self) {
  JwPoint point;
  jw_viewport_pointer(self->stroke.viewport, &point);
  move_to(self, point);
}

static void on_view_settled(gpointer self) {
  JW_TOOLBOX(self)->follow_idle = 0;
  follow_pointer(self);
}

/* Not at once, because the view also moves during layout, when nothing else may change. */
static void on_view_moved(JwToolbox *self) {
  if (!self->follow_idle && self->stroke.viewport)
    self->follow_idle = g_idle_add_once(on_view_settled, self);
}

/* Gives the stroke as it was, for `tidy`. */
static JwStroke let_go(JwToolbox *self) {
  JwStroke *stroke = &self->stroke, ended = *stroke;
  stroke->held = stroke->erases = false;
  stroke->kept = NULL;
  stroke->start = stroke->last = stroke->now;
  jw_viewport_scroll_at_edges(stroke->viewport, false);
  gtk_widget_queue_draw(GTK_WIDGET(stroke->viewport));
  return ended;
}

static void tidy(JwStroke ended) {
  if (ended.tool->tidy)
    ended.tool->tidy(&ended);
  g_free(ended.kept);
}

void jw_toolbox_cancel(JwToolbox *self) {
  if (!self->stroke.held)
    return;
  tidy(let_go(self));
  jw_document_cancel(jw_workspace_document(self->stroke.workspace));
  show_hint(self);
}

/* The draft went with the game that it was of. */
static void on_opened(JwToolbox *self) {
  if (self->stroke.held)
    tidy(let_go(self));
}

void jw_toolbox_take_up(JwToolbox *self, const JwTool *tool) {
  jw_toolbox_cancel(self);
  self->stroke.tool = tool;
  if (self->stroke.viewport)
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->stroke.viewport), tool->cursor);
  g_signal_emit(self, changed_signal, 0);
  jw_toolbox_refresh(self);
}

static void note_keys(JwToolbox *self, GdkModifierType keys) {
  self->stroke.control = keys & GDK_CONTROL_MASK;
  self->stroke.shift = keys & GDK_SHIFT_MASK;
  self->stroke.alt = keys & GDK_ALT_MASK;
}

static void on_drag_begin(JwToolbox *self, double x, double y, gpointer drag) {
  JwStroke *stroke = &self->stroke;
  guint button = gtk_gesture_single_get_current_button(drag);
  if (stroke->held || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(stroke->viewport)); /* This applies a half-typed entry first. */
  JwPoint point = jw_viewport_to_plane(stroke->viewport, x, y);
  note_keys(self, gtk_event_controller_get_current_event_state(drag));
  move_to(self, point);
  g_signal_emit(self, pressed_signal, 0);
  const JwTool *tool = stroke->tool;
  stroke->erases = button == GDK_BUTTON_SECONDARY;
  stroke->step = stroke->erases ? tool->erasing_step : tool->step;
  stroke->kept = g_malloc0(tool->kept_size);
  if ((tool->begin && !tool->begin(stroke)) || stroke->tool != tool) {
    JwStroke ended = let_go(self);
    ended.tool = tool; /* Its `begin` may have taken up another. */
    tidy(ended);
    return;
  }
  stroke->held = stroke->is_first = true;
  jw_viewport_scroll_at_edges(stroke->viewport, true);
  move_to(self, point);
}

static void on_drag_update(JwToolbox *self, double across, double down, gpointer drag) {
  double x = 0, y = 0;
  if (!self->stroke.held || !gtk_gesture_drag_get_start_point(drag, &x, &y))
    return;
  note_keys(self, gtk_event_controller_get_current_event_state(drag));
  move_to(self, jw_viewport_to_plane(self->stroke.viewport, x + across, y + down));
}

static void on_drag_end(JwToolbox *self) {
  if (!self->stroke.held)
    return;
  JwStroke ended = let_go(self);
  if (ended.tool->end)
    ended.tool->end(&ended);
  if (ended.step)
    jw_workspace_commit(ended.workspace, _(ended.step));
  tidy(ended);
  show_hint(self);
}

/* A stray button ends a drag, whose work is kept. A finger's is dropped, as it is now a pinch. */
static void on_drag_cancelled(JwToolbox *self, const GdkEventSequence *finger) {
  if (finger)
    jw_toolbox_cancel(self);
}

static void on_motion(JwToolbox *self, double x, double y, GtkEventController *motion) {
  if (self->stroke.held)
    return;
  note_keys(self, gtk_event_controller_get_current_event_state(motion));
  follow_pointer(self);
}

static void on_click_released(JwToolbox *self, int count, double x, double y, GtkGesture *click) {
  if (jw_click_is_second(click) && self->stroke.tool->double_click)
    self->stroke.tool->double_click(&self->stroke);
}

static void follow_key(JwToolbox *self, guint key, bool down) {
  JwStroke *stroke = &self->stroke;
  if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R)
    stroke->control = down;
  else if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    stroke->shift = down;
  else if (key == GDK_KEY_Alt_L || key == GDK_KEY_Alt_R)
    stroke->alt = down;
  else
    return;
  move_to(self, stroke->now.point);
}

/* Any other key would act on a half-made edit, so a stroke takes them all. */
static gboolean on_key_pressed(JwToolbox *self, guint key) {
  follow_key(self, key, true);
  bool held = self->stroke.held;
  if (key == GDK_KEY_Escape)
    jw_toolbox_cancel(self);
  return held;
}

static void on_key_released(JwToolbox *self, guint key) {
  follow_key(self, key, false);
}

static void on_unmap(JwToolbox *self) {
  jw_toolbox_cancel(self);
  if (!self->set->is_aside)
    jw_workspace_hint(self->stroke.workspace, NULL);
}

static void on_canvas_destroyed(JwToolbox *self) {
  on_opened(self);
  g_clear_handle_id(&self->follow_idle, g_source_remove);
  self->stroke.viewport = NULL;
}

static gpointer add_controller(JwToolbox *self, gpointer controller) {
  gtk_widget_add_controller(GTK_WIDGET(self->stroke.viewport), controller);
  return controller;
}

void jw_toolbox_attach(JwToolbox *self, JwViewport *canvas) {
  self->stroke.viewport = canvas;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(canvas), self->stroke.tool->cursor);
  JW_CONNECT(canvas, "moved", on_view_moved, self);
  JW_CONNECT(canvas, "map", show_hint, self);
  JW_CONNECT(canvas, "unmap", on_unmap, self);
  JW_CONNECT(canvas, "destroy", on_canvas_destroyed, self);
  JW_CONNECT(self->stroke.workspace, "changed", show_hint, self);

  gpointer drag = add_controller(self, gtk_gesture_drag_new());
  gtk_gesture_single_set_button(drag, 0);
  JW_CONNECT(drag, "drag-begin", on_drag_begin, self);
  JW_CONNECT(drag, "drag-update", on_drag_update, self);
  JW_CONNECT(drag, "drag-end", on_drag_end, self);
  JW_CONNECT(drag, "cancel", on_drag_cancelled, self);
  JW_CONNECT(add_controller(self, jw_click_gesture_new()), "released", on_click_released, self);
  gpointer motion = add_controller(self, gtk_event_controller_motion_new());
  JW_CONNECT(motion, "motion", on_motion, self);
  JW_CONNECT(motion, "enter", on_view_moved, self);
  JW_CONNECT(motion, "leave", on_view_moved, self);
  /* Captured, so that it comes before the canvas's own keys. */
  gpointer keys = add_controller(self, gtk_event_controller_key_new());
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  JW_CONNECT(keys, "key-released", on_key_released, self);
  JW_CONNECT(add_controller(self, gtk_event_controller_focus_new()), "leave", jw_toolbox_cancel,
             self);
}

JwToolbox *jw_toolbox_new(JwWorkspace *workspace, const JwToolSet *set, gpointer owner) {
  JwToolbox *self = g_object_new(JW_TYPE_TOOLBOX, NULL);
  self->set = set;
  self->stroke = (JwStroke){.workspace = workspace, .owner = owner, .tool = set->tools[0]};
  JW_CONNECT(workspace, "opened", on_opened, self);
  return self;
}

static void jw_toolbox_finalize(GObject *object) {
  JwToolbox *self = JW_TOOLBOX(object);
  g_clear_handle_id(&self->follow_idle, g_source_remove);
  if (self->stroke.held)
    tidy(self->stroke);
  G_OBJECT_CLASS(jw_toolbox_parent_class)->finalize(object);
}

static void jw_toolbox_class_init(JwToolboxClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_toolbox_finalize;
  changed_signal = g_signal_new("changed", JW_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  pressed_signal = g_signal_new("pressed", JW_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void jw_toolbox_init(JwToolbox *self) {}
