/* Gamepads, plugged in at any time. Needs no SDL window, so it also works beside GTK.
 *
 * Each takes the first free number and keeps it until it is unplugged. A fifth shares the first. */
#pragma once

#include "runtime/shell/controller.h"

typedef struct JwGamepads JwGamepads;

/* NULL when gamepads cannot be used here; the other functions accept that. */
JwGamepads *jw_gamepads_open(void);

/* Passes on all that has happened since the last poll, and what is held now. */
void jw_gamepads_poll(JwGamepads *gamepads, JwController *controller);

int jw_gamepads_count(const JwGamepads *gamepads);

void jw_gamepads_close(JwGamepads *gamepads);
