#include "runtime/core/physics/ramp.h"

#include "runtime/core/places/map.h"

/* The floor or the ceiling. Distances are outward from that side of the box as the step begins. */
typedef struct {
  unsigned side;
  bool is_touched, is_touched_slope; /* As the step begins. The rest is for where it ends. */
  int64_t room;
  bool is_slope;
  int64_t falls_away; /* How far the surface that it touched has gone from it. */
  int64_t steep_room; /* To what closes in too steeply to be followed. */
  JwBlock steep;
} Surface;

typedef struct {
  const JwMover *mover;
  unsigned side;
  JwBox from, to, area;
  int64_t distance;
  Surface floor, ceiling;
  JwBlock wall, tightest;
} Step;

static int64_t room_to(const Surface *surface, const JwBlock *block, JwBox box) {
  return surface->side == JW_SIDE_DOWN ? jw_block_top(block, box) - box.y - box.height
                                       : box.y - jw_block_bottom(block, box);
}

static bool is_in_line(const JwBlock *block, JwBox box) {
  return jw_boxes_share_lane(block->box, box, JW_SIDE_DOWN);
}

static void note_touch(Surface *surface, const JwBlock *block, JwBox box) {
  if (block->faces & surface->side && is_in_line(block, box) && !room_to(surface, block, box)) {
    surface->is_touched = true;
    surface->is_touched_slope |= block->slope != NULL;
  }
}

static void survey(const JwBlock *block, void *data) {
  Step *step = data;
  note_touch(&step->floor, block, step->from);
  note_touch(&step->ceiling, block, step->from);
  for (int edges = 0; edges < 4; edges++) {
    int64_t way = block->box.x + (edges & 1 ? block->box.width : 0) - step->from.x -
                  (edges & 2 ? step->from.width : 0);
    way = step->side == JW_SIDE_RIGHT ? way : -way;
    if (way > 0)
      step->distance = jw_least(step->distance, way);
  }
}

/* Gives whether the block is beyond that side of the box, or near enough to be stepped onto. */
static bool bounds(const Step *step, Surface *surface, const JwBlock *block) {
  int64_t before = room_to(surface, block, step->from), after = room_to(surface, block, step->to);
  bool is_new = !is_in_line(block, step->from);
  bool is_seam = is_new && surface->is_touched && (surface->is_touched_slope || block->slope);
  if (!(block->faces & surface->side) || before < (is_seam ? -JW_SEAM : 0))
    return false;
  bool is_steep = jw_slope_is_too_steep(block->slope, step->mover->object);
  if (!is_new && !before && !is_steep)
    surface->falls_away = jw_greatest(surface->falls_away, after);
  if (!is_in_line(block, step->to))
    return true;
  if (is_steep && after < before) {
    if (after < surface->steep_room) {
      surface->steep_room = after;
      surface->steep = *block;
    }
  } else if (after <= surface->room) {
    surface->is_slope = block->slope || (after == surface->room && surface->is_slope);
    surface->room = after;
  }
  return true;
}

/* The choice must not depend on the order in which blocks are found. */
static void keep_first(JwBlock *kept, const JwBlock *block) {
  if (!kept->faces || block->object < kept->object)
    *kept = *block;
}

static void fit(const JwBlock *block, void *data) {
  Step *step = data;
  bool is_new = !is_in_line(block, step->from);
  if ((is_new && !is_in_line(block, step->to)) || bounds(step, &step->floor, block))
    return;
  int64_t headroom = step->ceiling.room;
  if (bounds(step, &step->ceiling, block)) {
    if (step->ceiling.room < headroom)
      step->tightest = *block;
    else if (is_in_line(block, step->to) && room_to(&step->ceiling, block, step->to) == headroom)
      keep_first(&step->tightest, block);
  } else if (is_new && block->faces & step->side && room_to(&step->floor, block, step->from) < 0 &&
             room_to(&step->ceiling, block, step->from) < 0) {
    keep_first(&step->wall, block);
  }
}

/* How far down the box must go. Below 0 is up. */
static int64_t descent(const Step *step) {
  const Surface *floor = &step->floor;
  const JwMover *mover = step->mover;
  int64_t seam = floor->is_touched_slope || floor->is_slope ? JW_SEAM : 0;
  bool follows = floor->is_touched && floor->room <= floor->falls_away + seam &&
                 mover->object->body.follows_slopes && !mover->leaves_ground && !mover->stays_level;
  return jw_greatest(follows ? floor->room : jw_least(floor->room, 0), -step->ceiling.room);
}

/* Sets `box` unless something stops it. */
static JwContact try_step(Step step, int64_t distance, JwBox *box) {
  step.to = jw_box_moved(step.from, step.side, distance);
  jw_blocks_visit(step.mover, &step.area, fit, &step);
  int64_t down = descent(&step);
  if (step.wall.faces)
    return (JwContact){step.side, step.wall};
  if (down > step.floor.steep_room)
    return (JwContact){step.side, step.floor.steep, true};
  if (-down > step.ceiling.steep_room)
    return (JwContact){step.side, step.ceiling.steep, true};
  if (down > step.floor.room || (down && step.mover->stays_level))
    return (JwContact){step.side, step.tightest};
  *box = step.to;
  box->y += down;
  return (JwContact){0};
}

JwContact jw_ramp_step(const JwMover *mover, JwBox *box, unsigned side, int64_t *distance) {
  /* No one block moves it up or down by as much as this. */
  int64_t reach = mover->game->pack->tile_size * JW_ONE + JW_SEAM + 1;
  Step step = {mover,
               side,
               *box,
               .area = jw_box_grown(jw_box_swept(*box, side, *distance), 0, reach),
               .distance = *distance,
               .floor = {JW_SIDE_DOWN, .room = reach, .steep_room = reach},
               .ceiling = {JW_SIDE_UP, .room = reach, .steep_room = reach}};
  jw_blocks_visit(mover, &step.area, survey, &step);
  JwContact contact = try_step(step, step.distance, box);
  *distance = contact.side ? 0 : step.distance;
  /* The least move is tried first, as one that is stopped is mostly there already. */
  for (int64_t too_far = step.distance, trial = 1; too_far - *distance > 1;
       trial = *distance + (too_far - *distance) / 2) {
    JwContact nearer = try_step(step, trial, box);
    if (nearer.side) {
      contact = nearer;
      too_far = trial;
    } else {
      *distance = trial;
    }
  }
  return contact;
}
