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

static bool is_less(const int64_t *a, const int64_t *b, size_t words) {
  size_t i = 0;
  while (i + 1 < words && a[i] == b[i])
    i++;
  return a[i] < b[i];
}

static void swap(int64_t *a, int64_t *b, size_t words) {
  for (size_t i = 0; i < words; i++) {
    int64_t word = a[i];
    a[i] = b[i];
    b[i] = word;
  }
}

static void sift_down(int64_t *heap, size_t at, size_t count, size_t words) {
  for (size_t child; (child = 2 * at + 1) < count; at = child) {
    child += child + 1 < count && is_less(&heap[child * words], &heap[(child + 1) * words], words);
    if (!is_less(&heap[at * words], &heap[child * words], words))
      return;
    swap(&heap[at * words], &heap[child * words], words);
  }
}

/* A heapsort, because qsort may allocate, and a steady frame does not. */
void jw_pool_sort(JwPool *pool, uint32_t record_words) {
  size_t count = pool->count / record_words;
  for (size_t at = count / 2; at-- > 0;)
    sift_down(pool->words, at, count, record_words);
  while (count-- > 1) {
    swap(pool->words, &pool->words[count * record_words], record_words);
    sift_down(pool->words, 0, count, record_words);
  }
}

uint32_t jw_pool_first_from(const JwPool *pool, const int64_t *key, uint32_t key_words,
                            uint32_t record_words) {
  size_t low = 0, high = pool->count / record_words;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (is_less(&pool->words[middle * record_words], key, key_words))
      low = middle + 1;
    else
      high = middle;
  }
  return (uint32_t)(low * record_words);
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
