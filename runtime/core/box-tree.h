/* Finds which of many boxes that stay still overlap another, without looking at all the rest.
 *
 * The tree lives in a pool. Add every box, finish it, and then search. Branch N holds branches 2N
 * and 2N + 1, and the last half are the boxes themselves, in an order that keeps near ones
 * together. */
#pragma once

#include "runtime/core/box.h"
#include "runtime/core/pool.h"

/* False means no memory. */
bool jw_box_tree_add(JwPool *tree, JwBox box, uint32_t item);
bool jw_box_tree_finish(JwPool *tree);

/* The next item whose box overlaps this one, in no useful order, or -1. `*at` starts as 1. */
int64_t jw_box_tree_next(const JwPool *tree, JwBox box, uint32_t *at);

#define JW_EACH_IN_BOX(item, tree, box)                                       \
  for (uint32_t item##_at = 1, item##_once = 1; item##_once; item##_once = 0) \
    for (int64_t item; ((item) = jw_box_tree_next(tree, box, &item##_at)) >= 0;)
