/* The input as the game sees it. */
#pragma once

#include "runtime/core/game.h"

/* Once, before any flow runs. */
void jw_input_start(JwGame *game);
