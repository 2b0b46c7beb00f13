/* Named actions, and what the state knows of the input. */
#pragma once

#include "runtime/core/part.h"

/* clang-format off */
#define JW_ACTION_SETTINGS(S) \
  S(keys, "keys", JW_SOME_NAMES(KEY), N_("Keys"), \
    N_("The first player's keys and mouse buttons for it.")) \
  S(pad_buttons, "gamepad", JW_SOME_NAMES(PAD_BUTTON), N_("Gamepad"), \
    N_("Its buttons on each player's gamepad.")) \
  S(keys_2, "keys-2", JW_SOME_NAMES(KEY), N_("Player 2's Keys"), \
    N_("The second player's keys for it.")) \
  S(keys_3, "keys-3", JW_SOME_NAMES(KEY), N_("Player 3's Keys"), \
    N_("The third player's keys for it.")) \
  S(keys_4, "keys-4", JW_SOME_NAMES(KEY), N_("Player 4's Keys"), \
    N_("The fourth player's keys for it.")) \
  S(on_touch_screens, "touch", JW_A_TRUTH(true), N_("Touch Button"), \
    N_("On a phone or tablet, the web page has a button for it."))
JW_PART(JwAction, JW_ACTION_SETTINGS);
/* clang-format on */

/* Words only. It lasts through Reset Game. */
typedef struct {
  int64_t held, held_before; /* The first player's JwButtons. */
} JwInputState;
