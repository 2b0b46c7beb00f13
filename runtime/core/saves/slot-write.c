#include "runtime/core/saves/cells.h"
#include "runtime/core/saves/naming.h"
#include "runtime/core/saves/owners.h"
#include "runtime/core/saves/slots.h"
#include "runtime/core/world.h"

/* What is waiting to be initialised again was initialised once. */
static void put_initialised(JwSaveWriter *out, const JwObject *owner) {
  jw_record_put_whole(out, (owner->flags & (JW_OBJECT_IS_INITIALISED | JW_OBJECT_IS_LOADED)) != 0);
}

static void put_owners(JwSaveWriter *out) {
  const JwGame *game = out->game;
  const JwPack *pack = game->pack;
  jw_record_start(out, JW_RECORD_GAME);
  jw_owner_put_variables(out, jw_game_owner(game), pack->types[pack->game_type].slots, false);
  for (uint32_t i = 0; i < pack->screen_count; i++) {
    jw_record_start(out, JW_RECORD_SCREEN);
    jw_record_put_name(out, pack->screens[i].name);
    jw_owner_put_variables(out, jw_screen_owner(game, i), pack->types[pack->screens[i].logic].slots,
                           false);
  }
  for (uint32_t i = 0; i < pack->location_count; i++) {
    int64_t index = game->state.pools[JW_POOL_LOCATIONS].words[i];
    if (!index)
      continue;
    jw_record_start(out, JW_RECORD_LOCATION);
    jw_record_put_name(out, pack->locations[i].name);
    put_initialised(out, game->state.objects[index]);
    jw_owner_put_variables(out, game->state.objects[index], pack->locations[i].slots, false);
  }
}

static void put_gone(JwSaveWriter *out, JwPlacing placing) {
  jw_record_start(out, JW_RECORD_GONE);
  jw_naming_put_placed(out, placing);
}

static void put_objects(JwSaveWriter *out) {
  const JwState *state = &out->game->state;
  for (int64_t i = 0; i < state->object_count && !out->failed; i++) {
    const JwObject *object = state->objects[i];
    if (!object->self || object->home == JW_NOWHERE || object->flags & JW_OBJECT_IS_GONE)
      continue;
    JwPlacing placing = {object->home, object->placement};
    /* A flow that its destruction started may be what is saving. */
    if (object->flags & JW_OBJECT_IS_DYING) {
      if (jw_object_stays_gone(out->game, object))
        put_gone(out, placing);
    } else if (jw_owner_is_saved(out->game, object)) {
      jw_record_start(out, JW_RECORD_OBJECT);
      jw_naming_put_placed(out, placing);
      put_initialised(out, object);
      jw_owner_put_object(out, object);
    }
  }
  const JwPool *gone = &state->pools[JW_POOL_STAYING_GONE];
  for (uint32_t i = 0; i < gone->count; i += 2)
    put_gone(out, (JwPlacing){gone->words[i], gone->words[i + 1]});
}

JwBlob jw_slot_write(JwGame *game) {
  const JwState *state = &game->state;
  JwSaveWriter out = jw_record_start_save(game);
  int64_t screen = state->next_screen ? state->next_screen - 1 : state->screen;
  jw_record_start(&out, JW_RECORD_WHERE);
  jw_record_put_name(&out, screen == JW_NOWHERE ? "" : game->pack->screens[screen].name);
  jw_record_put_name(&out, game->pack->locations[state->location].name);
  put_owners(&out);
  put_objects(&out);
  jw_saved_cells_put(&out);
  return jw_record_finish_save(&out);
}
