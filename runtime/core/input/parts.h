/* Named actions, and what the state knows of the input. */
#pragma once

#include "runtime/core/input/sample.h"
#include "runtime/core/part.h"

/* clang-format off */
#define JW_ACTION_SETTINGS(S) \
  S(keys, "keys", JW_SOME_NAMES(KEY), N_("Keys"), \
    N_("The first player's keys and mouse buttons for it.")) \
  S(pad_buttons, "gamepad", JW_SOME_NAMES(PAD_BUTTON), N_("Gamepad"), \
    N_("Its buttons on each player's gamepad.")) \
  S(keys_2, "keys-2", JW_SOME_NAMES(KEY), N_("Player 2's keys"), \
    N_("The second player's keys for it.")) \
  S(keys_3, "keys-3", JW_SOME_NAMES(KEY), N_("Player 3's keys"), \
    N_("The third player's keys for it.")) \
  S(keys_4, "keys-4", JW_SOME_NAMES(KEY), N_("Player 4's keys"), \
    N_("The fourth player's keys for it.")) \
  S(on_touch_screens, "touch", JW_A_TRUTH(true), N_("Touch button"), \
    N_("On a phone or tablet, the web page has a button for it."))
JW_PART(JwAction, JW_ACTION_SETTINGS);
/* clang-format on */

/* Each word is a list of controls, a byte each from the lowest, that ends at the first 0. */
typedef struct {
  int64_t of[JW_DEVICE_COUNT][JW_MOST_PLAYERS][JW_MOST_ACTIONS];
} JwBindings;

/* Words only. It lasts through Reset Game. */
typedef struct {
  JwSample given;       /* As much of the shell's sample as matters, which is what to record. */
  JwSample now, before; /* What nodes see: no muted switch, and the actions that keys stand for. */
  JwSample muted;       /* Pressed to answer a box or Change Controls, and not yet let go. */
  JwSample world_saw;   /* `now`, on the last frame in which the world ran. */
  JwSample missed;      /* On a frame in which it runs, what has been let go since then. */
  int64_t held, held_before; /* The first player's actions, of which the lowest are JwButtons. */
  int64_t reads;             /* JW_READS_ bits. */
  int64_t action_count, action_names[JW_MOST_ACTIONS];
  JwBindings bindings;
  int64_t rebinds;   /* How often Change Controls has changed them. */
  int64_t listening; /* 1 + the player whose next press is wanted on the next frame, or 0. */
  int64_t heard;     /* The switch that answered on this frame, or 0. */
} JwInputState;
