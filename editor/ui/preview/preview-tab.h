/* The Preview tab, which plays the game as it stands in the editor, and only while it shows.
 *
 * Its action "preview.page" takes the name of one of the side panel's pages, and turns to it. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

GtkWidget *jw_preview_tab_new(JwWorkspace *workspace);

/* Plays from the start, even if it was paused. */
void jw_preview_tab_play(GtkWidget *tab);
