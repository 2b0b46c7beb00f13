/* Moves some of a graph's nodes into a new subgraph, so that the graph plays as it did. */
#pragma once

#include "nodes/compiler/scope.h"

/* NULL if the nodes with those ids can be moved; else a sentence or two for the maker. */
const char *jw_graph_fold_refusal(const JwGraph *graph, GHashTable *ids);

/* Gives the subgraph, which has a port for each wire that was cut. In their place is a Subgraph
 * node, whose id is left in `use`. The caller adds the subgraph to the game under that name.
 * Variables stay where they are, as a subgraph sees its user's. */
JwGraph *jw_graph_fold(JwGraph *graph, const JwScope *scope, GHashTable *ids, const char *name,
                       int *use);
