#include "runtime/core/world.h"

#include "runtime/core/firsts.h"
#include "runtime/core/interpreter.h"
#include "runtime/core/overlaps.h"
#include "runtime/core/physics/body.h"
#include "runtime/core/places/motion.h"
#include "runtime/core/places/places.h"
#include "runtime/core/waits.h"

enum { STAYS_GONE = -1 };

JwObject *jw_location_owner(JwGame *game, int64_t location) {
  int64_t *index = &game->state.pools[JW_POOL_LOCATIONS].words[location];
  if (*index)
    return game->state.objects[*index];
  const JwPackLocation *known = &game->pack->locations[location];
  JwObject *owner =
      jw_object_new(game, game->pack->rooms[known->room].logic, known->slots, location);
  if (owner) {
    owner->name = known->settings->part.name;
    *index = jw_object_index(owner->self);
  }
  return owner;
}

JwObject *jw_world_place(JwGame *game, int64_t location, uint32_t placement) {
  const JwPackObject *placed = &jw_game_room_at(game, location)->objects[placement];
  const JwObjectPart *settings = placed->settings;
  JwObject *object = jw_object_new(game, placed->type, placed->slots, location);
  if (!object)
    return NULL;
  object->name = settings->part.name;
  object->home = location;
  object->placement = placement;
  object->flags = (placed->collides_with_tiles ? JW_OBJECT_COLLIDES_WITH_TILES : 0) |
                  (settings->is_visible ? JW_OBJECT_IS_VISIBLE : 0) |
                  (settings->is_active ? JW_OBJECT_IS_ACTIVE : 0) |
                  (settings->is_player ? JW_OBJECT_IS_PLAYER | JW_OBJECT_IS_ON_MAP : 0) |
                  (settings->is_on_map ? JW_OBJECT_IS_ON_MAP : 0);
  if (settings->on_layers)
    object->on_layers = settings->on_layers;
  if (settings->checks_layers)
    object->checks_layers = settings->checks_layers;
  object->look.is_mirrored = settings->is_mirrored;
  jw_body_settle(game, object);
  if (settings->path)
    jw_motion_follow(game, object, settings->path);
  return object;
}

static bool is_placed_on_map(const JwPackObject *placed) {
  return placed->settings->is_player || placed->settings->is_on_map;
}

bool jw_world_fill(JwGame *game, int64_t location) {
  const JwPack *pack = game->pack;
  if (!jw_pool_append(&game->state.pools[JW_POOL_LOCATIONS], pack->location_count))
    return false;
  for (uint32_t room = 0; room < pack->room_count; room++)
    for (uint32_t i = 0; i < pack->rooms[room].object_count; i++) {
      const JwPackObject *placed = &pack->rooms[room].objects[i];
      int64_t home = is_placed_on_map(placed) ? jw_places_home_of(pack, room, placed) : JW_NOWHERE;
      if (home == JW_NOWHERE)
        continue;
      const JwObject *object = jw_world_place(game, home, i);
      if (!object ||
          !jw_pool_push(&game->state.pools[JW_POOL_TURNS], jw_object_index(object->self)))
        return false;
    }
  return jw_world_enter(game, location);
}

static void fire_everywhere(JwGame *game, JwEvent event) {
  JwValue name = jw_location_name(game, game->state.location);
  JwObject *owners[] = {jw_game_owner(game), jw_screen_owner(game, game->state.screen),
                        jw_location_owner(game, game->state.location)};
  for (size_t i = 0; i < 3; i++)
    if (owners[i])
      jw_fire(game, owners[i], event, name, &name, 1);
  /* Those that these flows spawn were not there when it happened. */
  uint32_t count = game->state.pools[JW_POOL_TURNS].count;
  JW_EACH_OBJECT (object, game)
    if (object_at <= count && jw_object_is_active(object))
      jw_fire(game, object, event, name, &name, 1);
}

static const JwNumber *starting_slots(const JwGame *game, const JwObject *owner) {
  const JwPackObject *placed = jw_object_placement(game, owner);
  if (placed)
    return placed->slots;
  return owner->location == JW_NOWHERE || jw_object_is_in_world(game, owner)
             ? jw_object_type(game, owner)->slots
             : game->pack->locations[owner->location].slots;
}

/* A variable that still holds the object that it started as will find that one's successor. */
static void go_back_to_names(const JwGame *game, JwObject *owner) {
  const JwPackType *type = jw_object_type(game, owner);
  for (uint32_t i = 0, slot = JW_SLOT_FIRST_VARIABLE; i < type->variable_count; i++, slot++) {
    const JwObject *held = jw_state_object(&game->state, owner->slots[slot]);
    if (type->variables[i].type == JW_VALUE_OBJECT && held && held->flags & JW_OBJECT_IS_GONE &&
        held->name && held->name == starting_slots(game, owner)[slot])
      owner->slots[slot] = held->name;
  }
}

void jw_world_leave(JwGame *game) {
  if (game->state.has_arrived)
    fire_everywhere(game, JW_EVENT_EXITED);
  JW_EACH_OBJECT (object, game) {
    const JwPackObject *placed = jw_object_placement(game, object);
    bool is_kept =
        placed && placed->settings->keep == JW_KEEP_ALL && object->location == object->home;
    if (!jw_object_travels(object) && !is_kept)
      jw_object_drop(game, object);
  }
  for (int64_t i = 0; i < game->state.object_count; i++)
    if (game->state.objects[i]->self)
      go_back_to_names(game, game->state.objects[i]);
  jw_overlaps_leave(game);
  jw_world_sweep(game);
}

/* For each of the room's placements, the index of its object, or 0 for none, or STAYS_GONE. */
static void find_placed(const JwGame *game, int64_t *indexes) {
  const JwState *state = &game->state;
  const JwPool *gone = &state->pools[JW_POOL_STAYING_GONE];
  for (uint32_t i = 0; i < gone->count; i += 2)
    if (gone->words[i] == state->location)
      indexes[gone->words[i + 1]] = STAYS_GONE;
  for (int64_t i = 0; i < state->object_count; i++)
    if (state->objects[i]->self && state->objects[i]->home == state->location)
      indexes[state->objects[i]->placement] = i;
}

bool jw_world_enter(JwGame *game, int64_t location) {
  JwState *state = &game->state;
  jw_world_sweep(game);
  state->location = location;
  state->has_arrived = false;
  jw_game_forget_whereabouts(game);
  const JwPackRoom *room = jw_game_room(game);
  JwPool *turns = &state->pools[JW_POOL_TURNS], *order = &game->scratch[JW_SCRATCH_FOUND];
  order->count = 0;
  if (!jw_location_owner(game, location) || !jw_pool_append(order, room->object_count) ||
      !jw_pool_reserve(order, (uint64_t)room->object_count + turns->count) ||
      !jw_pool_reserve(turns, (uint64_t)room->object_count + turns->count))
    return false;
  find_placed(game, order->words);

  order->count = 0;
  for (uint32_t i = 0; i < room->object_count; i++) {
    int64_t index = order->words[i];
    if (index == STAYS_GONE || (!index && is_placed_on_map(&room->objects[i])))
      continue;
    const JwObject *object = index ? state->objects[index] : jw_world_place(game, location, i);
    if (!object)
      return false;
    if (!jw_object_travels(object))
      jw_pool_push(order, jw_object_index(object->self));
  }
  JW_EACH_OBJECT (object, game)
    if (jw_object_travels(object))
      jw_pool_push(order, jw_object_index(object->self));
  jw_pool_copy(turns, order);
  return true;
}

JwObject *jw_world_object(JwGame *game, JwValue value) {
  JwObject *object = jw_state_object(&game->state, value);
  return object || !jw_store_text(&game->pack->store, value).size ? object
                                                                  : jw_world_seek(game, value);
}

void jw_world_find_named(JwGame *game, JwObject *owner) {
  const JwPackType *type = jw_object_type(game, owner);
  for (uint32_t i = 0; i < type->variable_count; i++) {
    JwValue *value = &owner->slots[JW_SLOT_FIRST_VARIABLE + i];
    if (type->variables[i].type != JW_VALUE_OBJECT || !*value)
      continue;
    const JwObject *named = jw_world_object(game, *value);
    *value = named ? named->self : *value;
  }
}

void jw_world_arrive(JwGame *game) {
  game->state.has_arrived = true;
  JwObject *owner = jw_location_owner(game, game->state.location);
  if (!owner)
    return;
  for (uint32_t i = 0; i <= game->pack->screen_count; i++)
    jw_world_find_named(game, game->state.objects[i]);
  jw_world_find_named(game, owner);
  JW_EACH_OBJECT (object, game)
    jw_world_find_named(game, object);
  jw_object_initialise(game, owner);
  JW_EACH_OBJECT (object, game)
    jw_object_initialise(game, object);
  fire_everywhere(game, JW_EVENT_ENTERED);
}

void jw_world_sweep(JwGame *game) {
  JwState *state = &game->state;
  if (!state->gone_count)
    return;
  JwPool *turns = &state->pools[JW_POOL_TURNS];
  uint32_t kept = 0;
  JW_EACH_OBJECT (object, game)
    turns->words[kept++] = jw_object_index(object->self);
  turns->count = kept;
  for (int64_t i = 0; i < state->object_count; i++) {
    JwObject *object = state->objects[i];
    if (!(object->flags & JW_OBJECT_IS_GONE))
      continue;
    while (object->first_wait)
      jw_waits_remove(state, object, 0, (uint32_t)object->first_wait);
    jw_state_remove_object(state, object);
  }
  state->gone_count = 0;
  jw_game_forget_whereabouts(game);
}

/* From the turn `at`, which it moves past the last that it looks at. */
static JwObject *find_from(const JwGame *game, JwValue name, uint32_t *at) {
  JwObject *elsewhere = NULL;
  for (JwObject *object; name && (object = jw_next_object(game, at));) {
    if (object->name != name)
      continue;
    if (object->location == game->state.location)
      return object;
    elsewhere = elsewhere ? elsewhere : object;
  }
  return elsewhere;
}

JwObject *jw_world_find(const JwGame *game, JwValue name) {
  return find_from(game, name, &(uint32_t){0});
}

JwObject *jw_world_seek(JwGame *game, JwValue name) {
  uint32_t first = jw_first_named(game, name), at = first;
  JwObject *object = find_from(game, name, &at);
  game->steps += at - first;
  return object;
}

JwObject *jw_world_player(const JwGame *game) {
  JW_EACH_OBJECT_FROM (object, game, game->first_player)
    if (object->flags & JW_OBJECT_IS_PLAYER)
      return object;
  return NULL;
}

JwObject *jw_world_seek_player(JwGame *game) {
  JwObject *object;
  uint32_t at = game->first_player;
  do
    object = jw_next_object(game, &at);
  while (object && !(object->flags & JW_OBJECT_IS_PLAYER));
  game->steps += at - game->first_player;
  game->first_player = at - (object != NULL);
  return object;
}
