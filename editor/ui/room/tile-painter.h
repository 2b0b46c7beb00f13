/* Drawing cells at a cost that follows the size of the window, however many of them are in sight.
 *
 * Each pixel of the game is worked out once, or when zoomed out, each pixel of the widget. */
#pragma once

#include "editor/ui/room/painter.h"

/* From the back. They are the size of the room. */
void jw_paint_layers(const JwRoomPainter *painter, const JwLayer *layers, guint count,
                     double alpha);

/* All of a room's tiles on a clear ground, made smaller if need be. */
cairo_surface_t *jw_room_picture_new(const JwProject *project, const JwRoom *room, int most_side);

/* The cells of an area that differ between two layers, as the second has them. */
void jw_paint_layer_changes(const JwRoomPainter *painter, const JwLayer *before,
                            const JwLayer *after, JwRect area, double alpha);

/* Tints the cells that have any solid face, for when they are too small to show which. */
void jw_paint_solid_cells(const JwRoomPainter *painter);
