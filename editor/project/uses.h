/* Where a game uses something, and where it has some words.
 *
 * Each function gives a new GArray of JwFoundUse, in the order of the game's assets. A use of a
 * name is whatever would follow if it were renamed, so the two can never disagree. */
#pragma once

#include "editor/project/project.h"

typedef struct {
  JwPlace place; /* For jw_workspace_reveal. */
  char *where;   /* "Hero", "Game" or "Map". */
  char *what;    /* "Play Sound", "Painted in 12 cells of “Ground”". */
} JwFoundUse;

/* Besides its name, these count a tile's cells, a type's objects and a room's locations. Uses in
 * the asset itself are listed too: their place's asset is `id`. None if there is no such asset. */
GArray *jw_uses_of_asset(const JwProject *project, int id);

/* `name` is as the logic of the asset `viewer` sees it: its own, a behaviour's, a user's or the
 * game's. */
GArray *jw_uses_of_variable(const JwProject *project, int viewer, const char *name);

/* Of any other name, such as a message's. */
GArray *jw_uses_of_name(const JwProject *project, JwNames kind, const char *name);

/* search.c: the assets, parts, variables and nodes that have all the words, in any letter case. */
GArray *jw_project_search(const JwProject *project, const char *words);

/* For those two files. */
GArray *jw_uses_new(void);
void jw_uses_add(GArray *uses, const JwProject *project, JwPlace place, char *taken_what);

/* "Play Sound: Sound “Jump”, Volume “50”". */
char *jw_use_describe_node(const JwNode *node);
