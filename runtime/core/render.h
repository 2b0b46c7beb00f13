/* Draws into plain memory, so that every shell shows the same pixels.
 *
 * Drawing never changes the state, so a frame may be drawn any number of times, or not at all. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/picture/surface.h"

/* Draws the room's tile layers over what the surface holds, from the room's top left corner. */
void jw_render_tiles(const JwPack *pack, const JwPackRoom *room, const JwSurface *surface);

/* Draws the current frame. Every pixel comes out opaque. */
void jw_render_game(const JwGame *game, const JwSurface *surface);
