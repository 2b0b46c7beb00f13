/* The changes that a maker makes to a graph. A set of nodes is a GHashTable of their ids. */
#pragma once

#include "nodes/compiler/graph.h"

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

/* A copy of the nodes, the wires between them and the variables that they use. */
JwGraph *jw_graph_extract(const JwGraph *graph, GHashTable *ids);

/* Adds a copy of `piece`, moved by (dx, dy), and those of its variables that the graph lacks.
 * `added` is left holding the new nodes' ids. */
void jw_graph_paste(JwGraph *graph, const JwGraph *piece, int dx, int dy, GHashTable *added);

/* The variable that a node uses, or NULL. */
const char *jw_node_variable(const JwNode *node);

/* The nodes that use the variable follow. */
void jw_graph_rename_variable(JwGraph *graph, const char *name, const char *new_name);

/* Gives a trigger that place, from 0, among those of its kind, and numbers their orders from 1. */
void jw_graph_reorder_trigger(JwGraph *graph, int id, guint place);
