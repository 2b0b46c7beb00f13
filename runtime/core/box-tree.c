#include "runtime/core/box-tree.h"

typedef struct {
  int64_t rank, item;
  JwBox box;
} Branch;

enum { BRANCH_WORDS = sizeof(Branch) / sizeof(int64_t), RANK_BITS = 31 };

/* Its place along a curve that fills each quarter of the plane before the next. */
static int64_t rank_of(JwBox box) {
  uint64_t middle = UINT64_C(1) << (RANK_BITS - 1), rank = 0;
  uint64_t x = (uint64_t)(box.x / JW_ONE) + middle, y = (uint64_t)(box.y / JW_ONE) + middle;
  for (int bit = 0; bit < RANK_BITS; bit++)
    rank |= ((x >> bit & 1) | (y >> bit & 1) << 1) << 2 * bit;
  return (int64_t)rank;
}

bool jw_box_tree_add(JwPool *tree, JwBox box, uint32_t item) {
  Branch *added = (Branch *)jw_pool_append(tree, BRANCH_WORDS);
  if (added)
    *added = (Branch){rank_of(box), item, box};
  return added != NULL;
}

static JwBox box_round(JwBox a, JwBox b) {
  JwNumber x = jw_least(a.x, b.x), y = jw_least(a.y, b.y);
  return (JwBox){x, y, jw_greatest(a.x + a.width, b.x + b.width) - x,
                 jw_greatest(a.y + a.height, b.y + b.height) - y};
}

bool jw_box_tree_finish(JwPool *tree) {
  size_t count = tree->count / BRANCH_WORDS;
  jw_pool_sort(tree, BRANCH_WORDS);
  if (!jw_pool_append(tree, tree->count))
    return false;
  Branch *all = (Branch *)tree->words;
  for (size_t at = 0; at < count; at++)
    all[count + at] = all[at];
  for (size_t at = count; at-- > 1;)
    all[at].box = box_round(all[2 * at].box, all[2 * at + 1].box);
  return true;
}

/* The first branch after this one and all that it holds, or 0. */
static uint32_t past(uint32_t at) {
  while (at & 1)
    at /= 2;
  return at ? at + 1 : 0;
}

int64_t jw_box_tree_next(const JwPool *tree, JwBox box, uint32_t *at) {
  uint32_t count = tree->count / BRANCH_WORDS / 2;
  while (*at && count) {
    const Branch *branch = (const Branch *)tree->words + *at;
    bool is_met = jw_boxes_overlap(branch->box, box), is_item = *at >= count;
    *at = is_met && !is_item ? 2 * *at : past(*at);
    if (is_met && is_item)
      return branch->item;
  }
  return -1;
}
