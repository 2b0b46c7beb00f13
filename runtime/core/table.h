/* A hash table of words that lives in a pool, so that the state copies and hashes it like any
 * other. It is empty, and costs nothing, whenever it holds nothing. No key is 0. */
#pragma once

#include "runtime/core/pool.h"

/* What is kept for the key, or else `usual`. */
int64_t jw_table_get(const JwPool *table, int64_t key, int64_t usual);

/* A value that is the usual one takes no room. False means no memory, and no change. */
bool jw_table_set(JwPool *table, int64_t key, int64_t value, int64_t usual);

/* Gives the next key from `*at`, which starts as 0, or 0 after the last. */
int64_t jw_table_next(const JwPool *table, uint32_t *at);

static inline int64_t jw_table_count(const JwPool *table) {
  return table->count ? table->words[0] : 0;
}
