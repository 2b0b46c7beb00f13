/* Finds what has changed among objects' positions and variables, by keeping a copy of them. So it
 * needs no help from the calls that change them. */
#pragma once

#include "editor/inspect/frame-trace.h"

typedef struct JwShadow JwShadow;

/* Of one object, or with 0 of all. */
JwShadow *jw_shadow_new(JwValue only);
void jw_shadow_free(JwShadow *shadow);

/* Starts afresh from the game as it is. */
void jw_shadow_reset(JwShadow *shadow, const JwGame *game);

/* Adds the changes since it last looked to the trace, as that deed's. A new object has none. */
void jw_shadow_look(JwShadow *shadow, const JwGame *game, JwFrameTrace *trace, int deed);
