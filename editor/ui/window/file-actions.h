/* New, Open, recent files, Save, Save As, and the question that guards unsaved work. */
#pragma once

#include "editor/ui/window/window.h"

/* Adds the actions to the window, and keeps `recent_menu` filled. */
void jw_file_actions_install(JwWindow *window, GMenu *recent_menu);

/* For a new window: opens the game, unless `path` is NULL, and offers what a crash left unsaved. */
void jw_file_actions_begin(JwWindow *window, const char *path);
