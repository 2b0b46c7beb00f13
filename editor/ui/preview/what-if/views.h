/* What shows What if?, trails and plots. Each does nothing until it is in use. */
#pragma once

#include "editor/ui/preview/what-if/paths.h"
#include "editor/ui/room/painter.h"
#include "editor/ui/workspace.h"

/* card.c: says what has come of What if?, and draws its paths on the screen. */
GtkWidget *jw_what_if_card_new(JwWorkspace *workspace, GtkWidget *screen);

/* trail.c: a switch that draws the watched object's trail on the screen. */
GtkWidget *jw_trail_switch_new(JwPlayback *playback, GtkWidget *screen);

/* dragging.c: lets the numbers of a list in Watch be dragged, or stepped by key. `list` is a
 * GtkListBox in `box`, and `find` gives the object and the slot of one of its rows. */
typedef void JwRowFinder(gpointer box, int row, JwValue *owner, uint32_t *slot);
void jw_dragging_attach(GtkWidget *box, GtkWidget *list, JwPlayback *playback, JwRowFinder *find);

/* plots.c: the charts, which hide while there are none. */
GtkWidget *jw_plots_new(JwPlayback *playback);

/* Adds a chart of a slot of an object, given by its `self`, or removes the one that there is. */
void jw_plots_toggle(GtkWidget *plots, JwValue owner, uint32_t slot);

/* A row's button, which asks for that by the action "preview.plot". */
GtkWidget *jw_plot_button_new(void);
void jw_plot_button_aim(GtkWidget *button, const JwGame *game, const JwObject *owner,
                        uint32_t slot);

/* plot.c: one chart. It takes the course. */
GtkWidget *jw_plot_new(JwPlayback *playback, JwCourse *course, const char *title);
const JwCourse *jw_plot_course(GtkWidget *plot);

/* following.c: keeps a course true as the play goes on or is changed, for as long as `owner` lives.
 * It is `*course` at the time, which may be NULL. */
void jw_course_attach(JwCourse **course, JwPlayback *playback, gpointer owner);

/* in-room.c: tries each edit of the room in which the play is paused, even in mid-stroke. */
void jw_what_if_attach_room(JwViewport *canvas, JwWorkspace *workspace);
void jw_what_if_paint_room(JwWorkspace *workspace, const JwRoomPainter *painter);
