/* The canvas of a path's timeline: its keys along a ruler, and the playhead.
 *
 * The "scrubbed" signal says that the maker moved the playhead. */
#pragma once

#include "editor/ui/room/layout/layout.h"

GtkWidget *jw_path_track_new(JwLayout *layout);

/* Within the path in hand, or below 0 for none. The room and the track show it. */
void jw_path_track_set_playhead(GtkWidget *track, double time);
