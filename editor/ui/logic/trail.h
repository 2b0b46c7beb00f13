/* The bar over the canvas that leads out of and into logic: from an object type to its behaviours,
 * and from those to their subgraphs. It hides when there is nowhere to go. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

GtkWidget *jw_trail_new(JwWorkspace *workspace);
