/* The graph beside the game in Preview. It shows itself when the play pauses at a node. */
#pragma once

#include "editor/inspect/venue.h"
#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* For the start of a GtkPaned. `screen` is the game's, which gets the keys back when the pane
 * hides. */
GtkWidget *jw_logic_pane_new(JwWorkspace *workspace, GtkWidget *screen);

/* Shows the pane, and pauses at the next node. */
void jw_logic_pane_step(GtkWidget *pane);

/* Shows the pane at a node, in that object if it is there, or else in another with the same logic.
 * False if there is none. */
bool jw_logic_pane_show(GtkWidget *pane, JwValue object, const JwVenue *venue, int node);
