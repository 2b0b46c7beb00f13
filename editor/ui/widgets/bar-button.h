/* Buttons for the bars round a canvas, which leave the focus with it. */
#pragma once

#include "editor/ui/widgets/common.h"

/* A flat button of that type. `icon` and `hint` may be NULL, and `key` 0. */
GtkWidget *jw_bar_button_new(GType type, const char *icon, const char *name, const char *hint,
                             guint key, GdkModifierType modifiers);

GtkWidget *jw_bar_menu_new(const char *name, GMenu *menu);
