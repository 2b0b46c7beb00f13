/* Deleting an asset, with a look at its uses first. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* Deletes it at once if nothing else uses it, and otherwise lists the uses and asks. `widget` is
 * any in the window. */
void jw_delete_asset(GtkWidget *widget, JwWorkspace *workspace, int id);
