/* The input that led somewhere. Each try leaves one leg, which branches from an earlier one.
 *
 * Legs are counted references, and only the search's own thread counts them. */
#pragma once

#include "editor/explore/inputs.h"

typedef struct JwLeg JwLeg;

/* The game after so many frames of a leg. All zeros is its start. */
typedef struct {
  JwLeg *leg;
  guint32 frame;
} JwMoment;

/* `frames` is JwHeld, one for each frame after `from`. `bytes` counts the memory of all legs. */
JwLeg *jw_leg_new(JwMoment from, const GArray *frames, gsize *bytes);

/* Both take NULL. */
JwLeg *jw_leg_ref(JwLeg *leg);
void jw_leg_unref(JwLeg *leg);

/* Lets go of the leg that it held, and holds the new one. */
void jw_moment_set(JwMoment *moment, JwMoment to);

/* A route: JwHeld, one for each frame from the start of the search. */
GArray *jw_moment_route(JwMoment moment);
