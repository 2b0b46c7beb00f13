#include "editor/ui/sound/roll.h"

#include <math.h>

#include "editor/ui/tools/tool-bar.h"

G_DEFINE_FINAL_TYPE(JwRoll, jw_roll, JW_TYPE_VIEWPORT)

static double row_height(const JwRoll *self) {
  return self->shows_drums ? JW_ROLL_DRUM_ROW : JW_ROLL_ROW;
}

JwRect jw_roll_note_rect(const JwRoll *self, JwNote note) {
  return (JwRect){note.step * JW_ROLL_STEP, (jw_roll_highest(self) - note.pitch) * row_height(self),
                  note.length * JW_ROLL_STEP, row_height(self)};
}

int jw_roll_row_at(const JwRoll *self, double y) {
  return (int)CLAMP(jw_roll_highest(self) - floor(y / row_height(self)), jw_roll_lowest(self),
                    jw_roll_highest(self));
}

int jw_roll_pitch_near(const JwRoll *self, double y) {
  return self->shows_drums
             ? jw_roll_row_at(self, y)
             : jw_scale_nearest(self->console->sound, JW_HIGHEST_PITCH + 0.5 - y / JW_ROLL_ROW);
}

char *jw_roll_pitch_name(const JwRoll *self, int pitch) {
  const char *const drums[JW_DRUMS] = {_("Kick"), _("Snare"), _("Hat"), _("Open hat")};
  if (self->shows_drums)
    return g_strdup(drums[pitch]);
  g_autofree char *text = jw_pitch_text(pitch, false);
  GString *name = g_string_new(text);
  g_string_replace(name, "#", "♯", 0);
  g_string_replace(name, "b", "♭", 0);
  return g_string_free(name, FALSE);
}

char *jw_roll_describe(const JwRoll *self, JwNote note) {
  g_autofree char *name = jw_roll_pitch_name(self, note.pitch);
  int bar_steps = self->console->song->bar_steps;
  return g_strdup_printf(_("%s, bar %d, step %d"), name, note.step / bar_steps + 1,
                         note.step % bar_steps + 1);
}

/* All the rows of all the bars. */
static JwRect whole_rect(const JwRoll *self) {
  JwRect last = jw_roll_note_rect(
      self, (JwNote){0, self->console->song ? jw_song_steps(self->console->song) : 1,
                     jw_roll_lowest(self)});
  return (JwRect){0, 0, last.width, last.y + last.height};
}

/* All the bars, and the rows that the channel uses. With none, a row that suits it. */
static JwRect jw_roll_extent(JwViewport *viewport) {
  enum { BASS_PITCH = 48, USUAL_PITCH = 69 };
  const JwRoll *self = JW_ROLL(viewport);
  const JwConsole *console = self->console;
  if (!console->song || self->shows_drums)
    return whole_rect(self);
  bool is_bass = g_str_has_suffix(
      jw_channel_name(console->sound->children->pdata[console->channel]), _("Bass"));
  JwNote note = jw_song_next_note(console->song, console->channel, 0);
  JwRect rect = jw_roll_note_rect(self, (JwNote){0, jw_song_steps(console->song),
                                                 note.length ? note.pitch
                                                 : is_bass   ? BASS_PITCH
                                                             : USUAL_PITCH});
  for (; note.length;
       note = jw_song_next_note(console->song, console->channel, note.step + note.length))
    rect = jw_rect_union(rect, jw_roll_note_rect(self, note));
  return rect;
}

static JwRect uncovered(JwRoll *self) {
  return (JwRect){JW_ROLL_KEYS, JW_ROLL_RULER,
                  MAX(gtk_widget_get_width(GTK_WIDGET(self)) - JW_ROLL_KEYS, 0),
                  MAX(gtk_widget_get_height(GTK_WIDGET(self)) - JW_ROLL_RULER, 0)};
}

/* There is nothing beyond the song to pan to. */
static void keep_in_bounds(JwRoll *self) {
  JwView view = jw_viewport_view(JW_VIEWPORT(self));
  JwRect room = uncovered(self), whole = whole_rect(self);
  JwPoint least = {room.x + fmin(floor(room.width - whole.width * view.zoom), 0),
                   room.y + fmin(floor(room.height - whole.height * view.zoom), 0)};
  JwPoint origin = {CLAMP(view.origin.x, least.x, room.x), CLAMP(view.origin.y, least.y, room.y)};
  if (origin.x != view.origin.x || origin.y != view.origin.y)
    jw_viewport_set_view(JW_VIEWPORT(self), (JwView){origin, view.zoom});
}

static void pan_by(JwRoll *self, double across, double down) {
  JwView view = jw_viewport_view(JW_VIEWPORT(self));
  if (across != 0 || down != 0)
    jw_viewport_set_view(JW_VIEWPORT(self),
                         (JwView){{view.origin.x + across, view.origin.y + down}, view.zoom});
}

/* The least move that brings a span within another, or else brings its start to that one's. */
static double shortfall(double start, double size, double room_start, double room_size) {
  return fmax(room_start - start, fmin(room_start + room_size - start - size, 0));
}

static JwRect on_screen(JwRoll *self, JwNote note) {
  return jw_viewport_to_widget(JW_VIEWPORT(self), jw_roll_note_rect(self, note));
}

void jw_roll_move_cursor(JwRoll *self, int step, int pitch) {
  self->pitch = CLAMP(pitch, jw_roll_lowest(self), jw_roll_highest(self));
  self->shown_bar =
      CLAMP(step / self->console->song->bar_steps, 0, self->console->song->bar_count - 1);
  jw_console_move_cursor(self->console, step);
  if (!self->shows_cursor)
    return;
  JwRect cell = on_screen(self, (JwNote){self->console->step, 1, self->pitch}),
         room = uncovered(self);
  pan_by(self, shortfall(cell.x, cell.width, room.x, room.width),
         shortfall(cell.y, cell.height, room.y, room.height));
}

static void show_bar(JwRoll *self, int bar) {
  int steps = self->console->song->bar_steps;
  JwRect box = on_screen(self, (JwNote){bar * steps, steps}), room = uncovered(self);
  if (shortfall(box.x, box.width, room.x, room.width) != 0)
    pan_by(self, room.x - box.x, 0);
}

/* It would be hard to draw on a view that ran off, so it stays put under the pointer. */
static void on_played(JwRoll *self) {
  const JwConsole *console = self->console;
  if (console->song && !jw_toolbox_has_pointer(self->toolbox))
    show_bar(self, (int)console->playhead / console->song->bar_steps);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void refresh(JwRoll *self) {
  const JwConsole *console = self->console;
  if (!console->song)
    return;
  const JwChannel *channel = &console->song->channels[console->channel];
  if (channel->track != self->shown_track || channel->is_drums != self->shows_drums) {
    bool has_same_rows = self->shown_track != JW_NO_ID && channel->is_drums == self->shows_drums;
    self->shown_track = channel->track;
    self->shows_drums = channel->is_drums;
    JwRect extent = jw_roll_extent(JW_VIEWPORT(self));
    self->pitch = self->shows_drums ? 0 : jw_roll_pitch_near(self, extent.y + extent.height / 2);
    /* Channels are easier to compare in a view that stays still. */
    JwRect box = jw_viewport_to_widget(JW_VIEWPORT(self), extent), room = uncovered(self);
    self->wants_centring |=
        !has_same_rows || box.y < room.y || box.y + box.height > room.y + room.height;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
  }
  if (self->shown_bar != jw_console_bar(console))
    show_bar(self, self->shown_bar = jw_console_bar(console));
  g_autofree char *notice =
      channel->fault ? g_strdup_printf(_("This channel cannot be shown. %s"), _(channel->fault))
                     : NULL;
  jw_note_show(self->notice, notice);
  keep_in_bounds(self);
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void jw_roll_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  JwRoll *self = JW_ROLL(widget);
  if (self->wants_centring) {
    JwRect box = jw_viewport_to_widget(JW_VIEWPORT(self), jw_roll_extent(JW_VIEWPORT(self)));
    pan_by(self, 0, (JW_ROLL_RULER + height - box.height) / 2 - box.y);
    self->wants_centring = false;
  }
  keep_in_bounds(self);
  GTK_WIDGET_CLASS(jw_roll_parent_class)->size_allocate(widget, width, height, baseline);
}

static void jw_roll_list_landmarks(JwViewport *viewport) {
  JwRoll *self = JW_ROLL(viewport);
  const JwConsole *console = self->console;
  if (!console->song)
    return;
  JwNote cursor = {console->step, 1, self->pitch};
  g_autofree char *place = jw_roll_describe(self, cursor);
  jw_viewport_add_landmark(viewport, jw_roll_note_rect(self, cursor), _("Cursor"), place);
  for (JwNote note = jw_song_next_note(console->song, console->channel, 0); note.length;
       note = jw_song_next_note(console->song, console->channel, note.step + note.length)) {
    if (!jw_rects_meet(on_screen(self, note), uncovered(self)))
      continue;
    g_autofree char *name = jw_roll_describe(self, note);
    g_autofree char *length =
        g_strdup_printf(ngettext("%d step", "%d steps", (gulong)note.length), note.length);
    jw_viewport_add_landmark(viewport, jw_roll_note_rect(self, note), name, length);
  }
}

GtkWidget *jw_roll_new(JwConsole *console) {
  JwRoll *self = jw_with_console(g_object_new(JW_TYPE_ROLL, NULL), console);
  self->console = console;
  self->shown_track = JW_NO_ID;
  self->toolbox = jw_toolbox_new(console->workspace, &JW_ROLL_TOOLS, self);
  g_object_set_data_full(G_OBJECT(self), "toolbox", self->toolbox, g_object_unref);
  jw_toolbox_attach(self->toolbox, JW_VIEWPORT(self));
  self->notice = jw_paragraph_new("", "roll-notice");
  g_object_set(self->notice, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
               "max-width-chars", 44, "can-target", FALSE, NULL);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->notice);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), jw_viewport_zoom_buttons_new(JW_VIEWPORT(self)));
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  jw_append(box, jw_tool_bar_new(self->toolbox));
  jw_append(box, overlay);
  jw_viewport_set_view(JW_VIEWPORT(self), (JwView){{JW_ROLL_KEYS, 0}, 1});
  g_signal_connect(self, "moved", G_CALLBACK(keep_in_bounds), NULL);
  JW_CONNECT(console, "changed", refresh, self);
  JW_CONNECT(console, "played", on_played, self);
  refresh(self);
  return box;
}

static void jw_roll_class_init(JwRollClass *klass) {
  static const double zooms[] = {0.25, 0.375, 0.5, 0.625, 0.75, 1, 1.25, 1.5, 2, 0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  GTK_WIDGET_CLASS(klass)->snapshot = jw_roll_snapshot;
  GTK_WIDGET_CLASS(klass)->size_allocate = jw_roll_size_allocate;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 1;
  viewport->extent = jw_roll_extent;
  viewport->list_landmarks = jw_roll_list_landmarks;
}

static void jw_roll_init(JwRoll *self) {
  jw_set_label(self, _("Piano Roll"));
  jw_set_description(self, _("The arrow keys move the cursor, and Enter puts a note there."));
  gtk_widget_add_css_class(GTK_WIDGET(self), "sound-canvas");
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", jw_roll_take_key, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  GtkEventController *motion = gtk_event_controller_motion_new();
  JW_CONNECT(motion, "motion", jw_roll_follow_pointer, self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);
}
