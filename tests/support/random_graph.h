/* Sound graphs, made at random from every core node. */
#pragma once

#include "nodes/compiler/graph.h"

/* Flows join, values are shared and ids are in no order. Moves are mostly steps of a few pixels, so
 * that an object in a small room keeps meeting its tiles. */
JwGraph *random_graph(GRand *random);
