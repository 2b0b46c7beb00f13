/* Random input that is shaped like a person's: buttons are held for a while, a few at a time.
 *
 * Nothing is known of what a button does, but that left and right, and up and down, are seldom held
 * together. Each new pair of hands has habits of its own, and any input at all can come of some. */
#pragma once

#include "editor/explore/dice.h"
#include "editor/explore/inputs.h"

typedef struct {
  guint64 usual, opposite; /* The controls that it works. The second may be 0. */
  guint loyalty;           /* In percent: how often it takes the usual one. */
  guint holds, rests;      /* The least frames for which it is down, and up. */
  guint frames_left;
} JwFinger;

typedef struct {
  const JwInputs *inputs;
  JwDice dice;
  JwHeld held;
  guint finger_count, mouse_frames_left;
  JwFinger fingers[JW_MOST_INPUTS];
} JwHands;

/* They may go on holding `held` for a while. */
void jw_hands_start(JwHands *hands, const JwInputs *inputs, guint64 seed, JwHeld held);

JwHeld jw_hands_next(JwHands *hands);
