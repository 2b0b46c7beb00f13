#include "runtime/core/input/actions.h"

#include <string.h>

#include "runtime/core/input/bindings.h"
#include "runtime/core/texts.h"

static const char BUTTON_NAMES[JW_BUTTON_COUNT][8] = {"left", "right", "up", "down", "jump"};

const char *jw_button_name(JwButton button) {
  return BUTTON_NAMES[button];
}

JwText jw_action_name(const JwGame *game, int action) {
  if (action < JW_BUTTON_COUNT)
    return (JwText){BUTTON_NAMES[action], (uint32_t)strlen(BUTTON_NAMES[action])};
  return jw_game_text(game, game->state.input.action_names[action]);
}

static int place_of(const JwGame *game, JwValue name) {
  for (int action = 0; action < jw_action_count(game); action++)
    if (game->state.input.action_names[action] == name)
      return action;
  return JW_NO_ACTION;
}

int jw_action_named(const JwGame *game, const char *text, size_t size) {
  for (int action = 0; action < jw_action_count(game); action++)
    if (jw_is_spelt(jw_action_name(game, action).bytes, text, size))
      return action;
  return JW_NO_ACTION;
}

int jw_action_find(const JwGame *game, JwValue name) {
  int action = place_of(game, name);
  if (action != JW_NO_ACTION)
    return action;
  JwText text = jw_game_text(game, name);
  return jw_action_named(game, text.bytes, text.size);
}

void jw_actions_start(JwGame *game) {
  JwInputState *input = &game->state.input;
  for (input->action_count = 0; input->action_count < JW_BUTTON_COUNT; input->action_count++)
    input->action_names[input->action_count] = jw_value_of(BUTTON_NAMES[input->action_count]);
  JW_EACH_CHILD (JwAction, action, &game->pack->settings->part, JW_PART_ACTION)
    if (input->action_count < JW_MOST_ACTIONS && jw_game_text(game, action->part.name).size &&
        jw_action_find(game, action->part.name) == JW_NO_ACTION)
      input->action_names[input->action_count++] = action->part.name;
}

const JwAction *jw_action_part(const JwGame *game, int action) {
  JW_EACH_CHILD (JwAction, part, &game->pack->settings->part, JW_PART_ACTION)
    if (jw_action_find(game, part->part.name) == action)
      return part;
  return NULL;
}

uint32_t jw_player_count(const JwGame *game) {
  return (uint32_t)jw_greatest(game->pack->settings->players, 1);
}

static const char *translated_label(const JwGame *game, JwDevice device, uint32_t control) {
  const JwKeyLabels *labels = game->key_labels;
  return (labels && labels->translate ? labels->translate : jw_control_label)(device, control);
}

const char *jw_key_label(const JwGame *game, JwKey key) {
  const JwKeyLabels *labels = game->key_labels;
  return labels && jw_key_varies(key) && *labels->printed[key]
             ? labels->printed[key]
             : translated_label(game, JW_KEYBOARD, key);
}

static const char *label_of(const JwGame *game, uint32_t player, int action, bool is_plain) {
  if (player >= jw_player_count(game) || action < 0 || action >= jw_action_count(game))
    return "";
  uint32_t key = jw_bound(game, JW_KEYBOARD, player, action, 0);
  uint32_t button = jw_bound(game, JW_GAMEPAD, player, action, 0);
  if (button && (!key || (game->key_labels && game->key_labels->uses_pad[player])))
    return is_plain ? jw_control_label(JW_GAMEPAD, button)
                    : translated_label(game, JW_GAMEPAD, button);
  return is_plain ? jw_control_label(JW_KEYBOARD, key) : jw_key_label(game, key);
}

const char *jw_action_label(const JwGame *game, uint32_t player, int action) {
  return label_of(game, player, action, false);
}

const char *jw_action_plain_label(const JwGame *game, uint32_t player, int action) {
  return label_of(game, player, action, true);
}
