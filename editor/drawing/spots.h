/* Where a graph's nodes are, so that a frame finds its own without looking at all the rest.
 *
 * They are surveyed at the first question, and must not move or go while more are asked. */
#pragma once

#include "editor/drawing/shape.h"
#include "runtime/core/pool.h"

typedef struct {
  const JwGraph *graph;
  GHashTable *ids; /* The nodes to look among, or NULL for all. */
  JwPool tree;
} JwSpots;

void jw_spots_clear(JwSpots *spots);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwSpots, jw_spots_clear)

/* The nodes that meet the box. */
GPtrArray *jw_spots_meeting(JwSpots *spots, JwRect rect);

/* Adds the ids of those that a frame holds. Any other node holds none. */
void jw_spots_add_held(JwSpots *spots, const JwNode *frame, GHashTable *ids);

/* In the graph's order. It costs what the set holds, as a graph may be split into thousands. */
GPtrArray *jw_nodes_among(const JwGraph *graph, GHashTable *ids);
