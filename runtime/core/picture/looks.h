/* How objects look, and what is in view. */
#pragma once

#include "runtime/core/game.h"

/* For each new object, of any kind. */
void jw_looks_begin(JwGame *game, JwObject *object);

/* In each object's turn, before its flows. */
void jw_looks_step(JwGame *game, JwObject *object);

/* Before the first frame, and at the end of each. */
void jw_looks_settle(JwGame *game);
