/* The ways in which an object moves, and the flows that they start. */
#pragma once

#include "runtime/core/objects.h"

/* Moves it, against tiles and solid objects if it collides, and runs its Collided flows. */
void jw_object_move(JwGame *game, JwObject *object, JwNumber x, JwNumber y);

/* Likewise, but up and down it passes each row in which the square at its middle has the tag. */
void jw_object_move_through(JwGame *game, JwObject *object, JwNumber x, JwNumber y, JwValue tag);

/* Likewise through anything. A solid one still pushes, and gives false if a crush stopped it. */
bool jw_object_glide(JwGame *game, JwObject *object, JwNumber x, JwNumber y);

/* As jw_object_move by a distance, but what stops it starts no flow. */
void jw_object_nudge(JwGame *game, JwObject *object, int64_t across, int64_t down);

/* If all that it stands on is solid only on top, it sinks a pixel into that and gives true. */
bool jw_object_drop_through(JwGame *game, JwObject *object);
