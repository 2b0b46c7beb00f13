/* A button that lists the breakpoints, to go to one or remove them. It hides while there are none.
 */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

GtkWidget *jw_breakpoint_list_new(JwWorkspace *workspace);
