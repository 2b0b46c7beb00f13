#include "editor/ui/widgets/end-typing.h"

#include "editor/ui/widgets/viewport.h"

static GtkWidget *first_canvas(GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  GtkWidget *canvas = JW_IS_VIEWPORT(widget) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !canvas;
       child = gtk_widget_get_next_sibling(child))
    canvas = first_canvas(child);
  return canvas;
}

static bool ends_typing(GtkWidget *page, GdkEvent *press) {
  GtkNative *window = gtk_widget_get_native(page);
  double x = 0, y = 0, left = 0, top = 0;
  gdk_event_get_position(press, &x, &y);
  gtk_native_get_surface_transform(window, &left, &top);
  GtkWidget *target = gtk_widget_pick(GTK_WIDGET(window), x - left, y - top, GTK_PICK_DEFAULT);
  if (!target || gdk_event_get_surface(press) != gtk_native_get_surface(window))
    return false;
  GtkWidget *button = gtk_widget_get_ancestor(target, GTK_TYPE_BUTTON);
  return button ? !gtk_widget_get_focus_on_click(button) ||
                      GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(button))
                : JW_IS_VIEWPORT(target);
}

/* On the release, as a spin button takes the focus on the press. It is still before the click. */
static gboolean on_page_event(GtkEventController *events, GdkEvent *event, bool *is_ending) {
  GtkWidget *page = gtk_event_controller_get_widget(events);
  GtkRoot *root = gtk_widget_get_root(page);
  GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    *is_ending = ends_typing(page, event);
  if ((type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END) && *is_ending &&
      GTK_IS_TEXT(gtk_root_get_focus(root)) &&
      gtk_widget_get_native(gtk_root_get_focus(root)) == GTK_NATIVE(root))
    gtk_root_set_focus(root, first_canvas(page));
  return FALSE;
}

void jw_end_typing_on_clicks(GtkWidget *page) {
  GtkEventController *events = gtk_event_controller_legacy_new();
  bool *is_ending = g_new0(bool, 1);
  g_object_set_data_full(G_OBJECT(events), "is-ending", is_ending, g_free);
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect(events, "event", G_CALLBACK(on_page_event), is_ending);
  gtk_widget_add_controller(page, events);
}
