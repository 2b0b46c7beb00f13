/* The list of the game's assets: add, pick, rename, duplicate, reorder and delete.
 *
 * An object type or a room can be dragged out of it, as a G_TYPE_INT that holds the asset's id. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* It adds "win.add-asset" to its window, whose int is a JwAssetKind. */
GtkWidget *jw_sidebar_new(JwWorkspace *workspace);
