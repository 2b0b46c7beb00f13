/* All that changes while a game is played, and nothing else.
 *
 * The state refers to the pack and to itself by index only, and holds no floating point. Copying
 * and hashing cost what is alive, whatever the size of the rooms. */
#pragma once

#include "runtime/core/buttons.h"
#include "runtime/core/call.h"
#include "runtime/core/pool.h"

enum {
  JW_OBJECT_COLLIDES_WITH_TILES = 1,
  JW_OBJECT_IN_COLLIDED = 2, /* Its Collided flows are running. */
};

struct JwObject {
  uint32_t generation; /* Never 0, and never used twice in one play. */
  uint32_t type;
  uint32_t placement; /* Its index among the room's objects. */
  uint32_t flags;
  uint32_t frames_run;
  uint32_t first_slot;
  uint32_t first_wait; /* See waits.h. */
};

/* Names an object for as long as it lives, and nothing after that. All zeros is nothing. */
typedef struct {
  uint32_t index, generation;
} JwObjectRef;

/* All zeros is an empty state. */
typedef struct {
  uint32_t frame, location, last_generation;
  JwButtons held, held_before;
  uint64_t random;
  JwObject *objects;
  uint32_t object_count, object_capacity;
  JwPool slots;
  JwPool waits;
  uint32_t wait_words, wait_count, first_unused_wait;
  JwPool stopped_flows; /* Those that were caught in an endless loop. */
} JwState;

/* Its slots are 0. Pointers into the state go stale. NULL means no memory. */
JwObject *jw_state_add_object(JwState *state, uint32_t slot_count);

/* NULL for an object that is gone. */
JwObject *jw_state_object(const JwState *state, JwObjectRef ref);

static inline JwNumber *jw_state_slots(const JwState *state, const JwObject *object) {
  return state->slots.words + object->first_slot;
}

/* Reuses the memory that `to` has. Gives false, with `to` unchanged, if there is none to be had. */
bool jw_state_copy(JwState *to, const JwState *from);

/* The same on every platform, within one version of Jumpwire. */
uint64_t jw_state_hash(const JwState *state);

/* From 0 up to `count`, which is not 0. Each is as likely as another. */
uint64_t jw_state_random(JwState *state, uint64_t count);

void jw_state_clear(JwState *state);
