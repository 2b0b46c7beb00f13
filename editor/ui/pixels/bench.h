/* The editors that take the room's place: the ways into them, and the way back. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* One for the whole window, so that its tools and colours last. While it is visible it shows the
 * picture of whatever is chosen. */
GtkWidget *jw_pixel_editor_new(JwWorkspace *workspace);

/* For the page of a tile, an object type or the game: the buttons that open its editors. */
GtkWidget *jw_bench_panel_new(JwWorkspace *workspace, int asset);

/* The animations of the asset's sprite, which show while that editor is open. */
GtkWidget *jw_bench_animations_new(JwWorkspace *workspace, int asset, JwBench bench);

/* A bar that starts with the way back. */
GtkWidget *jw_bench_bar_new(JwWorkspace *workspace);
