/* The controls for laying out, each of which shows only where it is of use. */
#pragma once

#include "editor/ui/room/layout/layout.h"

/* Snapping, lining up and the guides, to lay over the canvas's bottom left corner. */
GtkWidget *jw_layout_bar_new(JwLayout *layout);

/* The instruments to add to a screen, by a click or by a drag to the canvas. */
GtkWidget *jw_instrument_shelf_new(JwLayout *layout);

/* Of the path in hand. */
GtkWidget *jw_path_timeline_new(JwLayout *layout);
