/* Moving an object along one axis, with all that a solid one pushes and carries.
 *
 * A push is tried, and if something cannot give way it is undone and tried less far, so nothing
 * ever ends inside the pusher. No flow runs until jw_push_tell. */
#pragma once

#include "runtime/core/physics/slide.h"

enum { JW_MAX_PUSH_DEPTH = 64, JW_MAX_PUSHES = 10000 };

/* Moves the mover's object, which is `object`. Unless it `is_swept`, only a crush stops it. */
JwContact jw_push(const JwMover *mover, JwObject *object, unsigned side, int64_t distance,
                  bool is_swept);

/* Pushes all that is in the way of a solid object's growing from one box to another. If anything
 * cannot give way, nothing moves and it gives false. */
bool jw_push_apart(JwGame *game, JwObject *object, JwBox from, JwBox to);

/* Take this before the pushes, and give it to jw_push_tell after them. */
static inline uint32_t jw_push_mark(const JwGame *game) {
  return game->scratch[JW_SCRATCH_CRUSHED].count;
}

/* Runs the Crushed flows of those that have been crushed since the mark. */
void jw_push_tell(JwGame *game, uint32_t mark);
