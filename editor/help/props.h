/* Gives a game the things that an example names, and the things that those name in turn.
 *
 * Whatever the game has of the same name is used in place of a prop, so that an example about a
 * Coin works with the maker's own. Besides that:
 *
 *   objects, markers and paths   go beside the host's first object, as they lie about the corner
 *                                of the file's first room
 *   instruments                  go on the game's screen for playing, and so does one that shows
 *                                a variable of the game that nothing shows yet
 *   a tag                        brings a tile that has it, if the game has none */
#pragma once

#include "editor/project/project.h"

/* `example` is an asset of `file`, which is edited on the way, and `host` one of `project`. */
void jw_props_bring(JwProject *project, JwProject *file, int example, int host, GPtrArray *brought);
