/* The sounds that are playing. */
#pragma once

#include "runtime/core/game.h"

/* Whenever the game starts, is reset or is loaded. */
void jw_sounds_reset(JwGame *game);
