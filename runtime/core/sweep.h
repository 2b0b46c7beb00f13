/* Moving a box against the solid faces of a room's cells.
 *
 * A box stops flush at the first face that its leading edge starts at or before and would pass.
 * Touching is not overlapping, faces that it starts beyond are ignored, and outside the grid
 * there are no cells. */
#pragma once

#include "runtime/core/box.h"

/* A face has the same bit as the direction of travel that it stops: a top face stops "down". */
enum {
  JW_FACE_BOTTOM = JW_SIDE_UP,
  JW_FACE_TOP = JW_SIDE_DOWN,
  JW_FACE_RIGHT = JW_SIDE_LEFT,
  JW_FACE_LEFT = JW_SIDE_RIGHT,
  JW_FACES_ALL = 15
};

typedef struct {
  uint32_t columns, rows, tile_size;
  const uint8_t *faces; /* Row by row. */
} JwGrid;

/* Moves the box toward (x, y), along x and then along y. Gives the sides that stopped it. */
unsigned jw_sweep(const JwGrid *grid, JwBox *box, JwNumber x, JwNumber y);

/* A grid that lies anywhere, and whose faces may have changed. */
typedef struct JwGround {
  const JwGrid *grid;
  JwNumber x, y;
  /* Asked in place of the grid's own faces, unless it is NULL. Squares count row by row. */
  unsigned (*faces_at)(const struct JwGround *ground, size_t square);
  const void *data;
  int64_t key; /* Like `data`, it is for `faces_at` alone. */
} JwGround;

static inline unsigned jw_ground_faces(const JwGround *ground, size_t square) {
  return ground->faces_at ? ground->faces_at(ground, square) : ground->grid->faces[square];
}

/* Half of a sweep: cuts `target` short where the box would be stopped, and gives the side or 0.
 * Doing so for several grounds, in any order, leaves the nearest stop. */
unsigned jw_sweep_across(const JwGround *ground, JwBox box, JwNumber *target);
unsigned jw_sweep_down(const JwGround *ground, JwBox box, JwNumber *target);
