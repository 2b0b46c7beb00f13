#include <string.h>

#include "runtime/core/interpreter.h"
#include "runtime/core/objects.h"
#include "runtime/core/saves/owners.h"
#include "runtime/core/saves/saves.h"
#include "runtime/core/saves/slots.h"
#include "runtime/core/texts.h"

static uint32_t words_of(const JwGame *game, const JwObject *owner) {
  return sizeof *owner / sizeof(int64_t) + jw_pack_slot_count(jw_object_type(game, owner));
}

/* A spawned object is not saved, so a variable that held one takes the one that is spawned anew. */
static void put_variables_back(JwGame *game, JwObject *owner, const JwObject *copy) {
  const JwPackType *type = jw_object_type(game, owner);
  for (uint32_t i = 0, slot = JW_SLOT_FIRST_VARIABLE; i < type->variable_count; i++, slot++) {
    if (owner->slots[slot] == copy->slots[slot])
      continue;
    JwValueType held = type->variables[i].type;
    JwList objects =
        held & JW_LIST_OF ? jw_game_list(game, copy->slots[slot]) : (JwList){&copy->slots[slot], 1};
    bool has_lost_objects = jw_item_type(held) == JW_VALUE_OBJECT && jw_list_has(objects, 0);
    if (!has_lost_objects && (type->variables[i].is_stored || !jw_slot_lacked(game, owner, slot)))
      owner->slots[slot] = copy->slots[slot];
  }
}

/* The copies are in the state while the flows run, or the texts that only they name would be
 * forgotten. Spawned objects are never loaded, so nothing else uses the pool meanwhile. */
static void initialise_and_put_back(JwGame *game, JwObject *object) {
  JwState *state = &game->state;
  JwObject *game_owner = jw_game_owner(game);
  JwPool *pool = &state->pools[JW_POOL_LOADING], *cells = &state->pools[JW_POOL_CELLS];
  uint32_t count = pool->count, own_words = words_of(game, object);
  uint32_t owner_words = own_words + words_of(game, game_owner);
  int64_t *copies = jw_pool_append(pool, owner_words + cells->count);
  if (!copies)
    return;
  JwPool loaded_cells = {copies + owner_words, .capacity = cells->count};
  memcpy(copies, object, own_words * sizeof *copies);
  memcpy(copies + own_words, game_owner, (owner_words - own_words) * sizeof *copies);
  jw_pool_copy(&loaded_cells, cells);
  int64_t next_screen = state->next_screen, must_reset = state->must_reset;
  JwTravelState travel = state->travel;

  state->saves.is_restoring = true;
  jw_fire(game, object, JW_EVENT_INITIALISE, 0, NULL, 0);
  state->saves.is_restoring = false;

  pool->count = count;
  state->next_screen = next_screen;
  state->must_reset = must_reset;
  state->travel = travel;
  if (jw_pool_reserve(cells, loaded_cells.count))
    jw_pool_copy(cells, &loaded_cells);
  put_variables_back(game, object, (const JwObject *)copies);
  put_variables_back(game, game_owner, (const JwObject *)(copies + own_words));
  if (jw_object_is_in_world(game, object))
    jw_owner_copy_details(game, object, (const JwObject *)copies);
}

void jw_saves_initialise(JwGame *game, JwObject *object) {
  object->flags &= ~JW_OBJECT_IS_LOADED;
  if (jw_object_listens(game, object, JW_EVENT_INITIALISE))
    initialise_and_put_back(game, object);
  jw_fire(game, object, JW_EVENT_LOADED, 0, NULL, 0);
}
