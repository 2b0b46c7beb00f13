/* The Preview tab. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

GtkWidget *jw_preview_tab_new(JwWorkspace *workspace);
