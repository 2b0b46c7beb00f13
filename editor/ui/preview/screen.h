/* The game's picture, as large as whole pixels allow. A click on an object selects it, unless
 * the game is running and is played with the mouse.
 *
 * The properties "hitboxes" and "faces" turn the overlays on. The signal "painted" gives a
 * JwPathCanvas, for drawing over the room. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/widgets/common.h"

GtkWidget *jw_screen_new(JwPlayback *playback);

/* From a point of the widget to the game's pixels. There must be a game. */
JwPoint jw_screen_pixel_at(GtkWidget *screen, JwPoint point);
