/* What takes more than one location to answer. */
#pragma once

#include "runtime/core/places/cells.h"

/* Where an object of the map starts: the location that it names, or else the start, or else the
 * first, of those that use its room. JW_NOWHERE if none does. */
int64_t jw_places_home_of(const JwPack *pack, uint32_t room, const JwPackObject *placed);

/* As jw_sweep, against the cells of every location that the object meets. */
unsigned jw_places_sweep(JwGame *game, const JwObject *object, JwBox *box, JwNumber x, JwNumber y);
