#include "nodes/compiler/edit.h"
#include "nodes/compiler/words.h"
#include "tests/support/expect.h"
#include "tests/support/sketch.h"

#define THREE_WIRED                                                                     \
  "n=5; other=1; 1 always; 2 set-variable variable=n; 3 number value=7; 1.next>2.run; " \
  "3.value>2.value"

static JwPin pin(int node, const char *port) {
  return (JwPin){node, jw_words_intern(port)};
}

static void expect_wires(const JwGraph *graph, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  JW_EACH (const JwWire, wire, graph->wires)
    g_string_append_printf(text, "%s%d.%s>%d.%s", text->len ? " " : "", wire->from.node,
                           wire->from.port, wire->to.node, wire->to.port);
  g_assert_cmpstr(text->str, ==, expected);
}

static JwGraph *copy_of_three(const JwGraph *graph) {
  g_autoptr(GHashTable) ids = ids_of("123");
  return jw_graph_extract(graph, ids);
}

static void test_three_wired_nodes_are_pasted_twice(void) {
  g_autoptr(JwGraph) graph = sketch(THREE_WIRED);
  jw_node_place(jw_graph_node(graph, 3), 100, 200);
  g_autoptr(JwGraph) piece = copy_of_three(graph);
  jw_variables_find(graph->variables, "n")->value = number("6");
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  jw_graph_paste(graph, piece, 10, 10, added);
  jw_graph_paste(graph, piece, 20, -20, added);

  g_assert_cmpuint(graph->nodes->len, ==, 9);
  expect_wires(graph, "1.next>2.run 3.value>2.value 4.next>5.run 6.value>5.value "
                      "7.next>8.run 9.value>8.value");
  g_assert_true(g_hash_table_size(added) == 3 && jw_ids_have(added, 7) && jw_ids_have(added, 9));
  g_assert_true(jw_graph_node(graph, 9)->x == 120 && jw_graph_node(graph, 9)->y == 180);
  jw_node_set(jw_graph_node(graph, 6), "value", "8");
  g_assert_cmpstr(jw_node_get(jw_graph_node(graph, 3), "value"), ==, "7");
  g_assert_cmpstr(jw_node_get(jw_graph_node(graph, 9), "value"), ==, "7");
  g_assert_cmpuint(graph->variables->len, ==, 2);
  g_assert_cmpint(jw_variables_find(graph->variables, "n")->value, ==, number("6"));
}

static void test_pasting_brings_only_the_variables_that_are_used(void) {
  g_autoptr(JwGraph) source = sketch(THREE_WIRED), graph = sketch("");
  g_autoptr(JwGraph) piece = copy_of_three(source);
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  jw_graph_paste(graph, piece, 0, 0, added);
  g_assert_cmpuint(graph->variables->len, ==, 1);
  g_assert_cmpint(jw_variables_find(graph->variables, "n")->value, ==, number("5"));
  g_autoptr(GArray) problems = sketch_problems(graph);
  g_assert_cmpuint(problems->len, ==, 0);
}

static void test_pasted_nodes_take_ids_that_nothing_has(void) {
  static const char *const rows[][2] = {
      {"1 always; 1.next>2.run", "1.next>2.run 3.next>4.run 5.value>4.value"},
      {"1 always; 1999999999 always", "2000000000.next>2.run 3.value>2.value"},
  };
  g_autoptr(JwGraph) piece = sketch(THREE_WIRED);
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwGraph) graph = sketch(rows[i][0]);
    jw_graph_paste(graph, piece, 0, 0, added);
    expect_wires(graph, rows[i][1]);
  }
}

static void test_a_copy_leaves_the_wires_that_lead_outside_it(void) {
  g_autoptr(JwGraph) graph = sketch(THREE_WIRED "; 4 if; 2.next>4.run; 4.true>2.run");
  g_autoptr(JwGraph) piece = copy_of_three(graph);
  expect_wires(piece, "1.next>2.run 3.value>2.value");
}

static void test_removed_nodes_take_their_wires(void) {
  g_autoptr(JwGraph) graph = sketch(THREE_WIRED "; 4 if; 5 if b=2; 2.next>4.run; 3.value>5.a");
  g_autoptr(GHashTable) ids = ids_of("249");
  jw_graph_remove_nodes(graph, ids);
  expect_wires(graph, "3.value>5.a");
  g_assert_cmpuint(graph->nodes->len, ==, 3);
  g_assert_cmpint(jw_graph_node_index(graph, 3), ==, 1);
  g_assert_cmpstr(jw_node_get(jw_graph_node(graph, 5), "b"), ==, "2");
}

static void test_a_new_wire_replaces_only_at_the_end_that_takes_one(void) {
  g_autoptr(JwGraph) graph = sketch("1 always; 2 always; 3 if; 4 if; 5 number; 6 number");
  jw_graph_connect(graph, pin(1, "next"), pin(3, "run"));
  jw_graph_connect(graph, pin(2, "next"), pin(3, "run"));
  jw_graph_connect(graph, pin(5, "value"), pin(3, "a"));
  jw_graph_connect(graph, pin(5, "value"), pin(3, "b"));
  expect_wires(graph, "1.next>3.run 2.next>3.run 5.value>3.a 5.value>3.b");
  jw_graph_connect(graph, pin(1, "next"), pin(4, "run"));
  jw_graph_connect(graph, pin(6, "value"), pin(3, "a"));
  expect_wires(graph, "2.next>3.run 5.value>3.b 1.next>4.run 6.value>3.a");
  jw_graph_disconnect(graph, pin(5, "value"), pin(3, "a"));
  jw_graph_disconnect(graph, pin(2, "next"), pin(3, "run"));
  expect_wires(graph, "5.value>3.b 1.next>4.run 6.value>3.a");
}

static void test_a_variable_is_renamed_by_its_own_text(void) {
  g_autoptr(JwGraph) graph =
      sketch("n=1; nn=2; 1 get-variable variable=n; 2 get-variable variable=nn; 3 get-variable");
  jw_graph_rename_variable(graph, jw_variables_find(graph->variables, "n")->name, "m");
  g_assert_cmpint(jw_variables_find(graph->variables, "m")->value, ==, number("1"));
  static const char *const names[] = {"m", "nn", NULL};
  FOR_EACH_ROW (i, names)
    g_assert_cmpstr(jw_node_variable(jw_graph_node_at(graph, (int)i)), ==, names[i]);
}

static void test_a_trigger_moves_among_those_of_its_kind(void) {
  static const struct {
    int id;
    guint place;
    const char *orders[4];
  } rows[] = {
      {1, 0, {"1", "2", "3", NULL}}, {2, 1, {"3", "2", "1", NULL}}, {3, 99, {"2", "1", "3", NULL}}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwGraph) graph = sketch("1 always order=0.5; 2 always; 3 always; 4 collided");
    jw_graph_reorder_trigger(graph, rows[i].id, rows[i].place);
    for (int node = 0; node < 4; node++)
      g_assert_cmpstr(jw_node_get(jw_graph_node_at(graph, node), "order"), ==,
                      rows[i].orders[node]);
  }
}

static void test_a_place_stays_on_the_canvas(void) {
  JwNode node = {0};
  jw_node_place(&node, 100000001, G_MININT64);
  g_assert_true(node.placed && node.x == 100000000 && node.y == -100000000);
}

static void test_a_paste_brings_typed_variables_but_hides_none_of_the_games(void) {
  g_autoptr(JwGraph) source =
      sketch("words:texts=a|b; speed=2; score=5; spare=1;"
             "1 get-variable variable=words; 2 formula formula=speed*score");
  jw_variables_find(source->variables, "speed")->is_field = true;
  g_autoptr(GHashTable) ids = ids_of("12");
  g_autoptr(JwGraph) piece = jw_graph_extract(source, ids);
  g_autoptr(JwGraph) game = sketch("score=0");
  g_autoptr(JwGraph) graph = jw_graph_new();
  jw_piece_fit(piece, graph, &(JwScope){.game_variables = game->variables});
  jw_graph_paste(graph, piece, 0, 0, ids);
  g_assert_cmpuint(graph->variables->len, ==, 2);
  const JwVariable *words = jw_variables_find(graph->variables, "words");
  g_assert_cmpint(words->type, ==, JW_LIST_OF | JW_VALUE_TEXT);
  g_assert_cmpstr(words->text, ==, "a|b");
  g_assert_false(jw_variables_find(graph->variables, "speed")->is_field);
  g_assert_true(jw_graph_uses_variable(graph, "score"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("edit", three_wired_nodes_are_pasted_twice);
  ADD_TEST("edit", pasting_brings_only_the_variables_that_are_used);
  ADD_TEST("edit", pasted_nodes_take_ids_that_nothing_has);
  ADD_TEST("edit", a_copy_leaves_the_wires_that_lead_outside_it);
  ADD_TEST("edit", removed_nodes_take_their_wires);
  ADD_TEST("edit", a_new_wire_replaces_only_at_the_end_that_takes_one);
  ADD_TEST("edit", a_variable_is_renamed_by_its_own_text);
  ADD_TEST("edit", a_trigger_moves_among_those_of_its_kind);
  ADD_TEST("edit", a_place_stays_on_the_canvas);
  ADD_TEST("edit", a_paste_brings_typed_variables_but_hides_none_of_the_games);
  return g_test_run();
}
