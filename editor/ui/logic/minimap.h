/* The whole graph in small, to lay over its canvas. It shows only while part of the graph is out of
 * sight. A click or a drag on it looks there. */
#pragma once

#include "editor/ui/logic/canvas/canvas.h"

GtkWidget *jw_minimap_new(JwCanvas *canvas);
