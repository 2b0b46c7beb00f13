/* Keys that work wherever the focus is, unless what has the focus takes them, as an entry does. */
#pragma once

#include <gtk/gtk.h>

/* While the button shows, the key clicks it. */
void jw_give_key(gpointer button, guint key, GdkModifierType modifiers);

/* For keys that have no button. */
void jw_give_callback_key(GtkWidget *widget, const char *keys, GtkShortcutFunc pressed,
                          gpointer data);
