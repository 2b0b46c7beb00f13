/* Seeded chance, in whole numbers, so that a search goes alike on every machine. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "runtime/core/hash.h"

typedef struct {
  guint64 counter;
} JwDice;

static inline guint64 jw_dice_word(JwDice *dice) {
  dice->counter += G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  return jw_hash_mix(jw_hash_mix(JW_HASH_START, dice->counter ^ dice->counter >> 29), 0);
}

/* From 0 up to `count`, which is not 0. */
static inline guint jw_dice_below(JwDice *dice, guint count) {
  return (guint)(jw_dice_word(dice) % count);
}

static inline bool jw_dice_chance(JwDice *dice, guint percent) {
  return jw_dice_below(dice, 100) < percent;
}

/* From `least` to twice as much, doubled up to `doublings` times: short as often as long. */
static inline guint jw_dice_length(JwDice *dice, guint least, guint doublings) {
  guint from = least << jw_dice_below(dice, doublings + 1);
  return from + jw_dice_below(dice, from);
}
