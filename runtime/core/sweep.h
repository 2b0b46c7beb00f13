/* Moving a box against the solid faces of a room's cells.
 *
 * A box stops flush at the first face that its leading edge starts at or before and would pass.
 * Touching is not overlapping, faces that it starts beyond are ignored, and outside the grid
 * there are no cells. y grows downward. */
#pragma once

#include "runtime/core/number.h"

/* A face has the same bit as the direction of travel that it stops: a top face stops "down". */
enum { JW_SIDE_UP = 1, JW_SIDE_DOWN = 2, JW_SIDE_LEFT = 4, JW_SIDE_RIGHT = 8 };
enum {
  JW_FACE_BOTTOM = JW_SIDE_UP,
  JW_FACE_TOP = JW_SIDE_DOWN,
  JW_FACE_RIGHT = JW_SIDE_LEFT,
  JW_FACE_LEFT = JW_SIDE_RIGHT,
  JW_FACES_ALL = 15
};

typedef struct {
  JwNumber x, y, width, height;
} JwBox;

typedef struct {
  uint32_t columns, rows, tile_size;
  const uint8_t *faces; /* Row by row. */
} JwGrid;

/* Moves the box toward (x, y), along x and then along y. Gives the sides that stopped it. */
unsigned jw_sweep(const JwGrid *grid, JwBox *box, JwNumber x, JwNumber y);
