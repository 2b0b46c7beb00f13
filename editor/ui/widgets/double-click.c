#include "editor/ui/widgets/double-click.h"

#include <math.h>

typedef struct {
  int count; /* 0 once the run is broken. */
  guint button;
  guint32 time; /* Of the latest press, in milliseconds. */
  double x, y;  /* Of the first. */
} Run;

static Run *run_of(GtkGesture *click) {
  return g_object_get_data(G_OBJECT(click), "run");
}

static int setting(GtkGesture *click, const char *name) {
  GtkWidget *widget = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
  int value = 0;
  g_object_get(gtk_widget_get_settings(widget), name, &value, NULL);
  return value;
}

static bool is_near(GtkGesture *click, double x, double y) {
  const Run *run = run_of(click);
  return fmax(fabs(x - run->x), fabs(y - run->y)) < setting(click, "gtk-double-click-distance");
}

/* A drag is no half of a double click. */
static void on_moved(GtkGesture *click, GdkEventSequence *sequence) {
  double x = 0, y = 0;
  if (gtk_gesture_get_point(click, sequence, &x, &y) && !is_near(click, x, y))
    run_of(click)->count = 0;
}

void jw_click_note_press(GtkGesture *click, int count, double x, double y) {
  if (!run_of(click)) {
    g_object_set_data_full(G_OBJECT(click), "run", g_new0(Run, 1), g_free);
    g_signal_connect(click, "update", G_CALLBACK(on_moved), NULL);
  }
  Run *run = run_of(click);
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click));
  guint32 time = gtk_event_controller_get_current_event_time(GTK_EVENT_CONTROLLER(click));
  if (!run->count || button != run->button || !is_near(click, x, y) ||
      time - run->time > (guint32)setting(click, "gtk-double-click-time"))
    *run = (Run){.button = button, .x = x, .y = y};
  run->count++;
  run->time = time;
}

GtkGesture *jw_click_gesture_new(void) {
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect(click, "pressed", G_CALLBACK(jw_click_note_press), NULL);
  return click;
}

bool jw_click_is_second(GtkGesture *click) {
  return run_of(click) && run_of(click)->count == 2;
}
