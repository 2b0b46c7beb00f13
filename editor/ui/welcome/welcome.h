/* The welcome page, which takes the editor's place in its window until a game is opened. It is made
 * only when it is first shown. */
#pragma once

#include "editor/ui/window/window.h"

/* Adds "win.welcome", and "win.open-sample", which takes a path of editor/start/samples.h. */
void jw_welcome_install(JwWindow *window);

/* For a new window that has no game to go back to. */
void jw_welcome_begin(JwWindow *window);
