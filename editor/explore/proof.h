/* Every input from every state, for a game that is small enough and cannot tell the time.
 *
 * States are compared whole, word for word, less only what nothing in the game can read: the counts
 * of frames, the sound, and input that is past. A game with any node that is not known to be blind
 * to those is never proved. */
#pragma once

#include "editor/explore/runner.h"

typedef enum { JW_UNPROVED, JW_PROVED_UNREACHABLE, JW_PROVED_REACHABLE } JwProof;

/* Unless it is unproved, `route` is the shortest to the goal, or to the nearest that there is. */
JwProof jw_prove(const JwQuest *quest, const JwGoal *goal, JwHalt halt, GArray **route);
