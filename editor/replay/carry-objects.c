/* Which objects there are after an edit, and in what order they take their turns. */
#include "editor/replay/carrying.h"
#include "runtime/core/waits.h"

/* As an object like this one starts. It is to be removed again. */
static JwObject *as_it_starts(JwGame *game, const JwObject *like) {
  const JwPack *pack = game->pack;
  JwObject *object;
  if (like->home != JW_NOWHERE) {
    object = jw_world_place(game, like->home, (uint32_t)like->placement);
    jw_need_memory(object);
    return object;
  }
  bool is_in_world = jw_object_is_in_world(game, like);
  const JwPackLocation *location =
      is_in_world || like->location == JW_NOWHERE ? NULL : &pack->locations[like->location];
  object =
      jw_object_new(game, (uint32_t)like->type, location ? location->slots : NULL, like->location);
  jw_need_memory(object);
  if (location)
    object->name = location->settings->part.name;
  for (uint32_t i = 0; i < pack->screen_count; i++)
    if (pack->screens[i].logic == like->type)
      object->name = pack->screens[i].part->name;
  if (is_in_world && pack->types[like->type].settings->spawns_colliding)
    object->flags |= JW_OBJECT_COLLIDES_WITH_TILES;
  return object;
}

static bool is_on_map(const JwPackObject *placed) {
  return placed->settings->is_player || placed->settings->is_on_map;
}

/* Mends the indexes in a copy of the object. False if there is no place for it now. */
static bool find_place(const JwCarrying *carrying, const JwObject *old, JwObject *object) {
  int64_t here = carrying->old->state.location;
  object->type = carrying->types[old->type];
  if (old->location != JW_NOWHERE)
    object->location = carrying->locations[old->location];
  if (object->type == JW_NOWHERE ||
      (object->location == JW_NOWHERE) != (old->location == JW_NOWHERE))
    return false;
  if (old->home == JW_NOWHERE)
    return true;
  object->home = carrying->locations[old->home];
  object->placement = jw_carry_placement(carrying, old->home, old->placement);
  return object->placement != JW_NOWHERE &&
         ((old->location == here && old->home == here) ||
          is_on_map(jw_object_placement(carrying->old, old)) ==
              is_on_map(jw_object_placement(carrying->game, object)));
}

static gpointer placed_key(const JwEdition *edition, int64_t home, int64_t placement) {
  return GINT_TO_POINTER(jw_edition_placed(edition, home, placement)->id);
}

/* The core frees it. */
static JwObject *room_for(int64_t slot_count) {
  JwObject *object = calloc(1, sizeof(JwObject) + (size_t)slot_count * sizeof(JwNumber));
  jw_need_memory(object);
  object->capacity = slot_count;
  return object;
}

/* NULL if it has gone. */
static JwObject *carry_one(JwCarrying *carrying, const JwObject *old) {
  JwState *state = &carrying->game->state;
  JwObject head = *old;
  if (!find_place(carrying, old, &head)) {
    while (head.first_wait)
      jw_waits_remove(state, &head, 0, (uint32_t)head.first_wait);
    if (old->home != JW_NOWHERE && (old->home == carrying->old->state.location ||
                                    is_on_map(jw_object_placement(carrying->old, old))))
      g_hash_table_remove(carrying->settled, placed_key(carrying->from, old->home, old->placement));
    return NULL;
  }
  JwObject *was = as_it_starts(carrying->old_start.game, old);
  JwObject *is = as_it_starts(carrying->new_start.game, &head);
  head.self = jw_carry_object(carrying, old->self);
  head.capacity = head.slot_count = is->slot_count;
  JwObject *object = room_for(head.slot_count);
  *object = head;
  jw_carry_details(carrying, old, object, was, is);
  jw_carry_flows(carrying, old, object);
  carrying->must_sort_turns |= object->placement != old->placement;
  state->object_words += (int64_t)(sizeof head / sizeof(int64_t)) + head.slot_count;
  state->gone_count += (object->flags & JW_OBJECT_IS_GONE) != 0;
  jw_state_remove_object(&carrying->old_start.game->state, was);
  jw_state_remove_object(&carrying->new_start.game->state, is);
  return object;
}

/* What has had its chance to appear is not placed again, though it may have been destroyed. */
static void note_what_was_placed(JwCarrying *carrying) {
  int64_t here = carrying->old->state.location;
  const JwPackRoom *room = jw_game_room(carrying->old);
  for (uint32_t i = 0; i < room->object_count; i++)
    if (!is_on_map(&room->objects[i]) && jw_carry_placement(carrying, here, i) != JW_NOWHERE)
      g_hash_table_add(carrying->settled, placed_key(carrying->from, here, i));
  JW_EACH_OBJECT (object, carrying->old_start.game)
    if (jw_object_travels(object) &&
        jw_carry_placement(carrying, object->home, object->placement) != JW_NOWHERE)
      g_hash_table_add(carrying->settled,
                       placed_key(carrying->from, object->home, object->placement));
}

static void carry_indexes(const JwCarrying *carrying) {
  const JwPool *old = carrying->old->state.pools;
  JwState *state = &carrying->game->state;
  JwPool *turns = &state->pools[JW_POOL_TURNS], *owners = &state->pools[JW_POOL_LOCATIONS];
  JwPool *gone = &state->pools[JW_POOL_STAYING_GONE];
  turns->count = owners->count = gone->count = 0;
  for (uint32_t i = 0; i < old[JW_POOL_TURNS].count; i++) {
    int64_t index = jw_carry_index(carrying, old[JW_POOL_TURNS].words[i]);
    if (state->objects[index]->self)
      turns->words[turns->count++] = index;
  }
  jw_need_memory(jw_pool_append(owners, carrying->to->pack->location_count));
  for (uint32_t i = 0; i < old[JW_POOL_LOCATIONS].count; i++)
    if (carrying->locations[i] != JW_NOWHERE)
      owners->words[carrying->locations[i]] =
          jw_carry_index(carrying, old[JW_POOL_LOCATIONS].words[i]);
  for (uint32_t i = 0; i < old[JW_POOL_STAYING_GONE].count; i += 2) {
    const int64_t *pair = &old[JW_POOL_STAYING_GONE].words[i];
    int64_t placement = jw_carry_placement(carrying, pair[0], pair[1]);
    if (placement != JW_NOWHERE) {
      gone->words[gone->count++] = carrying->locations[pair[0]];
      gone->words[gone->count++] = placement;
    }
  }
}

/* A screen's own object has a fixed index, which the next to be made takes from the unused. */
static void add_new_screens(const JwCarrying *carrying) {
  JwGame *game = carrying->game;
  for (uint32_t i = 0; i < game->pack->screen_count; i++) {
    if (jw_screen_owner(game, i)->self)
      continue;
    jw_pool_push(&game->state.pools[JW_POOL_UNUSED], 1 + i);
    JwObject *owner = jw_object_new(game, game->pack->screens[i].logic, NULL, JW_NOWHERE);
    jw_need_memory(owner);
    owner->name = game->pack->screens[i].part->name;
  }
}

void jw_carry_objects(JwCarrying *carrying) {
  const JwState *old = &carrying->old->state;
  JwState *state = &carrying->game->state;
  int64_t screens = carrying->to->pack->screen_count;
  int64_t count = old->object_count - carrying->from->pack->screen_count + screens;
  for (uint32_t i = 0; i < state->object_capacity; i++)
    free(state->objects[i]);
  free((void *)state->objects);
  state->objects = (JwObject **)calloc((size_t)count, sizeof(JwObject *));
  state->object_count = state->object_capacity = (uint32_t)count;
  state->object_words = state->gone_count = 0;
  JwPool *unused = &state->pools[JW_POOL_UNUSED];
  jw_need_memory(state->objects && jw_pool_reserve(unused, (uint64_t)count + 1));
  for (uint32_t i = 0; i < unused->count; i++)
    unused->words[i] = jw_carry_index(carrying, unused->words[i]);
  note_what_was_placed(carrying);
  for (int64_t i = 0; i < old->object_count; i++) {
    if (!old->objects[i]->self)
      continue;
    int64_t index = jw_carry_index(carrying, i);
    JwObject *object = carry_one(carrying, old->objects[i]);
    if (object)
      state->objects[index] = object;
    else if (index > screens)
      jw_pool_push(unused, index);
  }
  for (int64_t i = 0; i < count; i++)
    if (!state->objects[i])
      state->objects[i] = room_for(0);
  carry_indexes(carrying);
  add_new_screens(carrying);
}

static void place(JwCarrying *carrying, int64_t home, int64_t placement, GArray *placed) {
  if (!g_hash_table_add(carrying->settled, placed_key(carrying->to, home, placement)))
    return;
  const JwObject *object = jw_world_place(carrying->game, home, (uint32_t)placement);
  jw_need_memory(object && jw_pool_push(&carrying->game->state.pools[JW_POOL_TURNS],
                                        jw_object_index(object->self)));
  g_array_append_val(placed, object->self);
}

/* The room's objects in the order of its file, then the map's, then the spawned. */
static int64_t rank_of(const JwObject *object) {
  if (object->home == JW_NOWHERE)
    return INT64_MAX;
  return jw_object_travels(object) ? INT64_MAX - 1 : object->placement;
}

static int by_rank(gconstpointer a, gconstpointer b, gpointer data) {
  JwObject *const *objects = ((const JwState *)data)->objects;
  return jw_compare(rank_of(objects[*(const int64_t *)a]), rank_of(objects[*(const int64_t *)b]));
}

GArray *jw_carry_place_the_new(JwCarrying *carrying) {
  JwGame *game = carrying->game;
  GArray *placed = jw_array_new(sizeof(JwValue), NULL);
  JW_EACH_OBJECT (object, carrying->new_start.game)
    if (jw_object_travels(object))
      place(carrying, object->home, object->placement, placed);
  if (game->state.location == JW_NOWHERE) {
    const JwObject *player = jw_world_player(game);
    jw_need_memory(jw_world_enter(game, player ? player->location : game->pack->start_location));
    return placed;
  }
  const JwPackRoom *room = jw_game_room(game);
  for (uint32_t i = 0; i < room->object_count; i++)
    if (!is_on_map(&room->objects[i]))
      place(carrying, game->state.location, i, placed);
  JwPool *turns = &game->state.pools[JW_POOL_TURNS];
  if (placed->len || carrying->must_sort_turns)
    g_qsort_with_data(turns->words, (int)turns->count, sizeof(int64_t), by_rank, &game->state);
  return placed;
}
