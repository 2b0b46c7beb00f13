/* What is wrong with the game in Preview: warnings from its play, and errors that keep it waiting.
 */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* A card for each warning. It is hidden until there is one. */
GtkWidget *jw_warning_cards_new(JwWorkspace *workspace);

/* The first error and how many follow it, for a playback that has some. */
char *jw_errors_text(JwPlayback *playback);
