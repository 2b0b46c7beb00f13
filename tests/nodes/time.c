/* Waiting, timers, and the order of a frame. */
#include "runtime/core/bounds.h"
#include "tests/support/stage.h"

#define DIGITS LOG APPEND(11, 1) APPEND(12, 2) APPEND(13, 3) APPEND(14, 4) APPEND(15, 5)
#define COUNT "n=0; 9 change-variable variable=n by=1;"

/* One letter a frame: "j", "l" or "." for what is held, and the count after it. */
static void expect_counts(const char *graph, const char *held, const char *counts) {
  g_test_message("%s", graph);
  g_autoptr(Stage) stage = stage_play(".", 0, 0, graph);
  for (size_t i = 0; counts[i]; i++) {
    const char *key = i < strlen(held) ? &held[i] : ".";
    jw_game_step(stage->game, (*key == 'j' ? JUMP : 0) | (*key == 'l' ? LEFT : 0));
    const char count[] = {counts[i], '\0'};
    expect_value(stage, "n", count);
  }
}

static void test_a_wait_is_the_nearest_number_of_frames_and_at_least_one(void) {
  static const char *const rows[][2] = {{"time=3 unit=frames", "0011"},
                                        {"time=0.05", "0011"},
                                        {"time=0.033333", "0111"},
                                        {"time=0", "1111"},
                                        {"time=-5", "1111"},
                                        {"time=1000000000000", "0000"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *graph =
        g_strconcat(COUNT "1 initialise; 1.next>2.run; 2.next>9.run; 2 wait ", rows[i][0], NULL);
    expect_counts(graph, "", rows[i][1]);
  }
}

static void test_seconds_become_the_nearest_number_of_frames(void) {
  static const char *const rows[][2] = {{"1", "60"},    {"0.025", "2"},
                                        {"0.024", "1"}, {"0", "0"},
                                        {"-3", "0"},    {"1000000000000", "1000000000000"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *graph = g_strconcat("n=9; 1 initialise; 2 set-variable variable=n;"
                                         "1.next>2.run; 3.frames>2.value; 3 to-frames seconds=",
                                         rows[i][0], NULL);
    g_autoptr(Stage) stage = stage_play(".", 0, 0, graph);
    expect_value(stage, "n", rows[i][1]);
  }
}

static void test_only_always_and_late_hold_back_while_their_flow_waits(void) {
  static const char *const rows[][2] = {
      {"always", "0011223"}, {"late", "0011223"}, {"timer time=0", "0012345"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *graph = g_strconcat(
        COUNT "2 wait time=2 unit=frames; 1.next>2.run; 2.next>9.run; 1 ", rows[i][0], NULL);
    expect_counts(graph, "", rows[i][1]);
  }
}

static void test_a_loop_goes_on_where_it_waited(void) {
  expect_counts(COUNT "1 initialise; 2 repeat; 3 wait time=2 unit=frames; 1.next>2.run;"
                      "2.each>3.run; 3.next>9.run; 2.count>9.by",
                "", "01133666");
}

static void test_waiting_for_a_test_or_for_no_key(void) {
  expect_counts(COUNT "1 initialise; 2 wait-until b=1; 3 controller-input; 3.jump>2.a;"
                      "1.next>2.run; 2.next>9.run",
                ".lj.j", "00111");
  expect_counts(COUNT "1 always; 2 wait-until; 1.next>2.run; 2.next>9.run", "", "123");
  expect_counts(COUNT "1 button-pressed; 2 wait-no-key; 1.next>2.run; 2.next>9.run", ".jjl..",
                "000011");
}

static void test_cooldown_lets_the_first_through(void) {
  expect_counts(COUNT "1 always; 2 cooldown time=3 unit=frames; 1.next>2.run; 2.ready>9.run", "",
                "1112223");
  expect_counts(COUNT "1 button-pressed; 2 cooldown time=0.05; 1.next>2.run; 2.early>9.run",
                "j.j.j.j", "0011112");
}

static void test_timers_and_buttons(void) {
  expect_counts(COUNT "1 timer time=0.05; 1.next>9.run", "", "0011122");
  expect_counts(COUNT "1 timer time=2 unit=frames mode=once; 1.next>9.run", "", "011111");
  expect_counts(COUNT "1 button-pressed; 1.next>9.run", "jj.lj", "11112");
  expect_counts(COUNT "1 button-pressed button=left when=released; 1.next>9.run", "j.ll.", "00001");
  expect_counts(COUNT "1 button-pressed button=any; 1.next>9.run", "jjl.j", "11223");
}

static void test_an_objects_turn_goes_waits_buttons_timers_always(void) {
  g_autoptr(Stage) stage = stage_play(
      ".", 0, 0,
      DIGITS "1 late; 2 always; 3 timer time=0; 4 button-pressed; 5 initialise; 6 wait time=0;"
             "1.next>15.run; 2.next>14.run; 3.next>13.run; 4.next>12.run; 5.next>6.run;"
             "6.next>11.run");
  jw_game_step(stage->game, JUMP);
  expect_value(stage, "log", "12345");
}

/* Objects share only the run of random numbers, so the order of their draws shows who went when. */
static void test_late_follows_every_objects_always(void) {
  const char *draw = "n=0; 2 set-variable variable=n; 3 random max=1000000000; 1.next>2.run;"
                     "3.result>2.value; 1 ";
  const char *drawn[2][2];
  for (int late = 0; late < 2; late++) {
    g_autoptr(Stage) stage = stage_new(".");
    for (int i = 0; i < 2; i++) {
      g_autofree char *graph = g_strconcat(draw, late && i == 0 ? "late" : "always", NULL);
      stage_place(stage, "thing", stage_add_type(stage, "Thing", sketch(graph)), 0, 0);
    }
    stage_start(stage);
    drawn[late][0] = stage_read(after_frames(stage, 1), 0, "n");
    drawn[late][1] = stage_read(stage, 1, "n");
  }
  g_assert_cmpstr(drawn[0][0], !=, drawn[0][1]);
  g_assert_cmpstr(drawn[1][0], ==, drawn[0][1]);
  g_assert_cmpstr(drawn[1][1], ==, drawn[0][0]);
}

static void test_flows_resume_oldest_first_with_their_triggers_values(void) {
  g_autoptr(Stage) stage =
      stage_play("###/#.#/###", 18, 16,
                 LOG "1 initialise; 2 move-by x=9; 3 move-by y=-1; 4 collided; 5 wait time=0;"
                     "6 change-variable variable=log; 7 math; 1.next>2.run; 2.next>3.run;"
                     "4.next>5.run; 5.next>6.run; 91.result>7.a; 4.sides>7.b; 7.result>6.by");
  expect_value(stage, "log", "0");
  expect_value(after_frames(stage, 1), "log", "81");
  g_assert_cmpuint(stage->game->state.pools[JW_POOL_WAITS].count, ==, 0);
}

static void test_waits_and_random_numbers_rewind(void) {
  g_autoptr(Stage) stage = stage_play(
      ".", 0, 0,
      COUNT "1 timer time=0; 2 wait unit=frames; 3 random; 4 store-value; 1.next>4.run;"
            "4.next>2.run; 3.result>2.time; 3.result>4.value; 2.next>9.run; 4.value>9.by");
  JwState saved = {0}, *state = &after_frames(stage, 20)->game->state;
  g_assert_cmpuint(state->wait_count, >, 0);
  g_assert_true(jw_state_copy(&saved, state));
  const char *total = stage_read(after_frames(stage, 30), 0, "n");
  uint64_t hash = jw_state_hash(state);
  g_assert_true(jw_state_copy(state, &saved));
  expect_value(after_frames(stage, 30), "n", total);
  g_assert_cmpuint(jw_state_hash(state), ==, hash);
  jw_state_clear(&saved);
}

static void test_the_limit_on_waiting_flows(void) {
  g_autoptr(Stage) stage =
      stage_play(".", 0, 0,
                 COUNT "1 timer time=0; 2 wait-until b=1; 3 controller-input; 3.jump>2.a;"
                       "1.next>2.run; 2.next>9.run");
  g_assert_cmpuint(after_frames(stage, JW_MAX_WAITS)->warnings->len, ==, 0);
  expect_warning(after_frames(stage, 1), "On frame 1001, Wait Until (node 2) *too many flows*");
  jw_game_step(stage->game, JUMP);
  expect_value(stage, "n", "1001"); /* Those that waited, and this frame's own. */
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("time", a_wait_is_the_nearest_number_of_frames_and_at_least_one);
  ADD_TEST("time", seconds_become_the_nearest_number_of_frames);
  ADD_TEST("time", only_always_and_late_hold_back_while_their_flow_waits);
  ADD_TEST("time", a_loop_goes_on_where_it_waited);
  ADD_TEST("time", waiting_for_a_test_or_for_no_key);
  ADD_TEST("time", cooldown_lets_the_first_through);
  ADD_TEST("time", timers_and_buttons);
  ADD_TEST("time", an_objects_turn_goes_waits_buttons_timers_always);
  ADD_TEST("time", late_follows_every_objects_always);
  ADD_TEST("time", flows_resume_oldest_first_with_their_triggers_values);
  ADD_TEST("time", waits_and_random_numbers_rewind);
  ADD_TEST("time", the_limit_on_waiting_flows);
  return g_test_run();
}
