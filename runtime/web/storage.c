#include "runtime/web/storage.h"

#include "runtime/core/saves/saves.h"

#ifdef __wasm__
#define FROM_THE_PAGE(name) __attribute__((import_module("storage"), import_name(name)))
#else
#define FROM_THE_PAGE(name)
#endif

/* Gives the size of what is kept, and copies it only if it fits. */
FROM_THE_PAGE("read") uint32_t jw_web_read_item(const char *key, uint8_t *bytes, uint32_t room);
FROM_THE_PAGE("write") bool jw_web_write_item(const char *key, const uint8_t *bytes, uint32_t size);

static JwBlob read_item(void *data, const char *key) {
  JwPool *room = data;
  uint32_t size = jw_web_read_item(key, (uint8_t *)room->words, room->capacity * sizeof(int64_t));
  if (size > room->capacity * sizeof(int64_t)) {
    bool fits = size <= JW_MAX_SAVE_SIZE && jw_pool_reserve(room, size / sizeof(int64_t) + 1);
    /* Another tab may have replaced it meanwhile. */
    if (!fits || jw_web_read_item(key, (uint8_t *)room->words, size) != size)
      size = 0;
  }
  return (JwBlob){(const uint8_t *)room->words, size};
}

static bool write_item(void *data, const char *key, JwBlob bytes) {
  return jw_web_write_item(key, bytes.bytes, bytes.size);
}

const JwStorage *jw_web_storage(void) {
  static JwPool room;
  static const JwStorage storage = {read_item, write_item, &room};
  return &storage;
}

void jw_web_flush_saves(JwGame *game) {
  jw_saves_flush(game);
}
