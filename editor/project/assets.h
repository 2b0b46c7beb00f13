/* Adding, duplicating and deleting assets, with all that follows elsewhere in the game.
 *
 * A function that gives `char *` gives NULL when it has done its work, and otherwise changes
 * nothing and gives the reason, for the maker. */
#pragma once

#include "editor/project/map.h"

/* What File > New starts with: one empty room, placed on the map. */
JwProject *jw_project_new_game(void);

/* From what was typed. */
char *jw_project_set_title(JwProject *project, const char *text);

/* Saved games are kept under this name, so they are not shared by title or lost with a new one. */
void jw_project_renew_save_name(JwProject *project);

/* Adds an asset with a free name and sensible contents. Gives its id, or JW_NO_ID past the limit
 * on tiles, and for a second game. */
int jw_project_add_asset(JwProject *project, JwAssetKind kind);

/* Likewise. The copy comes right after the original. A behaviour's gets copies of the subgraphs
 * that only it uses. */
int jw_project_duplicate_asset(JwProject *project, int id);

/* For a copy that is to be an asset of its own: it and all within it get new ids. */
void jw_asset_renew_ids(JwAsset *asset);

/* Whether there is another of its kind to swap with: `step` is -1 for the one before, or 1. */
bool jw_project_can_move_asset(const JwProject *project, int id, int step);
void jw_project_move_asset(JwProject *project, int id, int step);

/* A tile's cells, a type's objects, a room's locations and a behaviour's own subgraphs go with it.
 * What names it is left for the checks to report. The last room stays. */
char *jw_project_remove_asset(JwProject *project, int id);

/* Takes a reference. NULL removes the picture. */
void jw_project_set_picture(JwProject *project, int id, JwPicture *picture);

/* Placed objects keep their cells, so that they stay on their floors. So do markers, paths and
 * locations. Slopes keep their angles. */
void jw_project_set_tile_size(JwProject *project, int tile_size);

/* Brings into line what follows from the rest, after reading and after each edit: screens' and
 * terrains' grids, the ports of Subgraph nodes, and the index of names. */
void jw_project_settle(JwProject *project);

/* The colour that a tile or object type has until its maker chooses one. */
JwColour jw_default_colour(const JwAsset *asset);
