/* Draws tile layers. Only the cells in sight are visited, so a room's size costs nothing. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/picture/poses.h"

/* The layers of a room or a screen that are in front of the objects, or those behind, as they were
 * painted. The room's corner is at the easel's 0,0, and parallax plays no part. */
void jw_render_layers(const JwPack *pack, const JwPackRoom *room, bool is_in_front, int64_t time,
                      const JwEasel *easel);

/* Likewise for a location's cells as they are now, with the view's corner at the easel's 0,0. */
void jw_render_location_layers(const JwGame *game, int64_t location, JwArea view, bool is_in_front,
                               const JwEasel *easel);
