#include "editor/ui/widgets/tooltip.h"

void jw_set_tooltip(gpointer widget, const char *text) {
  if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0)
    return;
  gboolean hides = gtk_widget_get_visible(widget) && !gtk_widget_get_root(widget);
  if (hides)
    gtk_widget_hide(widget);
  gtk_widget_set_tooltip_text(widget, text);
  if (hides)
    gtk_widget_show(widget);
}
