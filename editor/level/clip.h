/* Things that have been copied, to be pasted in any room or on any screen, of any game. */
#pragma once

#include "editor/level/things.h"

typedef struct JwThingClip JwThingClip;

JwThingClip *jw_thing_clip_new(const JwProject *project, int room, const GArray *things);
JwThingClip *jw_thing_clip_ref(JwThingClip *clip);
void jw_thing_clip_unref(JwThingClip *clip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwThingClip, jw_thing_clip_unref)

/* As they were when they were copied. */
const GArray *jw_thing_clip_things(const JwThingClip *clip);

/* NULL if all of it can go in that room or screen. Otherwise the reason, for the maker. */
char *jw_thing_clip_refusal(const JwThingClip *clip, const JwProject *project, int room);

/* There must be no refusal. Each copy is that far from its original, and has a free name. Points
 * make a new path, which the copies of its followers follow. Gives the copies' ids, as ints. */
GArray *jw_thing_clip_paste(const JwThingClip *clip, JwProject *project, int room, JwPoint way);

/* Likewise within one room, where some of a path's points are copied into that path. */
GArray *jw_things_duplicate(JwProject *project, int room, const GArray *things, JwPoint way);
