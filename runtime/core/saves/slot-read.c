#include "runtime/core/saves/cells.h"
#include "runtime/core/saves/naming.h"
#include "runtime/core/saves/owners.h"
#include "runtime/core/saves/slots.h"
#include "runtime/core/table.h"
#include "runtime/core/world.h"

/* With its own screen gone, a save is better off in play than back at the title. */
static void show_screen(JwGame *game, JwValue name) {
  const JwPack *pack = game->pack;
  int64_t screen = jw_pack_find_screen(pack, name);
  for (uint32_t i = 0; i < pack->screen_count && screen == JW_NOWHERE; i++)
    if (((const JwScreenPart *)pack->screens[i].part)->world == JW_WORLD_PLAYS)
      screen = i;
  if (screen != JW_NOWHERE)
    game->state.screen = screen;
}

static bool start_where_it_was(JwGame *game, JwReader records) {
  JwReader record;
  for (int kind; (kind = jw_record_next(&records, &record)) && kind != JW_RECORD_WHERE;)
    continue;
  JwValue screen = jw_record_name(&record);
  int64_t location = jw_pack_find_location(game->pack, jw_record_name(&record));
  if (!jw_game_reset(game, location == JW_NOWHERE ? game->pack->start_location : location))
    return false;
  show_screen(game, screen);
  return true;
}

/* Objects in other locations are made as they are first named. */
static JwObject *placed_object(JwGame *game, JwReader *record) {
  JwPlacing placing = jw_naming_placed(game, record, true);
  JwObject *object = jw_naming_object(game, placing);
  if (object || placing.home == JW_NOWHERE || game->state.object_words >= JW_MAX_OBJECT_WORDS)
    return object;
  object = jw_world_place(game, placing.home, (uint32_t)placing.placement);
  jw_naming_add(game, object);
  return object;
}

static bool starts_owner(int kind) {
  return kind == JW_RECORD_GAME || kind == JW_RECORD_SCREEN || kind == JW_RECORD_LOCATION ||
         kind == JW_RECORD_OBJECT;
}

/* NULL if the game no longer has it. */
static JwObject *read_owner(JwGame *game, int kind, JwReader *record) {
  JwObject *owner = NULL;
  if (kind == JW_RECORD_GAME) {
    owner = jw_game_owner(game);
  } else if (kind == JW_RECORD_SCREEN) {
    owner = jw_screen_owner(game, jw_pack_find_screen(game->pack, jw_record_name(record)));
  } else if (kind == JW_RECORD_OBJECT) {
    owner = placed_object(game, record);
  } else {
    int64_t location = jw_pack_find_location(game->pack, jw_record_name(record));
    owner = location == JW_NOWHERE ? NULL : jw_location_owner(game, location);
  }
  if (owner && (kind == JW_RECORD_GAME || kind == JW_RECORD_SCREEN || jw_reader_u32(record)))
    owner->flags |= JW_OBJECT_IS_LOADED;
  return owner;
}

static void read_objects(JwGame *game, JwReader records) {
  JwObject *owner = NULL;
  JwReader record;
  for (int kind; (kind = jw_record_next(&records, &record));)
    if (starts_owner(kind))
      owner = read_owner(game, kind, &record);
    else if (owner && jw_object_is_in_world(game, owner))
      jw_owner_read_detail(game, owner, kind, &record);
}

/* JW_POOL_LOAD_NOTES is a table, with an owner's index and a slot as its keys. It has the owner for
 * WAS_LOADED and for a variable that the save lacked, and minus the owner for one that lost
 * objects. */
enum { WAS_LOADED = 0 };

_Static_assert(JW_SLOT_FIRST_VARIABLE > 0, "No variable's slot is WAS_LOADED");

static int64_t key_of(const JwObject *owner, uint32_t slot) {
  return ((int64_t)jw_object_index(owner->self) + 1) << 32 | slot;
}

static void set_note(JwGame *game, const JwObject *owner, uint32_t slot, int64_t note) {
  jw_table_set(&game->state.pools[JW_POOL_LOAD_NOTES], key_of(owner, slot), note, 0);
}

static int64_t note_of(const JwGame *game, const JwObject *owner, uint32_t slot) {
  return jw_table_get(&game->state.pools[JW_POOL_LOAD_NOTES], key_of(owner, slot), 0);
}

bool jw_slot_had(const JwGame *game, const JwObject *owner) {
  return note_of(game, owner, WAS_LOADED) == owner->self;
}

bool jw_slot_lost_objects(const JwGame *game, const JwObject *owner, uint32_t slot) {
  return note_of(game, owner, slot) == -owner->self;
}

bool jw_slot_lacked(const JwGame *game, const JwObject *owner, uint32_t slot) {
  return note_of(game, owner, slot) == owner->self;
}

/* Each variable is lacking until it is read. */
static void start_notes(JwGame *game, const JwObject *owner) {
  set_note(game, owner, WAS_LOADED, owner->self);
  uint32_t count = jw_pack_slot_count(jw_object_type(game, owner));
  for (uint32_t slot = JW_SLOT_FIRST_VARIABLE; slot < count; slot++)
    set_note(game, owner, slot, owner->self);
}

static void read_variable(JwGame *game, JwObject *owner, JwReader *record) {
  uint32_t slot = jw_owner_read_variable(game, owner, record, false);
  if (slot)
    set_note(game, owner, slot, jw_reader_u32(record) ? -owner->self : 0);
}

/* Apart from the objects, which must all be there before a variable can name one. */
static void read_variables(JwGame *game, JwReader records) {
  JwObject *owner = NULL;
  JwReader record;
  for (int kind; (kind = jw_record_next(&records, &record));)
    if (starts_owner(kind)) {
      owner = read_owner(game, kind, &record);
      if (owner)
        start_notes(game, owner);
    } else if (owner && kind == JW_RECORD_VARIABLE) {
      read_variable(game, owner, &record);
    }
}

static void read_gone(JwGame *game, JwReader records) {
  JwReader record;
  for (int kind; (kind = jw_record_next(&records, &record));) {
    JwPlacing placing =
        kind == JW_RECORD_GONE ? jw_naming_placed(game, &record, true) : (JwPlacing){JW_NOWHERE};
    int64_t *pair = placing.home == JW_NOWHERE
                        ? NULL
                        : jw_pool_append(&game->state.pools[JW_POOL_STAYING_GONE], 2);
    if (!pair)
      continue;
    pair[0] = placing.home;
    pair[1] = placing.placement;
    JwObject *object = jw_naming_object(game, placing);
    if (object)
      jw_object_drop(game, object);
  }
}

/* Flags may have made a room's object one of the map's, or the reverse. */
static bool order_turns(JwGame *game) {
  JwState *state = &game->state;
  JwPool *turns = &state->pools[JW_POOL_TURNS];
  JwPool *has_turn = &game->scratch[JW_SCRATCH_FOUND];
  has_turn->count = 0;
  if (!jw_pool_append(has_turn, (uint32_t)state->object_count))
    return false;
  for (uint32_t at = 0; at < turns->count; at++)
    has_turn->words[turns->words[at]] = true;
  for (int64_t i = 0; i < state->object_count; i++) {
    const JwObject *object = state->objects[i];
    if (object->self && jw_object_travels(object) && !has_turn->words[i] && !jw_pool_push(turns, i))
      return false;
  }
  /* If an update has left the player somewhere else, the game goes to it. */
  const JwObject *player = jw_world_player(game);
  bool is_astray =
      player && !(player->flags & JW_OBJECT_IS_LOADED) && player->location != state->location;
  if (is_astray)
    jw_world_leave(game);
  return jw_world_enter(game, is_astray ? player->location : state->location);
}

void jw_slot_read(JwGame *game, JwReader records) {
  if (!start_where_it_was(game, records))
    return;
  jw_naming_begin(game);
  read_objects(game, records);
  read_variables(game, records);
  read_gone(game, records);
  jw_saved_cells_read(game, records);
  game->state.has_quit |= !order_turns(game);
}
