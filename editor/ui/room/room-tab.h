/* The first tab: a room to paint, or whatever else is chosen, beside its inspector. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

GtkWidget *jw_room_tab_new(JwWorkspace *workspace);

/* Calls the tab after what it shows. */
void jw_room_tab_name_page(JwWorkspace *workspace, AdwViewStackPage *page);

/* Whether an asset, or the map, is in sight in the tab or in use there. */
bool jw_room_tab_shows(JwWorkspace *workspace, int id);
