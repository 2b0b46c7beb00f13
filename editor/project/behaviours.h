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

enum { JW_MOST_NEEDS = 100 };

/* What a behaviour needs, with commas between the names. Never NULL. */
char *jw_behaviour_needs_text(const JwAsset *behaviour);

/* Gives NULL, or changes nothing and gives the reason, for the maker. */
char *jw_behaviour_set_needs(JwAsset *behaviour, const char *text);

/* The names of all that a behaviour needs, even through others, each after what it needs itself.
 * They are the project's own texts. */
GPtrArray *jw_behaviour_all_needs(const JwProject *project, const char *behaviour);

/* The ids of the types that use a behaviour, as ints, and perhaps of the behaviours that need it.
 * None for any other asset. */
GArray *jw_behaviour_users(const JwProject *project, const JwAsset *asset, bool with_behaviours);

/* The name of one of the type's behaviours that needs this one and is not needed by it, or NULL. */
const char *jw_type_needs(const JwProject *project, const JwObjectType *type,
                          const char *behaviour);

/* It runs after the type's other behaviours, and what it needs is attached first. Any that the game
 * lacks is copied from the library. Gives NULL, or the reason why not, for the maker. */
char *jw_project_add_use(JwProject *project, int type, const char *behaviour);

/* From here on the use must exist. */
JwAttachment *jw_project_edit_use(JwProject *project, int id);

/* Copies what it lacks from the library, and attaches what it needs just before it. */
void jw_project_complete_use(JwProject *project, int id);

/* Likewise for each use of a built-in behaviour that the game has no copy of. */
void jw_project_fetch_behaviours(JwProject *project);

/* The type's objects lose their own values for the behaviour. */
void jw_project_remove_use(JwProject *project, int id);

/* Makes it run later, or earlier if `steps` is negative, as far as it can. */
void jw_project_move_use(JwProject *project, int id, int steps);
