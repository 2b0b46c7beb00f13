/* With no compositor, whatever a popover leaves clear round its contents is drawn black. */
#pragma once

#include <gtk/gtk.h>

/* On such a display, makes every popover a plain rectangle, those that GTK makes included. */
void jw_square_popovers_if_uncomposited(GdkDisplay *display);
