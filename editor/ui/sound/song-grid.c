/* The song at a glance: a row for each channel, and in each bar the pattern that it plays. */
#include <math.h>

#include "editor/ui/sound/ink.h"
#include "editor/ui/sound/views.h"
#include "editor/ui/tools/toolbox.h"

enum { BAR_WIDTH = 34 };

#define JW_TYPE_SONG_GRID (jw_song_grid_get_type())
G_DECLARE_FINAL_TYPE(JwSongGrid, jw_song_grid, JW, SONG_GRID, JwViewport)

struct _JwSongGrid {
  JwViewport parent;
  JwConsole *console;
  int shown_bar;
};

G_DEFINE_FINAL_TYPE(JwSongGrid, jw_song_grid, JW_TYPE_VIEWPORT)

/* The rows share the height, as those of the channels beside them do. */
static JwRect cell_rect(JwSongGrid *self, int channel, int bar) {
  double height =
      (double)gtk_widget_get_height(GTK_WIDGET(self)) / self->console->song->channel_count;
  return (JwRect){bar * BAR_WIDTH, channel * height, BAR_WIDTH, height};
}

/* With a bar more than the song has, which adds one. */
static JwRect jw_song_grid_extent(JwViewport *viewport) {
  const JwSong *song = JW_SONG_GRID(viewport)->console->song;
  return (JwRect){0, 0, song ? (song->bar_count + 1) * BAR_WIDTH : 1, 1};
}

static void keep_in_bounds(JwViewport *viewport) {
  JwPoint origin = jw_viewport_view(viewport).origin;
  double spare = gtk_widget_get_width(GTK_WIDGET(viewport)) - jw_song_grid_extent(viewport).width;
  /* There is only the one way to go, so the wheel goes that way. */
  double x = CLAMP(origin.x + origin.y, fmin(spare, 0), 0);
  if (x != origin.x || origin.y != 0)
    jw_viewport_set_view(viewport, (JwView){{x, 0}, 1});
}

static void show_bar(JwSongGrid *self, int bar) {
  JwRect seen = jw_viewport_visible(JW_VIEWPORT(self));
  double left = fmin(bar * BAR_WIDTH, fmax(seen.x, (bar + 2) * BAR_WIDTH - seen.width));
  if (left != seen.x)
    jw_viewport_set_view(JW_VIEWPORT(self), (JwView){{-left, 0}, 1});
}

static void paint_cell(JwSongGrid *self, const JwSoundInk *ink, int channel, int bar) {
  JwConsole *console = self->console;
  const guint8 *order = console->song->channels[channel].order;
  JwRect cell = jw_viewport_to_widget(JW_VIEWPORT(self), cell_rect(self, channel, bar));
  JwRect face = jw_rect_grown(cell, -2);
  if (bar == console->song->bar_count) {
    jw_sound_ink_words(ink, face, 0.5, "+", jw_faded(ink->text, 0.6));
    return;
  }
  bool is_heard = jw_console_is_heard(console, channel);
  g_autofree char *number = g_strdup_printf("%d", order[bar]);
  jw_sound_ink_box(ink, face,
                   order[bar] ? jw_faded(jw_channel_colour(channel), is_heard ? 1 : 0.25)
                              : jw_faded(ink->text, 0.08));
  if (order[bar])
    jw_sound_ink_words(ink, face, 0.5, number, is_heard ? JW_DARK_INK : ink->text);
  if (channel == console->channel && bar == jw_console_bar(console))
    jw_sound_ink_frame(ink, cell, gtk_widget_is_focus(ink->widget) ? ink->accent : ink->text);
}

static void jw_song_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwSongGrid *self = JW_SONG_GRID(widget);
  const JwConsole *console = self->console;
  if (!console->song)
    return;
  JwSoundInk ink = jw_sound_ink_start(widget, snapshot);
  JwRect seen = jw_viewport_visible(JW_VIEWPORT(self));
  jw_sound_ink_box(&ink,
                   (JwRect){jw_console_bar(console) * BAR_WIDTH - seen.x, 0, BAR_WIDTH, ink.height},
                   jw_faded(ink.accent, 0.2));
  for (int bar = (int)fmax(seen.x / BAR_WIDTH, 0);
       bar <= console->song->bar_count && bar * BAR_WIDTH < seen.x + seen.width; bar++)
    for (int channel = 0; channel < console->song->channel_count; channel++)
      paint_cell(self, &ink, channel, bar);
  if (console->playhead >= 0)
    jw_sound_ink_box(&ink,
                     (JwRect){console->playhead / console->song->bar_steps * BAR_WIDTH - seen.x, 0,
                              2, ink.height},
                     ink.text);
}

static void jw_song_grid_list_landmarks(JwViewport *viewport) {
  JwSongGrid *self = JW_SONG_GRID(viewport);
  const JwSong *song = self->console->song;
  for (int bar = 0; song && bar < song->bar_count; bar++)
    for (int channel = 0; channel < song->channel_count; channel++) {
      if (!jw_rects_meet(cell_rect(self, channel, bar), jw_viewport_visible(viewport)))
        continue;
      int pattern = song->channels[channel].order[bar];
      g_autofree char *name = g_strdup_printf(_("Channel %d, bar %d"), channel + 1, bar + 1);
      g_autofree char *plays = g_strdup_printf(_("pattern %d"), pattern);
      jw_viewport_add_landmark(viewport, cell_rect(self, channel, bar), name,
                               pattern ? plays : _("silent"));
    }
}

static int bar_at(JwSpot spot) {
  return (int)CLAMP(floor(spot.point.x / BAR_WIDTH), 0, JW_MOST_BARS - 1);
}

static bool begin(JwStroke *stroke) {
  JwSongGrid *self = stroke->owner;
  JwConsole *console = self->console;
  if (!console->song || bar_at(stroke->now) > console->song->bar_count)
    return false;
  jw_console_choose_channel(console,
                            (int)(stroke->now.point.y / fmax(cell_rect(self, 0, 0).height, 1)));
  if (!jw_console_can_edit(console))
    return false;
  *(JwSong **)stroke->kept = jw_console_copy_song(console);
  return true;
}

/* Spreads the first bar's pattern, or silence, over all that the drag has reached. */
static bool spread(JwStroke *stroke) {
  JwConsole *console = JW_SONG_GRID(stroke->owner)->console;
  int from = bar_at(stroke->start), to = bar_at(stroke->now);
  if (!stroke->is_first && to == bar_at(stroke->last))
    return false;
  g_autoptr(JwSong) song = g_memdup2(*(JwSong **)stroke->kept, sizeof *song);
  while (song->bar_count <= MAX(from, to) && !stroke->erases)
    jw_song_add_bar(song, song->bar_count - 1, false);
  int pattern = stroke->erases ? 0 : song->channels[console->channel].order[from];
  for (int bar = MIN(from, to); bar <= MIN(MAX(from, to), song->bar_count - 1); bar++)
    jw_song_set_pattern(song, console->channel, bar, pattern);
  jw_console_draft(console, song);
  return true;
}

static void end(JwStroke *stroke) {
  JwConsole *console = JW_SONG_GRID(stroke->owner)->console;
  if (console->song)
    jw_console_move_cursor(console, MIN(bar_at(stroke->now), console->song->bar_count - 1) *
                                        console->song->bar_steps);
}

static void tidy(JwStroke *stroke) {
  g_free(*(JwSong **)stroke->kept);
}

static void double_click(const JwStroke *stroke) {
  JwConsole *console = JW_SONG_GRID(stroke->owner)->console;
  if (console->song && bar_at(stroke->now) == jw_console_bar(console))
    jw_console_play(console, jw_console_bar(console) * console->song->bar_steps);
}

static gboolean on_key(JwSongGrid *self, guint key, guint code, GdkModifierType keys) {
  JwConsole *console = self->console;
  if (!console->song || keys & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    jw_console_move_cursor(console, CLAMP(jw_console_bar(console) + (key == GDK_KEY_Left ? -1 : 1),
                                          0, console->song->bar_count - 1) *
                                        console->song->bar_steps);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    jw_console_choose_channel(console, console->channel + (key == GDK_KEY_Up ? -1 : 1));
  else if (key == GDK_KEY_Home)
    jw_console_move_cursor(console, 0);
  else if (key == GDK_KEY_Delete)
    jw_console_set_pattern(console, 0);
  else
    return FALSE;
  return TRUE;
}

static void refresh(JwSongGrid *self) {
  if (self->console->song && self->shown_bar != jw_console_bar(self->console))
    show_bar(self, self->shown_bar = jw_console_bar(self->console));
  keep_in_bounds(JW_VIEWPORT(self));
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void on_played(JwSongGrid *self) {
  JwPoint unused;
  if (self->console->song && !jw_viewport_pointer(JW_VIEWPORT(self), &unused))
    show_bar(self, (int)self->console->playhead / self->console->song->bar_steps);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkWidget *jw_song_grid_new(JwConsole *console) {
  static const JwTool tool = {
      .hint = N_("Click a bar to draw in it. Drag along to repeat its pattern, type a pattern’s "
                 "number, or right-click for silence."),
      .step = N_("Arrange Patterns"),
      .erasing_step = N_("Silence Bars"),
      .kept_size = sizeof(JwSong *),
      .begin = begin,
      .move = spread,
      .end = end,
      .tidy = tidy,
      .double_click = double_click,
  };
  static const JwTool *const tools[] = {&tool, NULL};
  static const JwToolSet set = {tools};
  JwSongGrid *self = jw_with_console(g_object_new(JW_TYPE_SONG_GRID, NULL), console);
  self->console = console;
  JwToolbox *toolbox = jw_toolbox_new(console->workspace, &set, self);
  g_object_set_data_full(G_OBJECT(self), "toolbox", toolbox, g_object_unref);
  jw_toolbox_attach(toolbox, JW_VIEWPORT(self));
  g_signal_connect(self, "moved", G_CALLBACK(keep_in_bounds), NULL);
  JW_CONNECT(console, "changed", refresh, self);
  JW_CONNECT(console, "played", on_played, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_song_grid_class_init(JwSongGridClass *klass) {
  static const double zooms[] = {1, 0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  GTK_WIDGET_CLASS(klass)->snapshot = jw_song_grid_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 1;
  viewport->extent = jw_song_grid_extent;
  viewport->list_landmarks = jw_song_grid_list_landmarks;
}

static void jw_song_grid_init(JwSongGrid *self) {
  jw_set_label(self, _("Song"));
  gtk_widget_add_css_class(GTK_WIDGET(self), "sound-canvas");
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
