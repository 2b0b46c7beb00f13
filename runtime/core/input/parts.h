/* Named actions, and what the state knows of the input. */
#pragma once

#include "runtime/core/part.h"

/* clang-format off */
#define JW_ACTION_SETTINGS(S) \
  S(keys, "keys", JW_SOME_NAMES(KEY), N_("Keys"), N_("The first player's keys for it.")) \
  S(pad_buttons, "gamepad", JW_SOME_NAMES(PAD_BUTTON), N_("Gamepad"), \
    N_("Its buttons on each player's gamepad."))
JW_PART(JwAction, JW_ACTION_SETTINGS);
/* clang-format on */

/* Words only. It lasts through Reset Game. */
typedef struct {
  int64_t held, held_before; /* The first player's JwButtons. */
} JwInputState;
