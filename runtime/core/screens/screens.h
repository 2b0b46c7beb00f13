/* Screens, and the boxes that open over them. */
#pragma once

#include "runtime/core/game.h"

/* At the start of each frame, before any flow. */
void jw_screens_step(JwGame *game);

/* Whether the world must stand still. It is asked just before jw_screens_step. */
bool jw_screens_hold_world(const JwGame *game);
