#include "runtime/core/values.h"

#include <string.h>

#include "runtime/core/hash.h"

/* Values that name an entry have this bit and none above it. The lowest tells a list. */
#define ENTRY_BIT (INT64_C(1) << 59)

enum { VALUE, SIZE, CONTENTS, IS_LIST = 1, LEAST_INDEX = 16 };

static JwValue value_of(const void *contents, size_t size, int is_list) {
  if (!size)
    return 0;
  uint64_t hash = jw_hash_mix(JW_HASH_START, size);
  for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
    uint64_t word = 0;
    if (size - at < sizeof word)
      memcpy(&word, (const char *)contents + at, size - at);
    else
      memcpy(&word, (const char *)contents + at, sizeof word); /* Of a known size, it is quick. */
    hash = jw_hash_mix(hash, word);
  }
  hash = jw_hash_mix(hash, 0);
  return ENTRY_BIT | (JwValue)(hash >> 7 << 1) | is_list;
}

JwValue jw_value_of_text(const char *bytes, size_t size) {
  return value_of(bytes, size, 0);
}

JwValue jw_value_of(const char *text) {
  return value_of(text, strlen(text), 0);
}

/* A text's terminator is counted in. */
static uint32_t entry_words(int64_t size) {
  return CONTENTS + (uint32_t)(size / 8) + 1;
}

/* Where the value is in the index, or where it would go. */
static int64_t *index_word(const JwStore *store, JwValue value) {
  uint32_t mask = store->index.count - 1, at = (uint32_t)(value >> 1) & mask;
  while (store->index.words[at] && store->entries.words[store->index.words[at] - 1] != value)
    at = (at + 1) & mask;
  return &store->index.words[at];
}

static const int64_t *find(const JwStore *store, JwValue value) {
  if (value < ENTRY_BIT || !store->count)
    return NULL;
  int64_t start = *index_word(store, value);
  return start ? &store->entries.words[start - 1] : NULL;
}

static bool make_room_in_index(JwStore *store) {
  if (store->count < store->index.count / 2)
    return true;
  uint32_t size = store->index.count ? store->index.count * 2 : LEAST_INDEX;
  if (!jw_pool_reserve(&store->index, size))
    return false;
  store->index.count = 0;
  jw_pool_append(&store->index, size);
  for (uint32_t at = 0; at < store->entries.count;
       at += entry_words(store->entries.words[at + SIZE]))
    *index_word(store, store->entries.words[at]) = at + 1;
  return true;
}

static JwValue add(JwStore *store, JwValue value, const void *contents, size_t size) {
  if (!value || find(store, value))
    return value;
  uint32_t start = store->entries.count;
  int64_t *entry = size < INT32_MAX && make_room_in_index(store)
                       ? jw_pool_append(&store->entries, entry_words((int64_t)size))
                       : NULL;
  if (!entry)
    return 0;
  entry[VALUE] = value;
  entry[SIZE] = (int64_t)size;
  memcpy(entry + CONTENTS, contents, size);
  *index_word(store, value) = start + 1;
  store->count++;
  return value;
}

JwValue jw_store_add_text(JwStore *store, const char *bytes, size_t size) {
  return add(store, value_of(bytes, size, 0), bytes, size);
}

JwValue jw_store_add_list(JwStore *store, const JwValue *items, size_t count) {
  return add(store, value_of(items, count * sizeof *items, IS_LIST), items, count * sizeof *items);
}

JwText jw_store_text(const JwStore *store, JwValue value) {
  const int64_t *entry = value & IS_LIST ? NULL : find(store, value);
  return entry ? (JwText){(const char *)(entry + CONTENTS), (uint32_t)entry[SIZE]} : (JwText){""};
}

JwList jw_store_list(const JwStore *store, JwValue value) {
  const int64_t *entry = value & IS_LIST ? find(store, value) : NULL;
  return entry ? (JwList){entry + CONTENTS, (uint32_t)(entry[SIZE] / 8)} : (JwList){0};
}

JwValue jw_store_next(const JwStore *store, uint32_t *at) {
  if (*at >= store->entries.count)
    return 0;
  const int64_t *entry = &store->entries.words[*at];
  *at += entry_words(entry[SIZE]);
  return entry[VALUE];
}

static bool keep_entry(JwStore *to, const JwStore *from, JwValue value) {
  const int64_t *entry = find(from, value);
  return !entry || add(to, value, entry + CONTENTS, (size_t)entry[SIZE]);
}

bool jw_store_keep(JwStore *to, const JwStore *from, JwValue value) {
  if (find(to, value))
    return true;
  JwList list = jw_store_list(from, value);
  for (uint32_t i = 0; i < list.count; i++)
    if (!keep_entry(to, from, list.items[i]))
      return false;
  return keep_entry(to, from, value);
}

void jw_store_empty(JwStore *store) {
  store->entries.count = store->index.count = 0;
  store->count = 0;
}

void jw_store_clear(JwStore *store) {
  jw_pool_clear(&store->entries);
  jw_pool_clear(&store->index);
  store->count = 0;
}
