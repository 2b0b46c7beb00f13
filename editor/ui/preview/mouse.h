/* Feeds the mouse to the game while it is over the screen, or was pressed there. */
#pragma once

#include "editor/ui/preview/screen.h"

/* The playback must last as long as the screen. */
void jw_mouse_listen(GtkWidget *screen, JwPlayback *playback);
