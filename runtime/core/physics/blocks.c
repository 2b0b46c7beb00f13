#include "runtime/core/physics/blocks.h"

#include "runtime/core/nearby.h"
#include "runtime/core/places/map.h"
#include "runtime/core/places/squares.h"

typedef struct {
  const JwMover *mover;
  const JwBox *area;
  JwBlockVisitor *visit;
  void *data;
  JwList met; /* The locations under the area, and under the row above it. */
} Search;

static void offer(const Search *search, const JwBlock *block) {
  if (block->faces && !(search->mover->drops && block->faces == JW_FACE_TOP))
    search->visit(block, search->data);
}

static bool has_tag_at(const Search *search, JwNumber x, JwNumber y, JwValue tag) {
  const JwGame *game = search->mover->game;
  JwNumber cell = game->pack->tile_size * JW_ONE;
  for (uint32_t i = 0; i < search->met.count; i++) {
    int64_t location = search->met.items[i];
    JwBox room = jw_map_box_from(game->pack, search->mover->object->location, location);
    if (jw_boxes_overlap(room, (JwBox){x, y, 1, 1}))
      return jw_square_has_tag(
          game,
          (JwSquare){location, (uint32_t)((x - room.x) / cell), (uint32_t)((y - room.y) / cell)},
          tag);
  }
  return false;
}

static void offer_slope(const Search *search, JwBlock block, const JwSlope *slope) {
  block.slope = slope;
  block.box.x += slope->from;
  block.box.width = slope->to - slope->from;
  if (block.box.width > 0)
    offer(search, &block);
}

static void offer_square(const Search *search, const JwBlock *block) {
  const JwGame *game = search->mover->game;
  JwValue tag = search->mover->object->body.stands_on;
  if (tag && jw_square_has_tag(game, block->square, tag) &&
      !has_tag_at(search, block->box.x + block->box.width / 2, block->box.y - 1, tag))
    offer(search, &(JwBlock){block->box, JW_FACE_TOP, .square = block->square});
  const JwSlope *slope =
      block->faces && game->pack->has_slopes ? jw_cells_slope(game, block->square) : NULL;
  if (slope)
    offer_slope(search, *block, slope);
  else
    offer(search, block);
}

/* How many of a grid's lines lie wholly before a position, which is measured from its corner. */
static int64_t lines_before(JwNumber position, uint32_t tile_size, uint32_t lines) {
  uint32_t pixels =
      (uint32_t)((uint64_t)jw_between(position, 0, lines * tile_size * JW_ONE) / JW_ONE);
  return pixels / tile_size;
}

/* One block is changed from square to square, as making each afresh takes several times as long. */
static void visit_squares(const Search *search, int64_t location) {
  const JwMover *mover = search->mover;
  JwGround ground = jw_cells_ground(mover->game, location, mover->object->location);
  uint32_t size = ground.grid->tile_size, columns = ground.grid->columns, rows = ground.grid->rows;
  JwNumber cell = size * JW_ONE, x = search->area->x - ground.x, y = search->area->y - ground.y;
  int64_t left = lines_before(x, size, columns), top = lines_before(y, size, rows);
  int64_t right = lines_before(x + search->area->width + cell - 1, size, columns);
  int64_t bottom = lines_before(y + search->area->height + cell - 1, size, rows);
  JwBlock block = {{0, 0, cell, cell}, .square.location = location};
  for (int64_t row = top; row < bottom && left < right; row++) {
    block.box.y = ground.y + row * cell;
    block.square.row = (uint32_t)row;
    mover->game->steps += (uint64_t)(right - left);
    if (mover->through && has_tag_at(search, search->area->x + search->area->width / 2,
                                     block.box.y + cell / 2, mover->through))
      continue;
    for (int64_t column = left; column < right; column++) {
      block.faces = jw_ground_faces(&ground, (size_t)(row * columns + column));
      if (!block.faces && !mover->object->body.stands_on)
        continue;
      block.box.x = ground.x + column * cell;
      block.square.column = (uint32_t)column;
      offer_square(search, &block);
    }
  }
}

static void offer_body(const JwObject *other, JwBox box, void *data) {
  const Search *search = data;
  const JwMover *mover = search->mover;
  if (other->self != mover->ignored && other->self != mover->object->body.dropping_from &&
      !(mover->pushes_solids && jw_body_can_be_pushed(other)))
    offer(search, &(JwBlock){box, jw_body_faces(other), .object = other->self});
}

void jw_blocks_visit(const JwMover *mover, const JwBox *area, JwBlockVisitor *visit, void *data) {
  JwGame *game = mover->game;
  JwBox with_row_above = jw_box_stretched(*area, 0, -(int64_t)game->pack->tile_size * JW_ONE);
  Search search = {mover, area, visit, data, jw_map_met_by(game, mover->object, with_row_above)};
  for (uint32_t i = 0; i < search.met.count; i++)
    visit_squares(&search, search.met.items[i]);
  if (game->state.largest_solid)
    jw_bodies_visit(game, mover->object, *area, offer_body, &search);
}

JwBox jw_body_seen_by(const JwGame *game, const JwObject *object, const JwObject *other) {
  JwBox box = jw_object_hitbox(other);
  JwBox room = jw_map_box_from(game->pack, object->location, other->location);
  return (JwBox){box.x + room.x, box.y + room.y, box.width, box.height};
}

typedef struct {
  const JwObject *object;
  JwBox area;
  JwBodyVisitor *visit;
  void *data;
} BodySearch;

static void offer_nearby(JwGame *game, const JwObject *other, void *data) {
  const BodySearch *search = data;
  JwBox box = jw_body_seen_by(game, search->object, other);
  if (other != search->object && jw_boxes_overlap(box, search->area))
    search->visit(other, box, search->data);
}

/* An object is in the location that holds its middle, so one next door may stick out into this. */
void jw_bodies_visit(JwGame *game, const JwObject *object, JwBox area, JwBodyVisitor *visit,
                     void *data) {
  JwNumber margin = game->state.largest_solid;
  JwList met = jw_map_met_by(game, object, jw_box_grown(area, margin, margin));
  BodySearch search = {object, area, visit, data};
  for (uint32_t i = 0; i < met.count; i++) {
    JwBox room = jw_map_box_from(game->pack, object->location, met.items[i]);
    JwBox there = {area.x - room.x, area.y - room.y, area.width, area.height};
    game->steps += 1 + jw_nearby_visit(game, met.items[i], there, offer_nearby, &search);
  }
}

static JwNumber left_in_cell(const JwBlock *block, JwBox box) {
  return box.x - block->box.x + block->slope->from;
}

/* How far short of its cell's far side a slope of that kind is, between the box's sides. */
static JwNumber lack(const JwBlock *block, JwBox box, int64_t kind) {
  if (!block->slope || block->slope->kind != kind)
    return 0;
  JwNumber left = left_in_cell(block, box);
  return block->box.height - jw_slope_height(block->slope, left, left + box.width);
}

JwNumber jw_block_top(const JwBlock *block, JwBox box) {
  return block->box.y + lack(block, box, JW_SLOPE_FLOOR);
}

JwNumber jw_block_bottom(const JwBlock *block, JwBox box) {
  return block->box.y + block->box.height - lack(block, box, JW_SLOPE_CEILING);
}

bool jw_block_is_met_aslant(const JwBlock *block, JwBox box, unsigned side) {
  if (!block->slope ||
      block->slope->kind != (side == JW_SIDE_DOWN ? JW_SLOPE_FLOOR : JW_SLOPE_CEILING))
    return false;
  JwNumber left = left_in_cell(block, box);
  return jw_slope_is_met_aslant(block->slope, left, left + box.width);
}
