/* The list of the game's problems. Each leads to its node or cell, and some offer a mend. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* It also keeps the count on the button that shows and hides it, unless that is NULL. */
GtkWidget *jw_problems_panel_new(JwWorkspace *workspace, GtkToggleButton *button);
