#include "runtime/core/saves/records.h"

#include <string.h>

#include "runtime/core/saves/storage.h"
#include "runtime/core/texts.h"

#define MAGIC UINT32_C(0x5653574A) /* "JWSV" */

enum { WHOLE_SIZE = 4, SUM_SIZE = 8 };

static uint8_t *bytes_of(const JwSaveWriter *out) {
  return (uint8_t *)out->game->scratch[JW_SCRATCH_SAVES].words;
}

static void write_bytes(uint8_t *bytes, uint64_t value, int size) {
  for (int i = 0; bytes && i < size; i++)
    bytes[i] = (uint8_t)(value >> 8 * i);
}

uint8_t *jw_record_extend(JwSaveWriter *out, size_t size) {
  JwPool *room = &out->game->scratch[JW_SCRATCH_SAVES];
  out->failed = out->failed || size > JW_MAX_SAVE_SIZE - out->size ||
                !jw_pool_reserve(room, (out->size + size) / sizeof(int64_t) + 1);
  if (out->failed)
    return NULL;
  out->size += (uint32_t)size;
  if (out->record_start)
    write_bytes(bytes_of(out) + out->record_start - WHOLE_SIZE, out->size - out->record_start,
                WHOLE_SIZE);
  return bytes_of(out) + out->size - size;
}

void jw_record_put_whole(JwSaveWriter *out, uint32_t whole) {
  write_bytes(jw_record_extend(out, WHOLE_SIZE), whole, WHOLE_SIZE);
}

void jw_record_put_number(JwSaveWriter *out, JwNumber number) {
  write_bytes(jw_record_extend(out, sizeof number), (uint64_t)number, sizeof number);
}

static void put_text(JwSaveWriter *out, JwText text) {
  jw_record_put_whole(out, text.size);
  uint8_t *bytes = jw_record_extend(out, text.size);
  if (bytes)
    memcpy(bytes, text.bytes, text.size);
}

void jw_record_put_text(JwSaveWriter *out, JwValue text) {
  put_text(out, jw_game_text(out->game, text));
}

void jw_record_put_name(JwSaveWriter *out, const char *name) {
  put_text(out, (JwText){name, (uint32_t)strlen(name)});
}

JwSaveWriter jw_record_start_save(JwGame *game) {
  JwSaveWriter out = {game};
  jw_record_put_whole(&out, MAGIC);
  jw_record_put_whole(&out, JW_SAVE_VERSION);
  return out;
}

void jw_record_start(JwSaveWriter *out, JwRecordKind kind) {
  out->record_start = 0;
  write_bytes(jw_record_extend(out, 1), kind, 1);
  jw_record_put_whole(out, 0);
  out->record_start = out->size;
}

JwBlob jw_record_finish_save(JwSaveWriter *out) {
  out->record_start = 0;
  uint8_t *sum = jw_record_extend(out, SUM_SIZE);
  if (!sum)
    return (JwBlob){0};
  write_bytes(sum, jw_storage_sum(bytes_of(out), out->size - SUM_SIZE), SUM_SIZE);
  return (JwBlob){bytes_of(out), out->size};
}

JwSaveHealth jw_record_open_save(JwBlob save, JwReader *records) {
  *records = (JwReader){.failed = true};
  if (save.size < 2 * WHOLE_SIZE + SUM_SIZE)
    return save.size ? JW_SAVE_IS_DAMAGED : JW_SAVE_IS_MISSING;
  JwReader body = {.next = save.bytes, .end = save.bytes + save.size - SUM_SIZE};
  JwReader sum = {.next = body.end, .end = body.end + SUM_SIZE};
  if (jw_reader_u32(&body) != MAGIC ||
      jw_reader_bytes(&sum, SUM_SIZE) != jw_storage_sum(save.bytes, save.size - SUM_SIZE))
    return JW_SAVE_IS_DAMAGED;
  if (jw_reader_u32(&body) > JW_SAVE_VERSION)
    return JW_SAVE_IS_NEWER;
  *records = body;
  return JW_SAVE_IS_SOUND;
}

JwText jw_record_text(JwReader *record) {
  uint32_t size = jw_reader_u32(record);
  if (record->failed || !jw_reader_require(record, size <= (size_t)(record->end - record->next)))
    return (JwText){""};
  record->next += size;
  return (JwText){(const char *)record->next - size, size};
}

JwValue jw_record_name(JwReader *record) {
  JwText name = jw_record_text(record);
  return jw_value_of_text(name.bytes, name.size);
}

int jw_record_next(JwReader *records, JwReader *record) {
  int kind = records->failed ? 0 : (int)jw_reader_bytes(records, 1);
  JwText body = kind ? jw_record_text(records) : (JwText){""};
  *record = (JwReader){.next = (const uint8_t *)body.bytes,
                       .end = (const uint8_t *)body.bytes + body.size};
  return records->failed ? 0 : kind;
}
