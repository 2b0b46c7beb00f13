/* The map's canvas, and its page of the inspector. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

GtkWidget *jw_map_page_new(JwWorkspace *workspace);
GtkWidget *jw_map_view_new(JwWorkspace *workspace);

/* Puts a room to the right of the others, and shows it on the map. */
void jw_add_location(JwWorkspace *workspace, int room);
