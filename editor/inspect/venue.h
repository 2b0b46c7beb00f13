/* One use of a graph: an owner's own logic, one of its behaviours, or a subgraph within either.
 *
 * Equal venues are made once and last for ever, so they are compared as pointers. They go by ids,
 * and so stay good through edits. */
#pragma once

#include "nodes/compiler/graph.h"

typedef struct JwVenue {
  const struct JwVenue *outer; /* NULL for the logic of a type, a room, a screen or the game. */
  int asset;                   /* Whose graph it is. */
  int node;                    /* The Subgraph node in `outer`, or else JW_NO_ID. */
} JwVenue;

const JwVenue *jw_venue(const JwVenue *outer, int asset, int node);

/* Where a node of that owner's expanded graph is. */
const JwVenue *jw_venue_of(int owner, const JwOrigin *origin);

static inline int jw_venue_owner(const JwVenue *venue) {
  while (venue->outer)
    venue = venue->outer;
  return venue->asset;
}
