#include "runtime/core/physics/senses.h"

#include "runtime/core/places/squares.h"

/* A box that cannot go this far downhill is wedged. It is more than rounding leaves. */
#define WEDGED (JW_ONE / 100)

/* The corners that a way round may have to pass, on each side. */
enum { MOST_CORNERS = 16 };

static JwValue tile_of(const JwGame *game, const JwBlock *block) {
  if (block->object || !block->faces)
    return 0;
  uint32_t tile = jw_cells_solid_tile(game, block->square);
  int64_t layer =
      tile ? JW_NOWHERE : jw_square_find(game, block->square, (JwCellFilter){JW_ANY_LAYER});
  if (layer != JW_NOWHERE)
    tile = jw_cell_in(game, block->square, (uint32_t)layer).tile;
  return jw_tile_name(game->pack, tile);
}

JwTouched jw_contact_describe(const JwGame *game, const JwContact *contact) {
  JwTouched touched = {.tile = tile_of(game, &contact->block), .object = contact->block.object};
  if (contact->is_aslant) {
    const JwSlope *slope = contact->block.slope;
    return (JwTouched){slope->angle, slope->normal_x, slope->normal_y, touched.tile};
  }
  JwBox back = jw_box_moved((JwBox){0}, contact->side, -JW_ONE);
  touched.angle = back.x ? 90 * JW_ONE : 0;
  touched.normal_x = back.x;
  touched.normal_y = back.y;
  return touched;
}

JwContact jw_sense_contact(JwGame *game, const JwObject *object, unsigned side) {
  return jw_contact_at(&(JwMover){game, object}, jw_object_hitbox(object), side);
}

bool jw_sense_slips(JwGame *game, const JwObject *object, const JwContact *ground) {
  if (!ground->is_aslant || !jw_slope_is_too_steep(ground->block.slope, object))
    return false;
  const JwMover mover = {game, object, .stays_level = true};
  JwBox box = jw_object_hitbox(object);
  return !jw_slide(&mover, &box, jw_side_across(ground->block.slope->normal_x), WEDGED).side;
}

bool jw_sense_edge(JwGame *game, const JwObject *object, unsigned side) {
  const JwMover mover = {game, object};
  JwBox box = jw_object_hitbox(object);
  if (!jw_contact_at(&mover, box, JW_SIDE_DOWN).side)
    return false;
  jw_slide(&mover, &box, side, box.width);
  return !jw_contact_at(&mover, box, JW_SIDE_DOWN).side;
}

typedef struct {
  JwBox box;
  bool is_inside;
} Inside;

static void test_inside(const JwBlock *block, void *data) {
  Inside *test = data;
  JwBox box = test->box;
  test->is_inside |=
      block->faces == JW_FACES_ALL && jw_boxes_share_lane(box, block->box, JW_SIDE_DOWN) &&
      jw_block_top(block, box) < box.y + box.height && jw_block_bottom(block, box) > box.y;
}

bool jw_sense_solid(JwGame *game, const JwObject *object, JwBox box) {
  Inside test = {box};
  jw_blocks_visit(&(JwMover){game, object}, &box, test_inside, &test);
  return test.is_inside;
}

unsigned jw_sense_move(JwGame *game, const JwObject *object, int64_t *across, int64_t *down) {
  const JwMover mover = {game, object, .leaves_ground = *down < 0};
  JwBox from = jw_object_hitbox(object), box = from;
  unsigned sides =
      jw_slide(&mover, &box, jw_side_across(*across), (int64_t)jw_magnitude(*across)).side;
  sides |= jw_slide(&mover, &box, jw_side_down(*down), (int64_t)jw_magnitude(*down)).side;
  *across = box.x - from.x;
  *down = box.y - from.y;
  return sides;
}

/* How far the box must go `aside` to be clear of the block. */
static int64_t way_past(const JwBlock *block, JwBox box, unsigned aside) {
  switch (aside) {
  case JW_SIDE_LEFT:
    return box.x + box.width - block->box.x;
  case JW_SIDE_RIGHT:
    return block->box.x + block->box.width - box.x;
  case JW_SIDE_UP:
    return box.y + box.height - jw_block_top(block, box);
  default:
    return jw_block_bottom(block, box) - box.y;
  }
}

static int64_t step_aside(const JwMover *mover, unsigned side, int64_t distance, unsigned aside,
                          int64_t reach) {
  JwBox box = jw_object_hitbox(mover->object);
  int64_t total = 0;
  for (int corners = 0; corners < MOST_CORNERS; corners++) {
    JwBox trial = box;
    JwContact contact = jw_slide(mover, &trial, side, distance);
    if (!contact.side)
      return total;
    int64_t more = way_past(&contact.block, box, aside);
    if (!contact.block.faces || more <= 0 || more > reach - total ||
        jw_slide(mover, &box, aside, more).side)
      return 0;
    total += more;
  }
  return 0;
}

int64_t jw_sense_way_round(JwGame *game, const JwObject *object, unsigned side, int64_t distance,
                           int64_t reach) {
  const JwMover mover = {game, object, .leaves_ground = true};
  unsigned back = jw_side_is_across(side) ? JW_SIDE_UP : JW_SIDE_LEFT;
  int64_t before = step_aside(&mover, side, distance, back, reach);
  int64_t after = step_aside(&mover, side, distance, jw_side_opposite(back), reach);
  return before && (!after || before <= after) ? -before : after;
}
