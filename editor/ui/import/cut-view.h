/* A sheet with the grid that will cut it. */
#pragma once

#include "editor/import/cut.h"
#include "editor/ui/widgets/viewport.h"

#define JW_TYPE_CUT_VIEW (jw_cut_view_get_type())
G_DECLARE_FINAL_TYPE(JwCutView, jw_cut_view, JW, CUT_VIEW, JwViewport)

JwCutView *jw_cut_view_new(GdkPixbuf *pixels);

/* Whatever is not within a piece is dimmed. */
void jw_cut_view_show(JwCutView *self, JwCut cut);
