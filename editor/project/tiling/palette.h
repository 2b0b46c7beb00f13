/* All of a game's tiles, set out to be picked from. */
#pragma once

#include "editor/project/tiling/stamp.h"

/* The game's setting for how many of the other tiles go in a row. */
#define JW_PALETTE_COLUMNS "palette-columns"

/* Each imported sheet as it was drawn, one below another, and then the other tiles in rows. */
JwStamp *jw_palette_stamp_new(const JwProject *project);
