#include "editor/explore/hands.h"

static void add_finger(JwHands *hands, guint64 one, guint64 other, guint percent) {
  JwDice *dice = &hands->dice;
  bool is_swapped = !one || (other && jw_dice_chance(dice, 50));
  JwFinger finger = {is_swapped ? other : one, is_swapped ? one : other};
  if (!finger.usual)
    return;
  if (!jw_dice_chance(dice, percent)) {
    hands->held.down &= ~(one | other);
    return;
  }
  bool is_steady = finger.opposite && jw_dice_chance(dice, 60);
  finger.loyalty = is_steady ? 90 : 50;
  finger.holds = is_steady ? 12 : 2U << jw_dice_below(dice, 3);
  finger.rests = 1U << jw_dice_below(dice, finger.opposite ? 2 : 4);
  if (jw_dice_chance(dice, 50))
    finger.frames_left = jw_dice_length(dice, 1, 3);
  hands->fingers[hands->finger_count++] = finger;
}

void jw_hands_start(JwHands *hands, const JwInputs *inputs, guint64 seed, JwHeld held) {
  *hands = (JwHands){inputs, {seed}, held};
  guint64 known = 0;
  for (guint32 player = 0; player < JW_MOST_PLAYERS; player++) {
    guint64 bits[JW_BUTTON_COUNT];
    for (guint32 button = 0; button < JW_BUTTON_COUNT; button++)
      known |= bits[button] = jw_inputs_bit(inputs, jw_action_switch(player, button));
    add_finger(hands, bits[JW_BUTTON_LEFT], bits[JW_BUTTON_RIGHT], 85);
    add_finger(hands, bits[JW_BUTTON_UP], bits[JW_BUTTON_DOWN], 45);
    add_finger(hands, bits[JW_BUTTON_JUMP], 0, 70);
  }
  /* Of many others only a few are used at once, as some may pause the game or end it. */
  guint others = inputs->count - (guint)__builtin_popcountll(known);
  for (guint i = 0; i < inputs->count; i++)
    if (!(known >> i & 1))
      add_finger(hands, G_GUINT64_CONSTANT(1) << i, 0, 200 / (others + 5));
}

static void move_finger(JwHands *hands, JwFinger *finger) {
  JwDice *dice = &hands->dice;
  guint64 both = finger->usual | finger->opposite;
  bool rests = hands->held.down & both && (!finger->opposite || jw_dice_chance(dice, 25));
  hands->held.down &= ~both;
  finger->frames_left = jw_dice_length(dice, rests ? finger->rests : finger->holds, 2);
  if (rests)
    return;
  if (!finger->opposite || jw_dice_chance(dice, 1))
    hands->held.down |= both;
  else
    hands->held.down |= jw_dice_chance(dice, finger->loyalty) ? finger->usual : finger->opposite;
}

JwHeld jw_hands_next(JwHands *hands) {
  for (JwFinger *finger = hands->fingers; finger < hands->fingers + hands->finger_count; finger++) {
    if (!finger->frames_left)
      move_finger(hands, finger);
    finger->frames_left--;
  }
  if (hands->inputs->width && !hands->mouse_frames_left--) {
    hands->held.mouse_x = (guint16)jw_dice_below(&hands->dice, hands->inputs->width);
    hands->held.mouse_y = (guint16)jw_dice_below(&hands->dice, hands->inputs->height);
    hands->mouse_frames_left = jw_dice_length(&hands->dice, 4, 3);
  }
  return hands->held;
}
