/* Saved games. */
#pragma once

#include "runtime/core/game.h"

/* Once, before any flow runs. */
void jw_saves_start(JwGame *game);

/* At the end of each frame. Gives whether it reset the game to load one. */
bool jw_saves_settle(JwGame *game);

void jw_saves_initialise(JwGame *game, JwObject *object);
void jw_saves_flush(JwGame *game);
