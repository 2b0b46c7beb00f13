/* Copied cells, as a small game: one brush, and the tiles and sprites that it needs. */
#pragma once

#include "editor/project/tiling/stamp.h"

JwProject *jw_clip_new(const JwProject *from, const JwStamp *stamp);

/* The clip's cells, for `project`, which is given the tiles and sprites that it lacks. NULL if the
 * clip has no brush, or the game has no room for more tiles. */
JwStamp *jw_clip_bring(const JwProject *clip, JwProject *project);
