/* The manual's window, of which there is at most one. It does not keep the program running. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* Adds app.manual, and app.manual-page, which takes an address such as "rules.md#moving". */
void jw_manual_install(GtkApplication *application);

/* With NULL it stays at its page, which at first is the index. */
void jw_manual_present(const char *address);

/* The page about what shows in the tab of that name. */
void jw_manual_present_for_tab(JwWorkspace *workspace, const char *tab);
