/* The game's objects, and the selected one's position and variables as they change. */
#pragma once

#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_WATCH (jw_watch_get_type())
G_DECLARE_FINAL_TYPE(JwWatch, jw_watch, JW, WATCH, GtkBox)

JwWatch *jw_watch_new(JwPlayback *playback);

/* It follows "changed" by itself, and is told how often to follow a running game. */
void jw_watch_show_values(JwWatch *self);

/* Puts a control under the watched object's own variables. */
void jw_watch_add_switch(JwWatch *self, GtkWidget *control);
