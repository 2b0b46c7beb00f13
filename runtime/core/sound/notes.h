/* The notation of a track, read one mark at a time with no memory but a JwNotes.
 *
 *   C F#5 Bb2   a note; without an octave it is in the last one written, at first 4
 *   K S H O     in a track of drums: kick, snare, closed and open hat
 *   - .         a hold and a rest
 *   C:3         three places of a note, a hold or a rest
 *   (C E)x4     a repeat
 *
 * Spaces, commas and bars are for the eye, and letters may be in either case. */
#pragma once

#include "runtime/core/values.h"

enum {
  JW_MAX_NOTE_LETTERS = 100000, /* With the repeats written out. */
  JW_MAX_NOTE_COUNT = 999,      /* After a colon or an x. */
  JW_MAX_REPEAT_DEPTH = 4,
};

typedef enum { JW_MARK_NOTE, JW_MARK_HOLD, JW_MARK_REST } JwMarkKind;
typedef enum { JW_DRUM_KICK, JW_DRUM_SNARE, JW_DRUM_HAT, JW_DRUM_OPEN_HAT } JwDrum;

typedef struct {
  JwMarkKind kind;
  int note; /* In semitones above A4, or a JwDrum. */
  int places;
} JwMark;

typedef struct {
  JwText text;
  bool is_drums;
  uint32_t at, letters_read;
  int octave, depth;
  struct {
    uint32_t start;
    int octave, rounds;
  } repeats[JW_MAX_REPEAT_DEPTH];
  const char *fault; /* A sentence or two about what is at `at`. */
} JwNotes;

JwNotes jw_notes_start(JwText text, bool is_drums);

/* False at the end, and at a fault. */
bool jw_notes_next(JwNotes *notes, JwMark *mark);

/* Reads to the end, and gives how many places that was. With a fault it gives 0. */
int64_t jw_notes_measure(JwNotes *notes);
