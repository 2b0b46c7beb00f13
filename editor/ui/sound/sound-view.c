/* The main part of a sound's tab: the generator for an effect, the sequencer for a tune, or a
 * recording's waveform. */
#include "editor/project/sound-kit.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/sound/views.h"
#include "editor/ui/widgets/keys.h"
#include "editor/ui/widgets/viewport.h"

typedef struct {
  JwPanel panel;
  JwConsole *console;
  GtkWidget *play, *repeat, *length, *kinds, *as_effect, *as_tune;
  GtkWidget *effect, *buttons, *waveform, *sliders,
      *tune; /* The last is NULL until it is needed. */
  bool is_refreshing, is_space_down;
} SoundView;

/* One pattern, for any tune of any game. */
static struct {
  JwPattern pattern;
  bool is_drums, is_full;
} clipboard;

static void copy_pattern(JwConsole *console) {
  const JwChannel *channel = &console->song->channels[console->channel];
  clipboard.pattern = channel->patterns[channel->order[jw_console_bar(console)]];
  clipboard.is_drums = channel->is_drums;
  clipboard.is_full = true;
}

static void paste_pattern(JwConsole *console) {
  if (!clipboard.is_full || !jw_console_can_edit(console))
    return;
  if (clipboard.is_drums != console->song->channels[console->channel].is_drums) {
    jw_toast(console->view,
             _("Drums and notes do not mix. Paste into a channel of the same kind."));
    return;
  }
  g_autoptr(JwSong) song = jw_console_copy_song(console);
  jw_song_own_pattern(song, console->channel, jw_console_bar(console), clipboard.pattern);
  jw_console_commit(console, song, _("Paste Pattern"));
}

static bool take_clipboard_key(JwConsole *console, guint key) {
  switch (key) {
  case GDK_KEY_x:
    copy_pattern(console);
    jw_console_set_pattern(console, 0);
    return true;
  case GDK_KEY_c:
    copy_pattern(console);
    return true;
  case GDK_KEY_v:
    paste_pattern(console);
    return true;
  default:
    return false;
  }
}

/* Those that work anywhere in the sequencer. */
static gboolean on_tune_key(JwConsole *console, guint key, guint code, GdkModifierType keys) {
  key = gdk_keyval_to_lower(key);
  if (!console->song || keys & GDK_ALT_MASK)
    return FALSE;
  if (keys & GDK_CONTROL_MASK)
    return take_clipboard_key(console, key);
  int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
  int bar = jw_console_bar(console) + (key == GDK_KEY_bracketleft ? -1 : 1);
  if (digit >= 0)
    jw_console_set_pattern(console, digit);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    jw_console_choose_channel(console, console->channel + (key == GDK_KEY_Page_Up ? -1 : 1));
  else if (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright)
    jw_console_move_cursor(console,
                           CLAMP(bar, 0, console->song->bar_count - 1) * console->song->bar_steps);
  else if (key == GDK_KEY_m || key == GDK_KEY_s)
    jw_console_switch(console, console->channel,
                      key == GDK_KEY_m ? JW_CONSOLE_MUTE : JW_CONSOLE_SOLO);
  else
    return FALSE;
  return TRUE;
}

/* A canvas pans while Space is held, so there it plays when it comes up with no click between. */
static gboolean on_tune_event(GtkWidget *box, GdkEvent *event) {
  SoundView *self = jw_panel_of(box);
  GdkEventType type = gdk_event_get_event_type(event);
  bool is_space = (type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE) &&
                  gdk_key_event_get_keyval(event) == GDK_KEY_space &&
                  JW_IS_VIEWPORT(gtk_root_get_focus(gtk_widget_get_root(box)));
  bool is_dragging = gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK;
  if (is_space && type == GDK_KEY_RELEASE && self->is_space_down)
    jw_console_play_or_stop(self->console);
  if (is_space || is_dragging)
    self->is_space_down = type == GDK_KEY_PRESS && !is_dragging;
  return FALSE;
}

static GtkWidget *tune_new(SoundView *self) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  jw_append(box, jw_roll_new(self->console));
  jw_append(box, jw_song_bar_new(self->console));
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  JW_CONNECT(keys, "key-pressed", on_tune_key, self->console);
  JW_CONNECT(events, "event", on_tune_event, self->panel.box);
  gtk_widget_add_controller(self->panel.box, keys);
  gtk_widget_add_controller(box, events);
  return box;
}

static void show_length(SoundView *self) {
  const JwSong *song = self->console->song;
  double seconds = song->length * jw_tune_step_length(self->console->sound) / JW_SOUND_RATE;
  g_autofree char *text = g_strdup_printf(
      ngettext("%d bar, %.1f seconds", "%d bars, %.1f seconds", (gulong)song->bar_count),
      song->bar_count, seconds);
  gtk_label_set_text(GTK_LABEL(self->length), text);
}

static void refresh(GtkWidget *box) {
  SoundView *self = jw_panel_of(box);
  const JwConsole *console = self->console;
  if (!console->sound)
    return;
  bool is_tune = console->song, is_playing = console->playhead >= 0;
  g_object_set(gtk_button_get_child(GTK_BUTTON(self->play)), "label",
               is_playing ? _("Stop Sound") : _("Play Sound"), "icon-name",
               is_playing ? "media-playback-stop-symbolic" : "media-playback-start-symbolic", NULL);
  if (is_tune && !self->tune)
    self->tune = jw_append(box, tune_new(self));
  if (self->tune)
    gtk_widget_set_visible(self->tune, is_tune);
  if (is_tune)
    show_length(self);
  gtk_widget_set_visible(self->repeat, is_tune);
  gtk_widget_set_visible(self->length, is_tune);
  gtk_widget_set_visible(self->effect, !is_tune);
  gtk_widget_set_visible(self->kinds, !console->sound->data);
  gtk_widget_set_visible(self->buttons, !console->sound->data);
  gtk_widget_set_visible(self->sliders, !console->sound->data);
  g_object_set(self->waveform, "vexpand", !console->sound->data, "height-request",
               console->sound->data ? 240 : 110, NULL);
  self->is_refreshing = true;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->as_effect), !is_tune);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->as_tune), is_tune);
  self->is_refreshing = false;
}

static void on_kind_toggled(GtkWidget *box, GtkWidget *button) {
  SoundView *self = jw_panel_of(box);
  const JwConsole *console = self->console;
  bool wants_tune = button == self->as_tune;
  if (self->is_refreshing || !console->sound)
    return;
  if (wants_tune != (console->song != NULL)) {
    gtk_widget_grab_focus(self->play); /* This applies a half-typed entry first. */
    (wants_tune ? jw_sound_make_tune
                : jw_sound_make_effect)(jw_project_edit_part(jw_panel_edit(self), console->id));
    jw_workspace_commit(console->workspace, wants_tune ? _("Make a Tune") : _("Make an Effect"));
    jw_toast(box, wants_tune ? NULL : _("The tune’s notes are gone. Undo brings them back."));
  }
  refresh(box);
}

static void on_repeat_toggled(JwConsole *console, GtkToggleButton *button) {
  jw_console_repeat_bar(console, gtk_toggle_button_get_active(button));
}

static GtkWidget *toggle_new(SoundView *self, GtkWidget *row, const char *label, const char *help) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
  jw_row_explain(button, self->panel.workspace, help);
  return jw_append(row, button);
}

static GtkWidget *toolbar_new(SoundView *self) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class(row, "room-toolbar");
  self->play = jw_append(
      row, g_object_new(GTK_TYPE_BUTTON, "child",
                        g_object_new(ADW_TYPE_BUTTON_CONTENT, "halign", GTK_ALIGN_CENTER, NULL),
                        "width-request", 130, "focus-on-click", FALSE, NULL));
  gtk_widget_add_css_class(self->play, "suggested-action");
  jw_row_explain(self->play, self->panel.workspace, _("Hear it as the game plays it (Space)"));
  jw_give_key(self->play, GDK_KEY_space, 0);
  JW_CONNECT(self->play, "clicked", jw_console_play_or_stop, self->console);
  self->repeat =
      toggle_new(self, row, _("Loop Bar"), _("Play only the chosen bar, over and over (L)"));
  jw_give_key(self->repeat, GDK_KEY_l, 0);
  JW_CONNECT(self->repeat, "toggled", on_repeat_toggled, self->console);
  self->length = jw_append(row, jw_label_new("", "dim-label"));
  gtk_label_set_ellipsize(GTK_LABEL(self->length), PANGO_ELLIPSIZE_END);
  self->kinds =
      jw_append(row, g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL));
  gtk_widget_add_css_class(self->kinds, "linked");
  self->as_effect =
      toggle_new(self, self->kinds, _("Effect"), _("A short sound, such as a jump or a coin"));
  self->as_tune = toggle_new(self, self->kinds, _("Tune"), _("Music, made of notes"));
  JW_CONNECT(self->as_effect, "toggled", on_kind_toggled, self->panel.box);
  JW_CONNECT(self->as_tune, "toggled", on_kind_toggled, self->panel.box);
  return row;
}

static GtkWidget *effect_new(SoundView *self) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  gtk_widget_add_css_class(box, "inspector");
  self->buttons = jw_append(box, jw_effect_buttons_new(self->console, self->play));
  self->waveform = jw_append(box, jw_waveform_new(self->console));
  self->sliders = jw_append(box, jw_effect_sliders_new(self->console));
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "vexpand", TRUE, NULL);
}

GtkWidget *jw_sound_view_new(JwWorkspace *workspace, int sound) {
  SoundView *self = jw_panel_new(workspace, sound, sizeof *self);
  GtkWidget *box = self->panel.box;
  g_autoptr(JwConsole) console = jw_console_new(workspace, sound, box);
  self->console = console;
  gtk_box_set_spacing(jw_with_console(box, console), 0);
  jw_set_label(box, _("Sound Editor"));
  jw_append(box, toolbar_new(self));
  self->effect = jw_append(box, effect_new(self));
  JW_CONNECT(console, "changed", refresh, box);
  refresh(box);
  return box;
}
