/* The Export dialog. It exports the game as it stands in the editor, saved or not. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

void jw_export_dialog_present(GtkWindow *parent, JwWorkspace *workspace);
