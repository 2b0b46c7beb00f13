#include "runtime/core/reader.h"

#include <stdlib.h>
#include <string.h>

struct JwPackBlock {
  struct JwPackBlock *next;
  uint64_t items[];
};

bool jw_reader_require(JwReader *reader, bool condition) {
  reader->failed |= !condition;
  return !reader->failed;
}

static size_t bytes_left(const JwReader *reader) {
  return (size_t)(reader->end - reader->next);
}

uint64_t jw_reader_bytes(JwReader *reader, size_t size) {
  uint64_t value = 0;
  if (jw_reader_require(reader, size <= bytes_left(reader)))
    for (size_t i = 0; i < size; i++)
      value |= (uint64_t)*reader->next++ << (8 * i);
  return value;
}

uint32_t jw_reader_u32(JwReader *reader) {
  return (uint32_t)jw_reader_bytes(reader, 4);
}

uint32_t jw_reader_range(JwReader *reader, uint32_t least, uint32_t most) {
  uint32_t value = jw_reader_u32(reader);
  return jw_reader_require(reader, value >= least && value <= most) ? value : 0;
}

JwNumber jw_reader_number(JwReader *reader) {
  JwNumber number = (JwNumber)jw_reader_bytes(reader, 8);
  return jw_reader_require(reader, number == jw_number_limit(number)) ? number : 0;
}

void *jw_reader_allocate(JwReader *reader, uint64_t count, size_t item_size, size_t stored_size) {
  if (!jw_reader_require(reader, count <= bytes_left(reader) / stored_size &&
                                     count < SIZE_MAX / 2 / item_size))
    return NULL;
  /* One spare byte ends a text. */
  struct JwPackBlock *block = calloc(1, sizeof *block + (size_t)count * item_size + 1);
  if (!block) {
    reader->failed = true;
    return NULL;
  }
  block->next = reader->memory;
  reader->memory = block;
  return block->items;
}

void *jw_reader_array(JwReader *reader, uint32_t *count, size_t item_size) {
  uint32_t stored = jw_reader_u32(reader);
  void *items = jw_reader_allocate(reader, stored, item_size, 4);
  *count = items ? stored : 0;
  return items;
}

const char *jw_reader_text(JwReader *reader) {
  uint32_t length = jw_reader_u32(reader);
  char *text = jw_reader_allocate(reader, length, 1, 1);
  if (!text)
    return "";
  memcpy(text, reader->next, length);
  reader->next += length;
  return text;
}

void jw_reader_free_memory(struct JwPackBlock *memory) {
  while (memory) {
    struct JwPackBlock *next = memory->next;
    free(memory);
    memory = next;
  }
}
