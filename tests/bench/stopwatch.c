/* Preloaded into a GTK program, so that the program that is timed needs no changes. It prints, in
 * microseconds:
 *   frame CPU CLOCK   as each frame has been drawn: the whole process's time, and the monotonic one
 *   turn CPU          what the main thread took between two looks at its input, unless very little
 */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT. */
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

enum { SHORT_TURN = 500 };

static gboolean has_drawn;

static long microseconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static gboolean on_render(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                          gpointer unused) {
  has_drawn = TRUE;
  return TRUE;
}

/* The clock also runs frames in which nothing is drawn. */
static void after_paint(void) {
  if (has_drawn)
    printf("frame %ld %ld\n", microseconds(CLOCK_PROCESS_CPUTIME_ID),
           microseconds(CLOCK_MONOTONIC));
  has_drawn = FALSE;
}

static int timed_poll(GPollFD *files, guint count, int timeout) {
  static long began;
  long turn = microseconds(CLOCK_THREAD_CPUTIME_ID) - began;
  if (turn > SHORT_TURN)
    printf("turn %ld\n", turn);
  fflush(stdout);
  int ready = g_poll(files, count, timeout);
  began = microseconds(CLOCK_THREAD_CPUTIME_ID);
  return ready;
}

void gtk_window_present(GtkWindow *window) {
  void (*present)(GtkWindow *) = dlsym(RTLD_NEXT, "gtk_window_present");
  present(window);
  g_main_context_set_poll_func(NULL, timed_poll);
  g_signal_add_emission_hook(g_signal_lookup("render", GDK_TYPE_SURFACE), 0, on_render, NULL, NULL);
  g_signal_connect_after(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint", after_paint,
                         NULL);
}
