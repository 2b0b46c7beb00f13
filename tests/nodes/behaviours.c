#include "nodes/compiler/check.h"
#include "nodes/compiler/reuse/expand.h"
#include "tests/support/shelf.h"
#include "tests/support/stage.h"

#define DRIFT "speed=1; 1 always; 2 formula formula=speed; 3 move-by; 1.next>3.run; 2.result>3.x"

static Stage *play(const Shelf *shelf, const char *graph) {
  return stage_play_graph(".", 0, 0, &shelf->scope, sketch(graph));
}

static void test_they_run_as_listed_and_then_the_types_own_graph(void) {
  g_autoptr(Shelf) shelf = shelf_new();
#define USE_LOG "90 get-variable variable=log; 91 math op=multiply b=9; 90.value>91.a;"
  shelf_add(shelf, "A", sketch(USE_LOG APPEND(2, 3) "1 always order=-5; 1.next>2.run"));
  shelf_add(shelf, "B",
            sketch(USE_LOG APPEND(3, 2) APPEND(4, 1) "1 always order=9; 2 always order=8;"
                                                     "1.next>3.run; 2.next>4.run"));
  shelf_attach(shelf, "B A");
  g_autoptr(Stage) stage = play(shelf, LOG APPEND(2, 4) "1 always order=-99; 1.next>2.run");
  expect_value(after_frames(stage, 1), "log", "1234");
}

static void test_a_variable_is_the_objects_under_the_behaviours_name(void) {
  g_autoptr(Shelf) shelf = shelf_new();
  shelf_add(shelf, "Drift", sketch(DRIFT));
  shelf_add(shelf, "Boost",
            sketch("speed=10; 1 always; 2 change-variable variable=Drift.speed;"
                   "3 get-variable variable=speed; 1.next>2.run; 3.value>2.by"));
  shelf_attach(shelf, "Drift Boost");
  g_autoptr(Stage) stage = play(shelf, "speed=0; 1 always; 2 set-variable variable=speed;"
                                       "3 formula formula=Drift.speed*2; 1.next>2.run;"
                                       "3.result>2.value");
  expect_value(after_frames(stage, 2), "x", "12");
  expect_value(stage, "Drift.speed", "21");
  expect_value(stage, "Boost.speed", "10");
  expect_value(stage, "speed", "42");
}

static void test_a_type_sets_its_fields(void) {
  g_autoptr(Shelf) shelf = shelf_new();
  shelf_add(shelf, "Drift", sketch(DRIFT "; gap=7"));
  shelf_attach(shelf, "Drift");
  g_autoptr(JwGraph) values = sketch("speed=2.5; unknown=1");
  g_array_index(shelf->uses, JwBehaviourUse, 0).values = values->variables;
  g_autoptr(Stage) stage = play(shelf, "");
  expect_value(after_frames(stage, 2), "x", "5");
  expect_value(stage, "Drift.gap", "7");
}

static void test_a_subgraph_in_one_sees_its_variables_first(void) {
  g_autoptr(Shelf) shelf = shelf_new();
  shelf_add(shelf, "Add",
            sketch("calls=0; 1 always; 2 change-variable variable=n;"
                   "3 formula formula=step; 1.next>2.run; 3.result>2.by"));
  shelf_add(shelf, "Count", sketch("n=0; 4 subgraph subgraph=Add"));
  shelf_attach(shelf, "Count");
  g_autoptr(Stage) stage = play(shelf, "n=0; step=5");
  expect_value(after_frames(stage, 2), "Count.n", "10");
  expect_value(stage, "n", "0");
  expect_value(stage, "Count.Add#4.calls", "0");
}

static void test_faults(void) {
  static const struct {
    const char *uses, *graph, *message;
    int asset, line;
  } rows[] = {
      {"Drfit", "", "There is no behaviour “Drfit”. Did you mean “Drift”?", 0, 50},
      {"Drift Drift", "", "The behaviour “Drift” is attached twice.*", 0, 51},
      {"Drift", "Drift.speed=1", "Two variables are called “Drift.speed”*", 0, 1},
      {"Drift", "1 get-variable variable=speed", "*unknown variable “speed”*", 0, 1},
      {"Needy", "", "Get Variable (node 6)*unknown variable “lives”*", FIRST_SHELF_ASSET + 1, 2},
      {"Drift Huge", "", "The behaviour “Huge” takes this logic past the limit*", 0, 51},
  };
  g_autoptr(Shelf) shelf = shelf_new();
  shelf_add(shelf, "Drift", sketch(DRIFT));
  shelf_add(shelf, "Needy", sketch("n=0; 6 get-variable variable=lives"));
  JwGraph *huge = shelf_add(shelf, "Huge", jw_graph_new());
  for (int id = 0; id < JW_MOST_BROUGHT_IN; id++)
    jw_graph_add_node(huge, id, "number");
  FOR_EACH_ROW (i, rows) {
    shelf_attach(shelf, rows[i].uses);
    g_autoptr(JwGraph) graph = sketch(rows[i].graph);
    g_autoptr(GArray) problems = jw_problems_new();
    g_assert_false(jw_graph_check(graph, &shelf->scope, 0, problems));
    JwPlace place = only_problem(problems, JW_ERROR, rows[i].message)->place;
    g_assert_cmpint(place.asset, ==, rows[i].asset);
    g_assert_cmpint(place.line, ==, rows[i].line);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("behaviours", they_run_as_listed_and_then_the_types_own_graph);
  ADD_TEST("behaviours", a_variable_is_the_objects_under_the_behaviours_name);
  ADD_TEST("behaviours", a_type_sets_its_fields);
  ADD_TEST("behaviours", a_subgraph_in_one_sees_its_variables_first);
  ADD_TEST("behaviours", faults);
  return g_test_run();
}
