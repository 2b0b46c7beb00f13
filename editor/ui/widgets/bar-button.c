#include "editor/ui/widgets/bar-button.h"

#include "editor/ui/widgets/keys.h"
#include "editor/ui/widgets/whole-clicks.h"

GtkWidget *jw_bar_button_new(GType type, const char *icon, const char *name, const char *hint,
                             guint key, GdkModifierType modifiers) {
  g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
  g_autofree char *title = key ? g_strdup_printf("%s (%s)", name, keys) : g_strdup(name);
  g_autofree char *tip = g_strjoin("\n", title, hint, NULL);
  GtkWidget *button = g_object_new(type, "tooltip-text", tip, "focus-on-click", FALSE, "has-frame",
                                   FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  if (icon)
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
  jw_set_label(button, name);
  if (key)
    jw_give_key(button, key, modifiers);
  return button;
}

GtkWidget *jw_bar_menu_new(const char *name, GMenu *menu) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                   "has-frame", FALSE, "focus-on-click", FALSE, "tooltip-text", name, NULL);
  jw_set_label(button, name);
  jw_set_label(gtk_widget_get_first_child(button), name);
  jw_keep_clicks_whole(GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button))));
  return button;
}
