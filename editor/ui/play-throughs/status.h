/* The status bar's word on play-throughs. It shows only while one fails, and leads to the frame. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* For a GtkButton that holds a box, which ends in a label. */
void jw_test_status_attach(GtkButton *button, GtkLabel *hint, JwWorkspace *workspace);
