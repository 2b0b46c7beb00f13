/* A run of words that can grow. All zeros is an empty one. */
#pragma once

#include "runtime/core/number.h"

typedef struct {
  int64_t *words;
  uint32_t count, capacity;
} JwPool;

/* Pointers into a pool go stale when it grows. False and NULL mean no memory, and no change. */
bool jw_pool_reserve(JwPool *pool, uint64_t count);

/* Adds words that are 0. */
int64_t *jw_pool_append(JwPool *pool, uint32_t count);

bool jw_pool_push(JwPool *pool, int64_t word);

/* Takes out `count` words, and closes the gap. */
void jw_pool_remove(JwPool *pool, uint32_t at, uint32_t count);

/* Sorts records of so many words, by their first word and then by each after it. */
void jw_pool_sort(JwPool *pool, uint32_t record_words);

/* In a sorted pool: where the first record that is not less than the key starts, or the count. */
uint32_t jw_pool_first_from(const JwPool *pool, const int64_t *key, uint32_t key_words,
                            uint32_t record_words);

/* `to` must have room. */
void jw_pool_copy(JwPool *to, const JwPool *from);

void jw_pool_clear(JwPool *pool);
