/* Notices when another program changes the game's file, and sees that neither version is lost. */
#pragma once

#include "editor/ui/window/window.h"

/* Saves the window's game at `path`, asking nothing. NULL means that the maker backed out. */
typedef void JwSaveTo(JwWindow *window, const char *path);

void jw_file_watch_install(JwWindow *window, JwSaveTo *save_to);

/* Saves a game that has a file. If that holds another program's work, it asks first. */
void jw_file_watch_save(JwWindow *window);
