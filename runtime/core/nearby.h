/* Finds the objects near a box without looking at the rest.
 *
 * The index is made when first needed in a frame, and then follows each move. It holds the whole of
 * an object's travel in the frame, in a grid whose squares are just large enough for that. The
 * game's `indexed_sizes` has a bit for each size of square in use, and is 0 while there is none. */
#pragma once

#include "runtime/core/game.h"

/* The box round all that the object's hitbox has passed over in this frame. */
JwBox jw_nearby_travel(const JwGame *game, const JwObject *object);

/* Shows `visit` the active objects of a location whose travel overlaps the box, in no order that
 * may be relied on, and gives how many. No flow may run meanwhile. */
typedef void JwNearbyVisitor(JwGame *game, const JwObject *object, void *data);
uint32_t jw_nearby_visit(JwGame *game, int64_t location, JwBox box, JwNearbyVisitor *visit,
                         void *data);

/* The same objects, from the oldest. The list lasts until the next search. */
JwList jw_nearby_find(JwGame *game, int64_t location, JwBox box);

/* For an object that has moved or been spawned while there is an index. */
void jw_nearby_follow(JwGame *game, const JwObject *object);
