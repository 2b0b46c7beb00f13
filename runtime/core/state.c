#include "runtime/core/state.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/core/hash.h"

enum { WORD = sizeof(int64_t) };

static size_t object_size(int64_t slot_count) {
  return sizeof(JwObject) + (size_t)slot_count * WORD;
}

/* All of an object but its capacity. */
static size_t state_size(int64_t slot_count) {
  return object_size(slot_count) - offsetof(JwObject, self);
}

static bool reserve_objects(JwState *state, int64_t count) {
  if (count <= state->object_capacity)
    return true;
  size_t wanted = (size_t)(count + count / 2);
  JwObject **objects = count <= 1 << JW_OBJECT_INDEX_BITS
                           ? realloc((void *)state->objects, wanted * sizeof(JwObject *))
                           : NULL;
  if (!objects)
    return false;
  for (size_t i = state->object_capacity; i < wanted; i++)
    objects[i] = NULL;
  state->objects = objects;
  state->object_capacity = (uint32_t)wanted;
  return true;
}

/* An object's memory stays at its index when it goes, so a steady game allocates nothing. */
static bool reserve_slots(JwState *state, int64_t index, int64_t slot_count) {
  JwObject *object = state->objects[index];
  if (object && object->capacity >= slot_count)
    return true;
  object = realloc(object, object_size(slot_count));
  if (object) {
    object->capacity = slot_count;
    state->objects[index] = object;
  }
  return object != NULL;
}

JwObject *jw_state_add_object(JwState *state, uint32_t slot_count) {
  JwPool *unused = &state->pools[JW_POOL_UNUSED];
  int64_t index = unused->count ? unused->words[unused->count - 1] : state->object_count;
  /* With room for every index among the unused, removing an object cannot fail. */
  if (!reserve_objects(state, index + 1) || !reserve_slots(state, index, slot_count) ||
      !jw_pool_reserve(unused, (uint64_t)state->object_count + 1))
    return NULL;
  if (unused->count)
    unused->count--;
  else
    state->object_count++;
  JwObject *object = state->objects[index];
  memset((char *)object + offsetof(JwObject, self), 0, state_size(slot_count));
  object->self = ++state->last_generation << JW_OBJECT_INDEX_BITS | index;
  object->slot_count = slot_count;
  state->object_words += (int64_t)(object_size(slot_count) / WORD);
  return object;
}

void jw_state_remove_object(JwState *state, JwObject *object) {
  jw_pool_push(&state->pools[JW_POOL_UNUSED], jw_object_index(object->self));
  state->object_words -= (int64_t)(object_size(object->slot_count) / WORD);
  memset((char *)object + offsetof(JwObject, self), 0, state_size(0));
}

void jw_state_reset(JwState *state) {
  memset((char *)state + offsetof(JwState, location), 0,
         offsetof(JwState, pools) - offsetof(JwState, location));
  for (int pool = 0; pool < JW_POOL_FIRST_LASTING; pool++)
    state->pools[pool].count = 0;
}

static bool reserve_for_copy(JwState *to, const JwState *from) {
  bool has_room = reserve_objects(to, from->object_count) &&
                  jw_pool_reserve(&to->pools[JW_POOL_UNUSED], (uint64_t)from->object_count) &&
                  jw_pool_reserve(&to->store.entries, from->store.entries.count) &&
                  jw_pool_reserve(&to->store.index, from->store.index.count);
  for (int pool = 0; has_room && pool < JW_POOL_COUNT; pool++)
    has_room = jw_pool_reserve(&to->pools[pool], from->pools[pool].count);
  for (int64_t i = 0; has_room && i < from->object_count; i++)
    has_room = reserve_slots(to, i, from->objects[i]->slot_count);
  return has_room;
}

bool jw_state_copy(JwState *to, const JwState *from) {
  if (!reserve_for_copy(to, from))
    return false;
  memcpy(to, from, offsetof(JwState, pools));
  for (int pool = 0; pool < JW_POOL_COUNT; pool++)
    jw_pool_copy(&to->pools[pool], &from->pools[pool]);
  jw_pool_copy(&to->store.entries, &from->store.entries);
  jw_pool_copy(&to->store.index, &from->store.index);
  to->store.count = from->store.count;
  for (int64_t i = 0; i < from->object_count; i++)
    memcpy((char *)to->objects[i] + offsetof(JwObject, self),
           (const char *)from->objects[i] + offsetof(JwObject, self),
           state_size(from->objects[i]->slot_count));
  return true;
}

void jw_state_visit(const JwState *state, JwWordVisitor *visit, void *data) {
  visit(state, offsetof(JwState, pools) / WORD, data);
  for (int64_t i = 0; i < state->object_count; i++)
    visit((const char *)state->objects[i] + offsetof(JwObject, self),
          state_size(state->objects[i]->slot_count) / WORD, data);
  for (int pool = 0; pool < JW_POOL_COUNT; pool++)
    visit(state->pools[pool].words, state->pools[pool].count, data);
}

static void mix_in(const void *words, size_t count, void *data) {
  uint64_t hash = *(uint64_t *)data, word;
  for (size_t i = 0; i < count; i++) {
    memcpy(&word, (const char *)words + i * WORD, WORD);
    hash = jw_hash_mix(hash, word);
  }
  *(uint64_t *)data = jw_hash_mix(hash, count);
}

/* A text or a list is a hash of its contents already, so the store adds nothing. */
uint64_t jw_state_hash(const JwState *state) {
  uint64_t hash = JW_HASH_START;
  jw_state_visit(state, mix_in, &hash);
  return hash;
}

/* A counter, scrambled. Its step is odd, so it passes every value before it repeats. */
static uint64_t next_random(JwState *state) {
  state->random += UINT64_C(0x9E3779B97F4A7C15);
  return jw_hash_mix(jw_hash_mix(jw_hash_mix(0, state->random ^ state->random >> 31), 0), 0);
}

uint64_t jw_state_random(JwState *state, uint64_t count) {
  /* The few draws that would favour the low answers are made again. */
  uint64_t draw, uneven = (0 - count) % count;
  do
    draw = next_random(state);
  while (draw < uneven);
  return draw % count;
}

void jw_state_clear(JwState *state) {
  for (uint32_t i = 0; i < state->object_capacity; i++)
    free(state->objects[i]);
  free((void *)state->objects);
  for (int pool = 0; pool < JW_POOL_COUNT; pool++)
    jw_pool_clear(&state->pools[pool]);
  jw_store_clear(&state->store);
  *state = (JwState){0};
}
