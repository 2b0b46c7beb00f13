/* The guided tutorial in a window: it keeps the card and the pointer up with editor/guide.
 *
 * "app.tutorial" goes on with the open game if the tutorial was begun on that, and otherwise starts
 * a new one. A game that was left with the tutorial open opens with it again. */
#pragma once

#include "editor/ui/window/window.h"

/* Before the window shows. */
void jw_guide_install(JwWindow *window);
