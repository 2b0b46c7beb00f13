/* SDL's keys as the core's, and what the keyboard at hand prints on them. */
#pragma once

#include <SDL.h>

#include "runtime/shell/controller.h"

/* JW_NO_KEY for one that games cannot use. */
JwKey jw_keyboard_key(SDL_Scancode scancode);

/* For the start, and whenever the layout changes. */
void jw_keyboard_read_labels(JwController *controller);

/* Tells someone at a terminal which keys the game has. */
void jw_keyboard_print_controls(const JwGame *game);
