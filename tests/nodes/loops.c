/* The nodes that steer a flow. */
#include "tests/support/stage.h"

/* Nodes 11 to 14 add the digits 1 to 4 to the log. */
#define DIGITS LOG APPEND(11, 1) APPEND(12, 2) APPEND(13, 3) APPEND(14, 4)
#define START DIGITS "1 initialise; 1.next>2.run;"

static void expect_log(const char *graph, const char *log) {
  g_test_message("%s", graph + strlen(START));
  g_autoptr(Stage) stage = stage_play(".", 0, 0, graph);
  expect_value(stage, "log", log);
  g_assert_cmpuint(stage->warnings->len, ==, 0);
}

static void test_switch_takes_the_first_match(void) {
  static const char *const rows[][2] = {{"value=1", "1"},
                                        {"value=4", "2"},
                                        {"value=2", "0"},
                                        {"value=1.5", "3"},
                                        {"value=4 a=4", "1"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *graph =
        g_strconcat(START "2.a>11.run; 2.d>12.run; 2.other>13.run; 2 switch ", rows[i][0], NULL);
    expect_log(graph, rows[i][1]);
  }
}

static void test_sequence_finishes_each_chain_in_turn(void) {
  expect_log(START "2 sequence; 2.first>13.run; 13.next>11.run; 2.third>12.run; 2.fourth>11.run",
             "3121");
  expect_log(START "2 sequence; 3 sequence; 2.first>3.run; 3.second>11.run; 3.fourth>12.run;"
                   "2.second>13.run; 2.third>3.run",
             "12312");
}

static void test_repeat_reads_its_times_once(void) {
  expect_log(START "2 repeat times=2.9; 2.each>11.run; 2.done>12.run", "112");
  expect_log(START "2 repeat times=-1; 2.each>11.run; 2.done>12.run", "2");
  expect_log(START "2 repeat; 3 repeat; 2.count>3.times; 2.each>3.run; 3.each>11.run;"
                   "3.done>12.run",
             "121121112");
  expect_log(START "2 set-variable variable=log value=2; 3 repeat; 2.next>3.run; 90.value>3.times;"
                   "3.each>14.run",
             "244");
}

static void test_while_tests_before_each_round(void) {
  expect_log(START "2 while test=less b=100; 90.value>2.a; 2.each>11.run; 2.done>3.run;"
                   "3 change-variable variable=log; 2.count>3.by",
             "114");
  expect_log(START "2 while a=1; 2.each>11.run; 2.done>12.run", "2");
}

static void test_break_leaves_the_innermost_loop_and_its_sequences(void) {
  expect_log(START "2 repeat times=2; 3 while; 4 sequence; 5 break; 2.each>3.run; 3.each>4.run;"
                   "4.first>11.run; 4.second>5.run; 4.third>14.run; 3.done>12.run; 2.done>13.run",
             "12123");
  expect_log(START "2 sequence; 3 break; 2.first>11.run; 11.next>3.run; 2.second>12.run", "1");
}

static void test_once_is_once_for_each_object(void) {
  g_autoptr(Stage) stage = stage_new(".");
  uint32_t type = stage_add_type(
      stage, "Coin",
      sketch(DIGITS "1 always; 2 once; 1.next>2.run; 2.first>11.run; 2.later>12.run"));
  for (int i = 0; i < 3; i++)
    stage_place(stage, "coin", type, 0, 0);
  stage_start(stage);
  after_frames(stage, 3);
  for (uint32_t i = 0; i < 3; i++)
    g_assert_cmpstr(stage_read(stage, i, "log"), ==, "122");
}

static void test_a_stored_value_lasts_for_its_flow_and_no_longer(void) {
  g_autoptr(Stage) stage = stage_play(
      ".", 0, 0,
      "n=5; seen=0; 1 always; 2 once; 3 store-value; 4 get-variable variable=n;"
      "5 change-variable variable=n by=1; 6 set-variable variable=seen; 1.next>2.run;"
      "2.first>3.run; 2.later>5.run; 3.next>5.run; 5.next>6.run; 4.value>3.value; 3.value>6.value");
  expect_value(after_frames(stage, 1), "seen", "5");
  expect_value(after_frames(stage, 1), "seen", "0");
}

static void test_reading_an_actions_value_in_another_flow_is_a_slip(void) {
  g_autoptr(JwGraph) graph = sketch("1 always; 2 repeat; 3 late; 4 math; 5 move-by; 1.next>2.run;"
                                    "3.next>5.run; 2.count>4.a; 4.result>5.x");
  g_autoptr(GArray) problems = sketch_problems(graph);
  only_problem(problems, JW_SLIP, "Repeat (node 2) gives its value only to the rest of its own*");
}

/* `graph` has a loop 2 that an Always starts. A second flow counts the frames. */
static void expect_stopped(const char *graph, const char *culprit) {
  g_autofree char *whole = g_strconcat("frames=0; 1 always; 1.next>2.run; 8 always order=1;"
                                       "9 change-variable variable=frames by=1; 8.next>9.run;",
                                       graph, NULL);
  g_autoptr(Stage) stage = stage_new("./#");
  uint32_t type = stage_add_type(stage, "Player", sketch(whole));
  stage_place(stage, "one", type, 0, 0);
  stage_place(stage, "other", type, 0, 0);
  stage_start(stage);
  after_frames(stage, 1);
  uint64_t steps = stage->game->steps;
  expect_value(after_frames(stage, 9), "frames", "10");
  g_assert_cmpuint(stage->game->steps - steps, <, 10000);
  g_assert_cmpuint(stage->warnings->len, ==, 1);
  g_autofree char *pattern = g_strdup_printf("On frame 1, %s in “Player” *without end*", culprit);
  expect_match(stage->warnings->pdata[0], pattern);
}

static void test_an_endless_loop_is_stopped_for_good_and_named(void) {
  expect_stopped("2 while; 3 math; 3.result>2.a", "While (node 2)");
  expect_stopped("2 while; 3 repeat times=50; 4 sequence; 2.each>3.run; 3.each>4.run",
                 "While (node 2)");
  expect_stopped("2 repeat; 3 while; 2.each>3.run", "While (node 3)");
  expect_stopped("2 repeat times=1000000000000", "Repeat (node 2)");
  expect_stopped("2 repeat; 3 move-by y=1; 4 collided; 5 while; 2.each>3.run; 4.next>5.run",
                 "While (node 5)");
  expect_stopped("2 while; 3 move-by y=1; 4 collided; 5 repeat; 2.each>3.run; 4.next>5.run",
                 "While (node 2)");
}

static void test_a_million_rounds_are_not_endless(void) {
  g_autoptr(Stage) stage = stage_play(".", 0, 0,
                                      "n=0; 1 always; 2 repeat times=1000000; 1.next>2.run;"
                                      "3 change-variable variable=n by=1; 2.each>3.run");
  expect_value(after_frames(stage, 4), "n", "4000000");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("loops", switch_takes_the_first_match);
  ADD_TEST("loops", sequence_finishes_each_chain_in_turn);
  ADD_TEST("loops", repeat_reads_its_times_once);
  ADD_TEST("loops", while_tests_before_each_round);
  ADD_TEST("loops", break_leaves_the_innermost_loop_and_its_sequences);
  ADD_TEST("loops", once_is_once_for_each_object);
  ADD_TEST("loops", a_stored_value_lasts_for_its_flow_and_no_longer);
  ADD_TEST("loops", reading_an_actions_value_in_another_flow_is_a_slip);
  ADD_TEST("loops", an_endless_loop_is_stopped_for_good_and_named);
  ADD_TEST("loops", a_million_rounds_are_not_endless);
  return g_test_run();
}
