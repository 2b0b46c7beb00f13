/* A game's actions and players.
 *
 * The first five actions are the buttons that every game has. The game's own follow, in the order
 * of its file. Their names match in any letter case, and players count from 0. */
#pragma once

#include "runtime/core/game.h"

enum { JW_NO_ACTION = -1 };

/* What a live shell knows of the devices at hand. It may change pixels, but never the state. */
typedef struct JwKeyLabels {
  char printed[JW_KEY_YEN + 1][8]; /* UTF-8 for each key that varies, or empty if not known. */
  bool uses_pad[JW_MOST_PLAYERS];
  const char *(*translate)(JwDevice device, uint32_t control); /* Or NULL, for English. */
} JwKeyLabels;

/* Lists the pack's actions in the state. */
void jw_actions_start(JwGame *game);

static inline int jw_action_count(const JwGame *game) {
  return (int)game->state.input.action_count;
}

uint32_t jw_player_count(const JwGame *game);

/* Both give JW_NO_ACTION if there is none. */
int jw_action_find(const JwGame *game, JwValue name);
int jw_action_named(const JwGame *game, const char *text, size_t size);

/* Of one of the actions that every game has. */
const char *jw_button_name(JwButton button);

JwText jw_action_name(const JwGame *game, int action);

/* NULL for one of the five that the game leaves as it is. */
const JwAction *jw_action_part(const JwGame *game, int action);

/* For drawing only. What the keyboard at hand prints on a key, as UTF-8. */
const char *jw_key_label(const JwGame *game, JwKey key);

/* Likewise for an action's first key, or its first button if the player is using a gamepad. Empty
 * if it has neither, or is JW_NO_ACTION. */
const char *jw_action_label(const JwGame *game, uint32_t player, int action);

/* The same in ASCII, as a US keyboard has it. */
const char *jw_action_plain_label(const JwGame *game, uint32_t player, int action);
