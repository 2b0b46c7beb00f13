/* The Explore tool, its bar, and what it draws over the room while it is in hand. */
#pragma once

#include "editor/ui/room/tool.h"

/* To go under the canvas, which the toolbox must have already. */
GtkWidget *jw_explore_bar_new(JwRoomOptions *options);

/* For the toolbar, where it has its name in sight: it takes the tool up, or puts it down. */
GtkWidget *jw_explore_button_new(JwRoomOptions *options);

/* Lets the keys move a cursor over the cells of the canvas, and ask of the one that it is on. */
void jw_explore_attach_keys(JwRoomOptions *options);

void jw_paint_findings(const JwStroke *stroke, const JwRoomPainter *painter);
void jw_list_finding_landmarks(const JwStroke *stroke);

/* Where the keys' cursor is. It has no width until they are used. */
JwRect jw_explore_cursor(JwRoomOptions *options);
