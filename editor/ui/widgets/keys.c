#include "editor/ui/widgets/keys.h"

/* Activating a button would act only after its animation, and so after a quick click. */
static gboolean on_key(GtkWidget *button, GVariant *arguments, gpointer data) {
  if (!gtk_widget_get_mapped(button) || !gtk_widget_is_sensitive(button))
    return FALSE;
  g_signal_emit_by_name(button, "clicked");
  return TRUE;
}

static void add_shortcut(GtkWidget *widget, GtkShortcutTrigger *trigger, GtkShortcutFunc pressed,
                         gpointer data) {
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut(
      keys, gtk_shortcut_new(trigger, gtk_callback_action_new(pressed, data, NULL)));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(keys));
}

void jw_give_key(gpointer button, guint key, GdkModifierType modifiers) {
  add_shortcut(button, gtk_keyval_trigger_new(key, modifiers), on_key, NULL);
}

void jw_give_callback_key(GtkWidget *widget, const char *keys, GtkShortcutFunc pressed,
                          gpointer data) {
  add_shortcut(widget, gtk_shortcut_trigger_parse_string(keys), pressed, data);
}
