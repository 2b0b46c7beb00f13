/* The flows of the selected nodes, or else all of them, as plain sentences. A click on a sentence
 * goes to its node. */
#pragma once

#include "editor/ui/logic/canvas/canvas.h"

GtkWidget *jw_words_panel_new(JwCanvas *canvas);
