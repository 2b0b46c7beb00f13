/* The built-in behaviours. Each is a game file in data/behaviours that holds one behaviour, and the
 * subgraphs, sounds, actions and variables of the game that it uses.
 *
 * A game is given its own copy, so that no later Jumpwire changes how it plays. */
#pragma once

#include "editor/project/project.h"

typedef struct {
  const char *group; /* Not yet translated. */
  char *name, *help;
} JwLibraryEntry;

/* A JwLibraryEntry for each, in the order to offer them. It reads every file. */
GArray *jw_library_list(void);

/* The file of a behaviour, whose name may be in any letter case and have hyphens for spaces. Each
 * gives NULL if there is none. */
GBytes *jw_library_bytes(const char *name);
JwProject *jw_library_open(const char *name);

static inline const JwAsset *jw_library_behaviour(const JwProject *file) {
  return file->assets[JW_ASSET_BEHAVIOUR]->pdata[0];
}

/* For the exact name. */
bool jw_library_has(const char *name);

/* Gives the game the behaviour of that exact name, and all that it needs, wherever the game has
 * none of the name and the library does. */
void jw_library_copy(JwProject *project, const char *name);

/* library-copy.c: copies such a file's behaviour, which the game must lack, with all that comes
 * with it. Nothing that the game has is changed. Where it has the name already:
 *
 *   an action                             the game's is used
 *   a variable of the same type           the game's is used
 *   a sound or a subgraph that is alike   the game's is used
 *   anything else                         the copy is renamed, as "Jump 2"
 *
 * The file is edited on the way. */
void jw_library_import(JwProject *project, JwProject *file);

/* Likewise for any number of behaviours, which are treated as subgraphs are. */
void jw_library_import_all(JwProject *project, JwProject *file);

/* Likewise for one asset that has no cells, and no more. Gives the id of the game's. */
int jw_library_import_asset(JwProject *project, JwProject *file, int id);

/* Likewise for one variable of the file's game. */
void jw_library_import_variable(JwProject *project, JwProject *file, guint index);
