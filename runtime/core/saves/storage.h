/* Where saved games are kept. The core has no files, so a shell offers it one of these.
 *
 * A key is made only of a-z, 0-9, dots and dashes, whatever the game and its slots are called, so
 * it is safe as the name of a file on any system. */
#pragma once

#include "runtime/core/part.h"

enum { JW_MAX_SAVE_SIZE = 16000000, JW_MAX_SAVES_IN_MEMORY_SIZE = 64000000 };

typedef struct JwStorage {
  /* Empty if there is none. The bytes last until the next call. */
  JwBlob (*read)(void *data, const char *key);
  /* All or nothing. With no bytes it deletes what is there, if anything is. */
  bool (*write)(void *data, const char *key, JwBlob bytes);
  void *data;
} JwStorage;

typedef struct {
  char text[96];
} JwStorageKey;

/* With a NULL `slot`, the key of what the game keeps by itself. A key never changes from one
 * release to the next, or its save would be lost. */
JwStorageKey jw_storage_key(JwText game, const JwText *slot);

/* Keeps everything in the pool, so jw_pool_clear deletes it all. */
JwStorage jw_storage_in_pool(JwPool *pool);

/* FNV-1a, for keys and checksums. Unlike the hash of a value, it must never change. */
uint64_t jw_storage_sum(const void *bytes, size_t size);
