/* A tune as the sequencer shows it: each channel has patterns of one bar, and an order to play
 * them in.
 *
 * A song is read from a sound's tracks, changed, and written back. A track with no order, as one
 * that was typed has, is cut into bars, and the bars that are alike become one pattern. Steps and
 * bars count from 0 at the start of the song. */
#pragma once

#include "editor/project/part.h"

enum {
  JW_STEPS_IN_BEAT = 4,
  JW_MOST_BAR_STEPS = 8 * JW_STEPS_IN_BEAT,
  JW_MOST_BARS = 250,
  JW_MOST_PATTERNS = 250,
};

/* A step holds one of the first two, or starts a pitch. Pitches are MIDI's, so C4 is 60. In a
 * channel of drums a pitch is a JwDrum. */
enum { JW_REST = -2, JW_HOLD = -1, JW_LOWEST_PITCH = 12, JW_HIGHEST_PITCH = 119, JW_DRUMS = 4 };

typedef struct {
  gint8 steps[JW_MOST_BAR_STEPS];
} JwPattern;

typedef struct {
  int track; /* The id of its part. */
  bool is_drums;
  const char *fault; /* Why it cannot be read, in English. It is then empty, and never written. */
  int pattern_count;
  JwPattern patterns[JW_MOST_PATTERNS + 1]; /* From 1. Pattern 0 is silence. */
  guint8 order[JW_MOST_BARS];
} JwChannel;

typedef struct {
  int bar_steps, bar_count, channel_count;
  int length; /* In steps. A typed tune may end part of the way through its last bar. */
  JwChannel channels[JW_MAX_TRACKS];
} JwSong;

typedef struct {
  int step, length, pitch; /* With no length there is no note. */
} JwNote;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwSong, g_free)

/* Reading and writing. */

JwSong *jw_song_read(const JwPart *sound);

/* Into the sound that it was read from. Only the tracks that must change do. */
void jw_song_write(const JwSong *song, JwPart *sound);

/* NULL, or what is wrong with a track that has an order, as a sentence or two in English. */
const char *jw_track_order_fault(const JwPart *sound, const JwPart *track);

/* A reference to the track as the core takes it, with its patterns written out in their order. */
const JwPart *jw_track_as_played(const JwPart *sound, const JwPart *track);

/* Such as "F#4", or "K" for a drum. */
char *jw_pitch_text(int pitch, bool is_drums);

/* Notes. */

static inline int jw_song_steps(const JwSong *song) {
  return song->bar_count * song->bar_steps;
}

/* The note that sounds during a step, which may be outside the song. */
JwNote jw_song_note_at(const JwSong *song, int channel, int step);

/* The first that starts at or after a step. */
JwNote jw_song_next_note(const JwSong *song, int channel, int step);

/* These change the pattern, and so every bar that plays it. A silent bar gets a new pattern. A
 * note cuts short the one before it, takes the place of any that start under it, and is brought
 * within the song. */
void jw_song_put_note(JwSong *song, int channel, JwNote note);
void jw_song_erase_note(JwSong *song, int channel, int step);

/* Bars. */

/* Any number is brought within the patterns that there are, and one more makes an empty one. */
void jw_song_set_pattern(JwSong *song, int channel, int bar, int number);

/* Gives a bar a pattern that no other plays, with these steps. */
void jw_song_own_pattern(JwSong *song, int channel, int bar, JwPattern pattern);

/* Adds a bar after this one, which is silent or plays the same patterns. False at the limit. */
bool jw_song_add_bar(JwSong *song, int after, bool repeats);

/* False for the only one. */
bool jw_song_remove_bar(JwSong *song, int bar);
void jw_song_swap_bars(JwSong *song, int a, int b);

/* Each pattern is cut short, or gains rests. */
void jw_song_set_beats(JwSong *song, int beats);

/* Low notes become the kick and high ones the hats, or the drums four notes. */
void jw_song_set_drums(JwSong *song, int channel, bool is_drums);

/* Scales. */

bool jw_scale_has(const JwPart *sound, int pitch);

/* The nearest pitch of the scale to one that may lie between two, or outside them all. */
int jw_scale_nearest(const JwPart *sound, double pitch);

/* The next above, or with a `way` of -1 below. At the end it is the same pitch. */
int jw_scale_step(const JwPart *sound, int pitch, int way);
