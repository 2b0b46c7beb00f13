/* Which objects overlap, and the Object Hit and Object Left flows that follow from it.
 *
 * Two objects meet if their hitboxes overlap at any moment of the frame, each being taken to go
 * straight and steadily from where it was to where it is. So no shot is too fast to hit. */
#pragma once

#include "runtime/core/objects.h"

/* Whether the other is on a layer that the object checks. */
bool jw_overlaps_notices(const JwGame *game, const JwObject *object, const JwObject *other);

/* Whether the type has an Object Hit flow that the other would start, or with JW_EVENT_LEFT an
 * Object Left flow. */
static inline bool jw_type_heeds(const JwPackType *type, JwEvent event, const JwPackType *other) {
  const JwFlows *all = &type->program.events[event];
  for (uint32_t i = 0; i < all->count; i++)
    if (!all->flows[i].filter || all->flows[i].filter == other->settings->part.name)
      return true;
  return false;
}

static inline bool jw_type_is_told_of(const JwPackType *type, const JwPackType *other) {
  return jw_type_heeds(type, JW_EVENT_HIT, other) || jw_type_heeds(type, JW_EVENT_LEFT, other);
}

/* Once a frame, after the Always flows. */
void jw_overlaps_step(JwGame *game);

/* For an object that is being killed before that step: it still meets the first thing in its way.
 */
void jw_overlaps_meet_on_way(JwGame *game, JwObject *object);

/* Forgets what all but the travellers overlap, as their location is being left. */
void jw_overlaps_leave(JwGame *game);
