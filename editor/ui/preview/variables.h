/* Some of one owner's values in the game that is playing, each written as its type is. A click on
 * one changes it. */
#pragma once

#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_LIVE_VARIABLES (jw_live_variables_get_type())
G_DECLARE_FINAL_TYPE(JwLiveVariables, jw_live_variables, JW, LIVE_VARIABLES, GtkBox)

/* `name` is what a screen reader calls the list. */
JwLiveVariables *jw_live_variables_new(JwPlayback *playback, const char *name);

/* Shows the slots from `first` up to `end`, or to the last variable if that comes sooner. It hides
 * if there are none, or no owner. `heading` may be NULL. */
void jw_live_variables_show(JwLiveVariables *self, const JwObject *owner, uint32_t first,
                            uint32_t end, const char *heading);

/* For when a pack has gone, before it is given an owner from another. */
void jw_live_variables_forget_pack(JwLiveVariables *self);
