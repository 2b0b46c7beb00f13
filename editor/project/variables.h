/* An object type's variables, with the nodes and placed objects that use them.
 *
 * A function that gives `char *` does so only to refuse, with the reason for the maker. */
#pragma once

#include "editor/project/project.h"

/* It starts at 0, and comes last. */
char *jw_project_add_variable(JwProject *project, int type, const char *text);

char *jw_project_rename_variable(JwProject *project, int type, const char *name, const char *text);

/* Objects lose their own values for it. Nodes keep its name, and so show in Problems. */
void jw_project_remove_variable(JwProject *project, int type, const char *name);
