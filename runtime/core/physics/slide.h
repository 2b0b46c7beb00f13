/* Sliding a box along one axis among blocks. It changes nothing but the box.
 *
 * Against what is level or upright, this is the rule of sweep.h. A box meets a slope with its
 * corner, and going across it is lifted by floors, pressed down by ceilings, and kept on the floor
 * that it stands on. */
#pragma once

#include "runtime/core/physics/blocks.h"

typedef struct {
  unsigned side; /* The way that it was going, or 0 if nothing stopped it. */
  JwBlock block;
  bool is_aslant; /* It met the block's slope. */
} JwContact;

/* `distance` is not below 0. */
JwContact jw_slide(const JwMover *mover, JwBox *box, unsigned side, int64_t distance);

/* What would stop the least move from there. */
static inline JwContact jw_contact_at(const JwMover *mover, JwBox box, unsigned side) {
  return jw_slide(mover, &box, side, 1);
}

static inline bool jw_slope_is_too_steep(const JwSlope *slope, const JwObject *object) {
  return slope && (int64_t)jw_magnitude(slope->angle) > object->body.steepest;
}
