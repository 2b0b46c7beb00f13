/* A game's twin has an observer that does nothing, so it runs the instructions and not the ops. */
#pragma once

#include "runtime/core/game.h"

JwGame *twin_new(const JwPack *pack);

/* They must have the same state, and have counted the same steps. */
void expect_twins(const JwGame *game, const JwGame *twin);
