/* The toasts of common.h. */
#include "editor/ui/widgets/common.h"

/* Of the gap that the theme leaves below a toast, this much is not wanted above buttons. */
enum { SPARE_GAP = 18 };

/* The top of the highest buttons over a canvas that are within `area`, or else `top`. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the widgets are. */
static float top_of_buttons(GtkWidget *widget, GtkWidget *overlay, const graphene_rect_t *area,
                            float top) {
  graphene_rect_t box;
  if (!gtk_widget_get_mapped(widget) || !gtk_widget_compute_bounds(widget, overlay, &box) ||
      !graphene_rect_intersection(&box, area, NULL))
    return top;
  if (gtk_widget_has_css_class(widget, "floating-buttons"))
    return MIN(top, box.origin.y);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    top = top_of_buttons(child, overlay, area, top);
  return top;
}

/* After each frame, as the tab may change, or Problems may open, while the toast shows. */
static void keep_off_buttons(GtkWidget *toast) {
  GtkWidget *overlay = gtk_widget_get_parent(toast);
  if (!overlay)
    return;
  float width = (float)gtk_widget_get_allocated_width(toast);
  float height = (float)gtk_widget_get_allocated_height(toast);
  float bottom = (float)gtk_widget_get_height(overlay);
  graphene_rect_t resting = GRAPHENE_RECT_INIT(((float)gtk_widget_get_width(overlay) - width) / 2,
                                               bottom - height, width, height);
  GtkWidget *content = adw_toast_overlay_get_child(ADW_TOAST_OVERLAY(overlay));
  int lift = (int)(bottom - top_of_buttons(content, overlay, &resting, bottom)) - SPARE_GAP;
  if (MAX(lift, 0) != gtk_widget_get_margin_bottom(toast))
    gtk_widget_set_margin_bottom(toast, MAX(lift, 0));
}

static void on_text_realized(GtkWidget *label) {
  GtkWidget *toast = label;
  while (!ADW_IS_TOAST_OVERLAY(gtk_widget_get_parent(toast)))
    toast = gtk_widget_get_parent(toast);
  JW_CONNECT(gtk_widget_get_frame_clock(label), "after-paint", keep_off_buttons, toast);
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
  g_signal_connect(label, "realize", G_CALLBACK(on_text_realized), NULL);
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
