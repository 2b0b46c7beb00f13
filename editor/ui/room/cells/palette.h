/* The game's tiles in a grid. A click takes one in hand, and a drag takes several as one stamp. */
#pragma once

#include "editor/ui/room/cells/kit.h"

/* It shows while a tile tool is in hand, in a game that has tiles to choose between. */
GtkWidget *jw_palette_panel_new(JwCellKit *kit);
