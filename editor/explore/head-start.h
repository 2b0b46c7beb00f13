/* The beginning of one of a game's play-throughs, which takes a search to a late room.
 *
 * No short search wins five levels to look at the sixth, but the maker may have recorded the way.
 */
#pragma once

#include "editor/project/project.h"
#include "runtime/core/game.h"
#include "runtime/core/input/input.h"

enum { JW_MOST_HEAD_START_FRAMES = 100000 }; /* That are played in looking for one. */

typedef struct {
  char *name;      /* The play-through's. */
  GArray *samples; /* JwSample, one for each frame. */
  JwGame *game;    /* As it is after them. */
} JwHeadStart;

/* The first play-through that gets into a location of that room, as far as the first frame after
 * which the world runs there. Unless `location` is JW_NOWHERE it must be that one. NULL if none
 * does, or if the game starts there. The pack is the project's, and must outlive it. */
JwHeadStart *jw_head_start_find(const JwProject *project, const JwPack *pack, guint32 room,
                                int64_t location);

void jw_head_start_free(JwHeadStart *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwHeadStart, jw_head_start_free)
