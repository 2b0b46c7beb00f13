#include "editor/ui/window/settings.h"

#include "editor/ui/inspector/panel.h"
#include "editor/ui/pages/pages.h"

static gboolean on_close_request(GtkWindow *window) {
  gtk_window_set_focus(window, NULL); /* Leaving an entry applies it. */
  return FALSE;
}

void jw_settings_present(GtkWindow *parent, JwWorkspace *workspace) {
  GtkWidget *settings = jw_game_settings_new(workspace);
  gtk_widget_add_css_class(settings, "inspector");
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  jw_append(box, adw_header_bar_new());
  jw_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", settings, "hscrollbar-policy",
                              GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  GtkWidget *window =
      g_object_new(ADW_TYPE_WINDOW, "title", _("Game Settings"), "transient-for", parent, "modal",
                   TRUE, "destroy-with-parent", TRUE, "default-width", 480, "default-height", 580,
                   "content", g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", box, NULL), NULL);
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(window, keys);
  g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
  gtk_window_present(GTK_WINDOW(window));
  jw_game_settings_focus(settings);
}
