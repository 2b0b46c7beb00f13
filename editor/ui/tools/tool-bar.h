/* The buttons of a toolbox, in a strip to stand on the left of its canvas. */
#pragma once

#include "editor/ui/tools/toolbox.h"

GtkWidget *jw_tool_bar_new(JwToolbox *toolbox);

/* While the button shows, the key clicks it wherever the focus is, unless what has the focus takes
 * the key, as an entry does. */
void jw_give_key(gpointer button, guint key, GdkModifierType modifiers);

/* A click within `page` on what takes no focus, such as a tool's button, or on a spin button's
 * arrows, ends any typing. The entry is applied, and the page's first canvas gets the keys. */
void jw_end_typing_on_clicks(GtkWidget *page);
