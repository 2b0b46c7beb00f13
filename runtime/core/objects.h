/* One object's life: being made, placed and destroyed, and its variables. */
#pragma once

#include "runtime/core/nearby.h"

/* With no `slots` it starts as its type does. It takes no turn yet. NULL means no memory. */
JwObject *jw_object_new(JwGame *game, uint32_t type, const JwNumber *slots, int64_t location);

/* Runs its On Start flows, unless they have run. */
void jw_object_initialise(JwGame *game, JwObject *object);

/* Makes an object that takes its turn last, and has yet to be initialised. NULL past the limit. */
JwObject *jw_object_add(JwGame *game, uint32_t type, int64_t location, JwNumber x, JwNumber y);

/* Whether, once destroyed, it is left out when its room is entered again. */
bool jw_object_stays_gone(const JwGame *game, const JwObject *object);

/* Runs its Destroyed flows, and then it is gone. */
void jw_object_destroy(JwGame *game, JwObject *object);

/* It is gone, with no flow run and nothing remembered. */
void jw_object_drop(JwGame *game, JwObject *object);

/* Sets its position, pushing nothing. It still meets the objects on its way. physics/moves.h has
 * the moves that can be stopped. */
static inline void jw_object_put(JwGame *game, JwObject *object, JwNumber x, JwNumber y) {
  object->slots[JW_SLOT_X] = jw_number_limit(x);
  object->slots[JW_SLOT_Y] = jw_number_limit(y);
  if (game->indexed_sizes)
    jw_nearby_follow(game, object);
}

/* It is there at once, and has met nothing on the way. */
void jw_object_transport(JwGame *game, JwObject *object, int64_t location, JwNumber x, JwNumber y);

/* Where the object's hitbox is in its room. */
static inline JwBox jw_object_hitbox(const JwObject *object) {
  JwBox box = object->body.hitbox;
  box.x += object->slots[JW_SLOT_X];
  box.y += object->slots[JW_SLOT_Y];
  return box;
}

/* How it was placed in its room, or NULL if it was not. */
const JwPackObject *jw_object_placement(const JwGame *game, const JwObject *object);

/* One of its own variables, or NULL. `type` may be NULL. */
JwValue *jw_object_variable(const JwGame *game, JwObject *object, JwValue name, JwValueType *type);

/* Likewise, or else one of the game's. `object` may be NULL. */
JwValue *jw_game_variable(const JwGame *game, JwObject *object, JwValue name, JwValueType *type);

/* False for the game, a screen and a location. */
static inline bool jw_object_is_in_world(const JwGame *game, const JwObject *object) {
  return object->type < game->pack->object_type_count;
}

static inline bool jw_object_is_active(const JwObject *object) {
  return (object->flags & (JW_OBJECT_IS_ACTIVE | JW_OBJECT_IS_GONE)) == JW_OBJECT_IS_ACTIVE;
}

/* One that was spawned or made active in this frame has its first turn in the next. */
static inline bool jw_object_has_turn(const JwObject *object) {
  const int64_t wanted = JW_OBJECT_IS_ACTIVE | JW_OBJECT_HAS_TURN;
  return (object->flags & (wanted | JW_OBJECT_IS_GONE)) == wanted;
}

static inline bool jw_object_travels(const JwObject *object) {
  return object->flags & (JW_OBJECT_IS_PLAYER | JW_OBJECT_IS_ON_MAP);
}

/* The next object in turn order that is not gone, or NULL. `at` starts as 0. */
static inline JwObject *jw_next_object(const JwGame *game, uint32_t *at) {
  const JwPool *turns = &game->state.pools[JW_POOL_TURNS];
  while (*at < turns->count) {
    JwObject *object = game->state.objects[turns->words[(*at)++]];
    if (!(object->flags & JW_OBJECT_IS_GONE))
      return object;
  }
  return NULL;
}

/* The room's objects, the map's wherever they are, and the spawned ones. Flows may run meanwhile.
 */
#define JW_EACH_OBJECT(object, game) JW_EACH_OBJECT_FROM (object, game, 0)
#define JW_EACH_OBJECT_FROM(object, game, first)                                            \
  for (uint32_t object##_at = (first), object##_once = 1; object##_once; object##_once = 0) \
    for (JwObject * object; ((object) = jw_next_object(game, &object##_at));)
