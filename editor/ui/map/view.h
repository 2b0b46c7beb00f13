/* What the map's canvas, its tools and its actions share. A stroke's owner is the canvas. */
#pragma once

#include "editor/level/atlas.h"
#include "editor/ui/tools/toolbox.h"

extern const JwToolSet jw_map_tools;

/* Where a location that is dragged to `wanted` comes to rest, at this zoom. */
JwPoint jw_map_view_snap(JwViewport *view, JwWorkspace *workspace, int moving, JwRect wanted);

/* What shows a player or a map object and takes a click on it: never too small to see. */
JwRect jw_traveller_rect(JwViewport *view, const JwProject *project, JwTraveller traveller);

/* Gives the canvas the "map" actions and their keys. */
void jw_map_add_actions(JwViewport *view, JwWorkspace *workspace);

/* For the selected location, at a point of the map. */
void jw_map_show_menu(JwViewport *view, JwPoint point);
