/* The Game Settings window. Each change is an edit like any other. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

void jw_settings_present(GtkWindow *parent, JwWorkspace *workspace);
