/* Variables, with the nodes, texts and starting values that use them.
 *
 * An owner is any asset with logic, and goes by its id.
 *
 * A function that gives `char *` does so only to refuse, with the reason for the maker. */
#pragma once

#include "editor/project/holders.h"

typedef struct {
  int owner;
  guint index; /* Among the owner's variables. */
} JwListedVariable;

/* JwListedVariable, for the list beside an asset's logic: its own, for a subgraph its users', and
 * last the game's. With several users, it has only those of theirs that the subgraph names. */
GArray *jw_project_list_variables(const JwProject *project, const JwAsset *viewer);

/* It is a number that starts at 0, and comes last. */
char *jw_project_add_variable(JwProject *project, int owner, const char *text);

char *jw_project_rename_variable(JwProject *project, int owner_id, const char *name,
                                 const char *text);

/* Holders lose their values for it. Nodes keep its name, and so show in Problems. */
void jw_project_remove_variable(JwProject *project, int owner, const char *name);

/* Starting values that do not fit the new type are dropped, holders' too. */
void jw_project_set_variable_type(JwProject *project, int owner, const char *name,
                                  JwValueType type);

/* For a text. `text` has "|" between the choices, and with none it may hold anything again. Values
 * that are not among them are dropped, holders' too. */
void jw_project_set_variable_choices(JwProject *project, int owner, const char *name,
                                     const char *text);

/* For renaming. It changes the name wherever it means the owner's variable, and refuses nothing. */
void jw_project_follow_variable(JwProject *project, int owner_id, const char *name,
                                const char *new_name);

/* An asset in which, after that, a name would mean a different variable than before. Or NULL. */
const JwAsset *jw_project_would_confuse(const JwProject *project, const JwAsset *owner,
                                        const char *name, const char *new_name);

/* The assets in whose logic the name can mean the owner's variable. */
GPtrArray *jw_project_variable_viewers(const JwProject *project, const JwAsset *owner,
                                       const char *name);
