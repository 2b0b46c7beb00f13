#include "editor/ui/preview/what-if/views.h"

static JwCourse *course_of(gpointer owner) {
  return *(JwCourse **)g_object_get_data(owner, "course");
}

static void on_started(gpointer owner) {
  if (course_of(owner))
    jw_course_forget_from(course_of(owner), 0);
}

static void on_rewritten(gpointer owner, JwPlayback *playback) {
  if (course_of(owner))
    jw_course_forget_from(course_of(owner), jw_playback_game(playback)->state.frame);
}

static void on_played(gpointer owner, JwPlayback *playback) {
  if (course_of(owner))
    jw_course_follow(course_of(owner), jw_playback_replay(playback));
}

void jw_course_attach(JwCourse **course, JwPlayback *playback, gpointer owner) {
  g_object_set_data(owner, "course", (gpointer)course);
  JW_CONNECT(playback, "started", on_started, owner);
  JW_CONNECT(playback, "rewritten", on_rewritten, owner);
  JW_CONNECT(playback, "played", on_played, owner);
}
