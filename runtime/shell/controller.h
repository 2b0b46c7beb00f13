/* Turns key and gamepad events into one sample of the buttons for each frame.
 *
 * A button changes at most once a frame and changes wait their turn, so a tap that falls between
 * two frames is still one press and one release. */
#pragma once

#include <stdbool.h>

#include "runtime/core/buttons.h"

/* A button is held while any of its sources holds it. */
typedef enum {
  JW_SOURCE_MAIN_KEY,
  JW_SOURCE_LETTER_KEY,
  JW_SOURCE_GAMEPADS,
  JW_SOURCE_TOUCH
} JwSource;

/* All zeros is a controller with nothing held. */
typedef struct {
  uint8_t sources[JW_BUTTON_COUNT];
  uint8_t waiting_changes[JW_BUTTON_COUNT];
  JwButtons sampled;
} JwController;

/* Saying what is already so, as a key's auto-repeat does, changes nothing. */
void jw_controller_set(JwController *controller, JwButton button, JwSource source, bool down);

/* For when focus is lost, after which no key's release will be heard. */
void jw_controller_release_all(JwController *controller);

JwButtons jw_controller_sample(JwController *controller);
