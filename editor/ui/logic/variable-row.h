/* One variable: its name, which is dragged to the canvas, its starting value, and its menu. */
#pragma once

#include "editor/ui/logic/canvas.h"

#define JW_TYPE_VARIABLE_ROW (jw_variable_row_get_type())
G_DECLARE_FINAL_TYPE(JwVariableRow, jw_variable_row, JW, VARIABLE_ROW, GtkBox)

GtkWidget *jw_variable_row_new(JwWorkspace *workspace, JwCanvas *canvas);

/* The place is among the variables of the logic that shows, and then the game's. */
void jw_variable_row_show(JwVariableRow *self, guint place);
