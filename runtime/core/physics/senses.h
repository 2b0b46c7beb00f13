/* What an object can find out about its surroundings without moving.
 *
 * Each answer is as if the object collided with tiles, whether or not it does. */
#pragma once

#include "runtime/core/physics/slide.h"

/* A contact as the nodes give it. An upright face has an angle of 90. */
typedef struct {
  JwNumber angle, normal_x, normal_y;
  JwValue tile, object;
} JwTouched;

JwTouched jw_contact_describe(const JwGame *game, const JwContact *contact);

/* What stops it from going that way at all. A slope that it can walk up does not. */
JwContact jw_sense_contact(JwGame *game, const JwObject *object, unsigned side);

/* Whether the ground under it is too steep for it, and it has room to slide down that. */
bool jw_sense_slips(JwGame *game, const JwObject *object, const JwContact *ground);

/* Whether it is on the ground, and would not be after walking its own width to that side. */
bool jw_sense_edge(JwGame *game, const JwObject *object, unsigned side);

/* Whether a box overlaps what is solid on every side. The object itself does not count. */
bool jw_sense_solid(JwGame *game, const JwObject *object, JwBox box);

/* Turns a move into as much of it as could be made, and gives the sides that would stop it. */
unsigned jw_sense_move(JwGame *game, const JwObject *object, int64_t *across, int64_t *down);

/* The least step to one side, of at most `reach`, after which it could go so far toward `side`.
 * Above 0 is right or down. It is 0 if the way is clear already, or if there is no such step. */
int64_t jw_sense_way_round(JwGame *game, const JwObject *object, unsigned side, int64_t distance,
                           int64_t reach);
