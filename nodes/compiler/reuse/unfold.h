/* Puts a subgraph's nodes in the place of a node that uses it, so that the graph plays as it did.
 */
#pragma once

#include "nodes/compiler/scope.h"

/* Gives NULL, or changes nothing and gives a sentence or two for the maker. The new nodes start
 * where the old one was, and `added` is left holding their ids. The subgraph's variables become the
 * graph's, under other names if theirs are taken. The subgraph itself is untouched. */
const char *jw_graph_unfold(JwGraph *graph, const JwScope *scope, int id, GHashTable *added);
