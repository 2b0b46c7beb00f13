/* Hands a finished export to the desktop. What goes wrong is shown in a toast over `widget`. */
#pragma once

#include "editor/export/export.h"
#include "editor/ui/widgets/common.h"

/* `path` is where `game` was exported to. */
void jw_launch_game(gpointer widget, const JwExportGame *game, JwExportKind kind, const char *path);

void jw_launch_folder_of(gpointer widget, const char *path);
