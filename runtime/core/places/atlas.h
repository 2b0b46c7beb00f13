/* Finds the locations under a box of the map, without looking at all the rest.
 *
 * It is a tree of boxes, made when the pack loads. Box N holds boxes 2N and 2N + 1, and the last
 * half are the locations themselves, in an order that keeps near ones together. */
#pragma once

#include "runtime/core/pack.h"

/* Where it is on the map. */
JwBox jw_map_box(const JwPack *pack, int64_t location);

/* False means no memory. */
bool jw_atlas_make(JwPack *pack);

/* The next location that overlaps the box, in no useful order, or -1. `*at` starts as 1. */
int64_t jw_atlas_next(const JwPack *pack, JwBox box, uint32_t *at);
