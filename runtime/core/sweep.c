#include "runtime/core/sweep.h"

/* The box and the grid as seen along one axis. A "line" is a column when moving along x. */
typedef struct {
  JwNumber start, size;
  int64_t lines;
  size_t stride;
} Axis;

static bool line_has_face(const JwGrid *grid, size_t line_offset, const Axis *across, int64_t first,
                          int64_t end, unsigned face) {
  for (int64_t i = first; i < end; i++)
    if (grid->faces[line_offset + (size_t)i * across->stride] & face)
      return true;
  return false;
}

static unsigned sweep_axis(const JwGrid *grid, Axis *along, const Axis *across, JwNumber target,
                           unsigned backward, unsigned forward) {
  JwNumber from = along->start;
  if (target == from)
    return 0;
  along->start = target;

  JwNumber cell = grid->tile_size * JW_ONE;
  int64_t first = jw_greatest(jw_floor_divide(across->start, cell), 0);
  int64_t end = jw_least(jw_ceiling_divide(across->start + across->size, cell), across->lines);
  if (target > from) {
    int64_t line = jw_greatest(jw_ceiling_divide(from + along->size, cell), 0);
    for (; line < along->lines && line * cell < target + along->size; line++)
      if (line_has_face(grid, (size_t)line * along->stride, across, first, end, forward)) {
        along->start = line * cell - along->size;
        return forward;
      }
  } else {
    int64_t line = jw_least(jw_floor_divide(from, cell), along->lines) - 1;
    for (; line >= 0 && (line + 1) * cell > target; line--)
      if (line_has_face(grid, (size_t)line * along->stride, across, first, end, backward)) {
        along->start = (line + 1) * cell;
        return backward;
      }
  }
  return 0;
}

unsigned jw_sweep(const JwGrid *grid, JwBox *box, JwNumber x, JwNumber y) {
  Axis horizontal = {box->x, box->width, grid->columns, 1};
  Axis vertical = {box->y, box->height, grid->rows, grid->columns};
  unsigned sides = sweep_axis(grid, &horizontal, &vertical, x, JW_SIDE_LEFT, JW_SIDE_RIGHT);
  sides |= sweep_axis(grid, &vertical, &horizontal, y, JW_SIDE_UP, JW_SIDE_DOWN);
  box->x = horizontal.start;
  box->y = vertical.start;
  return sides;
}
