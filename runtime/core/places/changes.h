/* A hash table of words that lives in a pool, so that the state copies and hashes it like any
 * other. It is empty, and costs nothing, whenever it holds nothing. Keys are above 0. */
#pragma once

#include "runtime/core/pool.h"

enum { JW_MAX_CELL_CHANGES = 250000 };

/* What is kept for the key, or else `usual`. */
int64_t jw_changes_get(const JwPool *table, int64_t key, int64_t usual);

/* A value that is the usual one takes no room. False past the limit, with no change. */
bool jw_changes_set(JwPool *table, int64_t key, int64_t value, int64_t usual);

/* Gives the next key from `*at`, which starts as 0, or 0 after the last. */
int64_t jw_changes_next(const JwPool *table, uint32_t *at);
