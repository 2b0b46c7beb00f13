/* Going from one location to another: by an edge, or because logic asks.
 *
 * The current location changes only at the end of a frame, and never twice in one transition. */
#pragma once

#include "runtime/core/objects.h"

/* It begins at the end of the frame, or of the transition, and after a reset or a load that was
 * asked for before it. The last to be asked for counts, unless it is the one already begun. */
void jw_travel_ask(JwGame *game, JwJourney journey);

/* Puts an object somewhere at once, and ends its tween or path, which would pull it back. */
void jw_travel_put(JwGame *game, JwObject *object, int64_t location, JwNumber x, JwNumber y);

/* At the end of each frame. */
void jw_travel_settle(JwGame *game);
