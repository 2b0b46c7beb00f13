#include "runtime/core/saves/storage.h"

#include <string.h>

enum { LONGEST_READABLE = 24 };

uint64_t jw_storage_sum(const void *bytes, size_t size) {
  uint64_t sum = UINT64_C(0xCBF29CE484222325);
  for (size_t i = 0; i < size; i++)
    sum = (sum ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
  return sum;
}

/* Its letters and digits let a person find the file, and its sum tells it from any other. */
static char *put_name(char *out, JwText name) {
  for (uint32_t i = 0, count = 0; i < name.size && count < LONGEST_READABLE; i++) {
    int letter = (uint8_t)name.bytes[i];
    letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      *out++ = (char)letter;
      count++;
    }
  }
  *out++ = '-';
  uint64_t sum = jw_storage_sum(name.bytes, name.size);
  for (int shift = 60; shift >= 0; shift -= 4)
    *out++ = "0123456789abcdef"[sum >> shift & 15];
  return out;
}

JwStorageKey jw_storage_key(JwText game, const JwText *slot) {
  JwStorageKey key = {""};
  char *out = put_name(key.text, game);
  *out++ = '.';
  if (slot)
    put_name(out, *slot);
  else
    memcpy(out, "stored", sizeof "stored");
  return key;
}

/* Each entry in a pool is these, with its bytes in whole words. */
enum { KEY, SIZE, BYTES };

static uint32_t entry_words(int64_t size) {
  return BYTES + (uint32_t)jw_ceiling_divide(size, sizeof(int64_t));
}

/* The pool's count if there is none. */
static uint32_t find(const JwPool *pool, const char *key) {
  uint32_t at = 0;
  for (JwValue wanted = jw_value_of(key); at < pool->count && pool->words[at + KEY] != wanted;)
    at += entry_words(pool->words[at + SIZE]);
  return at;
}

static JwBlob read_from_pool(void *data, const char *key) {
  const JwPool *pool = data;
  uint32_t at = find(pool, key);
  if (at == pool->count)
    return (JwBlob){0};
  return (JwBlob){(const uint8_t *)&pool->words[at + BYTES], (uint32_t)pool->words[at + SIZE]};
}

static bool write_to_pool(void *data, const char *key, JwBlob bytes) {
  JwPool *pool = data;
  uint32_t at = find(pool, key);
  uint32_t old_words = at < pool->count ? entry_words(pool->words[at + SIZE]) : 0;
  uint64_t count = (uint64_t)pool->count - old_words + (bytes.size ? entry_words(bytes.size) : 0);
  if (count * sizeof(int64_t) > JW_MAX_SAVES_IN_MEMORY_SIZE || !jw_pool_reserve(pool, count))
    return false;
  if (old_words)
    jw_pool_remove(pool, at, old_words);
  if (!bytes.size)
    return true;
  int64_t *entry = jw_pool_append(pool, entry_words(bytes.size));
  entry[KEY] = jw_value_of(key);
  entry[SIZE] = bytes.size;
  memcpy(entry + BYTES, bytes.bytes, bytes.size);
  return true;
}

JwStorage jw_storage_in_pool(JwPool *pool) {
  return (JwStorage){read_from_pool, write_to_pool, pool};
}
