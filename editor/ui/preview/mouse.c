#include "editor/ui/preview/mouse.h"

#include <math.h>

/* An event gives its place on the window's surface, which has a shadow round the window. */
static void point(GtkWidget *screen, JwController *controller, GdkEvent *event) {
  GtkNative *native = gtk_widget_get_native(screen);
  JwPoint at, corner;
  gtk_native_get_surface_transform(native, &corner.x, &corner.y);
  if (gdk_event_get_position(event, &at.x, &at.y) &&
      gtk_widget_translate_coordinates(GTK_WIDGET(native), screen, at.x - corner.x, at.y - corner.y,
                                       &at.x, &at.y)) {
    at = jw_screen_pixel_at(screen, at);
    jw_controller_point(controller, (int64_t)floor(at.x), (int64_t)floor(at.y));
  }
}

/* It also lets go of any button whose own release never came. */
static void set_buttons(JwController *controller, GdkEvent *event) {
  for (guint i = 0; i < GDK_BUTTON_SECONDARY; i++) {
    if (gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY + i)
      jw_controller_set(controller, JW_KEY_MOUSE_LEFT + i,
                        gdk_event_get_event_type(event) == GDK_BUTTON_PRESS);
    else if (!(gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK << i))
      jw_controller_set(controller, JW_KEY_MOUSE_LEFT + i, false);
  }
}

/* A gesture follows one button at a time, so these are the raw events. */
static gboolean on_event(JwPlayback *playback, GdkEvent *event, GtkEventController *events) {
  GtkWidget *screen = gtk_event_controller_get_widget(events);
  JwController *controller = jw_playback_controller(playback);
  GdkEventType type = gdk_event_get_event_type(event);
  bool is_button = type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE;
  bool is_touch = type >= GDK_TOUCH_BEGIN && type <= GDK_TOUCH_CANCEL &&
                  gdk_touch_event_get_emulating_pointer(event);
  if (!jw_playback_game(playback) || !(is_button || is_touch || type == GDK_MOTION_NOTIFY))
    return FALSE;
  point(screen, controller, event);
  if (type == GDK_BUTTON_PRESS)
    gtk_widget_grab_focus(screen);
  if (is_touch)
    jw_controller_set(controller, JW_KEY_MOUSE_LEFT, type <= GDK_TOUCH_UPDATE);
  else if (is_button)
    set_buttons(controller, event);
  return FALSE;
}

static gboolean on_scroll(JwPlayback *playback, double across, double down) {
  if (down != 0)
    jw_controller_turn_wheel(jw_playback_controller(playback), down < 0);
  return TRUE;
}

void jw_mouse_listen(GtkWidget *screen, JwPlayback *playback) {
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  JW_CONNECT(events, "event", on_event, playback);
  gtk_widget_add_controller(screen, events);
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                              GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  JW_CONNECT(wheel, "scroll", on_scroll, playback);
  gtk_widget_add_controller(screen, wheel);
}
