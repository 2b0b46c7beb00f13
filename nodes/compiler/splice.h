/* Putting a node into a wire, and taking one out of it. Nodes go by their ids. */
#pragma once

#include "nodes/compiler/scope.h"

/* Leads the wire through a node that has no wires yet, by the ports that suit it best. Gives false,
 * and changes nothing, if there are none, or if the wire could not have been drawn by hand. */
bool jw_graph_splice(JwGraph *graph, const JwScope *scope, int id, JwWire wire);

/* Leads a sound wire through a new point, not yet placed. Gives the point. */
JwNode *jw_graph_add_point(JwGraph *graph, JwWire wire);

/* Removes the points among the nodes, and joins what went through them. The others stay. */
void jw_graph_dissolve_points(JwGraph *graph, GHashTable *ids);
