#include "runtime/core/sweep.h"

/* The box and the grid as seen along one axis. A "line" is a column when moving along x. */
typedef struct {
  JwNumber origin, start, size; /* The start is measured from the grid's origin. */
  int64_t lines;
  size_t stride;
  unsigned backward, forward;
} Axis;

static Axis horizontal(const JwGround *ground, JwBox box) {
  return (Axis){ground->x, box.x - ground->x, box.width,    ground->grid->columns,
                1,         JW_SIDE_LEFT,      JW_SIDE_RIGHT};
}

static Axis vertical(const JwGround *ground, JwBox box) {
  return (Axis){ground->y,          box.y - ground->y,     box.height,
                ground->grid->rows, ground->grid->columns, JW_SIDE_UP,
                JW_SIDE_DOWN};
}

static bool line_has_face(const JwGround *ground, size_t line_offset, const Axis *across,
                          int64_t first, int64_t end, unsigned face) {
  for (int64_t i = first; i < end; i++)
    if (jw_ground_faces(ground, line_offset + (size_t)i * across->stride) & face)
      return true;
  return false;
}

static unsigned sweep_axis(const JwGround *ground, Axis along, Axis across, JwNumber *target) {
  JwNumber from = along.start, to = *target - along.origin;
  if (to == from)
    return 0;

  JwNumber cell = ground->grid->tile_size * JW_ONE;
  int64_t first = jw_greatest(jw_floor_divide(across.start, cell), 0);
  int64_t end = jw_least(jw_ceiling_divide(across.start + across.size, cell), across.lines);
  if (to > from) {
    int64_t line = jw_greatest(jw_ceiling_divide(from + along.size, cell), 0);
    for (; line < along.lines && line * cell < to + along.size; line++)
      if (line_has_face(ground, (size_t)line * along.stride, &across, first, end, along.forward)) {
        *target = along.origin + line * cell - along.size;
        return along.forward;
      }
  } else {
    int64_t line = jw_least(jw_floor_divide(from, cell), along.lines) - 1;
    for (; line >= 0 && (line + 1) * cell > to; line--)
      if (line_has_face(ground, (size_t)line * along.stride, &across, first, end, along.backward)) {
        *target = along.origin + (line + 1) * cell;
        return along.backward;
      }
  }
  return 0;
}

unsigned jw_sweep_across(const JwGround *ground, JwBox box, JwNumber *target) {
  return sweep_axis(ground, horizontal(ground, box), vertical(ground, box), target);
}

unsigned jw_sweep_down(const JwGround *ground, JwBox box, JwNumber *target) {
  return sweep_axis(ground, vertical(ground, box), horizontal(ground, box), target);
}

unsigned jw_sweep(const JwGrid *grid, JwBox *box, JwNumber x, JwNumber y) {
  const JwGround ground = {grid};
  unsigned sides = jw_sweep_across(&ground, *box, &x);
  box->x = x;
  sides |= jw_sweep_down(&ground, *box, &y);
  box->y = y;
  return sides;
}
