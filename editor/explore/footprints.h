/* Where the seeker has been, and how it got there.
 *
 * For each cell that its middle has been in, standing or not, the furthest that it got each way is
 * kept. So how near it came to any place can be told afterwards, to the pixel, and shown.
 *
 * Any thread may look things up, between the changes that the search's own thread makes. */
#pragma once

#include "editor/explore/goal.h"
#include "editor/explore/leg.h"

typedef struct {
  JwSighting sighting;
  JwMoment moment;
} JwFootprint;

typedef struct JwFootprints JwFootprints;

/* No more cells are added once it takes `most_bytes`. */
JwFootprints *jw_footprints_new(const JwPack *pack, gsize most_bytes);
void jw_footprints_free(JwFootprints *footprints);

gsize jw_footprints_bytes(const JwFootprints *footprints);

/* Whether it would be kept. */
bool jw_footprints_want(const JwFootprints *footprints, const JwSighting *sighting);
void jw_footprints_offer(JwFootprints *footprints, const JwFootprint *footprint);

/* The first that meets the goal, or else the nearest. NULL if there is none. */
const JwFootprint *jw_footprints_nearest(const JwFootprints *footprints, const JwGoal *goal);

/* JwSighting, one for each cell, whose box is round all of that cell's. */
GArray *jw_footprints_shade(const JwFootprints *footprints);
