/* Gamepads, plugged in at any time. Needs no SDL window, so it also works beside GTK.
 *
 * The direction pad and the left stick steer, and the two lower face buttons jump. */
#pragma once

#include "runtime/shell/controller.h"

typedef struct JwGamepads JwGamepads;

/* NULL when gamepads cannot be used here; the other functions accept that. */
JwGamepads *jw_gamepads_open(void);

/* Passes on all that has happened since the last poll, and what is held now. */
void jw_gamepads_poll(JwGamepads *gamepads, JwController *controller);

int jw_gamepads_count(const JwGamepads *gamepads);

void jw_gamepads_close(JwGamepads *gamepads);
