#include "editor/ui/preview/controls.h"

#include "editor/ui/preview/key-caps.h"
#include "runtime/desktop/gamepads.h"

/* Often enough to notice a gamepad, and show its buttons, while the game is paused. */
enum { POLL_MILLISECONDS = 100 };

/* A key is known by its place. X11 and Wayland number the places as Linux does, from 8. */
#define KEYCODE(id, name, label, code, usb, place) place ? place + 8 : 0,
static const guint8 KEYCODES[JW_KEY_COUNT] = {0, JW_KEYS(KEYCODE)};

/* Remote desktops may have these in other places. */
static const guint BY_SYMBOL[][2] = {{GDK_KEY_Left, JW_KEY_LEFT},
                                     {GDK_KEY_Right, JW_KEY_RIGHT},
                                     {GDK_KEY_Up, JW_KEY_UP},
                                     {GDK_KEY_Down, JW_KEY_DOWN},
                                     {GDK_KEY_space, JW_KEY_SPACE}};

/* What is printed on the keys that put an accent on the next letter. */
static const guint ACCENTS[][2] = {{GDK_KEY_dead_grave, '`'},
                                   {GDK_KEY_dead_acute, 0xB4},
                                   {GDK_KEY_dead_circumflex, '^'},
                                   {GDK_KEY_dead_tilde, '~'},
                                   {GDK_KEY_dead_diaeresis, 0xA8}};

struct _JwControls {
  GtkBox parent;
  JwPlayback *playback;
  JwGamepads *gamepads;
  bool has_tried_gamepads, has_focus;
  guint poll_timer;
  int layout; /* Which of the keyboard's layouts was last used. */
  JwKeyCaps *caps;
  GtkScrolledWindow *caps_window;
  GtkWidget *gamepad_cap;
  GtkLabel *gamepad_status;
};

G_DEFINE_FINAL_TYPE(JwControls, jw_controls, GTK_TYPE_BOX)

static void show_held(JwControls *self) {
  const JwSample *held = &jw_playback_controller(self->playback)->held;
  jw_key_caps_show(self->caps, jw_playback_game(self->playback), held);
  jw_light_cap(self->gamepad_cap,
               jw_sample_next(held, JW_FIRST_PAD_SWITCH) < JW_FIRST_ACTION_SWITCH);
}

/* What the key gives with no modifier down. */
static guint plain_symbol(JwControls *self, guint keycode) {
  guint symbol = GDK_KEY_VoidSymbol;
  gdk_display_translate_key(gtk_widget_get_display(GTK_WIDGET(self)), keycode, 0, self->layout,
                            &symbol, NULL, NULL, NULL);
  return symbol;
}

static void read_labels(JwControls *self) {
  for (JwKey key = 1; jw_key_varies(key); key++) {
    guint symbol = plain_symbol(self, KEYCODES[key]);
    gunichar letter = g_unichar_toupper(gdk_keyval_to_unicode(symbol));
    for (size_t i = 0; i < G_N_ELEMENTS(ACCENTS); i++)
      if (symbol == ACCENTS[i][0])
        letter = ACCENTS[i][1];
    char label[8] = "";
    g_unichar_to_utf8(letter, label);
    jw_controller_label(jw_playback_controller(self->playback), key, label);
  }
  show_held(self);
}

static JwKey key_at(JwControls *self, guint keycode) {
  guint symbol = plain_symbol(self, keycode);
  for (size_t i = 0; i < G_N_ELEMENTS(BY_SYMBOL); i++)
    if (symbol == BY_SYMBOL[i][0])
      return BY_SYMBOL[i][1];
  for (JwKey key = 1; keycode && key < JW_KEY_COUNT; key++)
    if (KEYCODES[key] == keycode)
      return key;
  return JW_NO_KEY;
}

/* On an AZERTY keyboard Ctrl+Z is on the key for up, and is still Undo. */
static gboolean on_key_pressed(JwControls *self, guint symbol, guint keycode,
                               GdkModifierType modifiers, GtkEventControllerKey *keys) {
  const JwGame *game = jw_playback_game(self->playback);
  int layout = (int)gtk_event_controller_key_get_group(keys);
  if (layout != self->layout) {
    self->layout = layout;
    read_labels(self);
  }
  JwKey key = key_at(self, keycode);
  bool is_the_editors = modifiers & GDK_SUPER_MASK || (key >= JW_KEY_F5 && key <= JW_KEY_F8);
  JwKeyOwner owner = !game || is_the_editors ? JW_KEY_IS_A_SHORTCUT
                                             : jw_key_owner(game, key, modifiers & GDK_CONTROL_MASK,
                                                            modifiers & GDK_ALT_MASK);
  if (owner == JW_KEY_IS_A_SHORTCUT)
    return FALSE;
  jw_controller_set(jw_playback_controller(self->playback), key, true);
  show_held(self);
  /* An arrow that the game has no use for must not move the focus away from it. */
  return owner == JW_KEY_IS_THE_GAMES || (key >= JW_KEY_LEFT && key <= JW_KEY_ENTER);
}

static void on_key_released(JwControls *self, guint symbol, guint keycode) {
  jw_controller_set(jw_playback_controller(self->playback), key_at(self, keycode), false);
  show_held(self);
}

static void on_focus_enter(JwControls *self) {
  self->has_focus = true;
  read_labels(self);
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
  read_labels(self);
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
  JW_CONNECT(playback, "changed", show_held, self);
  return self;
}

static void jw_controls_finalize(GObject *object) {
  jw_gamepads_close(JW_CONTROLS(object)->gamepads);
  g_object_unref(JW_CONTROLS(object)->playback);
  G_OBJECT_CLASS(jw_controls_parent_class)->finalize(object);
}

static void jw_controls_class_init(JwControlsClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_controls_finalize;
  widget->map = jw_controls_map;
  widget->unmap = jw_controls_unmap;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("preview/controls.ui"));
  gtk_widget_class_bind_template_child(widget, JwControls, gamepad_cap);
  gtk_widget_class_bind_template_child(widget, JwControls, gamepad_status);
  gtk_widget_class_bind_template_child(widget, JwControls, caps_window);
}

static void jw_controls_init(JwControls *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->caps = jw_key_caps_new();
  gtk_scrolled_window_set_child(self->caps_window, GTK_WIDGET(self->caps));
}
