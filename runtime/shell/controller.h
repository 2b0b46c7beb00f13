/* Turns key, mouse, gamepad and touch events into one sample for each frame.
 *
 * A switch changes at most once a frame and changes wait their turn, so a tap that falls between
 * two frames is still one press and one release. */
#pragma once

#include "runtime/core/input/actions.h"

/* All zeros is a controller with nothing held. */
typedef struct {
  JwSample held; /* As things are now. */
  JwSample sampled;
  uint8_t waiting_changes[JW_SWITCH_COUNT];
  int64_t click_x, click_y; /* A click counts where it was made, though the mouse has moved on. */
  JwKeyLabels labels;
} JwController;

/* Saying what is already so, as a key's auto-repeat does, changes nothing. */
void jw_controller_set(JwController *controller, JwSwitch which, bool down);

/* Takes all of one gamepad's buttons, as 1 << JwPadButton. */
void jw_controller_set_pad(JwController *controller, uint32_t pad, uint32_t buttons);

/* In the game's pixels, which may be outside its picture. */
void jw_controller_point(JwController *controller, int64_t x, int64_t y);

void jw_controller_turn_wheel(JwController *controller, bool up);

/* What the keyboard at hand prints on a key, as UTF-8. A label that is too long is left out. */
void jw_controller_label(JwController *controller, JwKey key, const char *label);

/* The game then draws keys' names as this keyboard prints them, in the shell's language. */
void jw_controller_lend_labels(JwController *controller, JwGame *game);

/* For when focus is lost, after which no key's release will be heard. */
void jw_controller_release_all(JwController *controller);

/* For a new play, to which only what is still down belongs. */
void jw_controller_forget_taps(JwController *controller);

JwSample jw_controller_sample(JwController *controller);

/* Runs a frame on the next sample. The game draws with the controller's labels from then on. */
void jw_controller_step(JwController *controller, JwGame *game);

/* Whose a key is, where the editor or a browser has uses for keys too. */
typedef enum {
  JW_KEY_IS_A_SHORTCUT, /* The game must not hear it. */
  JW_KEY_IS_SHARED,
  JW_KEY_IS_THE_GAMES,
} JwKeyOwner;

/* With Ctrl or Alt it is a shortcut, unless the game has actions on both keys. */
JwKeyOwner jw_key_owner(const JwGame *game, JwKey key, bool with_ctrl, bool with_alt);
