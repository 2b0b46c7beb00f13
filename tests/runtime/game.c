#include "runtime/core/interpreter.h"
#include "runtime/shell/warning.h"
#include "tests/support/stage.h"

#define DIVIDES_BY_N                                                         \
  "n=0; out=9; 1 always; 2 set-variable variable=out; 6 math op=divide a=5;" \
  "7 get-variable variable=n; 1.next>2.run; 6.result>2.value; 7.value>6.b;"

static void test_starts_before_frame_one_with_nothing_held(void) {
  g_autoptr(Stage) stage = stage_play(".", 3, 4, "");
  g_assert_cmpuint(stage->game->state.frame, ==, 0);
  g_assert_cmpuint(stage->game->state.input.held, ==, 0);
  jw_game_step(stage->game, JUMP);
  g_assert_cmpuint(stage->game->state.frame, ==, 1);
  expect_value(stage, "x", "3");
  expect_value(stage, "y", "4");
}

/* Their warnings show the order in which they ran. */
static void test_each_object_finishes_before_the_next_begins(void) {
  static const char two_flows[] =
      "1 always order=1; 2 always; 3 if; 4 if; 5 math op=divide; 6 math op=divide;"
      "1.next>3.run; 2.next>4.run; 5.result>3.a; 6.result>4.a;"
      "7 initialise; 8 if; 9 math op=divide; 7.next>8.run; 9.result>8.a";
  g_autoptr(Stage) stage = stage_new(".");
  uint32_t apple = stage_add_type(stage, "Apple", sketch(two_flows));
  uint32_t zebra = stage_add_type(stage, "Zebra", sketch(two_flows));
  stage_place(stage, "z", zebra, 0, 0);
  stage_place(stage, "a", apple, 0, 0);
  stage_start(stage);
  jw_game_step(stage->game, 0);
  static const char *const order[] = {"*frame 0*node 9*Zebra*", "*frame 0*node 9*Apple*",
                                      "*frame 1*node 6*Zebra*", "*frame 1*node 5*Zebra*",
                                      "*frame 1*node 6*Apple*", "*frame 1*node 5*Apple*"};
  g_assert_cmpuint(stage->warnings->len, ==, G_N_ELEMENTS(order));
  FOR_EACH_ROW (i, order)
    expect_match(stage->warnings->pdata[i], order[i]);
}

static void test_objects_of_one_type_have_their_own_variables(void) {
  g_autoptr(Stage) stage = stage_new(".");
  uint32_t type = stage_add_type(stage, "Counter",
                                 sketch("n=1; 1 always; 2 change-variable variable=n;"
                                        "3 object-position; 1.next>2.run; 3.x>2.by"));
  stage_place(stage, "slow", type, 10 * JW_ONE, 0);
  stage_place(stage, "fast", type, 200 * JW_ONE, 0);
  stage_start(stage);
  jw_game_step(stage->game, 0);
  jw_game_step(stage->game, 0);
  g_assert_cmpstr(stage_read(stage, 0, "n"), ==, "21");
  g_assert_cmpstr(stage_read(stage, 1, "n"), ==, "401");
  g_assert_true(jw_world_find(stage->game, jw_value_of("fast")) == stage_object(stage, 1));
  g_assert_null(jw_world_find(stage->game, jw_value_of("Fast")));
}

static void test_dividing_by_zero_gives_zero_and_one_warning(void) {
  g_autoptr(Stage) stage = stage_new(".");
  uint32_t type = stage_add_type(
      stage, "Player",
      sketch(DIVIDES_BY_N "3 set-variable variable=out; 2.next>3.run; 6.result>3.value"));
  stage_place(stage, "one", type, 0, 0);
  stage_place(stage, "two", type, 0, 0);
  stage_start(stage);
  for (int frame = 1; frame <= 5; frame++)
    jw_game_step(stage->game, 0);
  expect_value(stage, "out", "0");
  expect_warning(stage, "On frame 1, Math (node 6) in “Player” divided by zero*");
}

static void test_a_division_that_is_not_reached_gives_no_warning(void) {
  g_autoptr(Stage) stage = stage_play(".", 0, 0,
                                      "out=9; 1 always; 2 if a=1; 3 set-variable variable=out;"
                                      "4 math op=divide; 1.next>2.run; 2.true>3.run;"
                                      "4.result>3.value");
  jw_game_step(stage->game, 0);
  expect_value(stage, "out", "9");
  g_assert_cmpuint(stage->warnings->len, ==, 0);
}

static void test_plays_with_no_listener(void) {
  g_autoptr(Stage) stage = stage_play(".", 0, 0, DIVIDES_BY_N);
  stage->game->listener = (JwListener){0};
  jw_game_step(stage->game, 0);
  expect_value(stage, "out", "0");
}

static void test_a_warning_keeps_its_cause_beside_a_long_name(void) {
  for (int padding = 0; padding < 3; padding++) {
    g_autoptr(GString) name = g_string_new(&"xx"[padding]);
    for (int i = 0; i < 500; i++)
      g_string_append(name, "猫");
    JwWarningText said = jw_warning_text(&(JwWarning){
        JW_WARNING_DIVIDED_BY_ZERO, 1, &(JwPackType){name->str}, &(JwSite){6, "Math"}});
    g_assert_true(g_utf8_validate(said.text, -1, NULL));
    expect_match(said.text, "*Math (node 6)*猫…” divided by zero*");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("game", starts_before_frame_one_with_nothing_held);
  ADD_TEST("game", each_object_finishes_before_the_next_begins);
  ADD_TEST("game", objects_of_one_type_have_their_own_variables);
  ADD_TEST("game", dividing_by_zero_gives_zero_and_one_warning);
  ADD_TEST("game", a_division_that_is_not_reached_gives_no_warning);
  ADD_TEST("game", plays_with_no_listener);
  ADD_TEST("game", a_warning_keeps_its_cause_beside_a_long_name);
  return g_test_run();
}
