/* Puts a graph's behaviours, subgraphs and formulas into one plain graph, which is what is checked
 * and compiled.
 *
 * Each node of the result has an origin. Each port of a Subgraph or a Formula becomes a node that
 * only passes on what it is given, and costs no instruction. */
#pragma once

#include "nodes/compiler/scope.h"

enum {
  JW_DEEPEST_SUBGRAPH = 16,
  /* The nodes, ports, variables and formulas' steps that one graph may bring in from others. */
  JW_MOST_BROUGHT_IN = 100000,
};

typedef struct {
  /* A node's id is its index. The variables are in the order of their slots: the graph's own, its
   * behaviours', and then those of each use of a subgraph. */
  JwGraph *graph;
  GPtrArray *origins;
  GArray *wire_origins; /* For each wire, its index in the graph that it came from, or -1. */
} JwExpansion;

/* Adds faulty wires, formulas and ports to `problems`, and leaves them out. NULL if subgraphs go
 * round in a circle or past a limit. */
JwExpansion *jw_expand(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems);

/* Whether that would not be NULL, at the cost of the graphs as they are drawn. */
bool jw_can_expand(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems);
void jw_expansion_free(JwExpansion *expansion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwExpansion, jw_expansion_free)

/* For a scope's `faultless_sources`: the subgraphs and behaviours that need no second look. */
GHashTable *jw_source_table_new(void);

/* Turns a place in the expanded graph into the place that it came from. */
JwPlace jw_expansion_trace(const JwExpansion *expansion, JwPlace place);
