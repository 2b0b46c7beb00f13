#include "runtime/core/input/input.h"

#include <string.h>

#include "runtime/core/input/bindings.h"

static const struct {
  char call[24];
  int reads;
} READERS[] = {{"key-input", JW_READS_KEYS},
               {"mouse", JW_READS_MOUSE | JW_READS_POINTER},
               {"say", JW_READS_REPLIES},
               {"menu", JW_READS_REPLIES | JW_READS_POINTER},
               {"configure-controller", JW_READS_KEYS | JW_READS_NEW_BINDINGS}};

static int reads_of(const JwProgram *program) {
  int reads = 0;
  for (uint32_t call = 0; call < program->call_count; call++)
    for (size_t i = 0; i < sizeof READERS / sizeof *READERS; i++)
      if (strcmp(program->calls[call].name, READERS[i].call) == 0)
        reads |= READERS[i].reads;
  return reads;
}

void jw_input_start(JwGame *game) {
  for (uint32_t type = 0; type < game->pack->type_count; type++)
    game->state.input.reads |= reads_of(&game->pack->types[type].program);
  jw_actions_start(game);
  jw_bindings_start(game);
}

/* With more gamepads than players they go round again, so anyone's steers a game for one. */
static uint32_t player_of(const JwGame *game, JwSwitch which) {
  uint32_t group = which / JW_SWITCHES_EACH % JW_MOST_PLAYERS;
  return which < JW_FIRST_ACTION_SWITCH ? group % jw_player_count(game) : group;
}

static bool exists(const JwGame *game, JwSwitch which) {
  uint32_t place = which % JW_SWITCHES_EACH;
  if (which < JW_FIRST_PAD_SWITCH)
    return which != JW_NO_KEY && which < JW_KEY_COUNT;
  if (which < JW_FIRST_ACTION_SWITCH)
    return place != JW_NO_PAD_BUTTON && place < JW_PAD_BUTTON_COUNT;
  return player_of(game, which) < jw_player_count(game) && (int)place < jw_action_count(game);
}

static void press_actions(JwSample *sample, uint32_t player, uint32_t actions) {
  for (; actions; actions &= actions - 1)
    jw_sample_set(sample, jw_action_switch(player, (uint32_t)__builtin_ctz(actions)), true);
}

static void press_what_is_bound(const JwGame *game, JwSample *sample, JwSwitch which) {
  if (which < JW_FIRST_PAD_SWITCH) {
    for (uint32_t player = 0; player < jw_player_count(game); player++)
      press_actions(sample, player, jw_bound_actions(game, JW_KEYBOARD, player, which));
  } else if (which < JW_FIRST_ACTION_SWITCH) {
    uint32_t player = player_of(game, which);
    press_actions(sample, player,
                  jw_bound_actions(game, JW_GAMEPAD, player, which % JW_SWITCHES_EACH));
  }
}

static bool is_reply(JwSwitch which) {
  uint32_t button = which % JW_SWITCHES_EACH;
  if (which >= JW_FIRST_PAD_SWITCH)
    return button == JW_PAD_B || button == JW_PAD_BACK;
  return which == JW_KEY_ENTER || which == JW_KEY_KEYPAD_ENTER || which == JW_KEY_ESCAPE;
}

static bool is_read(int64_t reads, JwSwitch which) {
  if (which >= JW_FIRST_ACTION_SWITCH || reads & JW_READS_KEYS)
    return true;
  return jw_key_is_mouse(which) ? reads & (JW_READS_MOUSE | JW_READS_REPLIES)
                                : reads & JW_READS_REPLIES && is_reply(which);
}

static JwSample what_matters(const JwGame *game, const JwSample *sample) {
  int64_t reads = game->state.input.reads;
  JwSample kept = {0};
  JW_EACH_DOWN (which, sample) {
    if (!exists(game, which))
      continue;
    if (is_read(reads, which))
      jw_sample_set(&kept, which, true);
    else
      press_what_is_bound(game, &kept, which);
  }
  if (reads & JW_READS_POINTER) {
    kept.mouse_x = jw_between(sample->mouse_x, 0, game->pack->width - 1);
    kept.mouse_y = jw_between(sample->mouse_y, 0, game->pack->height - 1);
  }
  return kept;
}

/* Listening lasts one frame, so a flow that is paused or gone takes no key from the game. */
static void hear_the_answer(JwGame *game, const JwSample *given) {
  JwInputState *input = &game->state.input;
  input->heard = 0;
  JW_EACH_DOWN (which, given)
    if (input->listening && !input->heard && !jw_sample_has(&input->given, which) &&
        (which < JW_FIRST_PAD_SWITCH || player_of(game, which) + 1 == input->listening)) {
      input->heard = which;
      jw_sample_set(&input->muted, which, true);
    }
  input->listening = 0;
}

static void hide_what_is_muted(JwInputState *input) {
  for (int word = 0; word < JW_SWITCH_WORDS; word++)
    input->now.down[word] &= ~input->muted.down[word];
  input->held = jw_sample_group(&input->now, JW_FIRST_ACTION_SWITCH);
}

void jw_game_step_sample(JwGame *game, const JwSample *sample) {
  JwInputState *input = &game->state.input;
  JwSample given = what_matters(game, sample), with_actions = given;
  hear_the_answer(game, &given);
  input->before = input->now;
  input->held_before = input->held;
  input->now = input->given = given;
  JW_EACH_DOWN (which, &given) {
    press_what_is_bound(game, &with_actions, which);
    if (!jw_sample_has(&input->muted, which))
      press_what_is_bound(game, &input->now, which);
  }
  for (int word = 0; word < JW_SWITCH_WORDS; word++)
    input->muted.down[word] &= with_actions.down[word];
  hide_what_is_muted(input);
  bool world_runs = jw_game_world_runs(game);
  for (int word = 0; word < JW_SWITCH_WORDS; word++)
    input->missed.down[word] =
        world_runs ? input->world_saw.down[word] & ~input->now.down[word] : 0;
  jw_game_run_frame(game);
  if (world_runs)
    input->world_saw = input->now;
}

void jw_game_step(JwGame *game, JwButtons held) {
  JwSample sample = jw_sample_of_buttons(held);
  sample.mouse_x = game->state.input.given.mouse_x;
  sample.mouse_y = game->state.input.given.mouse_y;
  jw_game_step_sample(game, &sample);
}

static uint32_t in_mode(uint32_t now, uint32_t before, JwInputMode mode) {
  const uint32_t modes[JW_MODE_COUNT] = {now, ~now, now & ~before, before & ~now};
  return modes[mode];
}

uint32_t jw_input_actions(const JwGame *game, uint32_t player, JwInputMode mode) {
  const JwInputState *input = &game->state.input;
  JwSwitch first = jw_action_switch(player, 0);
  return in_mode(jw_sample_group(&input->now, first), jw_sample_group(&input->before, first), mode);
}

bool jw_input_key(const JwGame *game, JwKey key, JwInputMode mode) {
  const JwSample *now = &game->state.input.now, *before = &game->state.input.before;
  if (key != JW_NO_KEY)
    return in_mode(jw_sample_has(now, key), jw_sample_has(before, key), mode) & 1;
  uint32_t found = 0;
  for (JwSwitch first = 0; first < JW_FIRST_PAD_SWITCH; first += JW_SWITCHES_EACH)
    found |= in_mode(jw_sample_group(now, first), jw_sample_group(before, first),
                     mode == JW_NOT_HELD ? JW_HELD : mode);
  return mode == JW_NOT_HELD ? !found : found;
}

uint32_t jw_input_missed_actions(const JwGame *game, const JwObject *owner, uint32_t player) {
  return owner->location == JW_NOWHERE
             ? 0
             : jw_sample_group(&game->state.input.missed, jw_action_switch(player, 0));
}

bool jw_input_missed_key(const JwGame *game, const JwObject *owner, JwKey key) {
  const JwSample *missed = &game->state.input.missed;
  return owner->location != JW_NOWHERE &&
         (key == JW_NO_KEY ? jw_sample_next(missed, 0) < JW_FIRST_PAD_SWITCH
                           : jw_sample_has(missed, key));
}

bool jw_input_pad(const JwGame *game, JwPadButton button, JwInputMode mode) {
  uint32_t now = 0, before = 0;
  for (uint32_t pad = 0; pad < JW_MOST_PLAYERS; pad++) {
    now |= jw_sample_has(&game->state.input.now, jw_pad_switch(pad, button));
    before |= jw_sample_has(&game->state.input.before, jw_pad_switch(pad, button));
  }
  return in_mode(now, before, mode) & 1;
}

void jw_input_take_presses(JwGame *game) {
  JwInputState *input = &game->state.input;
  for (int word = 0; word < JW_SWITCH_WORDS; word++)
    input->muted.down[word] |= input->now.down[word] & ~input->before.down[word];
  hide_what_is_muted(input);
}

bool jw_input_is_any_down(const JwGame *game) {
  return jw_sample_next(&game->state.input.now, 0) < JW_SWITCH_COUNT;
}

bool jw_input_aims_with_mouse(const JwGame *game) {
  for (JwKey key = JW_KEY_MOUSE_LEFT; jw_key_is_mouse(key); key++)
    if (jw_key_is_bound(game, key))
      return true;
  return game->state.input.reads & JW_READS_MOUSE;
}

/* A click is a key to Key Input, and can answer Change Controls. */
bool jw_input_uses_mouse(const JwGame *game) {
  return game->state.input.reads || jw_input_aims_with_mouse(game);
}

JwSwitch jw_input_listen(JwGame *game, uint32_t player) {
  JwInputState *input = &game->state.input;
  JwSwitch heard = (JwSwitch)input->heard;
  if (heard && (heard < JW_FIRST_PAD_SWITCH || player_of(game, heard) == player)) {
    input->heard = 0;
    return heard;
  }
  if (!input->listening)
    input->listening = player + 1;
  return 0;
}
