/* A holder starts some of an asset's variables with values of its own. It is a placed object, a
 * location, or a type's use of a behaviour, and goes by its id. */
#pragma once

#include "editor/project/project.h"
#include "editor/project/value-text.h"

/* A copy of an asset's variables. A type's own come first, then each behaviour's as
 * "Behaviour.name", starting as the type sets them. */
GArray *jw_project_variables_of(const JwProject *project, const JwAsset *owner);

/* A copy of the variables that a holder may set, each starting as it would if it did not. */
GArray *jw_holder_variables(const JwProject *project, int holder);

/* JwVariable, for those that it does set. */
const GArray *jw_holder_values(const JwProject *project, int holder);
GArray *jw_holder_edit_values(JwProject *project, int holder);

/* NULL text takes the holder's own value away. Gives NULL, or changes nothing and gives the reason,
 * for the maker. */
char *jw_holder_set_value(JwProject *project, int holder, const char *name, const char *text);

/* The values, ready to be edited, of each holder of an asset's variables that sets any. */
GPtrArray *jw_project_edit_values_of(JwProject *project, int owner);

/* Reads each holder's value for one of an asset's variables again, as the variable now is. That
 * takes in the objects of a behaviour's users. Those that no longer fit go if `drops_misfits`. */
void jw_project_reread_values(JwProject *project, int owner, const char *name, bool drops_misfits);

/* Remembers jw_project_variables_of for each asset that it is asked about, so that a crowd of
 * holders costs no search each. Those assets must not change meanwhile. `owner` may be NULL. */
typedef struct JwDeclarations JwDeclarations;

JwDeclarations *jw_declarations_new(const JwProject *project);
void jw_declarations_free(JwDeclarations *declarations);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwDeclarations, jw_declarations_free)

const GArray *jw_declarations_of(JwDeclarations *declarations, const JwAsset *owner);
/* Finds one of what that gave. */
const JwVariable *jw_declarations_among(JwDeclarations *declarations, const GArray *variables,
                                        const char *name);
/* It copies nothing, so a behaviour's variable has the name and the value that it has there. */
const JwVariable *jw_declarations_find(JwDeclarations *declarations, const JwAsset *owner,
                                       const char *name);
