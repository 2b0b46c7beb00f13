/* The editors that take the room's place: the ways into them, and what their bars are made of. */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* One for the whole window, so that its tools and colours last. While it is visible it shows the
 * picture of whatever is chosen. */
GtkWidget *jw_pixel_editor_new(JwWorkspace *workspace);

/* For the page of a tile, an object type or the game: the buttons that open its editors. */
GtkWidget *jw_bench_panel_new(JwWorkspace *workspace, int asset);

/* The animations of the asset's sprite, which show while that editor is open. */
GtkWidget *jw_bench_animations_new(JwWorkspace *workspace, int asset, JwBench bench);

/* A bar that starts with the way back. */
GtkWidget *jw_bench_bar_new(JwWorkspace *workspace);

/* A flat button of that type. `icon` and `hint` may be NULL, and `key` 0. */
GtkWidget *jw_bar_button_new(GType type, const char *icon, const char *name, const char *hint,
                             guint key, GdkModifierType modifiers);

GtkWidget *jw_bar_menu_new(const char *name, GMenu *menu);

/* Like jw_give_key, for keys that have no button. */
void jw_give_callback_key(GtkWidget *widget, const char *keys, GtkShortcutFunc pressed,
                          gpointer data);
