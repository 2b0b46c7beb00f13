#include "nodes/compiler/sides.h"
#include "tests/support/expect.h"
#include "tests/support/sketch.h"

/* `nodes` and `variables` are those that show sides as words. */
static void expect_sides(const char *text, const char *nodes, const char *variables) {
  g_autoptr(JwGraph) graph = sketch(text);
  g_autoptr(JwLinks) links = jw_links_new(graph, 0, NULL);
  g_autoptr(JwSides) sides = jw_sides_new(links);
  g_autoptr(GString) found = g_string_new(NULL);
  for (int i = 0; i < (int)graph->nodes->len; i++)
    if (jw_sides_in_node(sides, i))
      g_string_append_printf(found, "%d ", jw_graph_node_at(graph, i)->id);
  g_assert_cmpstr(g_strchomp(found->str), ==, nodes);
  g_string_truncate(found, 0);
  JW_EACH (const JwVariable, variable, graph->variables)
    if (jw_sides_in_variable(sides, variable->name))
      g_string_append_printf(found, "%s ", variable->name);
  g_assert_cmpstr(g_strchomp(found->str), ==, variables);
}

static void test_they_pass_through_bitwise_nodes_to_tests(void) {
  expect_sides("1 if; 2 and mode=bitwise b=2; 3 collided; 4 compare; 3.sides>2.a; 2.result>1.a;"
               "3.sides>4.b",
               "1 2 4", "");
}

static void test_they_end_at_anything_else(void) {
  expect_sides("1 collided; 2 and; 3 math; 4 if; 5 if; 6 compare; 7 if; 1.sides>2.a; 1.sides>3.a;"
               "2.result>4.a; 3.result>4.b; 1.down>5.a; 1.next>5.run; 1.sides>6.a; 6.result>7.a",
               "6", "");
}

static void test_they_pass_through_variables(void) {
  expect_sides("hit=0; last=0; total=0; 1 collided; 2 set-variable variable=hit; 1.sides>2.value;"
               "3 get-variable variable=hit; 4 set-variable variable=last; 3.value>4.value;"
               "5 get-variable variable=last; 6 if; 5.value>6.a;"
               "7 change-variable variable=total; 1.sides>7.by",
               "6", "hit last");
}

static void test_a_faulty_graph_is_no_obstacle(void) {
  expect_sides("1 collided; 2 teleport variable=n; 3 or mode=bitwise; 4 set-variable;"
               "1.sides>2.a; 1.sides>3.a; 3.result>3.b; 1.sides>4.value; 1.sides>9.a",
               "3", "");
}

static void test_words(void) {
  static const char *const rows[][2] = {{"0", "none"},
                                        {"1", "up"},
                                        {"2", "down"},
                                        {"4", "left"},
                                        {"8", "right"},
                                        {"6", "down, left"},
                                        {"15", "up, down, left, right"},
                                        {"16", NULL},
                                        {"-1", NULL},
                                        {"2.5", NULL}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *words = jw_sides_words(number(rows[i][0]));
    g_assert_cmpstr(words, ==, rows[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("sides", they_pass_through_bitwise_nodes_to_tests);
  ADD_TEST("sides", they_end_at_anything_else);
  ADD_TEST("sides", they_pass_through_variables);
  ADD_TEST("sides", a_faulty_graph_is_no_obstacle);
  ADD_TEST("sides", words);
  return g_test_run();
}
