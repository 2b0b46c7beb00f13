/* What the tutorial needs of the logic's canvas. */
#pragma once

#include "editor/guide/advice.h"
#include "editor/ui/logic/canvas/canvas.h"

/* `popover` is the window's open one, or NULL. */
JwCanvasDoing jw_canvas_doing(JwCanvas *self, GtkWidget *popover);

bool jw_canvas_is_in_gesture(JwCanvas *self);

/* Selects a node, or with JW_NO_ID nothing, and puts the keys' cursor on the port if there is one.
 */
void jw_canvas_put_keys(JwCanvas *self, int id, JwSidedPin port);
