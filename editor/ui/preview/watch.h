/* The game's objects, and the selected one's position and variables as they change. */
#pragma once

#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_WATCH_PANEL (jw_watch_panel_get_type())
G_DECLARE_FINAL_TYPE(JwWatchPanel, jw_watch_panel, JW, WATCH_PANEL, GtkBox)

JwWatchPanel *jw_watch_panel_new(JwPlayback *playback);

/* It follows "changed" by itself, and is told how often to follow a running game. */
void jw_watch_panel_show_values(JwWatchPanel *self);

/* Puts a control under the watched object's own variables. */
void jw_watch_panel_add_switch(JwWatchPanel *self, GtkWidget *control);
