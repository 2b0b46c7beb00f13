#include "editor/ui/preview/controls.h"

#include "runtime/desktop/gamepads.h"

/* Often enough to notice a gamepad, and show its buttons, while the game is paused. */
enum { POLL_MILLISECONDS = 100 };

/* A letter key is known by its place, so WASD is the same four keys on every layout. The places are
 * the keycodes of X11 and Wayland. */
static const struct {
  guint main_key, letter_place;
} KEYS[JW_BUTTON_COUNT] = {
    [JW_BUTTON_LEFT] = {GDK_KEY_Left, 38}, [JW_BUTTON_RIGHT] = {GDK_KEY_Right, 40},
    [JW_BUTTON_UP] = {GDK_KEY_Up, 25},     [JW_BUTTON_DOWN] = {GDK_KEY_Down, 39},
    [JW_BUTTON_JUMP] = {GDK_KEY_space},
};

struct _JwControls {
  GtkBox parent;
  JwPlayback *playback;
  JwGamepads *gamepads;
  bool has_tried_gamepads, has_focus;
  guint poll_timer;
  int layout; /* Which of the keyboard's layouts was last used. */
  GtkWidget *caps[JW_BUTTON_COUNT][JW_SOURCE_LETTER_KEY + 1];
  GtkWidget *gamepad_cap;
  GtkLabel *gamepad_status;
};

G_DEFINE_FINAL_TYPE(JwControls, jw_controls, GTK_TYPE_BOX)

static void light(GtkWidget *cap, bool held) {
  if (cap)
    (held ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(cap, "held");
}

static void show_held(JwControls *self) {
  const JwController *controller = jw_playback_controller(self->playback);
  bool gamepad_is_held = false;
  for (JwButton button = 0; button < JW_BUTTON_COUNT; button++) {
    for (JwSource source = 0; source <= JW_SOURCE_LETTER_KEY; source++)
      light(self->caps[button][source], controller->sources[button] >> source & 1);
    gamepad_is_held |= controller->sources[button] >> JW_SOURCE_GAMEPADS & 1;
  }
  light(self->gamepad_cap, gamepad_is_held);
}

/* What the key gives with no modifier down. */
static guint plain_key(JwControls *self, guint keycode) {
  guint key = GDK_KEY_VoidSymbol;
  gdk_display_translate_key(gtk_widget_get_display(GTK_WIDGET(self)), keycode, 0, self->layout,
                            &key, NULL, NULL, NULL);
  return key;
}

static void show_letters(JwControls *self) {
  for (JwButton button = 0; button < JW_BUTTON_COUNT; button++) {
    if (!KEYS[button].letter_place)
      continue;
    g_autofree char *letter =
        gtk_accelerator_get_label(plain_key(self, KEYS[button].letter_place), 0);
    gtk_label_set_text(GTK_LABEL(self->caps[button][JW_SOURCE_LETTER_KEY]), letter);
  }
}

/* Gives whether the key is one of the game's. */
static bool pass_key(JwControls *self, GtkEventControllerKey *keys, guint keycode, bool down) {
  self->layout = (int)gtk_event_controller_key_get_group(keys);
  show_letters(self);
  guint key = plain_key(self, keycode);
  for (JwButton button = 0; button < JW_BUTTON_COUNT; button++) {
    bool is_letter = keycode && keycode == KEYS[button].letter_place;
    if (is_letter || key == KEYS[button].main_key) {
      jw_controller_set(jw_playback_controller(self->playback), button,
                        is_letter ? JW_SOURCE_LETTER_KEY : JW_SOURCE_MAIN_KEY, down);
      show_held(self);
      return true;
    }
  }
  return false;
}

/* On an AZERTY keyboard Ctrl+Z is on the key for up, and is still Undo. */
static gboolean on_key_pressed(JwControls *self, guint key, guint keycode,
                               GdkModifierType modifiers, GtkEventControllerKey *keys) {
  return !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) &&
         pass_key(self, keys, keycode, true);
}

static void on_key_released(JwControls *self, guint key, guint keycode, GdkModifierType modifiers,
                            GtkEventControllerKey *keys) {
  pass_key(self, keys, keycode, false);
}

static void on_focus_enter(JwControls *self) {
  self->has_focus = true;
  show_letters(self);
}

/* No key's release is heard after this. */
static void on_focus_leave(JwControls *self) {
  self->has_focus = false;
  jw_controller_release_all(jw_playback_controller(self->playback));
  show_held(self);
}

void jw_controls_poll(JwControls *self) {
  JwController unheard = {0};
  jw_gamepads_poll(self->gamepads,
                   self->has_focus ? jw_playback_controller(self->playback) : &unheard);
  show_held(self);
}

static void show_gamepads(JwControls *self) {
  int count = jw_gamepads_count(self->gamepads);
  g_autofree char *status =
      count
          ? g_strdup_printf(ngettext("%d gamepad is ready", "%d gamepads are ready", count), count)
          : g_strdup(self->gamepads ? _("Or plug in a gamepad") : _("Gamepads do not work here"));
  gtk_label_set_text(self->gamepad_status, status);
}

static gboolean on_poll_timer(gpointer self) {
  jw_controls_poll(self);
  show_gamepads(self);
  return G_SOURCE_CONTINUE;
}

static void jw_controls_map(GtkWidget *widget) {
  JwControls *self = JW_CONTROLS(widget);
  GTK_WIDGET_CLASS(jw_controls_parent_class)->map(widget);
  /* Looking for gamepads takes a while, so the editor does not do it as it starts. */
  if (!self->has_tried_gamepads)
    self->gamepads = jw_gamepads_open();
  self->has_tried_gamepads = true;
  /* What was pressed while the tab was hidden is not for the game. */
  jw_gamepads_poll(self->gamepads, &(JwController){0});
  self->poll_timer = g_timeout_add(POLL_MILLISECONDS, on_poll_timer, self);
  show_gamepads(self);
  show_letters(self);
}

static void jw_controls_unmap(GtkWidget *widget) {
  JwControls *self = JW_CONTROLS(widget);
  g_clear_handle_id(&self->poll_timer, g_source_remove);
  jw_controller_release_all(jw_playback_controller(self->playback));
  GTK_WIDGET_CLASS(jw_controls_parent_class)->unmap(widget);
}

JwControls *jw_controls_new(JwPlayback *playback, GtkWidget *screen) {
  JwControls *self = g_object_new(JW_TYPE_CONTROLS, NULL);
  self->playback = g_object_ref(playback);
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  JW_CONNECT(keys, "key-released", on_key_released, self);
  gtk_widget_add_controller(screen, keys);
  GtkEventController *focus = gtk_event_controller_focus_new();
  JW_CONNECT(focus, "enter", on_focus_enter, self);
  JW_CONNECT(focus, "leave", on_focus_leave, self);
  gtk_widget_add_controller(screen, focus);
  return self;
}

static void jw_controls_finalize(GObject *object) {
  jw_gamepads_close(JW_CONTROLS(object)->gamepads);
  g_object_unref(JW_CONTROLS(object)->playback);
  G_OBJECT_CLASS(jw_controls_parent_class)->finalize(object);
}

static void jw_controls_class_init(JwControlsClass *klass) {
  static const struct {
    const char *id;
    JwButton button;
    JwSource source;
  } caps[] = {
      {"left_key", JW_BUTTON_LEFT, JW_SOURCE_MAIN_KEY},
      {"right_key", JW_BUTTON_RIGHT, JW_SOURCE_MAIN_KEY},
      {"up_key", JW_BUTTON_UP, JW_SOURCE_MAIN_KEY},
      {"down_key", JW_BUTTON_DOWN, JW_SOURCE_MAIN_KEY},
      {"jump_key", JW_BUTTON_JUMP, JW_SOURCE_MAIN_KEY},
      {"left_letter", JW_BUTTON_LEFT, JW_SOURCE_LETTER_KEY},
      {"right_letter", JW_BUTTON_RIGHT, JW_SOURCE_LETTER_KEY},
      {"up_letter", JW_BUTTON_UP, JW_SOURCE_LETTER_KEY},
      {"down_letter", JW_BUTTON_DOWN, JW_SOURCE_LETTER_KEY},
  };
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_controls_finalize;
  widget->map = jw_controls_map;
  widget->unmap = jw_controls_unmap;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("preview/controls.ui"));
  gtk_widget_class_bind_template_child(widget, JwControls, gamepad_cap);
  gtk_widget_class_bind_template_child(widget, JwControls, gamepad_status);
  for (size_t i = 0; i < G_N_ELEMENTS(caps); i++)
    gtk_widget_class_bind_template_child_full(
        widget, caps[i].id, FALSE,
        G_STRUCT_OFFSET(JwControls, caps[caps[i].button][caps[i].source]));
}

static void jw_controls_init(JwControls *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
