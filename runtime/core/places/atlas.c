#include "runtime/core/places/atlas.h"

typedef struct {
  int64_t rank, location;
  JwBox box;
} Branch;

enum { BRANCH_WORDS = sizeof(Branch) / sizeof(int64_t) };

JwBox jw_map_box(const JwPack *pack, int64_t location) {
  const JwPackLocation *known = &pack->locations[location];
  const JwGrid *grid = &pack->rooms[known->room].grid;
  JwNumber cell = pack->tile_size * JW_ONE;
  return (JwBox){known->x, known->y, grid->columns * cell, grid->rows * cell};
}

/* Its place along a curve that fills each quarter of the map before the next. */
static int64_t rank_of(JwBox box) {
  _Static_assert(JW_MAX_MAP_PLACE < 1 << 30, "A rank has 31 bits of x and of y");
  int64_t x = box.x / JW_ONE + JW_MAX_MAP_PLACE, y = box.y / JW_ONE + JW_MAX_MAP_PLACE, rank = 0;
  for (int bit = 0; bit < 31; bit++)
    rank |= ((x >> bit & 1) | (y >> bit & 1) << 1) << 2 * bit;
  return rank;
}

static JwBox box_round(JwBox a, JwBox b) {
  JwNumber x = jw_least(a.x, b.x), y = jw_least(a.y, b.y);
  return (JwBox){x, y, jw_greatest(a.x + a.width, b.x + b.width) - x,
                 jw_greatest(a.y + a.height, b.y + b.height) - y};
}

bool jw_atlas_make(JwPack *pack) {
  size_t count = pack->location_count;
  if (!jw_pool_reserve(&pack->atlas, (uint64_t)count * 2 * BRANCH_WORDS))
    return false;
  Branch *tree = (Branch *)pack->atlas.words;
  for (uint32_t i = 0; i < count; i++)
    tree[count + i] = (Branch){rank_of(jw_map_box(pack, i)), i, jw_map_box(pack, i)};
  jw_pool_sort(&(JwPool){(int64_t *)&tree[count], (uint32_t)count * BRANCH_WORDS}, BRANCH_WORDS);
  for (size_t at = count; at-- > 1;)
    tree[at].box = box_round(tree[2 * at].box, tree[2 * at + 1].box);
  return true;
}

/* The first branch after this one and all that it holds, or 0. */
static uint32_t past(uint32_t at) {
  while (at & 1)
    at /= 2;
  return at ? at + 1 : 0;
}

int64_t jw_atlas_next(const JwPack *pack, JwBox box, uint32_t *at) {
  const Branch *tree = (const Branch *)pack->atlas.words;
  while (*at) {
    const Branch *branch = &tree[*at];
    bool is_met = jw_boxes_overlap(branch->box, box), is_location = *at >= pack->location_count;
    *at = is_met && !is_location ? 2 * *at : past(*at);
    if (is_met && is_location)
      return branch->location;
  }
  return -1;
}
