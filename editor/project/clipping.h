/* Nodes on the clipboard, with all that they need to work in another game.
 *
 * The text is a <logic> element if the nodes need only their own graph's variables. Otherwise it is
 * a small game, which also has the subgraphs, behaviours, sounds, actions and variables of the game
 * that they use. */
#pragma once

#include "editor/project/project.h"

/* `id` is the asset whose logic they are in, or are to go in. */
char *jw_clipping_write(const JwProject *project, int id, GHashTable *ids);

/* Gives the game what the clipping needs, as library.h describes, and the asset the behaviours.
 * In the game that it came from, nothing that has the same name is copied again.
 *
 * Gives the nodes, ready for jw_graph_paste into the asset's logic. With any other text it gives
 * NULL and changes nothing. `brought` gets the names of the assets that were added. */
JwGraph *jw_clipping_read(JwProject *project, int id, const char *text, bool is_from_here,
                          GPtrArray *brought);

/* Whether a node uses it, or shows it in a text. */
bool jw_graph_needs_variable(const JwGraph *graph, const char *variable);
