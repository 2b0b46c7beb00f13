/* New, Open, recent files, Save, Save As, and the question that guards unsaved work. */
#pragma once

#include "editor/ui/window/window.h"

/* Adds the actions to the window, and keeps `recent_menu` filled. */
void jw_file_actions_install(JwWindow *window, GMenu *recent_menu);

/* For a new window: opens the game, unless `path` is NULL, and offers what a crash left unsaved. */
void jw_file_actions_begin(JwWindow *window, const char *path);

/* Goes on to `next` once the open game is saved or given up, and not at all if the maker cancels.
 * `path` may be NULL. */
typedef void JwNext(JwWindow *window, const char *path);
void jw_after_guarding_work(JwWindow *window, JwNext *next, const char *path);
