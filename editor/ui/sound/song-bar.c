/* What is under the piano roll: the buttons for patterns and bars, the channels, and the grid. */
#include "editor/ui/sound/views.h"
#include "editor/ui/widgets/keys.h"

typedef struct {
  JwPanel panel;
  JwConsole *console;
  GtkWidget *pattern;
  struct {
    GtkWidget *row, *button, *name, *switches[2];
  } channels[JW_MAX_TRACKS];
  bool is_refreshing;
} SongBar;

static int pattern_in_hand(const JwConsole *console) {
  return console->song->channels[console->channel].order[jw_console_bar(console)];
}

void jw_console_set_pattern(JwConsole *console, int number) {
  if (!jw_console_can_edit(console))
    return;
  g_autoptr(JwSong) song = jw_console_copy_song(console);
  jw_song_set_pattern(song, console->channel, jw_console_bar(console), number);
  jw_console_commit(console, song, _("Choose Pattern"));
}

/* Each of these changes a copy of the song. It gives how many bars the cursor goes on. */

static int step_pattern(JwConsole *console, JwSong *song, int way) {
  jw_song_set_pattern(song, console->channel, jw_console_bar(console),
                      pattern_in_hand(console) + way);
  return 0;
}

static int own_pattern(JwConsole *console, JwSong *song, int unused) {
  jw_song_own_pattern(song, console->channel, jw_console_bar(console),
                      song->channels[console->channel].patterns[pattern_in_hand(console)]);
  return 0;
}

static int add_bar(JwConsole *console, JwSong *song, int repeats) {
  if (jw_song_add_bar(song, jw_console_bar(console), repeats))
    return 1;
  g_autofree char *limit = g_strdup_printf(
      _("A tune can have %d bars at most. It loops by itself when it plays."), JW_MOST_BARS);
  jw_toast(console->view, limit);
  return 0;
}

static int move_bar(JwConsole *console, JwSong *song, int way) {
  int to = CLAMP(jw_console_bar(console) + way, 0, song->bar_count - 1);
  jw_song_swap_bars(song, jw_console_bar(console), to);
  return to - jw_console_bar(console);
}

static int remove_bar(JwConsole *console, JwSong *song, int unused) {
  if (!jw_song_remove_bar(song, jw_console_bar(console)))
    jw_toast(console->view, _("A tune needs at least one bar."));
  return 0;
}

typedef struct {
  const char *label, *help, *icon;
  guint key;
  GdkModifierType modifiers;
  int (*change)(JwConsole *console, JwSong *song, int argument);
  int argument;
} Command;

static const Command PATTERN_COMMANDS[] = {
    {N_("Previous Pattern"), N_("Play the pattern before in this bar"), "list-remove-symbolic",
     GDK_KEY_comma, 0, step_pattern, -1},
    {N_("Next Pattern"), N_("Play the next pattern in this bar, or an empty one"),
     "list-add-symbolic", GDK_KEY_period, 0, step_pattern, 1},
    {N_("Make Unique"), N_("Give this bar its own copy of the pattern, to change by itself"), NULL,
     GDK_KEY_d, 0, own_pattern},
};

static const Command BAR_COMMANDS[] = {
    {N_("Add Bar"), N_("Add a silent bar after this one"), "list-add-symbolic", GDK_KEY_Insert, 0,
     add_bar, false},
    {N_("Duplicate Bar"), N_("Add a bar that plays the same patterns"), "edit-copy-symbolic",
     GDK_KEY_d, GDK_SHIFT_MASK, add_bar, true},
    {N_("Move Bar Earlier"), N_("Swap this bar with the one before"), "go-previous-symbolic",
     GDK_KEY_braceleft, 0, move_bar, -1},
    {N_("Move Bar Later"), N_("Swap this bar with the one after"), "go-next-symbolic",
     GDK_KEY_braceright, 0, move_bar, 1},
    {N_("Remove Bar"), N_("Remove this bar from every channel"), "user-trash-symbolic", GDK_KEY_x,
     GDK_SHIFT_MASK, remove_bar},
};

static void on_command(GtkWidget *button, const Command *command) {
  JwConsole *console = jw_console_of(button);
  if (!jw_console_can_edit(console))
    return;
  g_autoptr(JwSong) song = jw_console_copy_song(console);
  int bars = command->change(console, song, command->argument);
  jw_console_commit(console, song, _(command->label));
  jw_console_move_cursor(console, console->step + bars * song->bar_steps);
}

static GtkWidget *command_new(JwConsole *console, const Command *command) {
  GtkWidget *button = command->icon ? jw_icon_button_new(command->icon, _(command->label))
                                    : gtk_button_new_with_label(_(command->label));
  g_autofree char *key = gtk_accelerator_get_label(command->key, command->modifiers);
  g_autofree char *help = g_strdup_printf("%s (%s)", _(command->help), key);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_focus_on_click(button, FALSE);
  jw_row_explain(button, console->workspace, help);
  jw_give_key(button, command->key, command->modifiers);
  g_signal_connect(jw_with_console(button, console), "clicked", G_CALLBACK(on_command),
                   (gpointer)command);
  return button;
}

static GtkWidget *commands_new(SongBar *self) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  jw_append(row, jw_label_new(_("Pattern"), "dim-label"));
  jw_append(row, command_new(self->console, &PATTERN_COMMANDS[0]));
  self->pattern = jw_append(row, g_object_new(GTK_TYPE_LABEL, "width-chars", 4, NULL));
  jw_append(row, command_new(self->console, &PATTERN_COMMANDS[1]));
  jw_append(row, command_new(self->console, &PATTERN_COMMANDS[2]));
  g_object_set(jw_append(row, jw_label_new(_("Bar"), "dim-label")), "hexpand", TRUE, "xalign", 1.0,
               NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(BAR_COMMANDS); i++)
    jw_append(row, command_new(self->console, &BAR_COMMANDS[i]));
  return row;
}

static void refresh(GtkWidget *box) {
  SongBar *self = jw_panel_of(box);
  JwConsole *console = self->console;
  if (!console->song)
    return;
  g_autofree char *number = g_strdup_printf("%d", pattern_in_hand(console));
  gtk_label_set_text(GTK_LABEL(self->pattern), pattern_in_hand(console) ? number : _("none"));
  self->is_refreshing = true;
  for (int i = 0; i < JW_MAX_TRACKS; i++) {
    gtk_widget_set_visible(self->channels[i].row, i < console->song->channel_count);
    if (i >= console->song->channel_count)
      continue;
    gtk_label_set_text(GTK_LABEL(self->channels[i].name),
                       jw_channel_name(console->sound->children->pdata[i]));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->channels[i].button),
                                 i == console->channel);
    for (JwConsoleSwitch which = JW_CONSOLE_MUTE; which <= JW_CONSOLE_SOLO; which++)
      gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->channels[i].switches[which]),
                                   jw_console_is_switched(console, i, which));
  }
  self->is_refreshing = false;
}

static void on_toggled(GtkWidget *box, GtkWidget *button) {
  SongBar *self = jw_panel_of(box);
  for (int i = 0; i < JW_MAX_TRACKS && !self->is_refreshing; i++)
    if (button == self->channels[i].button)
      jw_console_choose_channel(self->console, i);
    else if (gtk_widget_get_parent(button) == self->channels[i].row)
      jw_console_switch(self->console, i,
                        button == self->channels[i].switches[JW_CONSOLE_MUTE] ? JW_CONSOLE_MUTE
                                                                              : JW_CONSOLE_SOLO);
}

static GtkWidget *toggle_new(SongBar *self, int channel, GtkWidget *face, const char *name,
                             const char *help) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);
  g_autofree char *label = g_strdup_printf("%s %d", name, channel + 1);
  gtk_widget_add_css_class(button, "flat");
  jw_set_label(button, label);
  jw_row_explain(button, self->panel.workspace, help);
  JW_CONNECT(button, "toggled", on_toggled, self->panel.box);
  return jw_append(self->channels[channel].row, button);
}

static GtkWidget *channel_new(SongBar *self, int i) {
  g_autofree char *colour = g_strdup_printf("channel-%d", i + 1);
  self->channels[i].row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  self->channels[i].name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 9, NULL);
  gtk_widget_add_css_class(self->channels[i].name, colour);
  self->channels[i].button =
      toggle_new(self, i, self->channels[i].name, _("Channel"),
                 _("Draw in this channel, and show its instrument (Page Up, Page Down)"));
  self->channels[i].switches[JW_CONSOLE_MUTE] =
      toggle_new(self, i, gtk_label_new(_("M")), _("Mute Channel"),
                 _("Mute: leave it out while you listen. The game still plays it (M)"));
  self->channels[i].switches[JW_CONSOLE_SOLO] =
      toggle_new(self, i, gtk_label_new(_("S")), _("Solo Channel"),
                 _("Solo: listen to it alone. The game still plays them all (S)"));
  return self->channels[i].row;
}

GtkWidget *jw_song_bar_new(JwConsole *console) {
  SongBar *self = jw_panel_new(console->workspace, console->id, sizeof *self);
  GtkWidget *box = jw_with_console(self->panel.box, console);
  self->console = console;
  g_object_set(box, "spacing", 2, "vexpand", FALSE, NULL);
  gtk_widget_add_css_class(box, "song-bar");
  jw_append(box, commands_new(self));
  GtkWidget *lower = jw_append(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *channels =
      jw_append(lower, g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "homogeneous", TRUE, NULL));
  gtk_widget_add_css_class(channels, "channels");
  for (int i = 0; i < JW_MAX_TRACKS; i++)
    jw_append(channels, channel_new(self, i));
  jw_append(lower, jw_song_grid_new(console));
  JW_CONNECT(console, "changed", refresh, box);
  refresh(box);
  return box;
}
