#include "runtime/core/game.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/core/input/input.h"
#include "runtime/core/interpreter.h"
#include "runtime/core/overlaps.h"
#include "runtime/core/physics/interior.h"
#include "runtime/core/picture/view.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/places/touches.h"
#include "runtime/core/places/travel.h"
#include "runtime/core/saves/saves.h"
#include "runtime/core/screens/dialogue.h"
#include "runtime/core/screens/screens.h"
#include "runtime/core/sound/sounds.h"
#include "runtime/core/texts.h"
#include "runtime/core/world.h"

static bool add_owners(JwGame *game, bool is_first_time) {
  const JwPack *pack = game->pack;
  const JwPackType *type = &pack->types[pack->game_type];
  JwPool *before = &game->scratch[JW_SCRATCH_VALUE];
  before->count = 0;
  for (uint32_t i = 0; !is_first_time && i < type->variable_count; i++)
    if (!jw_pool_push(before, jw_game_owner(game)->slots[JW_SLOT_FIRST_VARIABLE + i]))
      return false;
  jw_state_reset(&game->state);
  jw_game_forget_whereabouts(game);
  if (!jw_object_new(game, pack->game_type, NULL, JW_NOWHERE))
    return false;
  for (uint32_t i = 0; i < before->count; i++)
    if (type->variables[i].is_stored)
      jw_game_owner(game)->slots[JW_SLOT_FIRST_VARIABLE + i] = before->words[i];
  for (uint32_t i = 0; i < pack->screen_count; i++) {
    JwObject *owner = jw_object_new(game, pack->screens[i].logic, NULL, JW_NOWHERE);
    if (!owner)
      return false;
    owner->name = pack->screens[i].part->name;
  }
  return true;
}

bool jw_game_reset(JwGame *game, int64_t location) {
  const JwPack *pack = game->pack;
  JwState *state = &game->state;
  bool has_room = add_owners(game, state->object_count == 0);
  jw_sounds_reset(game);
  state->screen = pack->screen_count
                      ? jw_greatest(jw_pack_find_screen(pack, pack->settings->start_screen), 0)
                      : JW_NOWHERE;
  has_room = has_room && jw_world_fill(game, location);
  state->has_quit |= !has_room;
  return has_room;
}

static bool screen_plays(const JwGame *game) {
  const JwPackRoom *screen = jw_game_screen(game);
  return !screen || ((const JwScreenPart *)screen->part)->world == JW_WORLD_PLAYS;
}

/* Runs the flows that whatever was made or shown at the end of a frame has yet to run. */
static void start_what_is_new(JwGame *game, bool is_screen_new) {
  JwState *state = &game->state;
  for (uint32_t i = 0; i <= game->pack->screen_count; i++)
    jw_object_initialise(game, state->objects[i]);
  if (is_screen_new && jw_game_screen(game)) {
    JwValue name = jw_game_screen(game)->part->name;
    jw_fire(game, jw_game_owner(game), JW_EVENT_SCREEN_SHOWN, name, &name, 1);
    jw_fire(game, jw_screen_owner(game, state->screen), JW_EVENT_SCREEN_SHOWN, name, &name, 1);
  }
  if (!state->has_arrived && screen_plays(game))
    jw_world_arrive(game);
}

static bool make_routines(JwGame *game) {
  game->routines = calloc(game->pack->type_count, sizeof *game->routines);
  game->routine_count = game->routines ? game->pack->type_count : 0;
  for (uint32_t i = 0; i < game->routine_count; i++) {
    const JwProgram *program = &game->pack->types[i].program;
    if (!jw_routine_make(&game->routines[i], program))
      return false;
    for (int event = 0; event < JW_EVENT_COUNT; event++)
      game->events_heard |= (uint32_t)(program->events[event].count != 0) << event;
  }
  return game->routines != NULL;
}

static bool find_interiors(JwGame *game) {
  const JwPack *pack = game->pack;
  game->interiors = calloc(pack->location_count, sizeof *game->interiors);
  for (uint32_t i = 0; game->interiors && !pack->has_slopes && i < pack->location_count; i++)
    game->interiors[i] = jw_interior_of(&jw_game_room_at(game, i)->grid);
  return game->interiors != NULL;
}

JwGame *jw_game_prepare(const JwPack *pack, JwListener listener) {
  JwGame *game = calloc(1, sizeof *game);
  if (!game)
    return NULL;
  game->pack = pack;
  game->listener = listener;
  game->warned = calloc((size_t)pack->site_count + 1, sizeof *game->warned);
  game->scratch = calloc(JW_SCRATCH_COUNT, sizeof *game->scratch);
  if (!game->warned || !game->scratch || !make_routines(game) || !find_interiors(game) ||
      !jw_game_reset(game, pack->start_location)) {
    jw_game_free(game);
    return NULL;
  }
  jw_input_start(game);
  return game;
}

void jw_game_start(JwGame *game) {
  jw_saves_start(game);
  JW_TELL_OBSERVER(game, frame_begins);
  start_what_is_new(game, true);
  jw_world_sweep(game);
  jw_view_settle(game);
  jw_game_forget_whereabouts(game);
  JW_TELL_OBSERVER(game, frame_ends);
}

JwGame *jw_game_new(const JwPack *pack, JwListener listener) {
  JwGame *game = jw_game_prepare(pack, listener);
  if (game)
    jw_game_start(game);
  return game;
}

void jw_game_free(JwGame *game) {
  if (!game)
    return;
  jw_saves_flush(game);
  jw_state_clear(&game->state);
  jw_store_clear(&game->spare_store);
  for (int i = 0; game->scratch && i < JW_SCRATCH_COUNT; i++)
    jw_pool_clear(&game->scratch[i]);
  free(game->scratch);
  free(game->warned);
  for (uint32_t i = 0; i < game->routine_count; i++)
    jw_routine_clear(&game->routines[i]);
  free(game->routines);
  free(game->interiors);
  free(game);
}

bool jw_game_world_runs(const JwGame *game) {
  return game->state.has_arrived && !game->state.is_paused && screen_plays(game) &&
         !jw_screens_hold_world(game) && !game->state.travel.length;
}

/* All grow older before any runs, so that a wait is as long whoever's turn it began in. */
static void begin_world_frame(JwGame *game) {
  enum {
    USUAL = JW_OBJECT_IS_ACTIVE | JW_OBJECT_HAS_TURN,
    LOOKED_AT = USUAL | JW_OBJECT_IS_GONE | JW_OBJECT_IS_PLAYER | JW_OBJECT_IS_ON_MAP
  };
  game->overlaps_are_due = true;
  const JwPool turns = game->state.pools[JW_POOL_TURNS];
  JwObject *const *objects = game->state.objects;
  uint32_t first_traveller = turns.count;
  for (size_t at = turns.count; at-- > 0;) {
    JwObject *object = objects[turns.words[at]];
    if (__builtin_expect((object->flags & LOOKED_AT) == USUAL, true)) {
      object->frames_run++;
    } else {
      bool has_turn = jw_object_is_active(object);
      first_traveller = jw_object_travels(object) ? (uint32_t)at : first_traveller;
      object->flags = (object->flags & ~JW_OBJECT_HAS_TURN) | (has_turn ? JW_OBJECT_HAS_TURN : 0);
      object->frames_run += has_turn;
    }
    JwNumber x = object->slots[JW_SLOT_X], y = object->slots[JW_SLOT_Y];
    object->was_x = x;
    object->was_y = y;
  }
  game->first_traveller = game->first_player = first_traveller;
}

static void run_flows(JwGame *game) {
  bool world_runs = jw_game_world_runs(game);
  jw_dialogue_step(game);
  JwObject *owners[] = {jw_game_owner(game), jw_screen_owner(game, game->state.screen),
                        world_runs ? jw_location_owner(game, game->state.location) : NULL};
  enum { OWNER_COUNT = 3 };
  for (int i = 0; i < OWNER_COUNT; i++)
    if (owners[i])
      owners[i]->frames_run++;
  if (world_runs)
    begin_world_frame(game);

  for (int i = 0; i < OWNER_COUNT; i++)
    if (owners[i])
      jw_take_turn(game, owners[i]);
  if (world_runs) {
    jw_take_turns(game);
    jw_overlaps_step(game);
    jw_touches_step(game);
  }

  for (int i = 0; i < OWNER_COUNT; i++)
    if (owners[i])
      jw_fire(game, owners[i], JW_EVENT_LATE, 0, NULL, 0);
  if (world_runs && jw_game_listens(game, JW_EVENT_LATE))
    JW_EACH_OBJECT (object, game)
      if (jw_object_has_turn(object))
        jw_fire(game, object, JW_EVENT_LATE, 0, NULL, 0);
}

/* Changes that would pull the ground from under a running flow wait until here. */
static void settle(JwGame *game) {
  JwState *state = &game->state;
  int64_t next_screen = state->next_screen;
  bool is_afresh = state->must_reset;
  state->next_screen = 0;
  if (is_afresh && !jw_game_reset(game, game->pack->start_location))
    return;
  is_afresh |= jw_saves_settle(game);
  if (state->has_quit)
    return;
  if (next_screen)
    state->screen = next_screen - 1;
  jw_travel_settle(game);
  start_what_is_new(game, is_afresh || next_screen);
  jw_world_sweep(game);
  jw_view_settle(game);
  jw_texts_tidy(game);
}

void jw_game_run_frame(JwGame *game) {
  game->state.frame++;
  if (game->state.has_quit)
    return;
  game->steps_before_frame = game->steps;
  game->overruns = 0;
  jw_game_forget_whereabouts(game); /* An editor may have asked for them since the last frame. */
  JW_TELL_OBSERVER(game, frame_begins);
  run_flows(game);
  settle(game);
  jw_game_forget_whereabouts(game); /* The state may be replaced before the next frame. */
  JW_TELL_OBSERVER(game, frame_ends);
}
