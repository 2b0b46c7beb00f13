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
  bool is_danger;   /* It hurts or destroys what it touches, so nobody is meant to reach it. */
} JwTarget;

typedef struct JwTargets JwTargets;

JwTargets *jw_targets_new(const JwGame *game, const JwSeeker *seeker);
void jw_targets_free(JwTargets *targets);

/* NULL has none. */
guint jw_targets_count(const JwTargets *targets);
const JwTarget *jw_targets_get(const JwTargets *targets, guint target);

guint jw_targets_of_object(const JwTargets *targets, const JwObject *object);
guint jw_targets_of_edge(const JwTargets *targets, int64_t from, int64_t to);

JwGoal jw_targets_goal(const JwTargets *targets, guint target);
