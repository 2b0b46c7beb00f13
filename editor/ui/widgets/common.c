#include "editor/ui/widgets/common.h"

#include "editor/ui/widgets/labelled.h"
#include "editor/ui/widgets/tooltip.h"
#include "editor/ui/widgets/whole-clicks.h"

void jw_set_label(gpointer widget, const char *label) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_object_set_data_full(widget, JW_LABEL_KEY, g_strdup(label), g_free);
}

void jw_set_description(gpointer widget, const char *description) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

GtkWidget *jw_icon_button_new(const char *icon, const char *label) {
  GtkWidget *button = gtk_button_new_from_icon_name(icon);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  jw_set_tooltip(button, label);
  jw_set_label(button, label);
  return button;
}

GtkWidget *jw_label_new(const char *text, const char *css_class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL);
  if (css_class)
    gtk_widget_add_css_class(label, css_class);
  return label;
}

GtkWidget *jw_paragraph_new(const char *text, const char *css_class) {
  GtkWidget *label = jw_label_new(text, css_class);
  g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
               PANGO_WRAP_WORD_CHAR, NULL);
  return label;
}

void jw_empty_list_box(gpointer list) {
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
}

static gboolean remove_popover(gpointer popover) {
  if (gtk_widget_get_parent(popover))
    gtk_widget_unparent(popover);
  return G_SOURCE_REMOVE;
}

static void on_popover_closed(GtkWidget *popover) {
  gtk_widget_grab_focus(gtk_widget_get_parent(popover));
  /* A menu closes before it runs the chosen action, which it finds through its parent. */
  g_idle_add_full(G_PRIORITY_DEFAULT, remove_popover, g_object_ref(popover), g_object_unref);
}

void jw_popup(GtkWidget *popover, gpointer parent, const GdkRectangle *at) {
  gtk_widget_set_parent(popover, parent);
  jw_keep_clicks_whole(popover);
  gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
  gtk_popover_set_pointing_to(GTK_POPOVER(popover), at);
  g_signal_connect(popover, "closed", G_CALLBACK(on_popover_closed), NULL);
  gtk_popover_popup(GTK_POPOVER(popover));
}

AdwMessageDialog *jw_message_new(gpointer widget, const char *heading, const char *body) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body));
  adw_message_dialog_add_response(dialog, "close", _("_Close"));
  adw_message_dialog_set_default_response(dialog, "close");
  return dialog;
}

void jw_set_theme_ink(gpointer widget, cairo_t *cr, const char *name, double alpha) {
  GdkRGBA ink = {0};
  gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &ink);
  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, ink.alpha * alpha);
}
