/* Gives the keys back to a canvas after a click that would leave them with an entry. */
#pragma once

#include <gtk/gtk.h>

/* A click within `page` on what takes no focus, such as a tool's button, or on a spin button's
 * arrows, ends any typing. The entry is applied, and the page's first canvas gets the keys. */
void jw_end_typing_on_clicks(GtkWidget *page);
