/* The lists and forms that change a variable: its type, how it starts, and who may set it. */
#pragma once

#include "editor/ui/logic/canvas/canvas.h"

/* A variable by its name, so that what is open outlasts any row that shows it. */
typedef struct {
  JwWorkspace *workspace;
  JwCanvas *canvas;
  int owner;
  const char *name; /* Interned. */
} JwVariableRef;

/* NULL if it has gone. */
const JwVariable *jw_variable_ref_get(const JwVariableRef *ref);

/* Gives NULL, or a refusal for the maker. */
char *jw_variable_ref_set_start(const JwVariableRef *ref, const char *text);

/* Each opens by `row`. Choosing Rename activates the row's action "variable.rename". */
void jw_variable_show_menu(const JwVariableRef *ref, GtkWidget *row);
void jw_variable_show_starts(const JwVariableRef *ref, GtkWidget *row);
