/* The first thing that a straight line meets.
 *
 * As with a move, a face stops a line that starts on or before it and would pass it, and at a
 * corner the line goes along x first. A line that starts inside a hitbox meets it at once. */
#pragma once

#include "runtime/core/objects.h"

typedef struct {
  JwNumber x, y;        /* Where it starts, in the room of the object that casts it. */
  int64_t across, down; /* How far it goes. */
} JwRay;

typedef struct {
  bool is_hit;
  int64_t across, down; /* How far it got. */
  JwValue object;       /* 0 for a face. */
  int64_t column, row;  /* Of the square whose face it met, counted in the caster's room. */
} JwRayEnd;

static inline JwRayEnd jw_ray_unstopped(JwRay ray) {
  return (JwRayEnd){.across = ray.across, .down = ray.down};
}

/* Each of these brings the end nearer, if it finds something before it. */
void jw_ray_meet_faces(JwGame *game, const JwObject *caster, JwRay ray, JwRayEnd *end);

/* `type` may be JW_NOWHERE, for any. The caster itself is never met. */
void jw_ray_meet_objects(JwGame *game, const JwObject *caster, int64_t type, JwRay ray,
                         JwRayEnd *end);
