#include "editor/ui/widgets/whole-clicks.h"

static gboolean is_made_up(GtkEventController *controller, GdkEvent *event) {
  return gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY &&
         gdk_event_get_time(event) == GDK_CURRENT_TIME;
}

void jw_keep_clicks_whole(GtkWidget *surface) {
  GtkEventController *filter = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(filter, GTK_PHASE_CAPTURE);
  g_signal_connect(filter, "event", G_CALLBACK(is_made_up), NULL);
  gtk_widget_add_controller(surface, filter);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added) {
  for (guint i = position; i < position + added; i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
    jw_keep_clicks_whole(window);
  }
}

void jw_keep_clicks_whole_in_windows(void) {
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                   NULL);
}
