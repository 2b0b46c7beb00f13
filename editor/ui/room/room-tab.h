/* The Room tab. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

GtkWidget *jw_room_tab_new(JwWorkspace *workspace);
