/* What a player might be meant to reach: each placed object that notices the seeker, or that the
 * seeker notices, and each open edge that leads to another location.
 *
 * They are numbered from 1, so that 0 is none. */
#pragma once

#include "editor/explore/goal.h"

typedef struct {
  int64_t location;
  JwBox box;        /* Where it starts. */
  const char *name; /* The object's, or that of the location beyond. It is the pack's. */
  int64_t beyond;   /* JW_NOWHERE for an object. */
} JwMark;

typedef struct JwMarks JwMarks;

JwMarks *jw_marks_new(const JwGame *game, const JwSeeker *seeker);
void jw_marks_free(JwMarks *marks);

/* NULL has none. */
guint jw_marks_count(const JwMarks *marks);
const JwMark *jw_marks_get(const JwMarks *marks, guint mark);

guint jw_marks_of_object(const JwMarks *marks, const JwObject *object);
guint jw_marks_of_edge(const JwMarks *marks, int64_t from, int64_t to);

JwGoal jw_marks_goal(const JwMarks *marks, guint mark);
