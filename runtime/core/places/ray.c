#include "runtime/core/places/ray.h"

#include "runtime/core/nearby.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/places/map.h"
#include "runtime/core/places/proportion.h"

static JwBox bounds_of(JwRay ray) {
  return jw_box_stretched((JwBox){ray.x - 1, ray.y - 1, 2, 2}, ray.across, ray.down);
}

static uint64_t reach_of(const JwRayEnd *end) {
  return jw_magnitude(end->across) + jw_magnitude(end->down);
}

static void offer(JwRayEnd *end, JwRayEnd hit) {
  if (!end->is_hit || reach_of(&hit) < reach_of(end))
    *end = hit;
}

/* How far it has gone along one axis when it has gone `part` of its `whole` way along the other. */
static int64_t share_at(int64_t amount, int64_t part, int64_t whole) {
  return part ? jw_proportion(amount, (int64_t)jw_magnitude(part), (int64_t)jw_magnitude(whole))
              : 0;
}

/* A ray along one axis of a grid. A "line" is a column or a row. */
typedef struct {
  JwNumber start, cell;
  int64_t travel, lines;
  int64_t step; /* -1 or 1. */
} Axis;

/* The line that it is in after going so far. Until it passes an edge, it is in the line behind. */
static int64_t line_after(const Axis *axis, int64_t gone) {
  return jw_floor_divide(axis->start + gone - (axis->travel > 0), axis->cell);
}

/* How far it goes to the near edge of a line. */
static int64_t way_to(const Axis *axis, int64_t line) {
  return (line + (axis->step < 0)) * axis->cell - axis->start;
}

/* From `line` on, the first that the grid has. */
static int64_t first_from(const Axis *axis, int64_t line) {
  return axis->step > 0 ? jw_greatest(line, 0) : jw_least(line, axis->lines - 1);
}

static bool is_within(const Axis *axis, int64_t line, int64_t last) {
  return line >= 0 && line < axis->lines && (last - line) * axis->step >= 0;
}

typedef struct {
  JwGame *game;
  int64_t location;
  const JwGround *ground;
  JwRay ray;
} Cast;

/* How far inside a slope's line a point of its cell is. */
static int64_t depth_in(const JwSlope *slope, JwNumber x, JwNumber y) {
  return jw_slope_line(slope, x) - (slope->kind == JW_SLOPE_FLOOR ? slope->size - y : y);
}

/* Takes `end` from where the ray is in the cell, at x and y, to where it passes the line. */
static bool passes_slope(const JwSlope *slope, JwRay ray, JwNumber x, JwNumber y, JwRayEnd *end) {
  int64_t across = jw_between(ray.across - end->across, -x, slope->size - x);
  int64_t rest = ray.down - end->down;
  int64_t down = across == ray.across - end->across ? rest : share_at(ray.down, across, ray.across);
  if (down != jw_between(down, -y, slope->size - y)) {
    down = jw_between(down, -y, slope->size - y);
    across = share_at(ray.across, down, ray.down);
  }
  int64_t before = depth_in(slope, x, y), after = depth_in(slope, x + across, y + down);
  if (before > 0 || after <= 0)
    return false;
  end->across += share_at(across, before, after - before);
  end->down += share_at(down, before, after - before);
  return true;
}

/* `end` is where the ray comes into a square, by `face`, or with none where it starts. */
static bool is_stopped_in(const Cast *cast, JwRayEnd *end, unsigned face) {
  const JwGround *ground = cast->ground;
  cast->game->steps++;
  unsigned faces =
      jw_ground_faces(ground, (size_t)(end->row * ground->grid->columns + end->column));
  JwSquare square = {cast->location, (uint32_t)end->column, (uint32_t)end->row};
  const JwSlope *slope = faces ? jw_cells_slope(cast->game, square) : NULL;
  if (!slope)
    return faces & face;
  JwNumber size = slope->size;
  JwNumber x = jw_between(cast->ray.x + end->across - ground->x - end->column * size, 0, size);
  JwNumber y = jw_between(cast->ray.y + end->down - ground->y - end->row * size, 0, size);
  if (depth_in(slope, x, y) > 0)
    return faces & face;
  return faces & (slope->kind == JW_SLOPE_FLOOR ? JW_FACE_TOP : JW_FACE_BOTTOM) &&
         passes_slope(slope, cast->ray, x, y, end);
}

/* Goes column by column, each from the row where the last ended, so that no corner lets it by. */
static JwRayEnd cross_ground(const Cast *cast) {
  const JwGround *ground = cast->ground;
  const JwRay ray = cast->ray;
  JwNumber cell = ground->grid->tile_size * JW_ONE;
  const Axis x = {ray.x - ground->x, cell, ray.across, ground->grid->columns,
                  ray.across < 0 ? -1 : 1};
  const Axis y = {ray.y - ground->y, cell, ray.down, ground->grid->rows, ray.down < 0 ? -1 : 1};
  int64_t first = line_after(&x, 0), last = line_after(&x, ray.across);
  for (int64_t column = first_from(&x, first); is_within(&x, column, last); column += x.step) {
    int64_t across = column == first ? 0 : way_to(&x, column);
    int64_t down = share_at(ray.down, across, ray.across), row = line_after(&y, down);
    JwRayEnd end = {true, across, down, 0, column, row};
    unsigned face = column == first ? 0 : jw_side_across(x.step);
    if (is_within(&y, row, row) && is_stopped_in(cast, &end, face))
      return end;

    int64_t leaves =
        column == last ? ray.down : share_at(ray.down, way_to(&x, column + x.step), ray.across);
    cast->game->steps++;
    for (row = first_from(&y, row + y.step); is_within(&y, row, line_after(&y, leaves));
         row += y.step) {
      down = way_to(&y, row);
      end = (JwRayEnd){true, share_at(ray.across, down, ray.down), down, 0, column, row};
      if (is_stopped_in(cast, &end, jw_side_down(y.step)))
        return end;
    }
  }
  return (JwRayEnd){0};
}

void jw_ray_meet_faces(JwGame *game, const JwObject *caster, JwRay ray, JwRayEnd *end) {
  int64_t here = jw_object_whereabouts(game, caster);
  JwList met = jw_map_met_by(game, caster, bounds_of(ray));
  for (uint32_t i = 0; i < met.count; i++) {
    JwGround ground = jw_cells_ground(game, met.items[i], here);
    JwRayEnd hit = cross_ground(&(Cast){game, met.items[i], &ground, ray});
    hit.column = jw_map_own_line(game->pack, ground.x, hit.column);
    hit.row = jw_map_own_line(game->pack, ground.y, hit.row);
    if (hit.is_hit)
      offer(end, hit);
  }
}

/* Whether a ray from 0 that is at `place` is within a stretch, or on its edge and heading in. */
static bool heads_into(int64_t place, int64_t travel, JwNumber low, JwNumber size) {
  place -= travel < 0;
  return place >= low && place < low + size;
}

/* How far a ray from 0 goes to the near end of a stretch. False if it would not pass that end. */
static bool passes_edge(int64_t travel, JwNumber low, JwNumber size, int64_t *way) {
  *way = travel > 0 ? low : low + size;
  return travel > 0 ? *way >= 0 && *way < travel : *way <= 0 && *way > travel;
}

static JwRayEnd cross_box(JwRay ray, JwBox box) {
  box.x -= ray.x;
  box.y -= ray.y;
  JwRayEnd hit = {true};
  if (heads_into(0, ray.across, box.x, box.width) && heads_into(0, ray.down, box.y, box.height))
    return hit;
  if (passes_edge(ray.across, box.x, box.width, &hit.across)) {
    hit.down = share_at(ray.down, hit.across, ray.across);
    if (heads_into(hit.down, ray.down, box.y, box.height))
      return hit;
  }
  if (passes_edge(ray.down, box.y, box.height, &hit.down)) {
    hit.across = share_at(ray.across, hit.down, ray.down);
    if (heads_into(hit.across, ray.across, box.x, box.width))
      return hit;
  }
  return (JwRayEnd){0};
}

void jw_ray_meet_objects(JwGame *game, const JwObject *caster, int64_t type, JwRay ray,
                         JwRayEnd *end) {
  JwList near = jw_nearby_find(game, jw_object_whereabouts(game, caster), bounds_of(ray));
  for (uint32_t i = 0; i < near.count; i++) {
    const JwObject *object = jw_state_object(&game->state, near.items[i]);
    if (object == caster || (type != JW_NOWHERE && object->type != type))
      continue;
    JwRayEnd hit = cross_box(ray, jw_object_hitbox(object));
    hit.object = object->self;
    if (hit.is_hit)
      offer(end, hit);
  }
}
