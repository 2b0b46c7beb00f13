/* Shows the game's icon, and lets the maker choose whose picture it is. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* For a modal dialog: the list of object types is made once. */
GtkWidget *jw_icon_row_new(JwWorkspace *workspace);
