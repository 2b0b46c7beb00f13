#include "runtime/core/texts.h"

#include <string.h>

#include "runtime/core/interpreter.h"

enum { LEAST_TO_TIDY = 1024, BYTES_IN_STEP = 64 };

JwText jw_game_text(const JwGame *game, JwValue value) {
  JwText text = jw_store_text(&game->pack->store, value);
  return text.size ? text : jw_store_text(&game->state.store, value);
}

JwList jw_game_list(const JwGame *game, JwValue value) {
  JwList list = jw_store_list(&game->pack->store, value);
  return list.count ? list : jw_store_list(&game->state.store, value);
}

static bool has_room_for(JwGame *game, size_t size) {
  game->steps += size / BYTES_IN_STEP;
  return game->state.store.entries.count + size / sizeof(int64_t) < JW_MAX_STORE_WORDS;
}

JwValue jw_game_make_text(JwGame *game, const char *bytes, size_t size) {
  return has_room_for(game, size) ? jw_store_add_text(&game->state.store, bytes, size) : 0;
}

JwValue jw_game_make_list(JwGame *game, const JwValue *items, size_t count) {
  return has_room_for(game, count * sizeof *items)
             ? jw_store_add_list(&game->state.store, items, count)
             : 0;
}

void *jw_texts_room(JwGame *game, size_t size) {
  JwPool *room = &game->scratch[JW_SCRATCH_VALUE];
  return jw_pool_reserve(room, size / sizeof(int64_t) + 1) ? room->words : NULL;
}

size_t jw_text_fitting(JwText text, size_t size) {
  if (text.size <= size)
    return text.size;
  while (size && (text.bytes[size] & 0xC0) == 0x80)
    size--;
  return size;
}

typedef struct {
  char *bytes;
  size_t used, most;
} Writing;

static void write_text(Writing *writing, JwText text) {
  size_t size = jw_text_fitting(text, writing->most - writing->used);
  memcpy(writing->bytes + writing->used, text.bytes, size);
  writing->used += size;
  if (size < text.size)
    writing->most = writing->used;
}

static void write_plain(Writing *writing, const char *text) {
  write_text(writing, (JwText){text, (uint32_t)strlen(text)});
}

static void write_item(Writing *writing, const JwGame *game, JwValue value, JwValueType type) {
  const JwObject *object = jw_state_object(&game->state, value);
  if (type == JW_VALUE_NUMBER)
    write_plain(writing, jw_number_format(value).text);
  else if (type == JW_VALUE_TRUTH)
    write_plain(writing, value ? "yes" : "no");
  else if (type != JW_VALUE_OBJECT)
    write_text(writing, jw_game_text(game, value));
  else if (object && object->name)
    write_text(writing, jw_game_text(game, object->name));
  else
    write_plain(writing, object ? jw_object_type(game, object)->name : "nothing");
}

JwText jw_value_text(const JwGame *game, JwValue value, JwValueType type, char *room, size_t size) {
  Writing writing = {room, 0, size - 1};
  JwList list = type & JW_LIST_OF ? jw_game_list(game, value) : (JwList){&value, 1};
  for (uint32_t i = 0; i < list.count && writing.used < writing.most; i++) {
    write_plain(&writing, i ? ", " : "");
    write_item(&writing, game, list.items[i], jw_item_type(type));
  }
  room[writing.used] = '\0';
  return (JwText){room, (uint32_t)writing.used};
}

typedef struct {
  JwGame *game;
  bool has_room;
} Tidying;

/* A number that happens to look like a text only keeps that text a while longer. */
static void keep_named(const void *words, size_t count, void *data) {
  Tidying *tidying = data;
  JwGame *game = tidying->game;
  for (size_t i = 0; i < count; i++) {
    JwValue value;
    memcpy(&value, (const char *)words + i * sizeof value, sizeof value);
    tidying->has_room &= jw_store_keep(&game->spare_store, &game->state.store, value);
  }
}

void jw_texts_tidy(JwGame *game) {
  JwState *state = &game->state;
  /* Tidying reads the whole state, so it waits until about as much has been made. */
  int64_t kept = state->store_words_kept;
  int64_t allowance = jw_least(kept + state->object_words, (JW_MAX_STORE_WORDS - kept) / 2);
  if (state->store.entries.count <= kept + allowance + LEAST_TO_TIDY)
    return;
  Tidying tidying = {game, true};
  jw_store_empty(&game->spare_store);
  jw_state_visit(state, keep_named, &tidying);
  jw_interpreter_visit(game, keep_named, &tidying);
  if (!tidying.has_room)
    return;
  JwStore untidy = state->store;
  state->store = game->spare_store;
  game->spare_store = untidy;
  state->store_words_kept = state->store.entries.count;
}
