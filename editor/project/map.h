/* The map's locations. rename.h renames one, and holders.h has its own values.
 *
 * A function that gives `char *` does so only to refuse, with the reason for the maker. */
#pragma once

#include "editor/project/project.h"

/* NULL for no such location. */
const JwLocation *jw_project_location(const JwProject *project, int id);

/* Adds one as it is, at 0,0. Pointers to others go stale. */
JwLocation *jw_project_append_location(JwProject *project, const char *name, int room);

/* It is named after its room, and placed in pixels. Gives its id. */
int jw_project_add_location(JwProject *project, int room, gint64 x, gint64 y);

/* From here on the location must exist. The last one stays. */
char *jw_project_remove_location(JwProject *project, int id);
void jw_project_move_location(JwProject *project, int id, gint64 x, gint64 y);

/* It loses its own values for variables that the new room lacks. */
void jw_project_set_location_room(JwProject *project, int id, int room);

void jw_project_start_at(JwProject *project, int id);

/* Puts the room on the map if it is not there yet. */
void jw_project_start_in(JwProject *project, int room);

/* Removes a room's locations, even the last. */
void jw_project_take_off_map(JwProject *project, int room);
