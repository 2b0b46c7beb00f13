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

void jw_toast(gpointer widget, const char *message) {
  /* A window holds its overlay, where any other widget is held by it. */
  if (ADW_IS_APPLICATION_WINDOW(widget))
    widget = adw_application_window_get_content(widget);
  else if (ADW_IS_WINDOW(widget))
    widget = adw_window_get_content(widget);
  GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
  if (!overlay)
    return;
  /* Toasts queue, and an old message is of no use once there is a new one. */
  AdwToast *earlier = g_object_get_data(G_OBJECT(overlay), "toast");
  if (earlier)
    adw_toast_dismiss(earlier);
  g_object_set_data(G_OBJECT(overlay), "toast", NULL);
  if (!message)
    return;
  AdwToast *toast = adw_toast_new("");
  GtkWidget *label = jw_paragraph_new(message, "toast-text");
  /* A toast wider than its window would lose its close button. */
  int width = gtk_widget_get_width(overlay), height = 0;
  if (!width) /* The window has yet to show. */
    gtk_window_get_default_size(GTK_WINDOW(gtk_widget_get_root(overlay)), &width, &height);
  gtk_label_set_max_width_chars(GTK_LABEL(label), CLAMP(width / 12, 20, 90));
  adw_toast_set_custom_title(toast, label);
  g_object_set_data_full(G_OBJECT(overlay), "toast", g_object_ref(toast), g_object_unref);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
}

bool jw_toast_refusal(gpointer widget, char *refusal) {
  bool refused = refusal != NULL;
  if (refused)
    jw_toast(widget, refusal);
  g_free(refusal);
  return refused;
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
