/* The canvas on which an asset's logic is wired.
 *
 * Signals:
 *   "settled"  soon after the graph or the selection has changed, once for many changes.
 *   "entered"  (int asset, int node) on a live canvas, the maker opened a Subgraph node. */
#pragma once

#include "editor/help/suggestions.h"
#include "editor/inspect/venue.h"
#include "editor/ui/widgets/viewport.h"
#include "editor/ui/workspace.h"

#define JW_TYPE_CANVAS (jw_canvas_get_type())
G_DECLARE_FINAL_TYPE(JwCanvas, jw_canvas, JW, CANVAS, JwViewport)

/* It shows the workspace's logic. */
JwCanvas *jw_canvas_new(JwWorkspace *workspace);

/* One that shows what it is told to, or with NULL nothing, and what Preview's play does there. */
JwCanvas *jw_canvas_new_live(JwWorkspace *workspace);
void jw_canvas_show_venue(JwCanvas *self, const JwVenue *venue);

/* Brings a node into sight, large enough to read. Gives whether there is one of that id. */
bool jw_canvas_reveal_node(JwCanvas *self, int id);

/* Likewise, and selects it. */
void jw_canvas_point_out(JwCanvas *self, int id);

/* JwSuggestion: what the graph that shows may be given. */
GArray *jw_canvas_offers(JwCanvas *self, const char *words);

/* Adds a node at a free spot in sight, or a ready flow or a behaviour. */
void jw_canvas_add(JwCanvas *self, const JwSuggestion *suggestion);

/* Shows the help for it, from which an example can be inserted here. */
void jw_canvas_explain(JwCanvas *self, const JwSuggestion *suggestion);

/* The ways to arrange nodes, above a button that lies over the canvas. */
void jw_canvas_show_arrange_menu(JwCanvas *self, GtkWidget *button);
