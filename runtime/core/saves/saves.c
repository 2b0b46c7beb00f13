#include "runtime/core/saves/saves.h"

#include <string.h>

#include "runtime/core/hash.h"
#include "runtime/core/input/bindings.h"
#include "runtime/core/saves/naming.h"
#include "runtime/core/saves/owners.h"
#include "runtime/core/saves/slots.h"
#include "runtime/core/saves/storage.h"
#include "runtime/core/texts.h"

/* A disk is slow, so a loop that never stops saving must be caught in few rounds. */
enum { STEPS_IN_WRITE = 200000, STEPS_IN_READ = 2000 };

/* No slot's key is like it, as each has a dot. */
#define SET_ASIDE_KEY "set-aside"

static JwStorage memory_of(JwGame *game) {
  return jw_storage_in_pool(&game->state.pools[JW_POOL_SAVES]);
}

static JwStorage storage_of(JwGame *game) {
  return game->listener.storage ? *game->listener.storage : memory_of(game);
}

/* With no slot, it is the key of what the game keeps by itself. */
static JwStorageKey key_of(const JwGame *game, const JwValue *slot) {
  JwText id = jw_game_text(game, game->pack->settings->id),
         name = jw_game_text(game, slot ? *slot : 0);
  if (!id.size)
    id = (JwText){game->pack->title, (uint32_t)strlen(game->pack->title)};
  return jw_storage_key(id, slot ? &name : NULL);
}

static JwSaveHealth read_save(JwGame *game, const JwValue *slot, JwReader *records) {
  JwStorage storage = storage_of(game);
  JwBlob save = storage.read(storage.data, key_of(game, slot).text);
  game->steps += STEPS_IN_READ + save.size;
  return jw_record_open_save(save, records);
}

static bool write_save(JwGame *game, const JwValue *slot, JwBlob save) {
  JwStorage storage = storage_of(game);
  game->steps += STEPS_IN_WRITE + save.size;
  return storage.write(storage.data, key_of(game, slot).text, save);
}

JwSaveOutcome jw_saves_save(JwGame *game, JwValue slot) {
  if (game->state.saves.is_restoring || game->state.saves.must_load)
    return JW_SAVED;
  JwBlob save = jw_slot_write(game);
  if (save.size)
    return write_save(game, &slot, save) ? JW_SAVED : JW_SAVE_WAS_REFUSED;
  game->steps += STEPS_IN_WRITE + JW_MAX_SAVE_SIZE / 8;
  return JW_SAVE_IS_TOO_LARGE;
}

/* It goes by way of the scratch, as the slot may be in the pool that is about to grow. */
static bool set_aside(JwGame *game, JwValue slot) {
  JwStorage storage = storage_of(game), memory = memory_of(game);
  JwBlob save = storage.read(storage.data, key_of(game, &slot).text);
  uint8_t *copy = save.size ? jw_record_extend(&(JwSaveWriter){game}, save.size) : NULL;
  if (!copy)
    return !save.size;
  memcpy(copy, save.bytes, save.size);
  game->state.saves.is_set_aside =
      memory.write(memory.data, SET_ASIDE_KEY, (JwBlob){copy, save.size});
  return game->state.saves.is_set_aside;
}

bool jw_saves_delete(JwGame *game, JwValue slot) {
  const JwSaveState *saves = &game->state.saves;
  if (saves->is_restoring)
    return true;
  if (saves->must_load && saves->slot_to_load == slot && !set_aside(game, slot))
    return false;
  return write_save(game, &slot, (JwBlob){0});
}

JwSaveHealth jw_saves_check(JwGame *game, JwValue slot) {
  JwReader records;
  return read_save(game, &slot, &records);
}

JwSaveHealth jw_saves_load(JwGame *game, JwValue slot) {
  JwSaveHealth health = jw_saves_check(game, slot);
  JwSaveState *saves = &game->state.saves;
  /* A flow that a load starts would otherwise load again, on every frame. */
  bool follows_load = saves->loaded_on && saves->loaded_on == game->state.frame;
  if (health == JW_SAVE_IS_SOUND && !saves->is_restoring && !follows_load) {
    saves->must_load = true;
    saves->slot_to_load = slot;
    saves->asked_on = game->state.frame;
    saves->is_set_aside = false;
  }
  return health;
}

static uint64_t stored_hash(const JwGame *game) {
  const JwPackType *type = &game->pack->types[game->pack->game_type];
  uint64_t hash = jw_hash_mix(JW_HASH_START, (uint64_t)game->state.input.rebinds);
  for (uint32_t i = 0; i < type->variable_count; i++)
    if (type->variables[i].is_stored)
      hash = jw_hash_mix(hash, (uint64_t)jw_game_owner(game)->slots[JW_SLOT_FIRST_VARIABLE + i]);
  return hash;
}

void jw_saves_start(JwGame *game) {
  JwReader records, record;
  read_save(game, NULL, &records);
  if (records.next != records.end)
    jw_naming_begin(game);
  for (int kind; (kind = jw_record_next(&records, &record));)
    if (kind == JW_RECORD_VARIABLE) {
      jw_owner_read_variable(game, jw_game_owner(game), &record, true);
    } else if (kind == JW_RECORD_BINDINGS) {
      JwText bindings = jw_record_text(&record);
      jw_bindings_read(game, bindings.bytes, bindings.size);
    }
  game->state.saves.stored_hash = stored_hash(game);
}

/* A failure is not tried again until the next change, so that the state is the same either way. */
void jw_saves_flush(JwGame *game) {
  JwSaveState *saves = &game->state.saves;
  if (!saves->stored_hash || !game->state.object_count || saves->stored_hash == stored_hash(game))
    return;
  saves->stored_hash = stored_hash(game);
  saves->next_storing = (int64_t)game->state.frame + game->pack->fps;
  JwSaveWriter out = jw_record_start_save(game);
  jw_owner_put_variables(&out, jw_game_owner(game), game->pack->types[game->pack->game_type].slots,
                         true);
  size_t size = jw_bindings_write(game, NULL, 0);
  jw_record_start(&out, JW_RECORD_BINDINGS);
  jw_record_put_whole(&out, (uint32_t)size);
  uint8_t *room = jw_record_extend(&out, size);
  if (room)
    jw_bindings_write(game, (char *)room, size);
  JwBlob save = jw_record_finish_save(&out);
  if (save.size)
    write_save(game, NULL, save);
}

static bool load(JwGame *game) {
  JwSaveState *saves = &game->state.saves;
  JwStorage memory = memory_of(game);
  JwReader records;
  JwSaveHealth health = saves->is_set_aside
                            ? jw_record_open_save(memory.read(memory.data, SET_ASIDE_KEY), &records)
                            : read_save(game, &saves->slot_to_load, &records);
  if (health == JW_SAVE_IS_SOUND) {
    /* A load that the start of a game asks for wins over wherever that start would go. */
    if (saves->asked_on != game->state.frame)
      saves->afterwards = (JwJourney){0};
    saves->loaded_on = game->state.frame;
    jw_slot_read(game, records);
  }
  memory.write(memory.data, SET_ASIDE_KEY, (JwBlob){0});
  saves->must_load = saves->slot_to_load = saves->is_set_aside = 0;
  return health == JW_SAVE_IS_SOUND;
}

bool jw_saves_settle(JwGame *game) {
  if (game->state.frame >= game->state.saves.next_storing || game->state.has_quit)
    jw_saves_flush(game);
  return game->state.saves.must_load && load(game);
}
