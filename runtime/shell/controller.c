#include "runtime/shell/controller.h"

#include <string.h>

#include "runtime/core/input/bindings.h"
#include "runtime/core/input/input.h"
#include "runtime/shell/language.h"

/* Taps beyond these, made while the game is paused or stalled, would only play back as lag. */
enum { MOST_WAITING_CHANGES = 3 };

static bool is_click(JwSwitch which) {
  return which >= JW_KEY_MOUSE_LEFT && which <= JW_KEY_MOUSE_RIGHT;
}

void jw_controller_set(JwController *controller, JwSwitch which, bool down) {
  if (which == JW_NO_KEY || which >= JW_SWITCH_COUNT ||
      jw_sample_has(&controller->held, which) == down)
    return;
  jw_sample_set(&controller->held, which, down);
  if (++controller->waiting_changes[which] > MOST_WAITING_CHANGES)
    controller->waiting_changes[which] -= 2;
  if (down && is_click(which)) {
    controller->click_x = controller->held.mouse_x;
    controller->click_y = controller->held.mouse_y;
  }
}

void jw_controller_set_pad(JwController *controller, uint32_t pad, uint32_t buttons) {
  for (uint32_t button = 1; pad < JW_MOST_PLAYERS && button < JW_PAD_BUTTON_COUNT; button++)
    jw_controller_set(controller, jw_pad_switch(pad, button), buttons >> button & 1);
}

void jw_controller_point(JwController *controller, int64_t x, int64_t y) {
  controller->held.mouse_x = x;
  controller->held.mouse_y = y;
}

void jw_controller_turn_wheel(JwController *controller, bool up) {
  jw_controller_set(controller, up ? JW_KEY_WHEEL_UP : JW_KEY_WHEEL_DOWN, true);
  jw_controller_set(controller, up ? JW_KEY_WHEEL_UP : JW_KEY_WHEEL_DOWN, false);
}

void jw_controller_label(JwController *controller, JwKey key, const char *label) {
  size_t size = strlen(label) + 1;
  if (jw_key_varies(key) && size <= sizeof controller->labels.printed[key])
    memcpy(controller->labels.printed[key], label, size);
}

void jw_controller_lend_labels(JwController *controller, JwGame *game) {
  controller->labels.translate = jw_translate_control;
  game->key_labels = &controller->labels;
}

void jw_controller_release_all(JwController *controller) {
  memset(controller->held.down, 0, sizeof controller->held.down);
  jw_controller_forget_taps(controller);
}

void jw_controller_forget_taps(JwController *controller) {
  controller->sampled = controller->held;
  memset(controller->waiting_changes, 0, sizeof controller->waiting_changes);
}

JwSample jw_controller_sample(JwController *controller) {
  JwSample *sample = &controller->sampled;
  bool clicks = false;
  for (JwSwitch which = 0; which < JW_SWITCH_COUNT; which++)
    if (controller->waiting_changes[which]) {
      controller->waiting_changes[which]--;
      jw_sample_set(sample, which, !jw_sample_has(sample, which));
      clicks |= is_click(which) && jw_sample_has(sample, which);
    }
  sample->mouse_x = clicks ? controller->click_x : controller->held.mouse_x;
  sample->mouse_y = clicks ? controller->click_y : controller->held.mouse_y;
  return *sample;
}

static void note_the_device(JwKeyLabels *labels, const JwGame *game, JwSwitch pressed) {
  uint32_t players = jw_player_count(game);
  if (pressed >= JW_FIRST_PAD_SWITCH && pressed < JW_FIRST_ACTION_SWITCH)
    labels->uses_pad[(pressed - JW_FIRST_PAD_SWITCH) / JW_SWITCHES_EACH % players] = true;
  for (uint32_t player = 0; pressed < JW_KEY_COUNT && player < players; player++)
    if (players == 1 || jw_bound_actions(game, JW_KEYBOARD, player, pressed))
      labels->uses_pad[player] = false;
}

void jw_controller_step(JwController *controller, JwGame *game) {
  JwSample before = controller->sampled, sample = jw_controller_sample(controller);
  JW_EACH_DOWN (which, &sample)
    if (!jw_sample_has(&before, which))
      note_the_device(&controller->labels, game, which);
  jw_controller_lend_labels(controller, game);
  jw_game_step_sample(game, &sample);
}

JwKeyOwner jw_key_owner(const JwGame *game, JwKey key, bool with_ctrl, bool with_alt) {
  bool is_bound = jw_key_is_bound(game, key);
  bool is_modifier = key >= JW_KEY_LEFT_SHIFT && key <= JW_KEY_RIGHT_ALT;
  if (is_modifier)
    return is_bound ? JW_KEY_IS_THE_GAMES : JW_KEY_IS_SHARED;
  bool has_ctrl =
      jw_key_is_bound(game, JW_KEY_LEFT_CTRL) || jw_key_is_bound(game, JW_KEY_RIGHT_CTRL);
  bool has_alt = jw_key_is_bound(game, JW_KEY_LEFT_ALT) || jw_key_is_bound(game, JW_KEY_RIGHT_ALT);
  if ((with_ctrl && !(has_ctrl && is_bound)) || (with_alt && !(has_alt && is_bound)))
    return JW_KEY_IS_A_SHORTCUT;
  /* Which keys a game reads by name is not known, so it leaves those that lead out of it. */
  bool leads_out = key == JW_NO_KEY || key == JW_KEY_TAB || key == JW_KEY_ESCAPE ||
                   (key >= JW_KEY_F1 && key <= JW_KEY_F12);
  return is_bound || (game->state.input.reads & JW_READS_KEYS && !leads_out) ? JW_KEY_IS_THE_GAMES
                                                                             : JW_KEY_IS_SHARED;
}
