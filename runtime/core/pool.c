#include "runtime/core/pool.h"

#include <stdlib.h>
#include <string.h>

bool jw_pool_reserve(JwPool *pool, uint64_t count) {
  if (count <= pool->capacity)
    return true;
  uint64_t wanted = count + count / 2;
  int64_t *words = wanted < INT32_MAX / sizeof *words
                       ? realloc(pool->words, (size_t)wanted * sizeof *words)
                       : NULL;
  if (words)
    *pool = (JwPool){words, pool->count, (uint32_t)wanted};
  return words != NULL;
}

int64_t *jw_pool_append(JwPool *pool, uint32_t count) {
  if (!jw_pool_reserve(pool, (uint64_t)pool->count + count + !count))
    return NULL;
  pool->count += count;
  return memset(pool->words + pool->count - count, 0, count * sizeof *pool->words);
}

bool jw_pool_push(JwPool *pool, int64_t word) {
  int64_t *added = jw_pool_append(pool, 1);
  if (added)
    *added = word;
  return added != NULL;
}

void jw_pool_remove(JwPool *pool, uint32_t at, uint32_t count) {
  pool->count -= count;
  if (count)
    memmove(pool->words + at, pool->words + at + count, (pool->count - at) * sizeof *pool->words);
}

void jw_pool_copy(JwPool *to, const JwPool *from) {
  to->count = from->count;
  if (to->count)
    memcpy(to->words, from->words, to->count * sizeof *to->words);
}

void jw_pool_clear(JwPool *pool) {
  free(pool->words);
  *pool = (JwPool){0};
}
