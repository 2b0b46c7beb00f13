#include <string.h>

#include "runtime/core/interpreter.h"
#include "runtime/core/objects.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/saves/owners.h"
#include "runtime/core/saves/saves.h"
#include "runtime/core/saves/slots.h"
#include "runtime/core/texts.h"
#include "runtime/core/world.h"

/* With more than this, copying every object for each object's On Start would take too long. */
enum { MOST_OBJECTS_GUARDED = 1000 };

static uint32_t words_of(const JwGame *game, const JwObject *owner) {
  return sizeof *owner / sizeof(int64_t) + jw_pack_slot_count(jw_object_type(game, owner));
}

static bool is_spawned(const JwGame *game, JwValue value) {
  const JwObject *object = jw_state_object(&game->state, value);
  return object && object->home == JW_NOWHERE && jw_object_is_in_world(game, object);
}

/* Spawned objects are not saved, so a variable that held some takes those that are spawned anew. */
static JwValue with_those_spawned(JwGame *game, JwValue loaded, JwValue now, JwValueType type) {
  if (!(type & JW_LIST_OF))
    return is_spawned(game, now) && (!loaded || is_spawned(game, loaded)) ? now : loaded;
  JwList before = jw_game_list(game, loaded), after = jw_game_list(game, now);
  JwValue *items = jw_texts_room(game, ((size_t)before.count + after.count + 1) * sizeof *items);
  if (!items)
    return loaded;
  uint32_t count = 0;
  for (; count < before.count; count++)
    items[count] = before.items[count];
  for (uint32_t i = 0; i < after.count && count < JW_MAX_LIST_ITEMS; i++)
    if (is_spawned(game, after.items[i]) && !jw_list_has(before, after.items[i]))
      items[count++] = after.items[i];
  return count > before.count ? jw_game_make_list(game, items, count) : loaded;
}

static void put_back(JwGame *game, const JwObject *copy) {
  JwObject *owner = jw_state_object(&game->state, copy->self);
  if (!owner || memcmp(owner, copy, words_of(game, copy) * sizeof(int64_t)) == 0 ||
      !jw_slot_had(game, owner))
    return;
  const JwPackType *type = jw_object_type(game, owner);
  for (uint32_t i = 0, slot = JW_SLOT_FIRST_VARIABLE; i < type->variable_count; i++, slot++) {
    const JwPackVariable *variable = &type->variables[i];
    JwValue loaded = copy->slots[slot], *now = &owner->slots[slot];
    if (*now == loaded || (!variable->is_stored && jw_slot_lacked(game, owner, slot)))
      continue;
    *now =
        jw_item_type(variable->type) == JW_VALUE_OBJECT && jw_slot_lost_objects(game, owner, slot)
            ? with_those_spawned(game, loaded, *now, variable->type)
            : loaded;
  }
  if ((owner->flags ^ copy->flags) & JW_OBJECT_IS_PLAYER)
    game->first_traveller = game->first_player = 0;
  if (jw_object_is_in_world(game, owner))
    jw_owner_copy_details(game, owner, copy);
}

static bool copy_owner(const JwGame *game, const JwObject *owner, JwPool *copies) {
  if (!owner || !owner->self || !jw_owner_is_saved(game, owner))
    return true;
  int64_t *copy = jw_pool_append(copies, words_of(game, owner));
  if (copy)
    memcpy(copy, owner, words_of(game, owner) * sizeof *copy);
  return copy != NULL;
}

/* Adds a copy of each owner that this one's On Start must not spoil. */
static bool copy_owners(JwGame *game, const JwObject *initialised, JwPool *copies) {
  const JwState *state = &game->state;
  const JwObject *player = jw_world_seek_player(game);
  const JwObject *few[] = {initialised, jw_game_owner(game), player,
                           jw_screen_owner(game, state->screen),
                           jw_location_owner(game, state->location)};
  bool is_sparing = state->object_count > MOST_OBJECTS_GUARDED &&
                    initialised != jw_game_owner(game) && initialised != player;
  int64_t count = is_sparing ? (int64_t)(sizeof few / sizeof(JwObject *)) : state->object_count;
  for (int64_t i = 0; i < count; i++)
    if (!copy_owner(game, is_sparing ? few[i] : state->objects[i], copies))
      return false;
  return true;
}

/* What the flows ask for the end of the frame is forgotten. */
static void fire_initialise(JwGame *game, JwObject *object) {
  JwState *state = &game->state;
  int64_t next_screen = state->next_screen, must_reset = state->must_reset;
  JwTravelState travel = state->travel;
  JwSaveState saves = state->saves;
  state->saves.is_restoring = true;
  jw_fire(game, object, JW_EVENT_INITIALISE, 0, NULL, 0);
  state->saves = saves;
  state->next_screen = next_screen;
  state->must_reset = must_reset;
  state->travel = travel;
}

/* The copies are in the state while the flows run, or the texts that only they name would be
 * forgotten. Spawned objects are never loaded, so nothing else uses the pool meanwhile. */
static void initialise_and_put_back(JwGame *game, JwObject *object) {
  JwPool *pool = &game->state.pools[JW_POOL_LOADING];
  bool is_copied = copy_owners(game, object, pool);
  if (is_copied)
    fire_initialise(game, object);
  uint32_t end = is_copied ? pool->count : 0;
  pool->count = 0;
  jw_cells_undo(game);
  for (uint32_t at = 0; at < end;) {
    const JwObject *copy = (const JwObject *)&pool->words[at];
    put_back(game, copy);
    at += words_of(game, copy);
  }
}

void jw_saves_initialise(JwGame *game, JwObject *object) {
  object->flags &= ~JW_OBJECT_IS_LOADED;
  if (jw_object_listens(game, object, JW_EVENT_INITIALISE))
    initialise_and_put_back(game, object);
  jw_fire(game, object, JW_EVENT_LOADED, 0, NULL, 0);
}
