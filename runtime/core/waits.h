/* Flows that are waiting. They are part of the state, and each belongs to an object.
 *
 * An object's waits are chained from the oldest, and go by their number, which is never 0. */
#pragma once

#include "runtime/core/state.h"

/* Every field is a word, so that the state copies and hashes waits without knowing of them. */
typedef struct {
  int64_t next;         /* The owner's next wait, or 0. */
  int64_t event, entry; /* Which flow it is. */
  int64_t wake_frame;   /* Of those that its owner has run, so it pauses with its owner. */
  int64_t resume_at;
  JwNumber registers[];
} JwWait;

/* It goes stale when another is added. */
JwWait *jw_waits_at(const JwState *state, uint32_t wait);

/* Makes room for a flow with up to `registers`, which must be the same all through a game. Gives 0
 * if too many are waiting. */
uint32_t jw_waits_add(JwState *state, JwObject *owner, uint32_t registers);

/* `previous` is the owner's wait before it, or 0. */
void jw_waits_remove(JwState *state, JwObject *owner, uint32_t previous, uint32_t wait);

bool jw_waits_hold_flow(const JwState *state, const JwObject *owner, uint32_t entry);
