/* The variables of one owner in the game that is playing, each written as its type is. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "runtime/core/game.h"

#define JW_TYPE_LIVE_VARIABLES (jw_live_variables_get_type())
G_DECLARE_FINAL_TYPE(JwLiveVariables, jw_live_variables, JW, LIVE_VARIABLES, GtkBox)

/* `name` is what a screen reader calls the list. */
JwLiveVariables *jw_live_variables_new(const char *name);

/* It hides unless there is an owner that has variables. `heading` may be NULL. Once a pack has
 * gone it must be given no owner, before one from another pack. */
void jw_live_variables_show(JwLiveVariables *self, const JwGame *game, const JwObject *owner,
                            const char *heading);
