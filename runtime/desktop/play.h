/* Plays a game in an SDL window. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/shell/script.h"

/* Returns when the window is closed or the game quits. What is held goes into `recording`, unless
 * that is NULL. `icon` is as in a bundle, or NULL. False means that there could be no window, and
 * standard error says why. */
bool jw_play(JwGame *game, const uint8_t *icon, JwScript *recording);
