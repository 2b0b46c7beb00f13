/* Tiles, paths and the map, in play. */
#pragma once

#include "runtime/core/places/cells.h"

/* For each object that is made from a placement. */
void jw_places_begin(JwGame *game, JwObject *object, const JwObjectPart *settings);

/* In each frame that the world runs, after the Always flows and the overlaps. */
void jw_places_step(JwGame *game);

/* At the end of each frame. It may call jw_world_leave and jw_world_enter. */
void jw_places_settle(JwGame *game);

/* Whether the world must stand still. */
bool jw_places_hold_world(const JwGame *game);

/* As jw_sweep, against the cells that the object meets. */
unsigned jw_places_sweep(JwGame *game, const JwObject *object, JwBox *box, JwNumber x, JwNumber y);
