#include "tests/support/expect.h"
#include "tests/support/sketch.h"

static void test_nodes_are_kept_by_rising_id(void) {
  g_autoptr(JwGraph) graph = sketch("9 always; 2 math; 5 teleport");
  static const int ids[] = {2, 5, 9};
  FOR_EACH_ROW (i, ids)
    g_assert_cmpint(jw_graph_node_index(graph, ids[i]), ==, (int)i);
  g_assert_null(jw_graph_node(graph, 3));
  g_assert_null(jw_graph_node(graph, 10));
  g_assert_null(jw_graph_node(graph, 5)->type);
}

static int new_id_in(const char *text) {
  g_autoptr(JwGraph) graph = sketch(text);
  return jw_graph_add_node(graph, JW_NO_ID, "always")->id;
}

static void test_a_new_id_is_not_one_that_a_node_or_wire_has(void) {
  g_assert_cmpint(new_id_in(""), ==, 1);
  g_assert_cmpint(new_id_in("7 always"), ==, 8);
  g_assert_cmpint(new_id_in("7 always; 7.next>8.run; 9.next>7.run"), ==, 10);
  g_assert_cmpint(new_id_in("1999999999 always"), ==, 2000000000);
  g_assert_cmpint(new_id_in("1 always; 2000000000 always"), ==, 2);
}

static void test_a_copy_shares_nothing(void) {
  JwGraph *graph = sketch("n=2; 1 always skip=3; 2 teleport far=yes; 1.next>2.run");
  g_autoptr(JwGraph) copy = jw_graph_copy(graph);
  jw_node_set(jw_graph_node(graph, 1), "skip", "4");
  jw_graph_free(graph);
  g_assert_cmpstr(jw_node_get(jw_graph_node(copy, 1), "skip"), ==, "3");
  g_assert_cmpstr(jw_node_get(jw_graph_node(copy, 2), "far"), ==, "yes");
  g_assert_cmpint(jw_variables_find(copy->variables, "n")->value, ==, number("2"));
  g_assert_cmpstr(g_array_index(copy->wires, JwWire, 0).to.port, ==, "run");
}

static void test_fields_are_stored_in_their_standard_form(void) {
  static const char *const rows[][4] = {
      {"math", "a", " +00,50 ", "0.5"},
      {"math", "op", " DIVIDE ", "divide"},
      {"controller-input", "mode", "Not Held", "released"},
      {"get-variable", "variable", " Zoë ", "Zoë"},
      {"math", "a", "  ", NULL},
      {"math", "a", NULL, NULL},
      {"math", "a", "lots", "lots"},
      {"math", "op", "power", "power"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwGraph) graph = jw_graph_new();
    JwNode *node = jw_graph_add_node(graph, 1, rows[i][0]);
    jw_node_set(node, rows[i][1], "9");
    jw_node_set(node, rows[i][1], rows[i][2]);
    g_assert_cmpstr(jw_node_get(node, rows[i][1]), ==, rows[i][3]);
  }
}

static void test_an_unset_or_unreadable_field_gives_its_default(void) {
  g_autoptr(JwGraph) graph = sketch("1 controller-input left=far up=-2 mode=odd");
  const JwNode *node = jw_graph_node(graph, 1);
  g_assert_cmpint(jw_node_number(node, "left"), ==, number("1"));
  g_assert_cmpint(jw_node_number(node, "right"), ==, number("1"));
  g_assert_cmpint(jw_node_number(node, "up"), ==, number("-2"));
  g_assert_cmpstr(jw_node_choice(node, "mode")->name, ==, "pressed");
}

static void test_variables_go_by_their_exact_names(void) {
  g_autoptr(JwGraph) graph = sketch("score=1; highscore=2; Score=3");
  jw_variables_remove(graph->variables, "score");
  jw_variables_remove(graph->variables, "lives");
  g_assert_null(jw_variables_find(graph->variables, "score"));
  g_assert_cmpint(jw_variables_find(graph->variables, "highscore")->value, ==, number("2"));
  g_assert_cmpint(jw_variables_find(graph->variables, "Score")->value, ==, number("3"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("graph", nodes_are_kept_by_rising_id);
  ADD_TEST("graph", a_new_id_is_not_one_that_a_node_or_wire_has);
  ADD_TEST("graph", a_copy_shares_nothing);
  ADD_TEST("graph", fields_are_stored_in_their_standard_form);
  ADD_TEST("graph", an_unset_or_unreadable_field_gives_its_default);
  ADD_TEST("graph", variables_go_by_their_exact_names);
  return g_test_run();
}
