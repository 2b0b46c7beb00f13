/* The part of song.h that changes a song. */
#include "editor/project/song.h"

#include "runtime/core/sound/notes.h"

static int step_of(const JwSong *song, int channel, int step) {
  if (step < 0 || step >= jw_song_steps(song))
    return JW_REST;
  const JwChannel *in = &song->channels[channel];
  return in->patterns[in->order[step / song->bar_steps]].steps[step % song->bar_steps];
}

JwNote jw_song_note_at(const JwSong *song, int channel, int step) {
  while (step_of(song, channel, step) == JW_HOLD)
    step--;
  if (step_of(song, channel, step) == JW_REST)
    return (JwNote){0};
  JwNote note = {step, 1, step_of(song, channel, step)};
  while (step_of(song, channel, step + note.length) == JW_HOLD)
    note.length++;
  return note;
}

JwNote jw_song_next_note(const JwSong *song, int channel, int step) {
  while (step < jw_song_steps(song) && step_of(song, channel, step) < 0)
    step++;
  return jw_song_note_at(song, channel, step);
}

static bool is_played_elsewhere(const JwSong *song, const JwChannel *channel, int number, int bar) {
  for (int other = 0; other < song->bar_count; other++)
    if (other != bar && channel->order[other] == number)
      return true;
  return false;
}

/* An empty pattern that is not played, or else a new one. With no room for that, any that is not
 * played gives way, and as there are no more bars than patterns there is one. */
static int spare_pattern(const JwSong *song, JwChannel *channel, int bar) {
  int unplayed = 0;
  for (int number = 1; number <= channel->pattern_count; number++) {
    if (is_played_elsewhere(song, channel, number, bar))
      continue;
    if (!memcmp(&channel->patterns[number], channel->patterns, sizeof(JwPattern)))
      return number;
    unplayed = number;
  }
  return channel->pattern_count < JW_MOST_PATTERNS ? ++channel->pattern_count : unplayed;
}

void jw_song_own_pattern(JwSong *song, int channel, int bar, JwPattern pattern) {
  JwChannel *in = &song->channels[channel];
  if (!in->order[bar] || is_played_elsewhere(song, in, in->order[bar], bar))
    in->order[bar] = (guint8)spare_pattern(song, in, bar);
  memset(pattern.steps + song->bar_steps, JW_REST, (gsize)(JW_MOST_BAR_STEPS - song->bar_steps));
  in->patterns[in->order[bar]] = pattern;
}

static void set_step(JwSong *song, int channel, int step, int holds) {
  JwChannel *in = &song->channels[channel];
  int bar = step / song->bar_steps;
  if (step_of(song, channel, step) == holds)
    return;
  if (!in->order[bar])
    jw_song_own_pattern(song, channel, bar, in->patterns[0]);
  in->patterns[in->order[bar]].steps[step % song->bar_steps] = (gint8)holds;
}

static void end_holds(JwSong *song, int channel, int step) {
  while (step_of(song, channel, step) == JW_HOLD)
    set_step(song, channel, step++, JW_REST);
}

void jw_song_put_note(JwSong *song, int channel, JwNote note) {
  note.step = CLAMP(note.step, 0, jw_song_steps(song) - 1);
  note.length = CLAMP(note.length, 1, jw_song_steps(song) - note.step);
  end_holds(song, channel, note.step + note.length);
  for (int held = 1; held < note.length; held++)
    set_step(song, channel, note.step + held, JW_HOLD);
  /* Last, as a long note may come round to the same step of the same pattern. */
  set_step(song, channel, note.step,
           song->channels[channel].is_drums ? CLAMP(note.pitch, 0, JW_DRUMS - 1)
                                            : CLAMP(note.pitch, JW_LOWEST_PITCH, JW_HIGHEST_PITCH));
}

void jw_song_erase_note(JwSong *song, int channel, int step) {
  JwNote note = jw_song_note_at(song, channel, step);
  for (int i = 0; i < note.length; i++)
    set_step(song, channel, note.step + i, JW_REST);
}

void jw_song_set_pattern(JwSong *song, int channel, int bar, int number) {
  JwChannel *in = &song->channels[channel];
  in->order[bar] = (guint8)CLAMP(number, 0, MIN(in->pattern_count + 1, JW_MOST_PATTERNS));
  in->pattern_count = MAX(in->pattern_count, in->order[bar]);
}

bool jw_song_add_bar(JwSong *song, int after, bool repeats) {
  if (song->bar_count == JW_MOST_BARS)
    return false;
  for (int i = 0; i < song->channel_count; i++) {
    guint8 *order = song->channels[i].order + after;
    memmove(order + 1, order, (gsize)(song->bar_count - after));
    order[1] = repeats ? order[0] : 0;
  }
  song->bar_count++;
  return true;
}

bool jw_song_remove_bar(JwSong *song, int bar) {
  if (song->bar_count == 1)
    return false;
  song->bar_count--;
  for (int i = 0; i < song->channel_count; i++) {
    guint8 *order = song->channels[i].order + bar;
    memmove(order, order + 1, (gsize)(song->bar_count - bar));
  }
  return true;
}

void jw_song_swap_bars(JwSong *song, int a, int b) {
  for (int i = 0; i < song->channel_count; i++) {
    guint8 *order = song->channels[i].order, first = order[a];
    order[a] = order[b];
    order[b] = first;
  }
}

void jw_song_set_beats(JwSong *song, int beats) {
  song->bar_steps = CLAMP(beats * JW_STEPS_IN_BEAT, JW_STEPS_IN_BEAT, JW_MOST_BAR_STEPS);
  for (int i = 0; i < song->channel_count; i++)
    for (int number = 1; number <= song->channels[i].pattern_count; number++)
      memset(song->channels[i].patterns[number].steps + song->bar_steps, JW_REST,
             (gsize)(JW_MOST_BAR_STEPS - song->bar_steps));
}

void jw_song_set_drums(JwSong *song, int channel, bool is_drums) {
  static const gint8 pitches[JW_DRUMS] = {48, 55, 60, 67};
  JwChannel *in = &song->channels[channel];
  if (in->is_drums == is_drums)
    return;
  in->is_drums = is_drums;
  for (int number = 1; number <= in->pattern_count; number++)
    for (int i = 0; i < song->bar_steps; i++) {
      gint8 *step = &in->patterns[number].steps[i];
      if (*step >= 0)
        *step =
            (gint8)(is_drums ? (*step > pitches[0]) + (*step > pitches[1]) + (*step > pitches[2])
                             : pitches[*step]);
    }
}

bool jw_scale_has(const JwPart *sound, int pitch) {
  /* In the order of the setting's choices, with a letter for each semitone up from the key. */
  static const char *const scales[] = {"xxxxxxxxxxxx", "x.x.x..x.x..", "x..x.x.x..x.",
                                       "x.x.xx.x.x.x", "x.xx.x.xx.x.", "x..x.xxx..x."};
  return pitch >= JW_LOWEST_PITCH && pitch <= JW_HIGHEST_PITCH &&
         scales[jw_part_word(sound, "scale")][(pitch - jw_part_word(sound, "key")) % 12] == 'x';
}

int jw_scale_step(const JwPart *sound, int pitch, int way) {
  for (int next = pitch + way; ABS(next - pitch) <= 12; next += way)
    if (jw_scale_has(sound, next))
      return next;
  return pitch;
}

int jw_scale_nearest(const JwPart *sound, double pitch) {
  pitch = CLAMP(pitch, JW_LOWEST_PITCH, JW_HIGHEST_PITCH);
  int below = jw_scale_step(sound, (int)pitch + 1, -1), above = jw_scale_step(sound, (int)pitch, 1);
  if (!jw_scale_has(sound, below) || below > pitch)
    return above;
  return jw_scale_has(sound, above) && above > pitch && above - pitch < pitch - below ? above
                                                                                      : below;
}
