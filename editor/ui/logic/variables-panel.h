/* The current object type's variables, beside the canvas. */
#pragma once

#include "editor/ui/logic/canvas.h"

GtkWidget *jw_variables_panel_new(JwWorkspace *workspace, JwCanvas *canvas);
