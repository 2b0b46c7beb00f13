/* A project to a game file: UTF-8, one node or wire a line, in a stable order, in any locale. */
#pragma once

#include "editor/project/project.h"

GBytes *jw_write_game(const JwProject *project);

/* All or nothing, keeping the previous version as a backup, unless that is damaged and a backup is
 * there already. The error is for the maker. */
bool jw_write_game_file(const JwProject *project, const char *path, GError **error);

/* A <logic> element on its own, for the clipboard. */
char *jw_write_logic_text(const JwGraph *graph);

/* Whether the two would be saved alike. It costs only the assets that they do not share. */
bool jw_project_equal(const JwProject *project, const JwProject *other);

/* The first asset of `project` that is new or differs in `other`, or JW_NO_ID. */
int jw_project_changed_asset(const JwProject *project, const JwProject *other);
