/* The row that sets one variable in a holder, whose id is the panel's. */
#pragma once

#include "editor/ui/inspector/panel.h"

/* `behaviour` is the name that the variable's starts with, or NULL. */
GtkWidget *jw_value_row_new(JwPanel *panel, const JwVariable *variable, const char *behaviour);

/* It differs for any two variables that cannot share a row. */
char *jw_value_row_key(const JwVariable *variable);

/* `usual` is what the holder has without a value of its own. Either may be NULL, but not both. */
void jw_value_row_show(GtkWidget *row, const JwVariable *usual, const JwVariable *own);

/* False once the holder has gone. */
bool jw_panel_has_holder(const JwPanel *panel);
