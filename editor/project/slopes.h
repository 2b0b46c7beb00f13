/* The shapes of sloped tiles. A tile goes by its id, and must exist. */
#pragma once

#include "editor/project/project.h"

/* As the core has it in a cell with that turn. Its kind is JW_SLOPE_NONE for a square. */
JwSlope jw_slope_of(const JwProject *project, const JwAsset *tile, JwTurn turn);

/* That of the tile which shapes a place in a room. `tiles` is from jw_tiles_by_number. */
JwSlope jw_room_shape(const JwProject *project, const JwRoom *room, int column, int row,
                      GHashTable *tiles);

/* Whether a box that overlaps a cell is in its solid part. It is measured from the cell's corner.
 */
bool jw_shape_overlaps(const JwSlope *shape, JwBox box);

/* A square starts as a slope of 45 degrees, and is made solid if it has no solid face. */
void jw_project_set_slope(JwProject *project, int tile, int kind);

void jw_project_set_heights(JwProject *project, int tile, JwNumber left, JwNumber right);

/* The slope's thin end keeps its height. Gives NULL, or the reason why not, for the maker. */
char *jw_project_set_slope_angle(JwProject *project, int tile, JwNumber degrees);

/* The shape that carries the line on past the slope's thick end. If that end is higher than the
 * tile it goes in the same column, and otherwise in the next. */
JwSlope jw_slope_continued(const JwSlope *slope);

/* Keeps each slope's angle when the size of a tile has changed. */
void jw_project_scale_slopes(JwProject *project, int from);
