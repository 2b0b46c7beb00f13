/* Feeds the keyboard and gamepads to the game, and shows which keys to use and which are down. */
#pragma once

#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_CONTROLS (jw_controls_get_type())
G_DECLARE_FINAL_TYPE(JwControls, jw_controls, JW, CONTROLS, GtkBox)

/* The game has the keyboard and the gamepads for as long as `screen` has the focus. */
JwControls *jw_controls_new(JwPlayback *playback, GtkWidget *screen);

/* Gamepads send no events of their own, so this comes before frames are run. */
void jw_controls_poll(JwControls *self);
