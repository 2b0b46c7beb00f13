/* How some named values went, on every frame of a play. A trail is a GArray of JwTrailTrack.
 *
 * A track is exact, and holds only the frames on which its value could not be foretold. A number is
 * foretold to keep its speed and acceleration, so a jump is one mark; a text, to stay. A track that
 * would grow past its limit ends early. Tracks share their marks, which never change once made. */
#pragma once

#include <glib.h>

#include "runtime/core/number.h"

/* While recording, each JW_BYTES_IN_MARK of a text counts as one more. */
enum { JW_MAX_TRAIL_MARKS = 5000, JW_BYTES_IN_MARK = 20 };

/* A value on one frame. All but numbers are texts, as the file would have them. */
typedef struct {
  const char *text; /* NULL for a number. It is empty for anything of an object that is absent. */
  JwNumber number;
} JwReadout;

typedef struct {
  int frame;
  bool is_end; /* Nothing is known from here on. */
  char *text;
  JwNumber number, speed, acceleration;
} JwTrailMark;

typedef struct {
  char *subject;
  GArray *marks; /* JwTrailMark, by rising frame. The first is at frame 0. */
} JwTrailTrack;

GArray *jw_play_trail_new(void);
GArray *jw_play_trail_copy(const GArray *trail);

/* Takes over the marks. */
void jw_play_trail_add(GArray *trail, const char *subject, GArray *marks);

/* NULL if there is none. */
const JwTrailTrack *jw_play_trail_find(const GArray *trail, const char *subject);

GArray *jw_marks_new(void);

/* Goes through marks a frame at a time, to make them or to follow them. It starts with only
 * `marks` set, and is given each frame in turn, from 0. */
typedef struct {
  GArray *marks;
  guint passed;    /* How many marks are at or before the frame. */
  JwTrailMark now; /* The latest of them, with its number and speed brought up to the frame. */
  guint cost;
} JwTracker;

void jw_tracker_record(JwTracker *tracker, int frame, JwReadout value);

/* Gives false past the end of what is known. */
bool jw_tracker_follow(JwTracker *tracker, int frame, JwReadout *value);

bool jw_readouts_equal(JwReadout one, JwReadout other);

/* trail-text.c: marks as the lines of a <trail>. Reading gives NULL for any other text. */
char *jw_marks_write(const GArray *marks);
GArray *jw_marks_read(const char *text);
