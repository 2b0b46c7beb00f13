/* The dialog that names a play-through and says what should come of it.
 *
 * It replays the input, on another thread, to offer the values that it ends with, and once more on
 * saving, for the trail. One that fails, or is only renamed, keeps the trail that it has. */
#pragma once

#include "editor/ui/play-throughs/testing.h"

/* The play-through is one of the game's, or a new one. */
void jw_expect_dialog_present(GtkWidget *widget, JwWorkspace *workspace,
                              const JwPlayThrough *play_through);
