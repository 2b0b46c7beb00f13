/* Keeps GTK from losing the end of a click or a drag.
 *
 * After laying widgets out, GTK asks where the pointer is and makes up a motion event. On X11 the
 * answer can be ahead of the events that are still to be read, and say that the button is up. Every
 * gesture is then cancelled, just before its release arrives. */
#pragma once

#include <gtk/gtk.h>

/* For a window or a popover, and all within it. */
void jw_keep_clicks_whole(GtkWidget *surface);

/* For each window from now on, GTK's own dialogs too. */
void jw_keep_clicks_whole_in_windows(void);
