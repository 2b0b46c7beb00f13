/* The editor's window: the sidebar, the tabs, Problems and the status bar, round one workspace. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

#define JW_TYPE_WINDOW (jw_window_get_type())
G_DECLARE_FINAL_TYPE(JwWindow, jw_window, JW, WINDOW, AdwApplicationWindow)

JwWindow *jw_window_new(GtkApplication *application);
JwWorkspace *jw_window_workspace(JwWindow *self);

/* Applies what is half typed in an entry, as leaving it would. */
void jw_window_settle(JwWindow *self);
