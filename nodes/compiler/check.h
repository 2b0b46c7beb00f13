/* Finds a graph's errors and its maker's slips. */
#pragma once

#include "nodes/compiler/links.h"

/* `variables` are those in scope, as JwVariable. Problems are added as faults of `asset`. Gives
 * whether the graph can be compiled. */
bool jw_graph_check(const JwGraph *graph, const GArray *variables, int asset, GArray *problems);

/* Reports a name that is not among `variables`, with the nearest that is. `user` is who uses it. */
void jw_report_unknown_variable(GArray *problems, JwPlace place, const char *user, const char *name,
                                const GArray *variables);
