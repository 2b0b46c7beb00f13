/* The graphs that can be turned to beside the game, and what they are called. */
#pragma once

#include "editor/ui/preview/inspect/inspection.h"

typedef struct {
  JwWhose whose;
  const JwVenue *venue;
  char *heading; /* Of the list's section that it starts, or NULL. */
  char *label;
} JwVenueOffer;

/* The own logic of one of the game's objects. */
const JwVenue *jw_venue_of_object(JwPlayback *playback, const JwObject *object);

/* Its first behaviour, if it has no logic of its own. */
const JwVenue *jw_venue_to_start_at(const JwProject *project, const JwVenue *own);

/* The innermost part of the way to it that the project still has, or NULL. */
const JwVenue *jw_venue_surviving(const JwProject *project, const JwVenue *venue);

/* "player › Platformer › Jump". */
char *jw_venue_title(JwPlayback *playback, const JwProject *project, const JwObject *object,
                     const JwVenue *venue);

/* JwVenueOffer: each owner's logic and behaviours. The subgraphs of `shown` have no `whose`. */
GArray *jw_venue_offers(JwPlayback *playback, const JwProject *project, const JwVenue *shown);
