#include <math.h>

#include "editor/replay/live-value.h"
#include "editor/ui/preview/what-if/views.h"

enum { PIXELS_FOR_STEP = 10 };

typedef struct {
  GtkWidget *box;
  GtkListBox *list;
  JwPlayback *playback;
  JwRowFinder *find;
  int row; /* That the pointer went down on, or that keys have hold of. */
  enum { IDLE, PRESSED, DRAGGING, STEPPING } state;
  int steps; /* Of the drag, so far. */
} Dragging;

static JwWhatIf *what_if_of(const Dragging *self) {
  return jw_what_if_of(self->playback);
}

static bool is_number(const Dragging *self, GtkListBoxRow *row) {
  JwValue owner = 0;
  uint32_t slot = 0;
  const JwGame *game = jw_playback_game(self->playback);
  if (!row || !game)
    return false;
  self->find(self->box, gtk_list_box_row_get_index(row), &owner, &slot);
  const JwObject *object = jw_state_object(&game->state, owner);
  return object && slot >= JW_SLOT_FIRST_VARIABLE &&
         jw_slot_type(game, object, slot) == JW_VALUE_NUMBER;
}

static void focus_row(const Dragging *self) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, self->row);
  if (row)
    gtk_widget_grab_focus(GTK_WIDGET(row));
}

static bool grab(Dragging *self) {
  JwValue owner = 0;
  uint32_t slot = 0;
  focus_row(self);
  self->find(self->box, self->row, &owner, &slot);
  return !jw_toast_refusal(self->box, jw_what_if_grab(what_if_of(self), owner, slot));
}

static void step(const Dragging *self, int steps, GdkModifierType modifiers) {
  const JwKnob *knob = jw_what_if_knob(what_if_of(self));
  if (knob)
    jw_what_if_turn(what_if_of(self),
                    jw_knob_stepped(knob, knob->value, steps, modifiers & GDK_SHIFT_MASK));
}

static void let_go(Dragging *self, bool keeps) {
  bool held = self->state >= DRAGGING;
  self->state = IDLE;
  if (held && keeps)
    gtk_widget_activate_action(self->box, "preview.keep-number", NULL);
  else if (held)
    jw_what_if_let_go(what_if_of(self), NULL);
}

static void on_drag_begin(Dragging *self, double x, double y) {
  if (self->state == STEPPING)
    let_go(self, false);
  bool is_in_list =
      gtk_widget_translate_coordinates(self->box, GTK_WIDGET(self->list), x, y, &x, &y);
  GtkListBoxRow *row = is_in_list ? gtk_list_box_get_row_at_y(self->list, (int)y) : NULL;
  self->state = is_number(self, row) ? PRESSED : IDLE;
  self->row = row ? gtk_list_box_row_get_index(row) : 0;
  self->steps = 0;
}

static void on_drag_update(Dragging *self, double across, double down, GtkGesture *drag) {
  int steps = (int)round(across / PIXELS_FOR_STEP);
  if (self->state == PRESSED && steps) {
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    self->state = grab(self) ? DRAGGING : IDLE;
  }
  if (self->state != DRAGGING)
    return;
  step(self, steps - self->steps,
       gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag)));
  self->steps = steps;
}

static void on_drag_end(Dragging *self) {
  let_go(self, true);
}

static void on_cancelled(Dragging *self) {
  let_go(self, false);
}

/* Only a number that keys hold is dropped, as a drag outlasts its row's focus. */
static void on_focus_left(Dragging *self) {
  if (self->state == STEPPING)
    let_go(self, false);
}

static gboolean on_key_pressed(Dragging *self, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *row = gtk_widget_get_focus_child(GTK_WIDGET(self->list));
  if (self->state == STEPPING && !jw_what_if_knob(what_if_of(self)))
    self->state = IDLE;
  if (self->state >= DRAGGING &&
      (key == GDK_KEY_Escape || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
    let_go(self, key != GDK_KEY_Escape);
    return TRUE;
  }
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    on_focus_left(self);
  if ((key != GDK_KEY_Left && key != GDK_KEY_Right) || !row || !gtk_widget_is_focus(row) ||
      modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !is_number(self, GTK_LIST_BOX_ROW(row)))
    return FALSE;
  if (self->state == IDLE) {
    self->row = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
    self->state = grab(self) ? STEPPING : IDLE;
  }
  step(self, key == GDK_KEY_Left ? -1 : 1, modifiers);
  return TRUE;
}

static void on_motion(Dragging *self, double x, double y) {
  bool drags = jw_what_if_is_possible(what_if_of(self)) &&
               is_number(self, gtk_list_box_get_row_at_y(self->list, (int)y));
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->list), drags ? "ew-resize" : NULL);
}

void jw_dragging_attach(GtkWidget *box, GtkWidget *list, JwPlayback *playback, JwRowFinder *find) {
  Dragging *self = g_new(Dragging, 1);
  *self = (Dragging){box, GTK_LIST_BOX(list), playback, find};
  g_object_set_data_full(G_OBJECT(box), "dragging", self, g_free);
  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_cancelled), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  gtk_widget_add_controller(box, drag);
  gtk_widget_add_controller(box, keys);
  gtk_widget_add_controller(box, focus);
  gtk_widget_add_controller(list, motion);
}
