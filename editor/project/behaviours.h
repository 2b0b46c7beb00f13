/* The behaviours that an object type uses. holders.h has the values that it gives them. */
#pragma once

#include "editor/project/project.h"

/* NULL for no such use. `type`, unless NULL, gets the type that has it. */
const JwAttachment *jw_project_use(const JwProject *project, int id, const JwObjectType **type);

/* NULL if the type does not use it. */
const JwAttachment *jw_type_use(const JwObjectType *type, const char *behaviour);

/* What a behaviour's variable is called in an object that has the behaviour. */
static inline char *jw_behaviour_variable(const char *behaviour, const char *variable) {
  return g_strconcat(behaviour, ".", variable, NULL);
}

/* Adds one as it is. Pointers to others go stale. */
JwAttachment *jw_type_append_use(JwObjectType *type, const char *behaviour);

/* It runs after the type's other behaviours. Gives NULL, or the reason why not, for the maker. */
char *jw_project_add_use(JwProject *project, int type, const char *behaviour);

/* From here on the use must exist. */
JwAttachment *jw_project_edit_use(JwProject *project, int id);

/* The type's objects lose their own values for the behaviour. */
void jw_project_remove_use(JwProject *project, int id);

/* Makes it run later, or earlier if `steps` is negative, as far as it can. */
void jw_project_move_use(JwProject *project, int id, int steps);
