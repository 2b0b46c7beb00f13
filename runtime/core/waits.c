#include "runtime/core/waits.h"

#include <string.h>

#include "runtime/core/bounds.h"

enum { HEADER_WORDS = sizeof(JwWait) / sizeof(int64_t) };

JwWait *jw_waits_at(const JwState *state, uint32_t wait) {
  return (JwWait *)&state->pools[JW_POOL_WAITS].words[(size_t)(wait - 1) * state->wait_words];
}

static uint32_t take_unused(JwState *state) {
  JwPool *waits = &state->pools[JW_POOL_WAITS];
  uint32_t wait = (uint32_t)state->first_unused_wait;
  if (wait) {
    state->first_unused_wait = jw_waits_at(state, wait)->next;
    return wait;
  }
  bool grew = waits->count + state->wait_words <= JW_MAX_WAITING_WORDS &&
              jw_pool_append(waits, (uint32_t)state->wait_words);
  return grew ? (uint32_t)(waits->count / state->wait_words) : 0;
}

static void link_after(const JwState *state, JwObject *owner, uint32_t previous, uint32_t wait) {
  if (previous)
    jw_waits_at(state, previous)->next = wait;
  else
    owner->first_wait = wait;
}

uint32_t jw_waits_add(JwState *state, JwObject *owner, uint32_t registers) {
  state->wait_words = HEADER_WORDS + registers;
  uint32_t added = owner->wait_count < JW_MAX_WAITS ? take_unused(state) : 0;
  if (added) {
    memset(jw_waits_at(state, added), 0, state->wait_words * sizeof(int64_t));
    link_after(state, owner, (uint32_t)owner->last_wait, added);
    owner->last_wait = added;
    owner->wait_count++;
    state->wait_count++;
  }
  return added;
}

void jw_waits_remove(JwState *state, JwObject *owner, uint32_t previous, uint32_t wait) {
  link_after(state, owner, previous, (uint32_t)jw_waits_at(state, wait)->next);
  if (owner->last_wait == wait)
    owner->last_wait = previous;
  owner->wait_count--;
  jw_waits_at(state, wait)->next = state->first_unused_wait;
  state->first_unused_wait = wait;
  if (--state->wait_count == 0) {
    state->pools[JW_POOL_WAITS].count = 0;
    state->first_unused_wait = 0;
  }
}

bool jw_waits_hold_flow(const JwState *state, const JwObject *owner, uint32_t entry) {
  uint32_t wait = (uint32_t)owner->first_wait;
  while (wait && jw_waits_at(state, wait)->entry != entry)
    wait = (uint32_t)jw_waits_at(state, wait)->next;
  return wait != 0;
}
