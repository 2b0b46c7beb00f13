#include <math.h>

#include "editor/ui/sound/ink.h"
#include "editor/ui/sound/roll.h"

enum { LEAST_RULED_STEP = 8 };

typedef struct {
  JwSoundInk ink;
  JwRoll *roll;
  JwConsole *console;
  int first_step, end_step, lowest, highest; /* What is in sight. */
  JwRect song;
} Painter;

static JwRect box_of(const Painter *self, JwNote note) {
  return jw_viewport_to_widget(JW_VIEWPORT(self->roll), jw_roll_note_rect(self->roll, note));
}

static bool is_offered(const Painter *self, int pitch) {
  return self->roll->shows_drums || jw_scale_has(self->console->sound, pitch);
}

static bool is_black_key(const Painter *self, int pitch) {
  return !self->roll->shows_drums && ".x.x..x.x.x."[pitch % 12] == 'x';
}

static bool is_home(const Painter *self, int pitch) {
  return !self->roll->shows_drums && pitch % 12 == jw_part_word(self->console->sound, "key");
}

/* With no scale, the black keys are shaded instead, to give the eye something to go by. */
static void paint_rows(const Painter *self) {
  const JwSoundInk *ink = &self->ink;
  bool has_scale = jw_part_word(self->console->sound, "scale");
  bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  double shade = is_dark ? 0.45 : 0.09;
  jw_sound_ink_box(ink, self->song, ink->paper);
  jw_sound_ink_box(ink, self->song, jw_faded(ink->text, is_dark ? 0.08 : 0));
  for (int pitch = self->lowest; pitch <= self->highest; pitch++) {
    JwRect row = box_of(self, (JwNote){0, jw_song_steps(self->console->song), pitch});
    if (has_scale ? !is_offered(self, pitch) : is_black_key(self, pitch))
      jw_sound_ink_box(ink, row, (GdkRGBA){0, 0, 0, (float)(has_scale ? shade : shade / 2)});
    else if (is_home(self, pitch))
      jw_sound_ink_box(ink, row, jw_faded(ink->accent, 0.1));
    jw_sound_ink_box(ink, (JwRect){row.x, row.y + row.height - 1, row.width, 1},
                     jw_faded(ink->text, 0.06));
  }
}

static void paint_columns(const Painter *self) {
  for (int step = self->first_step; step <= self->end_step; step++) {
    JwRect cell = box_of(self, (JwNote){step, 1});
    double strength = step % self->console->song->bar_steps == 0 ? 0.55
                      : step % JW_STEPS_IN_BEAT == 0             ? 0.2
                                                                 : 0.06;
    if (step % JW_STEPS_IN_BEAT == 0 || cell.width >= LEAST_RULED_STEP)
      jw_sound_ink_box(&self->ink, (JwRect){cell.x, self->song.y, 1, self->song.height},
                       jw_faded(self->ink.text, strength));
  }
}

static void paint_note(const Painter *self, JwNote note) {
  const JwConsole *console = self->console;
  JwRect box = box_of(self, note);
  bool is_sounding = console->playhead >= note.step && console->playhead < note.step + note.length;
  jw_sound_ink_box(&self->ink, box, is_sounding ? self->ink.text : (GdkRGBA){0, 0, 0, 0.55F});
  jw_sound_ink_box(&self->ink, jw_rect_grown(box, -1), jw_channel_colour(console->channel));
  g_autofree char *name = jw_roll_pitch_name(self->roll, note.pitch);
  if (!self->roll->shows_drums)
    jw_sound_ink_words(&self->ink, box, 0, name, JW_DARK_INK);
}

/* Those of the other channels are thin lines, to write against. */
static void paint_notes(const Painter *self, int channel) {
  const JwSong *song = self->console->song;
  JwNote note = jw_song_note_at(song, channel, self->first_step);
  for (note = note.length ? note : jw_song_next_note(song, channel, self->first_step);
       note.length && note.step < self->end_step;
       note = jw_song_next_note(song, channel, note.step + note.length)) {
    JwRect box = box_of(self, note);
    if (channel == self->console->channel)
      paint_note(self, note);
    else
      jw_sound_ink_box(&self->ink,
                       (JwRect){box.x + 2, box.y + box.height / 3, box.width - 3, box.height / 3},
                       jw_faded(jw_channel_colour(channel), 0.45));
  }
}

static void paint_keyboard(const Painter *self) {
  const JwSoundInk *ink = &self->ink;
  jw_sound_ink_box(ink, (JwRect){0, 0, JW_ROLL_KEYS, ink->height}, ink->margin);
  for (int pitch = self->lowest; pitch <= self->highest; pitch++) {
    JwRect key = box_of(self, (JwNote){0, 1, pitch});
    key = (JwRect){0, key.y, JW_ROLL_KEYS, key.height};
    if (!self->roll->shows_drums)
      jw_sound_ink_box(ink, (JwRect){0, key.y, 22, key.height - 1},
                       is_black_key(self, pitch) ? (GdkRGBA){0.1F, 0.1F, 0.1F, 1}
                                                 : (GdkRGBA){0.88F, 0.88F, 0.88F, 1});
    g_autofree char *name = jw_roll_pitch_name(self->roll, pitch);
    /* The home note is named however small the rows are. */
    if (is_home(self, pitch))
      jw_sound_ink_words(ink, (JwRect){0, key.y - 8, key.width, key.height + 16}, 1, name,
                         ink->accent);
    else if (is_offered(self, pitch))
      jw_sound_ink_words(ink, key, 1, name, ink->text);
  }
}

static void paint_ruler(const Painter *self) {
  const JwSoundInk *ink = &self->ink;
  const JwSong *song = self->console->song;
  jw_sound_ink_box(ink, (JwRect){0, 0, ink->width, JW_ROLL_RULER}, ink->margin);
  for (int bar = self->first_step / song->bar_steps; bar * song->bar_steps < self->end_step;
       bar++) {
    JwRect box = box_of(self, (JwNote){bar * song->bar_steps, song->bar_steps});
    double left = fmax(box.x, JW_ROLL_KEYS);
    box = (JwRect){left, 0, box.x + box.width - left, JW_ROLL_RULER};
    int pattern = song->channels[self->console->channel].order[bar];
    g_autofree char *brief = g_strdup_printf(_("Bar %d"), bar + 1);
    g_autofree char *full = g_strdup_printf(_("Bar %d  ·  pattern %d"), bar + 1, pattern);
    if (bar == jw_console_bar(self->console))
      jw_sound_ink_box(ink, box, jw_faded(ink->accent, 0.2));
    jw_sound_ink_box(ink, (JwRect){box.x, 0, MIN(box.width, 1), JW_ROLL_RULER},
                     jw_faded(ink->text, 0.55));
    jw_sound_ink_words(ink, box, 0, pattern && box.width > 140 ? full : brief, ink->text);
  }
  jw_sound_ink_box(ink, (JwRect){0, JW_ROLL_RULER - 1, ink->width, 1}, jw_faded(ink->text, 0.2));
}

void jw_roll_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwRoll *roll = JW_ROLL(widget);
  JwConsole *console = roll->console;
  if (!console->song)
    return;
  int steps = jw_song_steps(console->song);
  JwRect seen = jw_viewport_visible(JW_VIEWPORT(roll));
  Painter self = {jw_sound_ink_start(widget, snapshot),
                  roll,
                  console,
                  (int)CLAMP(seen.x / JW_ROLL_STEP, 0, steps),
                  (int)CLAMP((seen.x + seen.width) / JW_ROLL_STEP + 1, 0, steps),
                  jw_roll_row_at(roll, seen.y + seen.height),
                  jw_roll_row_at(roll, seen.y)};
  self.song = jw_rect_union(box_of(&self, (JwNote){0, steps, self.lowest}),
                            box_of(&self, (JwNote){0, steps, self.highest}));
  paint_rows(&self);
  paint_columns(&self);
  for (int channel = 0; channel < console->song->channel_count && !roll->shows_drums; channel++)
    if (channel != console->channel && !console->song->channels[channel].is_drums)
      paint_notes(&self, channel);
  paint_notes(&self, console->channel);
  jw_sound_ink_box(&self.ink, box_of(&self, jw_roll_ghost(roll)),
                   jw_faded(jw_channel_colour(console->channel), 0.4));
  if (roll->shows_cursor && gtk_widget_is_focus(widget))
    jw_sound_ink_frame(&self.ink,
                       jw_rect_grown(box_of(&self, (JwNote){console->step, 1, roll->pitch}), 1),
                       self.ink.text);
  paint_keyboard(&self);
  paint_ruler(&self);
  double playhead = self.song.x + self.song.width * console->playhead / steps;
  if (console->playhead >= 0 && playhead >= JW_ROLL_KEYS)
    jw_sound_ink_box(&self.ink, (JwRect){playhead, 0, 2, self.ink.height}, self.ink.text);
}
