/* Collision shapes as they are drawn in Tiled, and the faces and slope that come nearest. */
#pragma once

#include <stdbool.h>

#include "editor/project/turn.h"

typedef struct {
  double x, y;
} JwCorner;

/* A polygon. One with fewer than all faces is a one-way edge. */
typedef struct {
  GArray *corners; /* JwCorner. */
  unsigned faces;
} JwOutline;

GArray *jw_outlines_new(void);

/* Adds what was drawn on a tile of that size. False if nothing solid comes of it. */
bool jw_outlines_add(GArray *outlines, const GArray *corners, JwCorner size, bool is_line,
                     bool is_one_way);

/* Adds the part of a tile's outlines that lies in a cell, once the tile is turned and its corner
 * is put `at` a place in that cell. `size` is the tile's, after the turn. */
void jw_outlines_place(GArray *in_cell, int cell_size, const GArray *outlines, JwCorner size,
                       JwTurn turn, JwCorner at);

/* Clears `is_exact` if no faces or slope can be that shape. */
JwTileShape jw_outlines_shape(const GArray *in_cell, int cell_size, bool *is_exact);
