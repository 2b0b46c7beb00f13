/* The variables of the logic that shows, and then the game's, beside the canvas. */
#pragma once

#include "editor/ui/logic/canvas/canvas.h"

GtkWidget *jw_variables_panel_new(JwWorkspace *workspace, JwCanvas *canvas);
