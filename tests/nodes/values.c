/* The nodes that give values, in every mode. */
#include "tests/support/stage.h"

#define LIMIT "1000000000000"

/* A game that keeps one output of the node in the variable "out" on every frame. */
static Stage *watch(const char *node, const char *output) {
  g_autofree char *graph = g_strdup_printf(
      "out=-77; n=4.5; 1 always; 2 set-variable variable=out; 3 %s; 1.next>2.run; 3.%s>2.value",
      node, output);
  return stage_play(".", 30, -40, graph);
}

static void expect_output(const char *node, const char *output, const char *value) {
  g_test_message("%s", node);
  g_autoptr(Stage) stage = watch(node, output);
  jw_game_step(stage->game, 0);
  expect_value(stage, "out", value);
}

static void expect_result(const char *node, const char *value) {
  expect_output(node, "result", value);
}

static void test_number(void) {
  expect_output("number", "value", "0");
  expect_output("number value=-2.5", "value", "-2.5");
}

static void test_get_variable(void) {
  expect_output("get-variable variable=n", "value", "4.5");
}

static void test_object_position(void) {
  expect_output("object-position", "x", "30");
  expect_output("object-position", "y", "-40");
}

static void test_math(void) {
  expect_result("math", "0");
  expect_result("math a=0.1 b=0.2", "0.3");
  expect_result("math op=subtract a=1 b=2.5", "-1.5");
  expect_result("math op=multiply a=-1.5 b=4", "-6");
  expect_result("math op=divide a=7 b=2", "3.5");
  expect_result("math op=divide a=-2 b=3", "-0.666666");
  expect_result("math op=divide a=7", "0");
}

static void test_math_stops_at_the_ends_of_the_range(void) {
  expect_result("math op=add a=" LIMIT " b=0.000001", LIMIT);
  expect_result("math op=subtract a=-" LIMIT " b=" LIMIT, "-" LIMIT);
  expect_result("math op=multiply a=" LIMIT " b=-2", "-" LIMIT);
  expect_result("math op=divide a=" LIMIT " b=0.5", LIMIT);
}

static void test_compare(void) {
  /* The answers for an a that is below b, equal to it, and above it. */
  static const char *const rows[][2] = {{"", "010"},
                                        {" test=equal", "010"},
                                        {" test=not-equal", "101"},
                                        {" test=less", "100"},
                                        {" test=less-or-equal", "110"},
                                        {" test=greater", "001"},
                                        {" test=greater-or-equal", "011"}};
  static const char *const values[] = {"-1.000001", "-1", "-0.999999"};
  FOR_EACH_ROW (i, rows)
    FOR_EACH_ROW (j, values) {
      g_autofree char *node = g_strdup_printf("compare a=%s b=-1%s", values[j], rows[i][0]);
      expect_result(node, rows[i][1][j] == '1' ? "1" : "0");
    }
}

static void test_logical_and_or_not(void) {
  expect_result("and a=2 b=-0.5", "1");
  expect_result("and a=2", "0");
  expect_result("and mode=logical b=2", "0");
  expect_result("or", "0");
  expect_result("or a=0.000001", "1");
  expect_result("or mode=logical b=-8", "1");
  expect_result("not", "1");
  expect_result("not mode=logical a=0.5", "0");
}

static void test_bitwise_works_on_whole_parts_in_twos_complement(void) {
  expect_result("and mode=bitwise a=10 b=6", "2");
  expect_result("and mode=bitwise a=3.9 b=1.9", "1");
  expect_result("and mode=bitwise a=-2.9 b=7", "6");
  expect_result("or mode=bitwise a=10 b=6", "14");
  expect_result("or mode=bitwise a=-8 b=3.5", "-5");
  expect_result("or mode=bitwise a=-0.9 b=0.9", "0");
  expect_result("not mode=bitwise", "-1");
  expect_result("not mode=bitwise a=-5.9", "4");
}

static void test_bitwise_stops_at_the_ends_of_the_range(void) {
  expect_result("or mode=bitwise a=" LIMIT " b=1", LIMIT);
  expect_result("and mode=bitwise a=-" LIMIT " b=-4097", "-" LIMIT);
  expect_result("not mode=bitwise a=" LIMIT, "-" LIMIT);
}

static void test_clamp(void) {
  expect_result("clamp value=2 min=1 max=3", "2");
  expect_result("clamp value=0.5 min=1 max=3", "1");
  expect_result("clamp value=3.5 min=1 max=3", "3");
  expect_result("clamp value=2 min=5 max=3", "5");
}

static void test_clamp_tells_unset_from_zero(void) {
  expect_result("clamp value=-" LIMIT " max=3", "-" LIMIT);
  expect_result("clamp value=" LIMIT " min=3", LIMIT);
  expect_result("clamp value=-7", "-7");
  expect_result("clamp value=-7 min=0", "0");
  expect_result("clamp value=7 max=0", "0");
}

static void test_controller_modes(void) {
  static const char *const buttons[] = {"left", "right", "up", "down", "jump"};
  static const char held[] = "0110101";
  static const char *const rows[][2] = {{"controller-input", "0110101"},
                                        {"controller-input mode=pressed", "0110101"},
                                        {"controller-input mode=released", "1001010"},
                                        {"controller-input mode=just-pressed", "0100101"},
                                        {"controller-input mode=just-released", "0001010"}};
  FOR_EACH_ROW (i, rows)
    FOR_EACH_ROW (button, buttons) {
      g_autoptr(Stage) stage = watch(rows[i][0], buttons[button]);
      for (int frame = 0; held[frame]; frame++) {
        /* The other buttons do the opposite. */
        jw_game_step(stage->game, held[frame] == '1' ? 1U << button : 31 ^ 1U << button);
        expect_value(stage, "out", rows[i][1][frame] == '1' ? "1" : "0");
      }
    }
}

static void test_each_button_gives_its_own_number(void) {
  static const char *const rows[][2] = {
      {"left", "-1.5"}, {"right", "2"}, {"up", "3"}, {"down", "0"}, {"jump", "-7"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Stage) stage = watch(
        "controller-input mode=just-pressed left=-1.5 right=2 up=3 down=0 jump=-7", rows[i][0]);
    jw_game_step(stage->game, LEFT | RIGHT | UP | DOWN | JUMP);
    expect_value(stage, "out", rows[i][1]);
  }
}

static void test_a_wire_wins_over_a_typed_number(void) {
  g_autoptr(Stage) stage = stage_play(".", 0, 0,
                                      "n=0; 1 initialise; 2 set-variable variable=n value=5;"
                                      "3 number value=8; 1.next>2.run; 3.value>2.value");
  expect_value(stage, "n", "8");
}

static void test_the_other_number_nodes(void) {
  static const char *const rows[][2] = {
      {"min a=-1 b=0.5", "-1"},
      {"max a=-1 b=0.5", "0.5"},
      {"modulo a=7.5 b=2", "1.5"},
      {"modulo a=-1 b=4", "3"},
      {"modulo a=1 b=-4", "-3"},
      {"modulo a=-8 b=4", "0"},
      {"wrap value=360", "0"},
      {"wrap value=-10", "350"},
      {"wrap value=13 min=5 max=-5", "3"},
      {"wrap value=9 min=2 max=2", "2"},
      {"wrap value=" LIMIT " min=-" LIMIT " max=" LIMIT, "-" LIMIT},
      {"abs value=-2.5", "2.5"},
      {"abs value=2", "2"},
      {"sign value=-0.000001", "-1"},
      {"sign", "0"},
      {"sign value=40", "1"},
      {"round value=2.5", "3"},
      {"round value=-2.5", "-3"},
      {"round value=2.499999", "2"},
      {"round value=-2.1 mode=down", "-3"},
      {"round value=2.1 mode=up", "3"},
      {"round value=-2.9 mode=up", "-2"},
      {"round value=-2.9 mode=toward-zero", "-2"},
      {"power value=-3", "9"},
      {"power value=2 power=-2", "0.25"},
      {"root value=2", "1.414213"},
      {"lerp from=10 to=20", "15"},
      {"lerp from=10 to=20 part=-1.5", "-5"},
      {"approach value=5 goal=0 step=2", "3"},
      {"approach value=-1 goal=0 step=-2", "0"},
      {"sine angle=-30", "-0.5"},
      {"cosine angle=180", "-1"},
      {"angle from-x=5 from-y=5 to-x=5 to-y=9", "90"},
      {"angle to-x=-1 to-y=-1", "225"},
      {"distance from-x=1 from-y=1 to-x=-2 to-y=5", "5"},
      {"xor a=2 b=-1", "0"},
      {"xor a=0.5", "1"},
      {"xor a=6 b=3 mode=bitwise", "5"},
      {"direction", "0"},
      {"direction left=-1 right=1", "0"},
      {"direction right=1 up=1", "1"},
      {"direction down=1", "2"},
      {"direction left=-1 down=1", "3"},
      {"direction up=1", "4"},
      {"direction ways=eight right=1 down=1", "2"},
      {"direction ways=eight left=1", "5"},
      {"direction ways=eight right=1 up=1", "8"},
      {"direction ways=eight left=1 right=1 up=1", "7"},
  };
  FOR_EACH_ROW (i, rows)
    expect_result(rows[i][0], rows[i][1]);
}

static void test_a_sum_with_no_answer_gives_0_and_one_warning(void) {
  static const char *const rows[][2] = {{"modulo a=5 b=0", "*Remainder (node 3)*divided by zero*"},
                                        {"root value=-4", "*Root (node 3)*has no root*"},
                                        {"power value=-4 power=0.5", "*Power (node 3)*no answer*"},
                                        {"power value=0 power=-1", "*Power (node 3)*no answer*"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Stage) stage = watch(rows[i][0], "result");
    jw_game_step(stage->game, 0);
    jw_game_step(stage->game, 0);
    expect_value(stage, "out", "0");
    expect_warning(stage, rows[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("values", number);
  ADD_TEST("values", get_variable);
  ADD_TEST("values", object_position);
  ADD_TEST("values", math);
  ADD_TEST("values", math_stops_at_the_ends_of_the_range);
  ADD_TEST("values", compare);
  ADD_TEST("values", logical_and_or_not);
  ADD_TEST("values", bitwise_works_on_whole_parts_in_twos_complement);
  ADD_TEST("values", bitwise_stops_at_the_ends_of_the_range);
  ADD_TEST("values", clamp);
  ADD_TEST("values", clamp_tells_unset_from_zero);
  ADD_TEST("values", controller_modes);
  ADD_TEST("values", each_button_gives_its_own_number);
  ADD_TEST("values", a_wire_wins_over_a_typed_number);
  ADD_TEST("values", the_other_number_nodes);
  ADD_TEST("values", a_sum_with_no_answer_gives_0_and_one_warning);
  return g_test_run();
}
