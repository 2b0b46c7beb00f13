/* Save This Run: the play in Preview, as far as the frame that shows, becomes a play-through. */
#pragma once

#include "editor/ui/play-throughs/testing.h"

/* Pauses, and asks what should come of it. A play that its input alone would not repeat is
 * explained, with an offer to play it again. */
void jw_save_this_run(GtkWidget *widget, JwWorkspace *workspace);
