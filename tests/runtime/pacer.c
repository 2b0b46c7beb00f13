#include "runtime/shell/pacer.h"
#include "runtime/shell/script.h"
#include "tests/support/stage.h"

enum { SECOND = 1000000, START = 123456789 };

static void test_every_monitor_sees_the_same_game(void) {
  static const char text[] = "10-40 right\n35-130 right\n200 right\n";
  static const int monitors[] = {30, 60, 144, 240};
  uint64_t hashes[4 * 60] = {0};
  FOR_EACH_ROW (i, monitors) {
    g_autoptr(Stage) stage = stage_play(".", 0, 0,
                                        "n=0; 1 always; 2 change-variable variable=n;"
                                        "3 controller-input; 1.next>2.run; 3.right>2.by");
    const JwState *state = &stage->game->state;
    JwScript script = {0};
    g_assert_true(jw_script_parse(&script, stage->game, text, strlen(text), "script", stderr));
    JwPacer pacer = jw_pacer_start(60, START);
    for (int64_t draw = 1; draw <= 4 * monitors[i]; draw++) {
      for (uint32_t due = jw_pacer_frames_due(&pacer, START + draw * SECOND / monitors[i]);
           due--;) {
        g_assert_cmpuint(state->frame, <, G_N_ELEMENTS(hashes));
        jw_script_step(&script, stage->game);
        if (i == 0)
          hashes[state->frame - 1] = jw_state_hash(state);
        g_assert_cmpuint(jw_state_hash(state), ==, hashes[state->frame - 1]);
      }
      if (draw % monitors[i] == 0)
        g_assert_cmpint(state->frame, ==, draw / monitors[i] * 60);
    }
    expect_value(stage, "n", "122");
    jw_script_clear(&script);
  }
}

static void test_an_hour_does_not_drift(void) {
  static const uint32_t rates[] = {1, 7, 50, 60, 1000};
  FOR_EACH_ROW (i, rates) {
    JwPacer pacer = jw_pacer_start(rates[i], START);
    uint32_t frames = 0;
    for (int64_t draw = 1; draw <= 3600 * 144; draw++)
      frames += jw_pacer_frames_due(&pacer, START + draw * SECOND / 144);
    g_assert_cmpuint(frames, ==, 3600 * rates[i]);
  }
}

static void test_jitter_at_the_games_own_rate_gives_one_frame_a_draw(void) {
  g_autoptr(GRand) random = seeded_random();
  JwPacer pacer = jw_pacer_start(60, START);
  for (int64_t draw = 1; draw <= 1000; draw++) {
    int64_t now = START + draw * SECOND / 60 + random_in(random, -4000, 4000);
    g_assert_cmpuint(jw_pacer_frames_due(&pacer, now), ==, 1);
  }
}

static void test_a_stall_is_not_made_up(void) {
  JwPacer pacer = jw_pacer_start(60, 0);
  g_assert_cmpuint(jw_pacer_frames_due(&pacer, 60 * SECOND), ==, 15);
  g_assert_cmpuint(jw_pacer_frames_due(&pacer, 60 * SECOND + SECOND / 60), ==, 1);
}

static void test_a_clock_that_steps_back_loses_nothing(void) {
  JwPacer pacer = jw_pacer_start(50, START);
  g_assert_cmpuint(jw_pacer_frames_due(&pacer, 0), ==, 0);
  g_assert_cmpuint(jw_pacer_frames_due(&pacer, SECOND / 50), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("pacer", every_monitor_sees_the_same_game);
  ADD_TEST("pacer", an_hour_does_not_drift);
  ADD_TEST("pacer", jitter_at_the_games_own_rate_gives_one_frame_a_draw);
  ADD_TEST("pacer", a_stall_is_not_made_up);
  ADD_TEST("pacer", a_clock_that_steps_back_loses_nothing);
  return g_test_run();
}
