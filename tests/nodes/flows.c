/* The triggers and the actions. */
#include "tests/support/stage.h"

#define BOX "####/#..#/#..#/####"

static void test_initialise_runs_once_before_frame_one(void) {
  g_autoptr(Stage) stage =
      stage_play(".", 0, 0, "n=1; 1 initialise; 2 change-variable variable=n by=2; 1.next>2.run");
  expect_value(stage, "n", "3");
  expect_value(after_frames(stage, 3), "n", "3");
}

static void test_always_runs_on_every_skip_plus_oneth_frame(void) {
  static const char *const rows[][2] = {
      {"", "123456"}, {" skip=1", "011223"}, {" skip=2", "001112"}, {" skip=1000000000", "000000"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *graph = g_strdup_printf(
        "n=0; 1 always%s; 2 change-variable variable=n by=1; 1.next>2.run", rows[i][0]);
    g_autoptr(Stage) stage = stage_play(".", 0, 0, graph);
    for (const char *count = rows[i][1]; *count; count++) {
      const char expected[] = {*count, '\0'};
      expect_value(after_frames(stage, 1), "n", expected);
    }
  }
}

static void test_triggers_run_by_order_and_then_by_id(void) {
  static const char *const kinds[] = {"initialise", "always", "collided"};
  FOR_EACH_ROW (i, kinds) {
    g_autoptr(GString) graph = g_string_new(
        "4 KIND; 3 KIND order=-1; 2 KIND; 1 KIND order=0.5;" LOG APPEND(11, 1) APPEND(12, 2)
            APPEND(13, 3)
                APPEND(14, 4) "1.next>11.run; 2.next>12.run; 3.next>13.run;"
                              "4.next>14.run; 5 always; 6 move-object y=99; 5.next>6.run");
    g_string_replace(graph, "KIND", kinds[i], 0);
    g_autoptr(Stage) stage = stage_play(BOX, 16, 16, graph->str);
    expect_value(after_frames(stage, 1), "log", "3241");
  }
}

static void test_if_takes_one_branch_and_branches_may_join(void) {
  /* The branches for an a that is below b, equal to it, and above it: 1 is true and 2 false. */
  static const char *const rows[][2] = {{"", "212"},
                                        {" test=equal", "212"},
                                        {" test=not-equal", "121"},
                                        {" test=less", "122"},
                                        {" test=less-or-equal", "112"},
                                        {" test=greater", "221"},
                                        {" test=greater-or-equal", "211"}};
  FOR_EACH_ROW (i, rows)
    for (int a = 0; a < 3; a++) {
      g_autofree char *graph = g_strdup_printf(
          "1 initialise; 2 if a=%d b=1%s; 1.next>2.run; 2.true>11.run; 2.false>12.run;"
          "11.next>13.run; 12.next>13.run;" LOG APPEND(11, 1) APPEND(12, 2) APPEND(13, 3),
          a, rows[i][0]);
      g_autoptr(Stage) stage = stage_play(".", 0, 0, graph);
      const char expected[] = {rows[i][1][a], '3', '\0'};
      expect_value(stage, "log", expected);
    }
}

static void test_an_unwired_branch_ends_only_its_own_flow(void) {
  g_autoptr(Stage) stage = stage_play(
      ".", 0, 0,
      "1 initialise; 2 if a=1; 1.next>2.run; 2.true>11.run; 3 initialise; 4 if; 3.next>4.run;"
      "4.false>12.run; 5 initialise; 6 initialise; 6.next>13.run;" LOG APPEND(11, 1) APPEND(12, 2)
          APPEND(13, 3));
  expect_value(stage, "log", "3");
}

static void test_set_and_change_variable(void) {
  g_autoptr(Stage) stage = stage_play(
      ".", 0, 0,
      "a=5; b=5; c=5; d=999999999999.5; 1 initialise; 2 set-variable variable=a;"
      "3 change-variable variable=b; 4 change-variable variable=c by=-7.25;"
      "5 change-variable variable=d by=1; 1.next>2.run; 2.next>3.run; 3.next>4.run; 4.next>5.run");
  expect_value(stage, "a", "0");
  expect_value(stage, "b", "5");
  expect_value(stage, "c", "-2.25");
  expect_value(stage, "d", "1000000000000");
}

static void test_an_action_sees_what_earlier_ones_changed(void) {
  g_autoptr(Stage) stage =
      stage_play(".", 0, 0,
                 "n=3; 1 initialise; 2 set-variable variable=n; 3 set-variable variable=n;"
                 "4 get-variable variable=n; 5 math op=multiply; 4.value>5.a; 4.value>5.b;"
                 "5.result>2.value; 5.result>3.value; 1.next>2.run; 2.next>3.run");
  expect_value(stage, "n", "81");
}

static void test_an_unset_x_or_y_stays(void) {
  static const char *const rows[][3] = {
      {"", "20", "30"}, {" x=0", "0", "30"}, {" y=-1.5", "20", "-1.5"}, {" x=1 y=2", "1", "2"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *graph =
        g_strconcat("1 initialise; 1.next>2.run; 2 move-object", rows[i][0], NULL);
    g_autoptr(Stage) stage = stage_play(".", 20, 30, graph);
    expect_value(stage, "x", rows[i][1]);
    expect_value(stage, "y", rows[i][2]);
  }
}

static void test_a_move_reads_both_inputs_before_it_moves(void) {
  g_autoptr(Stage) stage =
      stage_play(".", 20, 30,
                 "1 initialise; 2 move-object; 3 object-position; 1.next>2.run; 3.x>2.y; 3.y>2.x");
  expect_value(stage, "x", "30");
  expect_value(stage, "y", "20");
}

static void test_only_an_object_that_collides_is_stopped_and_by_its_hitbox(void) {
  g_autoptr(Stage) stage = stage_new(BOX);
  uint32_t type = stage_add_type(stage, "Thing",
                                 sketch("1 initialise; 2 move-object x=99 y=-99; 1.next>2.run;"
                                        "3 collided; 3.next>11.run;" LOG APPEND(11, 1)));
  stage->types[type].hitbox = (JwBox){number("10"), number("-2.5"), number("6"), number("4")};
  stage_place(stage, "solid", type, number("20"), number("30"));
  stage_place(stage, "ghost", type, number("20"), number("30"))->collides_with_tiles = false;
  stage_start(stage);
  static const char *const rows[][3] = {{"x", "32", "99"}, {"y", "18.5", "-99"}, {"log", "1", "0"}};
  FOR_EACH_ROW (i, rows) {
    g_assert_cmpstr(stage_read(stage, 0, rows[i][0]), ==, rows[i][1]);
    g_assert_cmpstr(stage_read(stage, 1, rows[i][0]), ==, rows[i][2]);
  }
}

static void test_collided_tells_the_sides(void) {
  static const char *const outputs[] = {"sides", "up", "down", "left", "right"};
  static const char *const rows[][6] = {
      {"y=0", "1", "1", "0", "0", "0"},           {"y=99", "2", "0", "1", "0", "0"},
      {"x=0", "4", "0", "0", "1", "0"},           {"x=99", "8", "0", "0", "0", "1"},
      {"x=0 y=0", "5", "1", "0", "1", "0"},       {"x=99 y=99", "10", "0", "1", "0", "1"},
      {"x=36 y=32", "-1", "-1", "-1", "-1", "-1"}};
  FOR_EACH_ROW (i, rows)
    FOR_EACH_ROW (j, outputs) {
      g_autofree char *graph =
          g_strdup_printf("out=-1; 1 always; 2 move-object %s; 1.next>2.run; 3 collided;"
                          "4 set-variable variable=out; 3.next>4.run; 3.%s>4.value",
                          rows[i][0], outputs[j]);
      g_autoptr(Stage) stage = stage_play(BOX, 20, 20, graph);
      expect_value(after_frames(stage, 1), "out", rows[i][1 + j]);
    }
}

static void test_collided_runs_before_the_node_after_the_move(void) {
  g_autoptr(Stage) stage =
      stage_play(BOX, 20, 20,
                 "1 always; 2 move-object y=99; 3 collided; 1.next>11.run; 11.next>2.run;"
                 "2.next>13.run; 3.next>12.run;" LOG APPEND(11, 1) APPEND(12, 2) APPEND(13, 3));
  expect_value(after_frames(stage, 2), "log", "123123");
}

static void test_a_move_within_collided_collides_but_starts_nothing(void) {
  g_autoptr(Stage) stage = stage_play(
      BOX, 20, 20,
      "first=0; second=0; 1 always; 2 move-object y=99; 1.next>2.run;"
      "3 collided; 4 move-object x=99; 5 change-variable variable=first; 3.next>4.run;"
      "4.next>5.run; 3.sides>5.by; 6 collided; 7 change-variable variable=second; 6.next>7.run;"
      "6.sides>7.by");
  expect_value(after_frames(stage, 1), "x", "36");
  expect_value(stage, "first", "2");
  expect_value(stage, "second", "2");
}

static void test_a_note_changes_nothing(void) {
  g_autoptr(Stage) stage = stage_play(".", 0, 0, "n=1; 1 note text=Hello");
  g_assert_cmpuint(stage->types[0].program.code_count, ==, 0);
  expect_value(after_frames(stage, 1), "n", "1");
}

static void test_move_by_is_stopped_by_walls_and_transport_is_not(void) {
  g_autoptr(Stage) stage = stage_play(
      BOX, 16, 16,
      "hits=0; 1 always; 2 move-by x=15; 1.next>2.run; 3 collided;"
      "4 change-variable variable=hits by=1; 3.next>4.run; 5 timer time=3 unit=frames mode=once;"
      "6 transport x=100; 5.next>6.run");
  expect_value(after_frames(stage, 1), "x", "31");
  expect_value(after_frames(stage, 1), "x", "36");
  expect_value(after_frames(stage, 1), "x", "115");
  expect_value(stage, "y", "16");
  expect_value(stage, "hits", "1");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("flows", initialise_runs_once_before_frame_one);
  ADD_TEST("flows", always_runs_on_every_skip_plus_oneth_frame);
  ADD_TEST("flows", triggers_run_by_order_and_then_by_id);
  ADD_TEST("flows", if_takes_one_branch_and_branches_may_join);
  ADD_TEST("flows", an_unwired_branch_ends_only_its_own_flow);
  ADD_TEST("flows", set_and_change_variable);
  ADD_TEST("flows", an_action_sees_what_earlier_ones_changed);
  ADD_TEST("flows", an_unset_x_or_y_stays);
  ADD_TEST("flows", a_move_reads_both_inputs_before_it_moves);
  ADD_TEST("flows", only_an_object_that_collides_is_stopped_and_by_its_hitbox);
  ADD_TEST("flows", collided_tells_the_sides);
  ADD_TEST("flows", collided_runs_before_the_node_after_the_move);
  ADD_TEST("flows", a_move_within_collided_collides_but_starts_nothing);
  ADD_TEST("flows", a_note_changes_nothing);
  ADD_TEST("flows", move_by_is_stopped_by_walls_and_transport_is_not);
  return g_test_run();
}
