#include "editor/replay/carrying.h"
#include "runtime/core/input/actions.h"
#include "runtime/core/picture/view.h"
#include "runtime/core/screens/dialogue.h"
#include "runtime/core/screens/instruments.h"
#include "runtime/core/table.h"

/* The place in the new game of one of the old game's actions, or JW_NO_ACTION. */
static int carry_action(const JwReplay *from, const JwReplay *to, int action) {
  if (action < JW_BUTTON_COUNT)
    return action;
  if (action >= jw_action_count(from->game))
    return JW_NO_ACTION;
  const JwAsset *old = jw_project_find(from->edition->project, JW_ASSET_ACTION,
                                       jw_action_name(from->game, action).bytes);
  const JwAsset *asset = old ? jw_project_asset(to->edition->project, old->id) : NULL;
  return asset ? jw_action_named(to->game, asset->name, strlen(asset->name)) : JW_NO_ACTION;
}

JwSample jw_carry_sample(const JwReplay *from, const JwReplay *to, const JwSample *sample) {
  JwSample carried = {.mouse_x = sample->mouse_x, .mouse_y = sample->mouse_y};
  JW_EACH_DOWN (which, sample) {
    int place = (int)(which % JW_SWITCHES_EACH);
    int now = which < JW_FIRST_ACTION_SWITCH ? place : carry_action(from, to, place);
    if (now != JW_NO_ACTION)
      jw_sample_set(&carried, which - place + now, true);
  }
  return carried;
}

/* Keys that the player has rebound stay so. */
static void carry_input(const JwCarrying *carrying) {
  const JwReplay *from = &carrying->old_start, *to = &carrying->new_start;
  const JwInputState *old = &carrying->old->state.input, *was = &from->game->state.input;
  JwInputState *input = &carrying->game->state.input;
  *input = to->game->state.input;
  input->given = jw_carry_sample(from, to, &old->given);
  input->now = jw_carry_sample(from, to, &old->now);
  input->before = jw_carry_sample(from, to, &old->before);
  input->muted = jw_carry_sample(from, to, &old->muted);
  input->world_saw = jw_carry_sample(from, to, &old->world_saw);
  input->missed = jw_carry_sample(from, to, &old->missed);
  input->held = jw_sample_group(&input->now, JW_FIRST_ACTION_SWITCH);
  input->held_before = jw_sample_group(&input->before, JW_FIRST_ACTION_SWITCH);
  input->rebinds = old->rebinds;
  input->listening = old->listening;
  input->heard = old->heard;
  for (int action = 0; action < old->action_count; action++) {
    int now = carry_action(from, to, action);
    for (int device = 0; now != JW_NO_ACTION && device < JW_DEVICE_COUNT; device++)
      for (int player = 0; player < JW_MOST_PLAYERS; player++) {
        int64_t *bound = &input->bindings.of[device][player][now];
        *bound = jw_carry_merge(old->bindings.of[device][player][action],
                                was->bindings.of[device][player][action], *bound);
      }
  }
}

static void carry_screens(const JwCarrying *carrying) {
  JwState *state = &carrying->game->state;
  if (state->screen != JW_NOWHERE)
    state->screen = carrying->screens[state->screen];
  if (state->screen == JW_NOWHERE)
    state->screen = carrying->new_start.game->state.screen;
  if (state->next_screen)
    state->next_screen = 1 + carrying->screens[state->next_screen - 1];
  JwPool *readings = &state->pools[JW_POOL_INSTRUMENTS], *boxes = &state->pools[JW_POOL_DIALOGUE];
  JwPool *places = &state->pools[JW_POOL_INSTRUMENT_PLACES];
  places->count = 0;
  for (uint32_t at = 0; at < readings->count; at += sizeof(JwShownValue) / sizeof(int64_t)) {
    JwShownValue *reading = (JwShownValue *)&readings->words[at];
    if (!jw_instrument_find(carrying->game, reading->name))
      reading->name = jw_carry_name(carrying, JW_PART_INSTRUMENT, reading->name);
    if (reading->name && jw_table_get(places, reading->name, -1) < 0)
      jw_table_set(places, reading->name, at, -1);
    reading->value = jw_carry_value(carrying, reading->value, (JwValueType)reading->type);
  }
  for (uint32_t at = 0; at < boxes->count; at += sizeof(JwDialogue) / sizeof(int64_t)) {
    JwDialogue *box = (JwDialogue *)&boxes->words[at];
    box->owner = jw_carry_object(carrying, box->owner);
    box->cancel_action = jw_carry_name(carrying, JW_PART_ACTION, box->cancel_action);
  }
}

static void carry_sounds(const JwCarrying *carrying) {
  JwSoundState *sound = &carrying->game->state.sound;
  sound->music.sound = jw_carry_name(carrying, JW_PART_SOUND, sound->music.sound);
  sound->old_music.sound = jw_carry_name(carrying, JW_PART_SOUND, sound->old_music.sound);
  for (JwVoice *voice = sound->effects; voice < sound->effects + JW_MAX_EFFECTS; voice++)
    voice->sound = jw_carry_name(carrying, JW_PART_SOUND, voice->sound);
}

/* Each is two objects and the name of a type, so that objects that touch do not meet afresh. */
static void carry_overlaps(const JwCarrying *carrying) {
  JwPool *pool = &carrying->game->state.pools[JW_POOL_OVERLAPS];
  for (uint32_t at = 0; at < pool->count; at += 3) {
    pool->words[at] = jw_carry_object(carrying, pool->words[at]);
    pool->words[at + 1] = jw_carry_object(carrying, pool->words[at + 1]);
    pool->words[at + 2] = jw_carry_name(carrying, JW_PART_TYPE, pool->words[at + 2]);
  }
  jw_pool_sort(pool, 3);
}

static void welcome(const JwCarrying *carrying, const GArray *placed, JwListener listener) {
  JwGame *game = carrying->game;
  JwState *state = &game->state;
  jw_game_forget_whereabouts(game);
  for (int64_t i = 0; (carrying->has_names_to_find || placed->len) && i < state->object_count; i++)
    if (state->objects[i]->self)
      jw_world_find_named(game, state->objects[i]);
  if (state->has_quit)
    return;
  game->listener = listener;
  JW_EACH (const JwValue, self, placed)
    if (state->has_arrived)
      jw_object_initialise(game, jw_state_object(state, *self));
  game->listener = (JwListener){0};
  jw_world_sweep(game);
  jw_view_settle(game);
  jw_game_forget_whereabouts(game);
}

void jw_replay_carry(JwReplay *replay, JwEdition *to, JwListener listener) {
  g_auto(JwReplay) old = *replay;
  *replay = (JwReplay){0};
  jw_replay_load(replay, to, &old.game->state);
  JwCarrying carrying = {old.edition, to, old.game, replay->game};
  jw_replay_prepare(&carrying.old_start, old.edition);
  jw_replay_prepare(&carrying.new_start, to);
  jw_carry_match(&carrying);
  carry_input(&carrying);
  carry_screens(&carrying);
  carry_sounds(&carrying);
  carry_overlaps(&carrying);
  jw_carry_places(&carrying);
  jw_carry_wait_pool(&carrying);
  jw_carry_objects(&carrying);
  /* The edit may have given them an end. */
  if (!jw_editions_play_alike(old.edition, to))
    replay->game->state.pools[JW_POOL_STOPPED_FLOWS].count = 0;
  g_autoptr(GArray) placed = jw_carry_place_the_new(&carrying);
  jw_carry_texts(&carrying);
  welcome(&carrying, placed, listener);
  jw_carry_unmatch(&carrying);
  jw_replay_clear(&carrying.old_start);
  jw_replay_clear(&carrying.new_start);
}
