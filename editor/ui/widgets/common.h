/* Small things that all the views use. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n.h>
#include <stdbool.h>

#define JW_RESOURCE(path) "/app/jumpwire/Jumpwire/" path

/* Connects a signal so that `self` comes first, for as long as `self` lives. */
#define JW_CONNECT(source, signal, handler, self) \
  g_signal_connect_object(source, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED)

/* What a screen reader calls the widget. */
void jw_set_label(gpointer widget, const char *label);
void jw_set_description(gpointer widget, const char *description);

/* A flat button whose tooltip is also its label. */
GtkWidget *jw_icon_button_new(const char *icon, const char *label);

/* A left-aligned label of plain text. `css_class` may be NULL. */
GtkWidget *jw_label_new(const char *text, const char *css_class);

/* Likewise, on as many lines as it needs. */
GtkWidget *jw_paragraph_new(const char *text, const char *css_class);

void jw_empty_list_box(gpointer list);

/* Shows plain text for a few seconds over the window that holds the widget, in place of any
 * earlier text. NULL only takes that away. */
void jw_toast(gpointer widget, const char *message);

/* Likewise for a refusal, which it frees. NULL shows nothing. Gives whether there was one. */
bool jw_toast_refusal(gpointer widget, char *refusal);

/* Shows a popover at a point or box of `parent`, and is rid of it once it closes. `parent` gets the
 * focus back. If it lays out its own children, it must call gtk_popover_present as it does so. */
void jw_popup(GtkWidget *popover, gpointer parent, const GdkRectangle *at);

/* A dialog with a heading, a plain-text body and a Close button, not yet shown. */
AdwMessageDialog *jw_message_new(gpointer widget, const char *heading, const char *body);

/* Paints from now on in one of the theme's named colours. */
void jw_set_theme_ink(gpointer widget, cairo_t *cr, const char *name, double alpha);
