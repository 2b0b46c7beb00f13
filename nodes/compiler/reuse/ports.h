/* The ports of the nodes whose ports are not fixed.
 *
 * A Formula's follow its text, and an Input's or an Output's its kind, whenever jw_node_set changes
 * those. A Subgraph's are those that its subgraph had when the graph was last bound. */
#pragma once

#include "nodes/compiler/reuse/made.h"
#include "nodes/compiler/scope.h"

static inline bool jw_node_is_named(const JwNode *node, const char *type_name) {
  return *node->type_name == *type_name && g_str_equal(node->type_name, type_name);
}

/* Its attributes must all be kept as it is read, as its ports are known only once it is bound. */
static inline bool jw_node_takes_any_attribute(const JwNode *node) {
  return jw_node_is_named(node, "subgraph");
}

/* Flow In, Flow Out, Input or Output. */
bool jw_type_is_port(const JwNodeType *type);

/* What one of those calls its port. */
const char *jw_port_label(const JwNode *node);

/* Names it, with a number after the label if another port has that. */
void jw_graph_name_port(const JwGraph *graph, JwNode *node, const char *label);

/* The kind of Input or Output that carries what such a field takes. */
const char *jw_port_kind(const JwField *field);

/* For jw_node_set: gives the node the type that this field now calls for, if it decides that. */
void jw_node_refit(JwNode *node, const char *field);

/* A Subgraph whose subgraph is not known, and so neither are its ports. */
bool jw_node_is_unbound(const JwNode *node);

/* The subgraph that a Subgraph node names, or NULL. */
const JwGraph *jw_node_subgraph(const JwNode *node, const JwScope *scope, int *asset);

/* The type of a node that uses this subgraph. Ports past the limit are left out. */
const JwNodeType *jw_subgraph_type(const char *name, const JwGraph *subgraph, int asset);

/* Gives each Subgraph node its subgraph's present ports. The wires and the typed value of a port
 * follow when it is renamed. A port that has gone loses its value, but its wires stay, as faults.
 */
void jw_graph_bind(JwGraph *graph, const JwScope *scope);

/* Whether binding would change nothing. */
bool jw_graph_is_bound(const JwGraph *graph, const JwScope *scope);

/* Sets a field as its maker would. If the node's ports change with it, those that stay keep their
 * wires and values, and those that go lose them. A Formula with a fault loses nothing. */
void jw_graph_set_field(JwGraph *graph, const JwScope *scope, int id, const char *field,
                        const char *text);

/* Changes a name in a Formula. The port's wire and value follow. */
void jw_graph_rename_in_formula(JwGraph *graph, JwNode *node, const char *name,
                                const char *new_name);

/* The index of the field that a name makes in a Formula, or -1. */
int jw_formula_field(const JwNode *node, const char *name);
