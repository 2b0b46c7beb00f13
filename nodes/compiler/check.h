/* Finds a graph's errors and its maker's slips. */
#pragma once

#include "nodes/compiler/reuse/expand.h"
#include "nodes/compiler/types.h"

/* A graph that is ready to be compiled. */
typedef struct {
  JwExpansion *expansion;
  JwLinks *links; /* These are of the expanded graph. */
  JwTypes *types;
} JwChecked;

/* Problems are added as faults of `asset`, or of the subgraph or behaviour that they are in. A
 * graph that is itself one of those may use variables that it lacks. NULL means an error. */
JwChecked *jw_checked_new(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems);
void jw_checked_free(JwChecked *checked);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwChecked, jw_checked_free)

/* Likewise, and gives whether the graph can be compiled. */
bool jw_graph_check(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems);

/* Reports a name that is not among `variables`, with the nearest that is. `user` is who uses it. */
void jw_report_unknown_variable(GArray *problems, JwPlace place, const char *user, const char *name,
                                const GArray *variables);
