/* The buttons of a toolbox, in a strip to stand on the left of its canvas. */
#pragma once

#include "editor/ui/tools/toolbox.h"

GtkWidget *jw_tool_bar_new(JwToolbox *toolbox);
