/* Going across where there are slopes. */
#pragma once

#include "runtime/core/physics/slide.h"

/* Where a slope meets another surface, a step of up to this much is walked over. */
#define JW_SEAM JW_ONE

/* Goes across by at most `distance`, which is at most a cell, and sets that to how far it went. It
 * ends wherever a side of the box passes a block's, as the surfaces that hold it may change. */
JwContact jw_ramp_step(const JwMover *mover, JwBox *box, unsigned side, int64_t *distance);
