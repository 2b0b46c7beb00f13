#include "editor/ui/widgets/press-count.h"

#include <gtk/gtk.h>
#include <stdbool.h>

static bool looks_pressed(GtkWidget *widget) {
  return widget && (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_ACTIVE);
}

static void release(GtkWidget *widget) {
  if (!looks_pressed(widget))
    return;
  gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_ACTIVE);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    release(child);
}

static GtkWidget *widget_under(GtkNative *native, GdkEvent *event) {
  double x = 0, y = 0, left = 0, top = 0;
  gdk_event_get_position(event, &x, &y);
  gtk_native_get_surface_transform(native, &left, &top);
  return gtk_widget_pick(GTK_WIDGET(native), x - left, y - top, GTK_PICK_DEFAULT);
}

static bool admit_button(GtkNative *native, GdkEvent *event) {
  /* How many more presses the held widget is known to have, beyond the first. */
  static guint spare;
  guint button = gdk_button_event_get_button(event);
  /* GTK never learns that a side button is up again, and nothing here has a use for one. */
  if (button > GDK_BUTTON_SECONDARY)
    return false;
  bool others_are_down = gdk_event_get_modifier_state(event) & ~(GDK_BUTTON1_MASK << (button - 1)) &
                         (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK);
  if (gdk_event_get_event_type(event) == GDK_BUTTON_PRESS) {
    spare = others_are_down && looks_pressed(widget_under(native, event)) ? spare + 1 : 0;
  } else if (!others_are_down) {
    release(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(native))));
  } else if (spare) {
    spare--;
  } else {
    return false;
  }
  return true;
}

static bool admit(GtkNative *native, GdkEvent *event) {
  GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    return admit_button(native, event);
  /* Whatever takes over a press has already cancelled its gestures. */
  return type != GDK_GRAB_BROKEN || !gdk_grab_broken_event_get_implicit(event);
}

/* GTK counts before any controller hears of an event. Only a hook on the surface's signal comes
 * sooner, and a hook cannot stop the signal, so it turns GTK's handler off and on. */
static gboolean before_event(GSignalInvocationHint *signal, guint count, const GValue *values,
                             gpointer unused) {
  GdkSurface *surface = g_value_get_object(&values[0]);
  GtkNative *native = gtk_native_get_for_surface(surface);
  if (!native)
    return TRUE;
  GSignalMatchType gtks = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;
  bool is_on = g_signal_handler_find(surface, gtks | G_SIGNAL_MATCH_UNBLOCKED, signal->signal_id, 0,
                                     NULL, NULL, native);
  if (is_on != admit(native, g_value_peek_pointer(&values[1])))
    (is_on ? g_signal_handlers_block_matched : g_signal_handlers_unblock_matched)(
        surface, gtks, signal->signal_id, 0, NULL, NULL, native);
  return TRUE;
}

void jw_guard_press_counts(void) {
  g_type_class_ref(GDK_TYPE_SURFACE); /* Or it has no signals yet. */
  g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, before_event, NULL,
                             NULL);
}
