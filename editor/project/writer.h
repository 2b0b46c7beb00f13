/* A project to a game file: UTF-8, one node or wire a line, in a stable order, in any locale. */
#pragma once

#include "editor/project/project.h"
#include "editor/project/xml-writer.h"

GBytes *jw_write_game(const JwProject *project);

/* All or nothing, keeping the previous version as a backup, unless that is damaged and a backup is
 * there already. The error is for the maker. */
bool jw_write_game_file(const JwProject *project, const char *path, GError **error);

/* Likewise for what jw_write_game gave. */
bool jw_write_game_bytes(const JwProject *project, GBytes *bytes, const char *path, GError **error);

/* A <logic> element on its own, for the clipboard. */
char *jw_write_logic_text(const JwGraph *graph);

/* Whether the two would be saved alike. It costs only the assets that they do not share. */
bool jw_project_equal(const JwProject *project, const JwProject *other);

/* The first asset of `project` that is new or differs in `other`. If only the map differs, its
 * id. Else JW_NO_ID. */
int jw_project_changed_asset(const JwProject *project, const JwProject *other);

/* The pieces of a file. The game's tag is left open. Bulk is cells, pictures and data. */
void jw_write_game_tag(JwXml *xml, const JwProject *project);
void jw_write_asset(JwXml *xml, const JwProject *project, const JwAsset *asset, bool with_bulk);
void jw_write_logic(JwXml *xml, const JwGraph *graph);
void jw_write_map(JwXml *xml, const JwProject *project);
