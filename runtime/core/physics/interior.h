/* The quickest sweep: for a box that stays well inside one room whose faces are all flat and are as
 * they were painted. Its sides are above 0. Seeded tests hold it equal to that of sweep.h. */
#pragma once

#include "runtime/core/sweep.h"

/* All zeros is one that holds no box. */
typedef struct JwInterior {
  const uint8_t *faces;
  JwNumber width, height; /* Of as much of the room as jw_interior_line is exact for. */
  JwNumber cell;
  uint64_t reciprocal;
  int64_t columns;
} JwInterior;

enum { JW_RECIPROCAL_BITS = 50 };

JwInterior jw_interior_of(const JwGrid *grid);

/* The column or row that holds a position. A cell is a multiple of 64 millionths. */
static inline int64_t jw_interior_line(const JwInterior *interior, JwNumber position) {
  return (int64_t)(((uint64_t)position >> 6) * interior->reciprocal >> JW_RECIPROCAL_BITS);
}

/* Whether the box is inside both now and at (x, y). */
static inline bool jw_interior_holds(const JwInterior *interior, JwBox box, JwNumber x,
                                     JwNumber y) {
  JwNumber right = interior->width - box.width, bottom = interior->height - box.height;
  return (right | bottom) >= 0 && (uint64_t)box.x <= (uint64_t)right &&
         (uint64_t)x <= (uint64_t)right && (uint64_t)box.y <= (uint64_t)bottom &&
         (uint64_t)y <= (uint64_t)bottom;
}

/* Gives how much less far than `distance` an object's hitbox can go along one axis, or 0 if nothing
 * stops it. It adds the squares that it looks at to `steps`. A "line" is a column when it goes
 * across. Each caller has a copy that is made for its axis. */
__attribute__((always_inline)) static inline JwNumber
jw_interior_shortfall(const JwInterior *interior, const JwNumber *position, const JwBox *hitbox,
                      bool is_across, int64_t distance, uint64_t *steps) {
  int64_t back = distance >> 63;
  /* The last point within its leading edge. */
  JwNumber edge = is_across ? position[0] + hitbox->x + ((hitbox->width - 1) & ~back)
                            : position[1] + hitbox->y + ((hitbox->height - 1) & ~back);
  int64_t line = jw_interior_line(interior, edge);
  edge += distance;
  int64_t last_line = jw_interior_line(interior, edge);
  if (!is_across && line == last_line)
    return 0;
  JwNumber near = is_across ? position[1] + hitbox->y : position[0] + hitbox->x;
  int64_t first = jw_interior_line(interior, near);
  int64_t more =
      jw_interior_line(interior, near + (is_across ? hitbox->height : hitbox->width) - 1) - first;
  int64_t along = is_across ? 1 : interior->columns, aside = is_across ? interior->columns : 1;
  unsigned side = (is_across ? JW_SIDE_RIGHT : JW_SIDE_DOWN) >> (back & 1); /* Or its opposite. */
  /* Whether a walker enters a new column is hard to foresee, so that takes no branch. */
  int64_t enters = -(int64_t)(line != last_line);
  side &= (unsigned)enters;
  do {
    line += (back | 1) & enters;
    const uint8_t *square = &interior->faces[line * along + first * aside];
    /* Most boxes cover three squares or fewer, and those take no loop. */
    unsigned faces = square[0] | square[(more >> 1) * aside] | square[more * aside];
    if (__builtin_expect(more > 2, false))
      for (int64_t i = 1; i < more; i++)
        faces |= square[i * aside];
    *steps += (uint64_t)more + 1;
    if (faces & side)
      return edge + 1 + back - (line - back) * interior->cell;
  } while (line != last_line);
  return 0;
}
