/* Tells a double click by when its presses were made.
 *
 * GTK's own count goes back to 1 on a timer, which runs while the first click is still being dealt
 * with. So a slow computer would lose just those double clicks whose first half has work to do. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* A click gesture that counts so. */
GtkGesture *jw_click_gesture_new(void);

/* Makes one from a .ui file count so, as the first handler of its "pressed". */
void jw_click_note_press(GtkGesture *click, int count, double x, double y);

/* Whether its latest press was the second of a run. */
bool jw_click_is_second(GtkGesture *click);
