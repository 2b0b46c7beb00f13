#include "editor/ui/widgets/uncomposited.h"

#include "editor/ui/widgets/common.h"

/* A style sheet cannot take away the room that is kept for an arrow. */
static gboolean drop_arrow(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                           gpointer unused) {
  gpointer widget = g_value_get_object(&arguments[0]);
  if (GTK_IS_POPOVER(widget))
    gtk_popover_set_has_arrow(widget, FALSE);
  return TRUE;
}

void jw_square_popovers_if_uncomposited(GdkDisplay *display) {
  if (gdk_display_is_composited(display))
    return;
  g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(style, JW_RESOURCE("window/uncomposited.css"));
  gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_autoptr(GTypeClass) with_signals = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("realize", G_TYPE_FROM_CLASS(with_signals)), 0,
                             drop_arrow, NULL, NULL);
}
