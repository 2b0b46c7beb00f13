/* Effects and tunes, made a sample at a time from their settings. Positions count in samples. */
#pragma once

#include "runtime/core/sound/notes.h"
#include "runtime/core/sound/tone.h"

/* `at` is below the effect's length. */
int64_t jw_effect_sample(const JwSound *sound, JwTone *tone, int64_t at);

typedef struct {
  const JwTrack *track;
  JwNotes notes;
  int64_t length;     /* In steps. */
  int64_t next_step;  /* Where the note or rest that is under way ends, */
  int64_t start, end; /* and its first sample and the one after its last. */
  JwMark mark;
  JwTone tone, rattle;
  int64_t step, openness;
} JwTrackCursor;

typedef struct {
  JwTrackCursor tracks[JW_MAX_TRACKS];
  int track_count;
  int64_t step_length; /* In 65,536ths of a sample. */
  int64_t length;
  uint64_t work; /* The letters that were read to measure it. */
} JwTune;

/* False for a sound with no tracks. A track that is empty or has a fault is left out. */
bool jw_tune_open(JwTune *tune, const JwSound *sound, const JwStore *texts);

void jw_tune_seek(JwTune *tune, int64_t at);

/* `at` is where it was sought to, and then one more each time. */
int64_t jw_tune_sample(JwTune *tune, int64_t at);
