/* What the game window shows: a location's layers and objects, or a change between two. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/picture/draw.h"

/* Fills the game window, whose corner is the easel's 0,0. Every pixel comes out opaque. */
void jw_render_world(const JwGame *game, const JwEasel *window);
