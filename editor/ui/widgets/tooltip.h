/* On X11, each tooltip that is set on a visible widget makes GTK ask the server where the pointer
 * is, and wait for several answers. A list of rows, or a stroke, would do that hundreds of times.
 */
#pragma once

#include <gtk/gtk.h>

/* It asks nothing if the text is the same, or if the widget is in no window yet. */
void jw_set_tooltip(gpointer widget, const char *text);
