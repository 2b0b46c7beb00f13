#include "runtime/core/physics/slide.h"

#include "runtime/core/physics/ramp.h"
#include "runtime/core/places/map.h"

/* The search for the first face in a straight line. */
typedef struct {
  JwBox box;
  unsigned side;
  int64_t gap; /* How far it can go. */
  JwContact contact;
  bool has_slope;
} Search;

static uint64_t steepness(const JwContact *contact) {
  return contact->is_aslant ? jw_magnitude(contact->block.slope->angle) : 0;
}

static uint64_t off_middle(const Search *search, const JwContact *contact) {
  JwBox a = search->box, b = contact->block.box;
  return jw_magnitude(jw_side_is_across(search->side) ? 2 * (a.y - b.y) + a.height - b.height
                                                      : 2 * (a.x - b.x) + a.width - b.width);
}

/* Of two that are met together: the more level, the more central, then a square or the older. */
static bool counts_more(const Search *search, const JwContact *a, const JwContact *b) {
  if (steepness(a) != steepness(b))
    return steepness(a) < steepness(b);
  if (off_middle(search, a) != off_middle(search, b))
    return off_middle(search, a) < off_middle(search, b);
  return a->block.object < b->block.object;
}

static void meet(const JwBlock *block, void *data) {
  Search *search = data;
  search->has_slope |= block->slope != NULL;
  JwNumber top = jw_block_top(block, search->box);
  JwBox solid = {block->box.x, top, block->box.width, jw_block_bottom(block, search->box) - top};
  int64_t gap = jw_box_gap(search->box, solid, search->side);
  if (!(block->faces & search->side) || gap < 0 || gap > search->gap)
    return;
  JwContact contact = {search->side, *block,
                       !jw_side_is_across(search->side) &&
                           jw_block_is_met_aslant(block, search->box, search->side)};
  if (gap < search->gap ||
      (search->contact.side && counts_more(search, &contact, &search->contact))) {
    search->gap = gap;
    search->contact = contact;
  }
}

/* Strides double while they meet no slope, so that a long way past nothing is quick. */
JwContact jw_slide(const JwMover *mover, JwBox *box, unsigned side, int64_t distance) {
  JwNumber cell = mover->game->pack->tile_size * JW_ONE;
  bool is_across = jw_side_is_across(side);
  JwContact contact = {0};
  for (int64_t stride = cell; distance && !contact.side;) {
    int64_t step = jw_least(stride, distance);
    Search search = {*box, side, step};
    JwBox area = jw_box_grown(jw_box_swept(*box, side, step), 0, is_across ? JW_SEAM + 1 : 0);
    jw_blocks_visit(mover, area, meet, &search);
    if (!is_across || !search.has_slope) {
      *box = jw_box_moved(*box, side, search.gap);
      contact = search.contact;
      distance -= step;
      stride = 2 * step;
    } else if (step > cell) {
      stride = cell;
    } else {
      contact = jw_ramp_step(mover, box, side, &step);
      distance -= step;
    }
  }
  return contact;
}
