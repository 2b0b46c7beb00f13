/* The box in which a position or a variable of the game in play is changed. */
#pragma once

#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/widgets/common.h"

/* It closes by itself once the slot could mean another. */
GtkWidget *jw_value_popover_new(JwPlayback *playback, const JwObject *owner, uint32_t slot);
