/* Waiting flows, and what nodes such as Once remember. */
#include "editor/replay/carrying.h"
#include "editor/replay/code-match.h"

enum { HEADER_WORDS = sizeof(JwWait) / sizeof(int64_t) };

void jw_carry_wait_pool(const JwCarrying *carrying) {
  const JwState *old = &carrying->old->state;
  JwState *state = &carrying->game->state;
  if (!old->wait_words)
    return;
  uint32_t count = (uint32_t)(old->pools[JW_POOL_WAITS].count / old->wait_words);
  state->wait_words = HEADER_WORDS + carrying->to->pack->most_kept_registers;
  state->pools[JW_POOL_WAITS].count = 0;
  jw_need_memory(jw_pool_append(&state->pools[JW_POOL_WAITS], count * state->wait_words));
  for (uint32_t wait = 1; wait <= count; wait++)
    memcpy(jw_waits_at(state, wait), jw_waits_at(old, wait),
           MIN(state->wait_words, old->wait_words) * sizeof(int64_t));
}

/* Nothing would start these again, so a loop in one would be lost for good. */
static bool comes_once(int64_t event) {
  return event == JW_EVENT_INITIALISE || event == JW_EVENT_ENTERED ||
         event == JW_EVENT_SCREEN_SHOWN || event == JW_EVENT_LOADED;
}

/* A flow is started by having it wait at its very beginning until the next frame. */
static void wait_at_start(JwWait *wait, const JwObject *owner, const JwFlow *flow) {
  wait->entry = wait->resume_at = flow->entry;
  wait->wake_frame = owner->frames_run + 1;
}

static bool carry_wait(const JwCarrying *carrying, JwCodeMatch *match, const JwObject *owner,
                       uint32_t number) {
  const JwWait *old = jw_waits_at(&carrying->old->state, number);
  JwWait *wait = jw_waits_at(&carrying->game->state, number);
  uint32_t count = carrying->to->pack->most_kept_registers;
  memset(wait->registers, 0, count * sizeof(JwNumber));
  if (!jw_code_match_wait(match, old, wait)) {
    const JwFlow *flow = comes_once(old->event) ? jw_code_match_flow(match, old) : NULL;
    if (!flow)
      return false;
    wait_at_start(wait, owner, flow);
    memcpy(wait->registers, old->registers, JW_TRIGGER_REGISTERS * sizeof(JwNumber));
  }
  for (uint32_t i = 0; i < count; i++)
    wait->registers[i] = jw_carry_word(carrying, wait->registers[i]);
  return true;
}

static void start_new_flows(const JwCarrying *carrying, JwCodeMatch *match, JwObject *object) {
  JwState *state = &carrying->game->state;
  const JwFlows *all = &jw_object_type(carrying->game, object)->program.events[JW_EVENT_INITIALISE];
  for (uint32_t i = 0; i < all->count; i++) {
    if (!jw_code_match_is_new(match, JW_EVENT_INITIALISE, &all->flows[i]) ||
        jw_waits_hold_flow(state, object, all->flows[i].entry))
      continue;
    uint32_t wait = jw_waits_add(state, object, carrying->to->pack->most_kept_registers);
    if (wait) {
      jw_waits_at(state, wait)->event = JW_EVENT_INITIALISE;
      wait_at_start(jw_waits_at(state, wait), object, &all->flows[i]);
    }
  }
}

void jw_carry_flows(JwCarrying *carrying, const JwObject *old, JwObject *object) {
  JwState *state = &carrying->game->state;
  JwCodeMatch **match = &carrying->matches[old->type];
  if (!*match)
    *match = jw_code_match_new(carrying->from, old->type, carrying->to, object->type);
  for (uint32_t slot = jw_pack_slot_count(jw_object_type(carrying->old, old));
       slot < old->slot_count; slot++)
    if (jw_code_match_memory(*match, slot))
      object->slots[jw_code_match_memory(*match, slot)] = old->slots[slot];
  for (uint32_t previous = 0, wait = (uint32_t)object->first_wait, next; wait; wait = next) {
    next = (uint32_t)jw_waits_at(state, wait)->next;
    if (carry_wait(carrying, *match, object, wait))
      previous = wait;
    else
      jw_waits_remove(state, object, previous, wait);
  }
  if (object->flags & JW_OBJECT_IS_INITIALISED)
    start_new_flows(carrying, *match, object);
}
