#include "runtime/core/physics/slide.h"

#include "runtime/core/physics/ramp.h"
#include "runtime/core/places/map.h"

/* The search for the first face in a straight line. */
typedef struct {
  const JwBox *box;
  unsigned side;
  int64_t gap; /* How far it can go. */
  JwContact *contact;
  bool has_slope;
} Search;

static uint64_t steepness(const JwBlock *block, bool is_aslant) {
  return is_aslant ? jw_magnitude(block->slope->angle) : 0;
}

static uint64_t off_middle(const Search *search, const JwBlock *block) {
  const JwBox *a = search->box, *b = &block->box;
  return jw_magnitude(jw_side_is_across(search->side) ? 2 * (a->y - b->y) + a->height - b->height
                                                      : 2 * (a->x - b->x) + a->width - b->width);
}

/* Of two that are met together: the more level, the more central, then a square or the older. */
static bool counts_more(const Search *search, const JwBlock *block, bool is_aslant) {
  const JwBlock *other = &search->contact->block;
  if (steepness(block, is_aslant) != steepness(other, search->contact->is_aslant))
    return steepness(block, is_aslant) < steepness(other, search->contact->is_aslant);
  if (off_middle(search, block) != off_middle(search, other))
    return off_middle(search, block) < off_middle(search, other);
  return block->object < other->object;
}

static void meet(const JwBlock *block, void *data) {
  Search *search = data;
  search->has_slope |= block->slope != NULL;
  JwBox solid = block->box;
  if (block->slope) {
    solid.y = jw_block_top(block, *search->box);
    solid.height = jw_block_bottom(block, *search->box) - solid.y;
  }
  int64_t gap = jw_box_gap(*search->box, solid, search->side);
  if (!(block->faces & search->side) || gap < 0 || gap > search->gap)
    return;
  bool is_aslant = block->slope && !jw_side_is_across(search->side) &&
                   jw_block_is_met_aslant(block, *search->box, search->side);
  if (gap < search->gap || (search->contact->side && counts_more(search, block, is_aslant))) {
    search->gap = gap;
    search->contact->side = search->side;
    search->contact->block = *block;
    search->contact->is_aslant = is_aslant;
  }
}

/* Strides double while they meet no slope, so that a long way past nothing is quick. */
JwContact jw_slide(const JwMover *mover, JwBox *box, unsigned side, int64_t distance) {
  static const JwContact none;
  const JwPack *pack = mover->game->pack;
  JwNumber cell = pack->tile_size * JW_ONE;
  bool is_across = jw_side_is_across(side);
  JwNumber seam = is_across && pack->has_slopes ? JW_SEAM + 1 : 0;
  JwContact contact = none;
  for (int64_t stride = cell; distance && !contact.side;) {
    int64_t step = jw_least(stride, distance);
    Search search = {box, side, step, &contact};
    JwBox area = jw_box_grown(jw_box_swept(*box, side, step), 0, seam);
    jw_blocks_visit(mover, &area, meet, &search);
    if (!is_across || !search.has_slope) {
      *(is_across ? &box->x : &box->y) +=
          side & (JW_SIDE_UP | JW_SIDE_LEFT) ? -search.gap : search.gap;
      distance -= step;
      stride = 2 * step;
    } else if (step > cell) {
      contact = none;
      stride = cell;
    } else {
      contact = jw_ramp_step(mover, box, side, &step);
      distance -= step;
    }
  }
  return contact;
}
