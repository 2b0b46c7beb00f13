/* All that a shell hands to the core for one frame.
 *
 * Whatever is either down or up is a switch: a key, a button of one of the gamepads, or one
 * player's action pressed directly, as a script or a finger does. Players count from 0 here. */
#pragma once

#include "runtime/core/buttons.h"
#include "runtime/core/input/keys.h"

enum {
  JW_MOST_PLAYERS = 4,
  JW_MOST_ACTIONS = 32, /* The first five are the JwButton. */
  JW_MOST_BOUND = 8,    /* Keys, or gamepad buttons, to one player's action. */
};

enum {
  JW_SWITCHES_EACH = 32, /* For a gamepad, and for a player's actions. */
  JW_FIRST_PAD_SWITCH = 128,
  JW_FIRST_ACTION_SWITCH = JW_FIRST_PAD_SWITCH + JW_MOST_PLAYERS * JW_SWITCHES_EACH,
  JW_SWITCH_COUNT = JW_FIRST_ACTION_SWITCH + JW_MOST_PLAYERS * JW_SWITCHES_EACH,
  JW_SWITCH_WORDS = JW_SWITCH_COUNT / 64,
};

_Static_assert((int)JW_KEY_COUNT <= JW_FIRST_PAD_SWITCH, "Each key needs a switch.");
_Static_assert((int)JW_PAD_BUTTON_COUNT <= JW_SWITCHES_EACH, "Each button needs a switch.");

/* A key is its own switch. */
typedef uint32_t JwSwitch;

static inline JwSwitch jw_pad_switch(uint32_t pad, uint32_t button) {
  return JW_FIRST_PAD_SWITCH + pad * JW_SWITCHES_EACH + button;
}

static inline JwSwitch jw_action_switch(uint32_t player, uint32_t action) {
  return JW_FIRST_ACTION_SWITCH + player * JW_SWITCHES_EACH + action;
}

/* Words only. All zeros has nothing down. */
typedef struct {
  int64_t down[JW_SWITCH_WORDS];
  int64_t mouse_x, mouse_y; /* In the game's pixels, from the top left of its picture. */
} JwSample;

static inline bool jw_sample_has(const JwSample *sample, JwSwitch which) {
  return (uint64_t)sample->down[which / 64] >> which % 64 & 1;
}

static inline void jw_sample_set(JwSample *sample, JwSwitch which, bool down) {
  uint64_t word = (uint64_t)sample->down[which / 64], bit = UINT64_C(1) << which % 64;
  sample->down[which / 64] = (int64_t)(down ? word | bit : word & ~bit);
}

/* One gamepad's switches, or one player's, as bits. */
static inline uint32_t jw_sample_group(const JwSample *sample, JwSwitch first) {
  return (uint32_t)((uint64_t)sample->down[first / 64] >> first % 64);
}

/* The first switch from this one on that is down, or JW_SWITCH_COUNT. */
static inline JwSwitch jw_sample_next(const JwSample *sample, JwSwitch from) {
  for (; from < JW_SWITCH_COUNT; from = (from / 64 + 1) * 64) {
    uint64_t rest = (uint64_t)sample->down[from / 64] >> from % 64;
    if (rest)
      return from + (JwSwitch)__builtin_ctzll(rest);
  }
  return JW_SWITCH_COUNT;
}

#define JW_EACH_DOWN(which, sample)                                         \
  for (JwSwitch which = jw_sample_next(sample, 0); which < JW_SWITCH_COUNT; \
       which = jw_sample_next(sample, which + 1))

static inline JwSample jw_sample_of_buttons(JwButtons held) {
  JwSample sample = {0};
  sample.down[JW_FIRST_ACTION_SWITCH / 64] = held;
  return sample;
}
