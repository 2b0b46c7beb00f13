/* Hands a finished export to the desktop. `fault` shows what goes wrong, and is otherwise hidden.
 */
#pragma once

#include "editor/export/export.h"
#include "editor/ui/widgets/common.h"

/* `path` is where `game` was exported to. */
void jw_launch_game(GtkLabel *fault, const JwExportGame *game, JwExportKind kind, const char *path);

void jw_launch_folder_of(GtkLabel *fault, const char *path);
