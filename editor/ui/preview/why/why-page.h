/* The Why? page of Preview's panel. It answers the workspace's "why" signal, and with nothing asked
 * it offers questions about the watched object. It looks at the play only while it shows. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* For a GtkStack, which it turns to itself when it is asked something. */
GtkWidget *jw_why_page_new(JwWorkspace *workspace, GtkWidget *logic_pane);
