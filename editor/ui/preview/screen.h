/* The game's picture, as large as whole pixels allow. A click on an object selects it.
 *
 * The properties "hitboxes" and "faces" turn the overlays on. */
#pragma once

#include "editor/ui/preview/playback.h"
#include "editor/ui/widgets/common.h"

GtkWidget *jw_screen_new(JwPlayback *playback);
