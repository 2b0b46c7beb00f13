/* The tile tools' parts of the bar above the room. */
#pragma once

#include "editor/ui/room/cells/kit.h"

/* What is in hand, and the switches of the tool. */
GtkWidget *jw_hand_bar_new(JwCellKit *kit);

/* Hides, locks and singles out the chosen layer. */
GtkWidget *jw_layer_switches_new(JwCellKit *kit);

/* A button for a layer's "visible" or "locked", which jw_layer_switch_show keeps true. */
GtkWidget *jw_layer_switch_new(JwWorkspace *workspace, const char *attribute);
void jw_layer_switch_show(GtkWidget *button, const JwLayer *layer, bool with_name);
