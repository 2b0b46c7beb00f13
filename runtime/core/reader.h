/* Reads little-endian values from bytes that may be damaged.
 *
 * The first fault sticks: from then on every read gives zero and every array is empty, so callers
 * read straight on and look at `failed` once. Nothing is allocated for a count that the remaining
 * bytes could not fill. */
#pragma once

#include "runtime/core/number.h"

typedef struct {
  const uint8_t *next, *end;
  bool failed;
  struct JwPackBlock *memory; /* All that was allocated, to be freed together. */
} JwReader;

/* Fails the reader unless the condition holds. Gives whether the reader is still sound. */
bool jw_reader_require(JwReader *reader, bool condition);

uint64_t jw_reader_bytes(JwReader *reader, size_t size);
uint32_t jw_reader_u32(JwReader *reader);
uint32_t jw_reader_range(JwReader *reader, uint32_t least, uint32_t most);
JwNumber jw_reader_number(JwReader *reader);
const char *jw_reader_text(JwReader *reader);

/* Zeroed room for `count` items, each of which takes at least `stored_size` of the bytes left.
 * Gives NULL once the reader has failed. */
void *jw_reader_allocate(JwReader *reader, uint64_t count, size_t item_size, size_t stored_size);

/* Reads a count and makes room for that many items of at least four stored bytes. */
void *jw_reader_array(JwReader *reader, uint32_t *count, size_t item_size);

void jw_reader_free_memory(struct JwPackBlock *memory);
