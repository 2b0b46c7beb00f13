/* New, Open, recent files, Save, Save As, and the question that guards unsaved work. */
#pragma once

#include "editor/ui/window/window.h"

/* Adds the actions to the window, and keeps `recent_menu` filled. */
void jw_file_actions_install(JwWindow *window, GMenu *recent_menu);

/* Opens a game in place of the current one, or explains why it cannot. It asks nothing first. */
void jw_file_actions_open(JwWindow *window, const char *path);
