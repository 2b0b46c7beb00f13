/* Graphs written in a line or two, and ways to look at what is said about them. */
#pragma once

#include "nodes/compiler/graph.h"

/* Statements end with ";". "n=5" is a variable, "2 math op=add b=1" a node and "1.next>2.run" a
 * wire. "t:text=hi" is a variable of another type (yes, text, object or location, or a list such as
 * texts), and "~" in a value is a space. Each statement's place, from 1, is its line. */
JwGraph *sketch(const char *text);

void sketch_wire(JwGraph *graph, int from, const char *output, int to, const char *field);

/* What jw_graph_check finds. */
GArray *sketch_problems(const JwGraph *graph);

/* Asserts that there is just one problem, and that its message matches the glob pattern. */
const JwProblem *only_problem(const GArray *problems, JwSeverity severity, const char *pattern);

/* A set of nodes, with a digit for the id of each. */
GHashTable *ids_of(const char *digits);
