/* Makes a route pleasant to watch: drops its detours, its waits and the presses that did nothing.
 *
 * Each change is kept only if the route, played on to its end, still meets the goal. The work is
 * bounded by the route's length, so without a halt the result is always the same. */
#pragma once

#include "editor/explore/runner.h"

/* `route` is JwHeld, and meets the goal in its last frame. */
void jw_trim(const JwQuest *quest, const JwGoal *goal, GArray *route, JwHalt halt);
