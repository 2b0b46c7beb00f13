/* Finds places for nodes that have none.
 *
 * Each flow gets a band of its own, in running order, below the nodes that are already placed.
 * Wires run left to right, with the actions along the top and their values beneath. */
#pragma once

#include "editor/project/project.h"

void jw_layout_graph(JwGraph *graph);
void jw_layout_project(JwProject *project);
