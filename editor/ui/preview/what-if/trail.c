#include "editor/ui/preview/what-if/views.h"

enum { TRAIL_SECONDS = 4 };

typedef struct {
  JwPlayback *playback;
  GtkWidget *screen;
  JwCourse *course; /* NULL while it is off. */
} Trail;

static Trail *trail_of(gpointer button) {
  return g_object_get_data(button, "trail");
}

static void free_trail(gpointer data) {
  Trail *trail = data;
  g_clear_pointer(&trail->course, jw_course_free);
  g_free(trail);
}

static void on_painted(GtkCheckButton *button, const JwPathCanvas *canvas) {
  Trail *trail = trail_of(button);
  const JwObject *object = jw_playback_selected(trail->playback);
  if (!gtk_check_button_get_active(button) || !object)
    return;
  const JwReplay *shown = jw_playback_replay(trail->playback);
  const JwHistory *history = jw_playback_history(trail->playback);
  JwSubject subject = jw_subject_of(shown, object);
  if (trail->course && !jw_subjects_equal(trail->course->subject, subject))
    g_clear_pointer(&trail->course, jw_course_free);
  if (!trail->course)
    trail->course = jw_course_new(subject, NULL);
  gint64 now = shown->game->state.frame, span = (gint64)TRAIL_SECONDS * shown->game->pack->fps;
  jw_course_cover(trail->course, history, (uint32_t)MAX(now - span, jw_history_first(history)),
                  (uint32_t)now);
  jw_paint_trail(canvas, trail->course->spots);
}

static void on_toggled(GtkCheckButton *button) {
  g_clear_pointer(&trail_of(button)->course, jw_course_free);
  gtk_widget_queue_draw(trail_of(button)->screen);
}

GtkWidget *jw_trail_switch_new(JwPlayback *playback, GtkWidget *screen) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Show Its Trail"), "focus-on-click", FALSE,
                   "tooltip-text", _("Draw Where the Watched Object Has Just Been"), NULL);
  Trail *trail = g_new(Trail, 1);
  *trail = (Trail){playback, screen};
  g_object_set_data_full(G_OBJECT(button), "trail", trail, free_trail);
  jw_course_attach(&trail->course, playback, button);
  g_signal_connect(button, "toggled", G_CALLBACK(on_toggled), NULL);
  JW_CONNECT(screen, "painted", on_painted, button);
  return button;
}
