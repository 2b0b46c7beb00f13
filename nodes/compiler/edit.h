/* The changes that a maker makes to a graph. A set of nodes is a GHashTable of their ids. */
#pragma once

#include "nodes/compiler/scope.h"

static inline bool jw_ids_have(GHashTable *ids, int id) {
  return g_hash_table_contains(ids, GINT_TO_POINTER(id));
}

static inline bool jw_pin_equal(JwPin a, JwPin b) {
  return a.node == b.node && a.port == b.port;
}

void jw_node_place(JwNode *node, gint64 x, gint64 y);

/* Their wires go with them. */
void jw_graph_remove_nodes(JwGraph *graph, GHashTable *ids);

/* Replaces the wire that the flow output or the value input had, as each takes only one. */
void jw_graph_connect(JwGraph *graph, JwPin from, JwPin to);

void jw_graph_disconnect(JwGraph *graph, JwPin from, JwPin to);

/* A copy of the nodes, the wires between them and those of the graph's variables that they use. */
JwGraph *jw_graph_extract(const JwGraph *graph, GHashTable *ids);

/* Readies a piece for pasting where that is the scope: it gives up the variables that the game or a
 * behaviour has there, and the marks that mean nothing there. */
void jw_piece_fit(JwGraph *piece, const JwGraph *graph, const JwScope *scope);

/* Adds a copy of `piece`, moved by (dx, dy), and those of its variables that the graph lacks.
 * `added` is left holding the new nodes' ids. */
void jw_graph_paste(JwGraph *graph, const JwGraph *piece, int dx, int dy, GHashTable *added);

/* The variable that a node has picked from those that its graph sees, or NULL. */
const char *jw_node_variable(const JwNode *node);

/* These count a name in a formula too. */
bool jw_node_uses_variable(const JwNode *node, const char *name);
bool jw_graph_uses_variable(const JwGraph *graph, const char *name);

/* The nodes and formulas that use the name follow, whether or not the variable is the graph's. */
void jw_graph_rename_variable(JwGraph *graph, const char *name, const char *new_name);

/* The interned names of the subgraphs that it uses, and of those that they use, each once. */
GPtrArray *jw_graph_subgraphs(const JwGraph *graph, const JwScope *scope);

/* Gives a trigger that place, from 0, among those of its kind, and numbers their orders from 1. */
void jw_graph_reorder_trigger(JwGraph *graph, int id, guint place);
