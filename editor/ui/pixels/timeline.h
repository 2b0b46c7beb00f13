/* The frames of what an asset shows, over the steps and events of one of its animations.
 *
 * It does not follow the game by itself. It emits "chosen" when the maker picks another frame, and
 * its owner calls jw_timeline_show then and after every change. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

#define JW_TYPE_TIMELINE (jw_timeline_get_type())
G_DECLARE_FINAL_TYPE(JwTimeline, jw_timeline, JW, TIMELINE, GtkGrid)

JwTimeline *jw_timeline_new(JwWorkspace *workspace);

/* For a sprite, a tile or an object type. Gives the frame that is chosen. */
int jw_timeline_show(JwTimeline *self, int id);

void jw_timeline_choose_frame(JwTimeline *self, int frame);

/* The frames before and after the chosen one, in the animation if it is in that. 0 for none. */
void jw_timeline_neighbours(JwTimeline *self, int neighbours[2]);

/* The one that is selected or has the selected event; or else the one that the chosen asset starts
 * with. NULL if the sprite has none. */
const JwPart *jw_open_animation(JwWorkspace *workspace, const JwAsset *sprite);
