/* The canvas on which the current object type's logic is wired. */
#pragma once

#include "editor/ui/widgets/viewport.h"
#include "editor/ui/workspace.h"
#include "nodes/compiler/offers.h"

#define JW_TYPE_CANVAS (jw_canvas_get_type())
G_DECLARE_FINAL_TYPE(JwCanvas, jw_canvas, JW, CANVAS, JwViewport)

JwCanvas *jw_canvas_new(JwWorkspace *workspace);

/* Adds a node at a free spot in sight. */
void jw_canvas_add(JwCanvas *self, const JwOffer *offer);
