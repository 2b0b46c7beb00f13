#include "runtime/core/objects.h"

#include <string.h>

#include "runtime/core/interpreter.h"
#include "runtime/core/overlaps.h"
#include "runtime/core/physics/body.h"
#include "runtime/core/picture/looks.h"
#include "runtime/core/saves/saves.h"
#include "runtime/core/world.h"

JwObject *jw_object_new(JwGame *game, uint32_t type, const JwNumber *slots, int64_t location) {
  const JwPackType *known = &game->pack->types[type];
  uint32_t count = jw_pack_slot_count(known);
  JwObject *object = jw_state_add_object(&game->state, count + known->program.memory_count);
  if (!object)
    return NULL;
  memcpy(object->slots, slots ? slots : known->slots, count * sizeof(JwNumber));
  object->type = type;
  object->flags = JW_OBJECT_IS_VISIBLE | JW_OBJECT_IS_ACTIVE;
  object->location = location;
  object->home = JW_NOWHERE;
  object->was_x = object->slots[JW_SLOT_X];
  object->was_y = object->slots[JW_SLOT_Y];
  object->on_layers = known->settings->on_layers;
  object->checks_layers = known->settings->checks_layers;
  jw_looks_begin(game, object);
  jw_body_begin(game, object);
  game->steps += (uint64_t)object->slot_count;
  return object;
}

void jw_object_initialise(JwGame *game, JwObject *object) {
  if (object->flags & JW_OBJECT_IS_INITIALISED)
    return;
  object->flags |= JW_OBJECT_IS_INITIALISED;
  jw_world_find_named(game, object);
  if (object->flags & JW_OBJECT_IS_LOADED)
    jw_saves_initialise(game, object);
  else
    jw_fire(game, object, JW_EVENT_INITIALISE, 0, NULL, 0);
}

JwObject *jw_object_add(JwGame *game, uint32_t type, int64_t location, JwNumber x, JwNumber y) {
  JwPool *turns = &game->state.pools[JW_POOL_TURNS];
  bool has_room = turns->count < JW_MAX_LIVE_OBJECTS &&
                  game->state.object_words < JW_MAX_OBJECT_WORDS &&
                  jw_pool_reserve(turns, turns->count + 1);
  JwObject *object = has_room ? jw_object_new(game, type, NULL, location) : NULL;
  if (!object)
    return NULL;
  jw_pool_push(turns, jw_object_index(object->self));
  if (jw_object_type(game, object)->settings->spawns_colliding)
    object->flags |= JW_OBJECT_COLLIDES_WITH_TILES;
  jw_object_transport(game, object, location, x, y);
  return object;
}

bool jw_object_stays_gone(const JwGame *game, const JwObject *object) {
  const JwPackObject *placed = jw_object_placement(game, object);
  return placed && (placed->settings->keep != JW_KEEP_NOTHING || jw_object_travels(object) ||
                    object->flags & JW_OBJECT_STAYS_GONE);
}

void jw_object_drop(JwGame *game, JwObject *object) {
  game->state.gone_count += !(object->flags & JW_OBJECT_IS_GONE);
  object->flags |= JW_OBJECT_IS_GONE;
}

void jw_object_destroy(JwGame *game, JwObject *object) {
  if (object->flags & (JW_OBJECT_IS_DYING | JW_OBJECT_IS_GONE))
    return;
  object->flags |= JW_OBJECT_IS_DYING;
  jw_overlaps_meet_on_way(game, object);
  jw_fire(game, object, JW_EVENT_DESTROYED, 0, NULL, 0);
  jw_object_drop(game, object);
  if (!jw_object_stays_gone(game, object))
    return;
  int64_t *pair = jw_pool_append(&game->state.pools[JW_POOL_STAYING_GONE], 2);
  if (pair) {
    pair[0] = object->home;
    pair[1] = object->placement;
  }
}

void jw_object_transport(JwGame *game, JwObject *object, int64_t location, JwNumber x, JwNumber y) {
  object->location = location;
  object->was_x = jw_number_limit(x);
  object->was_y = jw_number_limit(y);
  jw_object_put(game, object, x, y);
}

const JwPackObject *jw_object_placement(const JwGame *game, const JwObject *object) {
  return object->home == JW_NOWHERE
             ? NULL
             : &jw_game_room_at(game, object->home)->objects[object->placement];
}

JwValue *jw_object_variable(const JwGame *game, JwObject *object, JwValue name, JwValueType *type) {
  const JwPackType *known = jw_object_type(game, object);
  int64_t place = jw_pack_find_variable(game->pack, known, name);
  if (place < 0)
    return NULL;
  if (type)
    *type = known->variables[place].type;
  return &object->slots[JW_SLOT_FIRST_VARIABLE + place];
}

JwValue *jw_game_variable(const JwGame *game, JwObject *object, JwValue name, JwValueType *type) {
  JwValue *own = object ? jw_object_variable(game, object, name, type) : NULL;
  return own ? own : jw_object_variable(game, jw_game_owner(game), name, type);
}
