#include "editor/ui/preview/playback.h"

#include "tests/support/games.h"
#include "tests/support/stage.h"

enum { SECOND = 1000000, START = 123456789, FPS = 60, SECONDS = 3 };
#define NO_DEADLINE G_MAXINT64

/* Its object's x counts the frames on which Right was held. */
static JwPlayback *walker_new(void) {
  g_autoptr(JwProject) project = game_of(
      "<object-type name='Walker'><logic>"
      "<node id='1' type='always'/><node id='2' type='controller-input'/>"
      "<node id='3' type='object-position'/><node id='4' type='math'/>"
      "<node id='5' type='move-object'/><wire from='1.next' to='5.run'/>"
      "<wire from='2.right' to='4.a'/><wire from='3.x' to='4.b'/><wire from='4.result' to='5.x'/>"
      "</logic></object-type>"
      "<room name='Hall' columns='1' rows='1'><object name='w' type='Walker' x='0' y='0'/></room>");
  JwPlayback *playback = jw_playback_new();
  jw_playback_load(playback, project);
  jw_playback_advance(playback, START, NO_DEADLINE);
  return playback;
}

static guint frame_of(JwPlayback *playback) {
  return jw_playback_game(playback)->state.frame;
}

static void test_every_monitor_sees_the_same_game(void) {
  static const int monitors[] = {30, 60, 144, 240};
  FOR_EACH_ROW (i, monitors) {
    g_autoptr(JwPlayback) playback = walker_new();
    const JwState *state = &jw_playback_game(playback)->state;
    for (gint64 draw = 1; draw <= (gint64)SECONDS * monitors[i]; draw++) {
      bool in_second_second = (draw - 1) / monitors[i] == 1;
      jw_controller_set(jw_playback_controller(playback), JW_KEY_RIGHT, in_second_second);
      jw_playback_advance(playback, START + draw * SECOND / monitors[i], NO_DEADLINE);
      g_assert_cmpint(jw_playback_selected(playback)->slots[JW_SLOT_X], ==,
                      CLAMP((int)state->frame - FPS, 0, FPS) * JW_ONE);
      if (draw % monitors[i] == 0)
        g_assert_cmpint(state->frame, ==, draw / monitors[i] * FPS);
    }
  }
}

static void test_a_pause_is_not_made_up(void) {
  g_autoptr(JwPlayback) playback = walker_new();
  jw_playback_set_paused(playback, true);
  jw_playback_advance(playback, START + SECOND, NO_DEADLINE);
  jw_playback_set_paused(playback, false);
  jw_playback_advance(playback, START + 2 * SECOND, NO_DEADLINE);
  g_assert_cmpuint(frame_of(playback), ==, 0);
  jw_playback_advance(playback, START + 2 * SECOND + SECOND / 10, NO_DEADLINE);
  g_assert_cmpuint(frame_of(playback), ==, FPS / 10);
}

static void test_a_game_that_is_out_of_time_slows_down_but_goes_on(void) {
  g_autoptr(JwPlayback) playback = walker_new();
  jw_playback_advance(playback, START + SECOND / 10, 0);
  g_assert_cmpuint(frame_of(playback), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("playback", every_monitor_sees_the_same_game);
  ADD_TEST("playback", a_pause_is_not_made_up);
  ADD_TEST("playback", a_game_that_is_out_of_time_slows_down_but_goes_on);
  return g_test_run();
}
