#include "runtime/core/state.h"

#include <stdlib.h>
#include <string.h>

/* Gives NULL, leaving the items as they are, when there is no memory. */
static void *grown(void *items, uint32_t *capacity, uint64_t count, size_t item_size) {
  if (items && count <= *capacity)
    return items;
  uint64_t wanted = count + count / 2 + 1;
  void *larger = wanted < INT32_MAX / item_size ? realloc(items, (size_t)wanted * item_size) : NULL;
  if (larger)
    *capacity = (uint32_t)wanted;
  return larger;
}

static bool reserve_words(JwPool *pool, uint64_t count) {
  int64_t *words = grown(pool->words, &pool->capacity, count, sizeof *words);
  pool->words = words ? words : pool->words;
  return words != NULL;
}

static bool reserve_objects(JwState *state, uint64_t count) {
  JwObject *objects = grown(state->objects, &state->object_capacity, count, sizeof *objects);
  state->objects = objects ? objects : state->objects;
  return objects != NULL;
}

JwObject *jw_state_add_object(JwState *state, uint32_t slot_count) {
  uint32_t first_slot = state->slots.count;
  if (!reserve_objects(state, (uint64_t)state->object_count + 1) ||
      !jw_pool_append(&state->slots, slot_count))
    return NULL;
  JwObject *object = &state->objects[state->object_count++];
  *object = (JwObject){.generation = ++state->last_generation, .first_slot = first_slot};
  return object;
}

JwObject *jw_state_object(const JwState *state, JwObjectRef ref) {
  if (ref.index >= state->object_count || state->objects[ref.index].generation != ref.generation)
    return NULL;
  return &state->objects[ref.index];
}

/* `to` has room. */
static JwPool pool_copied(JwPool to, const JwPool *from) {
  to.count = from->count;
  if (to.count)
    memcpy(to.words, from->words, to.count * sizeof *to.words);
  return to;
}

bool jw_state_copy(JwState *to, const JwState *from) {
  if (!reserve_objects(to, from->object_count) || !reserve_words(&to->slots, from->slots.count) ||
      !reserve_words(&to->waits, from->waits.count) ||
      !reserve_words(&to->stopped_flows, from->stopped_flows.count))
    return false;
  JwState copy = *from;
  copy.objects = to->objects;
  copy.object_capacity = to->object_capacity;
  if (from->object_count)
    memcpy(copy.objects, from->objects, from->object_count * sizeof *copy.objects);
  copy.slots = pool_copied(to->slots, &from->slots);
  copy.waits = pool_copied(to->waits, &from->waits);
  copy.stopped_flows = pool_copied(to->stopped_flows, &from->stopped_flows);
  *to = copy;
  return true;
}

/* Each step can be undone, so two states that differ in one word never share a hash. */
static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
  return hash ^ hash >> 32;
}

static uint64_t mix_pair(uint64_t hash, uint32_t high, uint32_t low) {
  return mix(hash, (uint64_t)high << 32 | low);
}

static uint64_t mix_pool(uint64_t hash, const JwPool *pool) {
  for (uint32_t i = 0; i < pool->count; i++)
    hash = mix(hash, (uint64_t)pool->words[i]);
  return mix(hash, pool->count);
}

uint64_t jw_state_hash(const JwState *state) {
  uint64_t hash = mix_pair(1, state->frame, state->location);
  hash = mix_pair(hash, state->held, state->held_before);
  hash = mix_pair(hash, state->last_generation, state->object_count);
  hash = mix(hash, state->random);
  for (uint32_t i = 0; i < state->object_count; i++) {
    const JwObject *object = &state->objects[i];
    hash = mix_pair(hash, object->generation, object->type);
    hash = mix_pair(hash, object->placement, object->flags);
    hash = mix_pair(hash, object->frames_run, object->first_slot);
    hash = mix(hash, object->first_wait);
  }
  return mix_pool(mix_pool(mix_pool(hash, &state->slots), &state->waits), &state->stopped_flows);
}

/* A counter, scrambled. Its step is odd, so it passes every value before it repeats. */
static uint64_t next_random(JwState *state) {
  state->random += UINT64_C(0x9E3779B97F4A7C15);
  return mix(mix(mix(0, state->random ^ state->random >> 31), 0), 0);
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
  free(state->objects);
  free(state->slots.words);
  free(state->waits.words);
  free(state->stopped_flows.words);
  *state = (JwState){0};
}
