/* The timeline under the game: what was pressed, what happened, and the frame that shows. */
#pragma once

#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/widgets/common.h"

/* It follows "changed" by itself, and is redrawn by its owner while the game runs. Its property
 * "expanded" gives each lane room for its name. */
GtkWidget *jw_rewind_bar_new(JwPlayback *playback);
