/* The errors and slips that are found in a graph's nodes and wires. */
#include "nodes/compiler/links.h"
#include "tests/support/expect.h"
#include "tests/support/sketch.h"

static void expect_one(const char *text, JwSeverity severity, int line, int node, JwFix fix,
                       const char *pattern) {
  g_autoptr(JwGraph) graph = sketch(text);
  g_autoptr(GArray) problems = sketch_problems(graph);
  const JwProblem *problem = only_problem(problems, severity, pattern);
  g_assert_cmpint(problem->place.line, ==, line);
  g_assert_cmpint(problem->place.item, ==, node);
  g_assert_cmpint(problem->place.fix, ==, fix);
  if (fix == JW_FIX_REMOVE_WIRE) {
    g_array_remove_index(graph->wires, problem->place.wire);
    g_autoptr(GArray) left = sketch_problems(graph);
    g_assert_cmpuint(jw_problems_count(left, JW_ERROR), ==, 0);
  }
}

static void expect_node_error(const char *text, const char *pattern) {
  expect_one(text, JW_ERROR, 1, 1, JW_FIX_NONE, pattern);
}

static void expect_wire_error(const char *text, int line, int node, const char *pattern) {
  expect_one(text, JW_ERROR, line, node, JW_FIX_REMOVE_WIRE, pattern);
}

static void expect_sound(const char *text) {
  g_autoptr(JwGraph) graph = sketch(text);
  g_autoptr(GArray) problems = sketch_problems(graph);
  g_assert_cmpstr(problems->len ? g_array_index(problems, JwProblem, 0).message : NULL, ==, NULL);
}

static void test_an_unknown_node_is_one_error_whatever_is_wired_to_it(void) {
  expect_node_error("1 move-objcet; 2 always; 2.next>1.run",
                    "Node 1 has the unknown type “move-objcet”. Did you mean “move-object”?");
  expect_node_error("1 teleport", "*“teleport”. Remove it*");
}

static void test_unreadable_fields(void) {
  expect_node_error("1 math a=lots", "Math (node 1) has a “lots”, which is not a number*");
  expect_node_error("1 math op=power", "*op “power”*add, subtract, multiply, divide.");
  expect_node_error("1 get-variable", "Get Variable (node 1) has no variable*");
}

static void test_the_limits_of_skip(void) {
  expect_sound("1 always skip=0; 2 always skip=1000000000");
  expect_node_error("1 always skip=-1", "*whole number from 0 to 1000000000.");
  expect_node_error("1 always skip=1000000001", "*whole number from 0 to 1000000000.");
  expect_node_error("1 always skip=0.5", "*whole number*");
}

static void test_an_unknown_variable_can_be_added(void) {
  g_autoptr(JwGraph) graph = sketch("speed=1; 1 get-variable variable=sped");
  g_autoptr(GArray) problems = sketch_problems(graph);
  const JwProblem *problem = only_problem(problems, JW_ERROR, "*“sped”. Did you mean “speed”?");
  g_assert_cmpint(problem->place.fix, ==, JW_FIX_ADD_VARIABLE);
  g_assert_cmpstr(problem->place.variable, ==, "sped");
}

static void test_wires_to_nowhere(void) {
  expect_wire_error("1 always; 1.next>9.run", 2, 1, "A wire leads to 9.run*no node 9*");
  expect_wire_error("1 math; 9.value>1.a", 2, 1, "A wire starts at 9.value*no node 9*");
  expect_wire_error("1 math; 2 math; 1.sum>2.a", 3, 2, "*“sum”*no such output*one of: result.");
  expect_wire_error("1 math; 2 math; 1.result>2.op", 3, 2, "*“op”*no such input*one of: a, b.");
  expect_wire_error("1 math; 2 number; 1.result>2.value", 3, 2, "*no such input. Remove the wire.");
}

static void test_flows_and_values_do_not_mix(void) {
  expect_wire_error("1 always; 2 math; 1.next>2.a", 3, 2, "*one is a flow and the other a value*");
  expect_wire_error("1 always; 2 if; 3 number; 1.next>2.run; 3.value>2.run", 5, 2,
                    "*one is a flow and the other a value*");
}

static void test_which_ports_take_many_wires(void) {
  expect_sound("1 always; 2 always; 3 if; 4 number; 1.next>3.run; 2.next>3.run; 4.value>3.a;"
               "4.value>3.b");
  expect_wire_error("1 always; 2 if; 3 if; 1.next>2.run; 2.true>3.run; 1.next>3.run", 6, 3,
                    "Two wires leave “next” of Always (node 1)*");
  expect_wire_error("1 number; 2 number; 3 math; 1.value>3.a; 2.value>3.a", 5, 3,
                    "Two wires lead to “a” of Math (node 3)*");
}

static void expect_circle(const char *text, const char *pattern) {
  g_autoptr(JwGraph) graph = sketch(text);
  g_autoptr(GArray) problems = sketch_problems(graph);
  const JwProblem *problem = only_problem(problems, JW_ERROR, pattern);
  g_array_remove_index(graph->wires, problem->place.wire);
  g_autoptr(JwLinks) links = jw_links_new(graph, 0, NULL);
  g_assert_false(links->has_circle);
}

static void test_a_circle_is_named_with_a_wire_that_opens_it(void) {
  expect_circle("1 math; 1.result>1.a", "*circle: Math (node 1) → Math (node 1).*");
  expect_circle("1 math; 2 not; 3 number; 3.value>1.b; 1.result>2.a; 2.result>1.a",
                "*circle: * (node ?) → * (node ?) → * (node ?). Remove one of them.");
  expect_circle("1 always; 2 if; 3 if; 1.next>2.run; 2.true>3.run; 3.false>2.run",
                "*circle: If (node ?) → If (node ?) → If (node ?).*");
  expect_circle("1 not; 2 not; 3 not; 4 not; 5 not; 6 not; 7 not; 1.result>2.a; 2.result>3.a;"
                "3.result>4.a; 4.result>5.a; 5.result>6.a; 6.result>7.a; 7.result>1.a",
                "*circle: … → *");
}

static void test_a_triggers_values_feed_only_its_own_flow(void) {
  expect_sound("1 if; 2 collided; 3 not; 2.next>1.run; 2.down>3.a; 3.result>1.a; 2.up>1.b");
  expect_node_error("1 if; 2 collided; 3 always; 3.next>1.run; 2.sides>1.a; 2.up>1.b",
                    "If (node 1) reads a value from Collided (node 2) in another trigger's flow*");
  expect_node_error("1 if; 2 collided; 3 always; 4 not; 2.next>1.run; 3.next>1.run; 2.up>4.a;"
                    "4.result>1.a",
                    "*from Collided (node 2) in another trigger's flow*");
  expect_node_error("1 if; 2 collided; 3 collided; 4 or; 2.next>1.run; 2.up>4.a; 3.up>4.b;"
                    "4.result>1.a",
                    "*from more than one trigger*");
}

static void test_slips(void) {
  expect_one("1 move-object x=1", JW_SLIP, 1, 1, JW_FIX_NONE, "Move Object (node 1) never runs*");
  expect_one("1 always; 2 move-object; 1.next>2.run", JW_SLIP, 2, 2, JW_FIX_NONE,
             "*nothing wired to X or Y*");
  expect_sound("1 always; 2 move-object y=0; 1.next>2.run; 3 math; 4 note; 5 collided");
}

static void test_every_problem_is_listed_and_sorts_by_line(void) {
  g_autoptr(JwGraph) graph =
      sketch("3 teleport; 2 math a=x b=y; 2.result>7.a; 1 if; 4 get-variable variable=n");
  g_autoptr(GArray) problems = sketch_problems(graph);
  jw_problems_sort_by_line(problems);
  static const int lines[] = {1, 2, 2, 3, 4, 5};
  g_assert_cmpuint(problems->len, ==, G_N_ELEMENTS(lines));
  FOR_EACH_ROW (i, lines)
    g_assert_cmpint(g_array_index(problems, JwProblem, i).place.line, ==, lines[i]);
  g_assert_cmpuint(jw_problems_count(problems, JW_ERROR), ==, 5);
}

static void test_a_message_is_one_readable_line_whatever_it_quotes(void) {
  g_autoptr(GArray) problems = jw_problems_new();
  g_autofree char *lines = g_strnfill(5000, '\n');
  jw_problems_add(problems, JW_ERROR, jw_place(1, 0, 0), "Start é\xFF%s end.", lines);
  const char *message = only_problem(problems, JW_ERROR, "Start é* … * end.")->message;
  g_assert_true(g_utf8_validate(message, -1, NULL));
  g_assert_null(strchr(message, '\n'));
  g_assert_cmpint(g_utf8_strlen(message, -1), <, 700);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("check", an_unknown_node_is_one_error_whatever_is_wired_to_it);
  ADD_TEST("check", unreadable_fields);
  ADD_TEST("check", the_limits_of_skip);
  ADD_TEST("check", an_unknown_variable_can_be_added);
  ADD_TEST("check", wires_to_nowhere);
  ADD_TEST("check", flows_and_values_do_not_mix);
  ADD_TEST("check", which_ports_take_many_wires);
  ADD_TEST("check", a_circle_is_named_with_a_wire_that_opens_it);
  ADD_TEST("check", a_triggers_values_feed_only_its_own_flow);
  ADD_TEST("check", slips);
  ADD_TEST("check", every_problem_is_listed_and_sorts_by_line);
  ADD_TEST("check", a_message_is_one_readable_line_whatever_it_quotes);
  return g_test_run();
}
