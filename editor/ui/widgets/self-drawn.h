/* For a widget that draws itself and reads the pointer itself. */
#pragma once

#include <gtk/gtk.h>

/* Over the whole widget. */
static inline cairo_t *jw_widget_cairo_new(GtkWidget *widget, GtkSnapshot *snapshot) {
  return gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                 gtk_widget_get_height(widget)));
}

/* Gives the controller back, to be connected. */
static inline gpointer jw_add_controller(gpointer widget, gpointer controller) {
  gtk_widget_add_controller(widget, controller);
  return controller;
}
