/* Keeps a recovery draft of the window's game while it is unsaved, and offers those that a crash
 * left. */
#pragma once

#include "editor/ui/window/window.h"

void jw_drafts_install(JwWindow *window);

/* Asks about each left-over draft in turn, those of the open file first, until one is taken. For a
 * window whose game has just been opened. With `only_its_own`, other games' drafts are left. */
void jw_drafts_offer(JwWindow *window, bool only_its_own);
