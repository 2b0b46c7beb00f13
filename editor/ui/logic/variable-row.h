/* One variable: its name, which is dragged to the canvas, its starting value, and its menu. */
#pragma once

#include "editor/ui/logic/canvas/canvas.h"

#define JW_TYPE_VARIABLE_ROW (jw_variable_row_get_type())
G_DECLARE_FINAL_TYPE(JwVariableRow, jw_variable_row, JW, VARIABLE_ROW, GtkBox)

/* `listed` holds JwListedVariable. The caller keeps it up to date, before the row hears of an edit.
 */
GtkWidget *jw_variable_row_new(JwWorkspace *workspace, JwCanvas *canvas, GArray *listed);

/* The place is in that list. */
void jw_variable_row_show(JwVariableRow *self, guint place);
