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

static bool reserve(JwState *state, uint64_t object_count, uint64_t slot_count) {
  JwObject *objects = grown(state->objects, &state->object_capacity, object_count, sizeof *objects);
  if (!objects)
    return false;
  state->objects = objects;
  JwNumber *slots = grown(state->slots, &state->slot_capacity, slot_count, sizeof *slots);
  if (!slots)
    return false;
  state->slots = slots;
  return true;
}

JwObject *jw_state_add_object(JwState *state, const JwNumber *slots, uint32_t slot_count) {
  if (!reserve(state, (uint64_t)state->object_count + 1, (uint64_t)state->slot_count + slot_count))
    return NULL;
  JwObject *object = &state->objects[state->object_count++];
  *object = (JwObject){.generation = ++state->last_generation, .first_slot = state->slot_count};
  memcpy(jw_state_slots(state, object), slots, slot_count * sizeof *slots);
  state->slot_count += slot_count;
  return object;
}

JwObject *jw_state_object(const JwState *state, JwObjectRef ref) {
  if (ref.index >= state->object_count || state->objects[ref.index].generation != ref.generation)
    return NULL;
  return &state->objects[ref.index];
}

bool jw_state_copy(JwState *to, const JwState *from) {
  if (!reserve(to, from->object_count, from->slot_count))
    return false;
  JwState copy = *from;
  copy.objects = to->objects;
  copy.object_capacity = to->object_capacity;
  copy.slots = to->slots;
  copy.slot_capacity = to->slot_capacity;
  if (from->object_count) {
    memcpy(copy.objects, from->objects, from->object_count * sizeof *copy.objects);
    memcpy(copy.slots, from->slots, from->slot_count * sizeof *copy.slots);
  }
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

uint64_t jw_state_hash(const JwState *state) {
  uint64_t hash = mix_pair(1, state->frame, state->location);
  hash = mix_pair(hash, state->held, state->held_before);
  hash = mix_pair(hash, state->last_generation, state->object_count);
  for (uint32_t i = 0; i < state->object_count; i++) {
    const JwObject *object = &state->objects[i];
    hash = mix_pair(hash, object->generation, object->type);
    hash = mix_pair(hash, object->placement, object->flags);
    hash = mix_pair(hash, object->frames_run, object->first_slot);
  }
  for (uint32_t i = 0; i < state->slot_count; i++)
    hash = mix(hash, (uint64_t)state->slots[i]);
  return hash;
}

void jw_state_clear(JwState *state) {
  free(state->objects);
  free(state->slots);
  *state = (JwState){0};
}
