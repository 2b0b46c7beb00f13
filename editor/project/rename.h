/* Renaming, with every use of the name following.
 *
 * Where several things share a name, as two sprites may each have a "walk", a use that could mean
 * any of them follows only when no other keeps the name. */
#pragma once

#include "editor/project/project.h"

/* For an asset, a layer, a placed object, a location or any other part with a name. Gives NULL, or
 * changes nothing and gives the reason, for the maker. */
char *jw_project_rename(JwProject *project, int id, const char *text);

/* With no check, and nothing following. */
void jw_project_set_name(JwProject *project, int id, const char *name);
