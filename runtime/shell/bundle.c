#include "runtime/shell/bundle.h"

#include <string.h>

#include "runtime/core/reader.h"

enum { MAGIC_SIZE = sizeof JW_BUNDLE_MAGIC - 1, END_SIZE = JW_PART_COUNT * 4 + 4 + MAGIC_SIZE };

/* FNV-1a. */
uint32_t jw_bundle_checksum(const uint8_t *bytes, size_t size) {
  uint32_t sum = UINT32_C(2166136261);
  for (size_t i = 0; i < size; i++)
    sum = (sum ^ bytes[i]) * UINT32_C(16777619);
  return sum;
}

bool jw_bundle_find(JwBundle *bundle, const uint8_t *bytes, size_t size) {
  if (size < END_SIZE || memcmp(bytes + size - MAGIC_SIZE, JW_BUNDLE_MAGIC, MAGIC_SIZE) != 0)
    return false;
  const uint8_t *end = bytes + size - END_SIZE;
  JwReader reader = {.next = end, .end = bytes + size};
  uint64_t total = 0;
  for (int part = 0; part < JW_PART_COUNT; part++) {
    bundle->sizes[part] = jw_reader_u32(&reader);
    total += bundle->sizes[part];
  }
  if (total > size - END_SIZE || bundle->sizes[JW_PART_ICON] != JW_ICON_SIZE)
    return false;
  const uint8_t *start = end - total, *next = start;
  for (int part = 0; part < JW_PART_COUNT; next += bundle->sizes[part++])
    bundle->parts[part] = next;
  return jw_reader_u32(&reader) == jw_bundle_checksum(start, (size_t)total);
}
