#include "nodes/compiler/check.h"
#include "nodes/compiler/compile.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/expand.h"
#include "nodes/compiler/reuse/ports.h"
#include "tests/support/shelf.h"
#include "tests/support/stage.h"

#define TWICE                                                   \
  "1 input name=N default=5; 2 math op=multiply b=2; 3 output;" \
  "1.value>2.a; 2.result>3.value"
#define KEEP(port) \
  "out=0; 80 always; 81 set-variable variable=out; 80.next>81.run;" port ">81.value;"

static Shelf *shelf_of(const char *name, const char *graph) {
  Shelf *shelf = shelf_new();
  shelf_add(shelf, name, sketch(graph));
  return shelf;
}

static Stage *play_graph(const Shelf *shelf, JwGraph *graph) {
  return stage_play_graph("######/#....#/#.T..#/#....#/######", 20, 16, &shelf->scope, graph);
}

static void expect_after(const Shelf *shelf, const char *graph, int frames, const char *name,
                         const char *value) {
  g_autoptr(Stage) stage = play_graph(shelf, sketch(graph));
  expect_value(after_frames(stage, frames), name, value);
}

static GArray *problems_of(const Shelf *shelf, const char *text) {
  g_autoptr(JwGraph) graph = sketch(text);
  GArray *problems = jw_problems_new();
  jw_graph_check(graph, &shelf->scope, 0, problems);
  return problems;
}

static JwPlace expect_problem(const Shelf *shelf, const char *text, JwSeverity severity,
                              const char *pattern) {
  g_autoptr(GArray) problems = problems_of(shelf, text);
  return only_problem(problems, severity, pattern)->place;
}

/* As the editor checks each subgraph by itself. */
static void check_alone(const Shelf *shelf, guint index, GArray *problems) {
  Shelf own = *shelf;
  own.scope.kind = JW_NAMES_SUBGRAPH;
  own.scope.name = shelf->names->pdata[index];
  jw_graph_check(shelf->graphs->pdata[index], &own.scope, FIRST_SHELF_ASSET + (int)index, problems);
}

static void test_an_input_is_its_wire_or_its_number_or_its_default(void) {
  g_autoptr(Shelf) shelf = shelf_of("Twice", TWICE);
  expect_after(shelf, KEEP("1.result") "1 subgraph subgraph=Twice", 1, "out", "10");
  expect_after(shelf, KEEP("1.result") "1 subgraph subgraph=Twice n=0", 1, "out", "0");
  expect_after(shelf,
               KEEP("2.result") "1 subgraph subgraph=Twice n=3; 2 subgraph subgraph=Twice n=1;"
                                "1.result>2.n",
               1, "out", "12");
  shelf_add(shelf, "Here",
            sketch("1 input; 2 object-position; 3 output; 2.x>1.default; 1.value>3.value"));
  expect_after(shelf, KEEP("1.result") "1 subgraph subgraph=Here", 1, "out", "20");
  expect_after(shelf, KEEP("1.result") "1 subgraph subgraph=Here value=7", 1, "out", "7");
}

static void test_ports_cost_no_instruction(void) {
  g_autoptr(Shelf) shelf = shelf_of("Twice", TWICE);
  g_autoptr(Stage) stage = play_graph(shelf, sketch(KEEP("1.result") "1 subgraph subgraph=Twice"));
  g_assert_cmpuint(stage->types[0].program.code_count, ==, 3); /* Multiply, copy and end. */
}

static void test_flows_come_in_and_go_out_by_name(void) {
  g_autoptr(Shelf) shelf = shelf_of(
      "Gate", "open=0; 1 flow-in name=Try; 2 flow-in name=Open; 3 get-variable variable=open;"
              "4 if b=1; 5 set-variable variable=open value=1; 6 flow-out name=Through;"
              "7 flow-out name=Shut; 8 flow-out name=Through; 1.next>4.run; 3.value>4.a;"
              "4.true>6.run; 4.false>7.run; 2.next>5.run; 5.next>8.run");
  expect_after(shelf,
               LOG APPEND(3, 1) APPEND(4, 2) "1 always; 2 subgraph subgraph=Gate; 5 always skip=2;"
                                             "1.next>2.try; 5.next>2.open; 2.shut>3.run;"
                                             "2.through>4.run",
               4, "log", "11122");
}

static void test_it_may_wait_and_loop_inside_its_users_loop(void) {
  g_autoptr(Shelf) shelf = shelf_of(
      "Pause", "1 flow-in; 2 input name=Times; 3 repeat; 4 wait time=1 unit=frames; 5 flow-out;"
               "6 output; 1.next>3.run; 2.value>3.times; 3.each>4.run; 3.done>5.run;"
               "3.count>6.value");
  g_autoptr(Stage) stage = play_graph(
      shelf, sketch("n=0; 1 initialise; 2 repeat times=3; 3 subgraph subgraph=Pause;"
                    "4 change-variable variable=n; 1.next>2.run; 2.each>3.run; 2.count>3.times;"
                    "3.next>4.run; 3.result>4.by"));
  static const char *const sums[] = {"1", "1", "3", "3", "3", "6", "6"};
  FOR_EACH_ROW (i, sums)
    expect_value(after_frames(stage, 1), "n", sums[i]);
}

static void test_each_use_has_its_own_variables_and_memories(void) {
  g_autoptr(Shelf) shelf = shelf_of(
      "Count", "n=10; 1 flow-in; 2 input name=By; 3 change-variable variable=n; 4 once;"
               "5 change-variable variable=firsts by=1; 6 flow-out; 1.next>3.run; 2.value>3.by;"
               "3.next>4.run; 4.first>5.run; 4.later>6.run; 5.next>6.run");
  shelf_add(shelf, "Outer",
            sketch("firsts=0; 1 flow-in; 2 subgraph subgraph=Count by=100; 1.next>2.run"));
  g_autoptr(Stage) stage =
      play_graph(shelf, sketch("n=0; firsts=0; 1 always; 2 subgraph subgraph=Count by=1;"
                               "3 subgraph subgraph=Count by=2; 4 subgraph subgraph=Outer;"
                               "1.next>2.run; 2.next>3.run; 3.next>4.run"));
  static const char *const rows[][2] = {
      {"n", "0"},          {"firsts", "2"},         {"Count#2.n", "13"},
      {"Count#3.n", "16"}, {"Outer#4.firsts", "1"}, {"Outer#4.Count#2.n", "310"}};
  after_frames(stage, 3);
  FOR_EACH_ROW (i, rows)
    expect_value(stage, rows[i][0], rows[i][1]);
}

static void test_a_trigger_inside_makes_a_trigger_of_ones_own(void) {
  g_autoptr(Shelf) shelf = shelf_of("Even", "9 always skip=1; 2 flow-out; 9.next>2.run");
  const char *graph = LOG APPEND(4, 1) APPEND(5, 2) APPEND(
      6,
      3) "1 always; 2 subgraph subgraph=Even; 3 always; 1.next>4.run; 2.next>5.run; 3.next>6.run";
  expect_after(shelf, graph, 2, "log", "13123");
  g_autoptr(GArray) problems = problems_of(shelf, graph);
  g_assert_cmpuint(problems->len, ==, 0);
}

static void test_a_problem_leads_to_the_real_node_once(void) {
  g_autoptr(Shelf) shelf = shelf_of("Bad", "7 math a=lots");
  shelf_add(shelf, "Outer", sketch("1 subgraph subgraph=Bad"));
  g_autoptr(GArray) problems = problems_of(
      shelf, "1 subgraph subgraph=Bad; 2 subgraph subgraph=Bad; 3 subgraph subgraph=Outer");
  for (guint i = 0; i < 2; i++) {
    JwPlace place = only_problem(problems, JW_ERROR, "Math (node 7) has a “lots”*")->place;
    g_assert_true(place.asset == FIRST_SHELF_ASSET && place.item == 7 && place.line == 1);
    check_alone(shelf, i, problems);
    jw_problems_drop_repeats(problems);
  }
  g_assert_cmpuint(problems->len, ==, 1);
}

static void test_a_variable_is_missed_only_where_it_is_used(void) {
  g_autoptr(Shelf) shelf = shelf_of("Hurt", "1 get-variable variable=lives; 2 formula formula=hp");
  g_autoptr(GArray) problems = jw_problems_new();
  check_alone(shelf, 0, problems);
  g_assert_cmpuint(problems->len, ==, 0);
  shelf->scope.name = "Ghost";
  JwPlace place = expect_problem(shelf, "hp=1; 5 subgraph subgraph=Hurt", JW_ERROR,
                                 "Get Variable (node 1), as used by “Ghost”, uses the unknown*");
  g_assert_true(place.asset == FIRST_SHELF_ASSET && place.item == 1);
}

static void test_faults_of_a_use_are_the_users(void) {
  g_autoptr(Shelf) shelf = shelf_of("Twice", TWICE);
  shelf_add(shelf, "Step",
            sketch("1 flow-in; 2 move-by x=1; 3 flow-out; 1.next>2.run"
                   "; 2.next>3.run"));
  static const struct {
    const char *graph;
    JwSeverity severity;
    const char *message;
  } rows[] = {
      {"4 subgraph", JW_ERROR, "Subgraph (node 4) has no subgraph.*"},
      {"4 subgraph subgraph=Twise; 5 math; 4.result>5.a", JW_ERROR,
       "*unknown subgraph “Twise”. Did you mean “Twice”?"},
      {"4 subgraph subgraph=Twice n=lots", JW_ERROR, "Twice (node 4) has n “lots”*"},
      {"4 subgraph subgraph=Twice gap=1", JW_WARNING, "Twice (node 4) has no port “gap”*"},
      {"4 subgraph subgraph=Twice; 5 math; 5.result>4.gap", JW_ERROR, "*Use one of: n."},
      {"4 subgraph subgraph=Step", JW_SLIP, "Step (node 4) never runs*"},
      {"4 input", JW_ERROR, "Input (node 4) makes a port, so it works only in a subgraph.*"},
  };
  FOR_EACH_ROW (i, rows) {
    JwPlace place = expect_problem(shelf, rows[i].graph, rows[i].severity, rows[i].message);
    g_assert_true(place.asset == 0 && place.item == 4);
  }
}

static void test_a_triggers_value_cannot_slip_through_into_another_flow(void) {
  g_autoptr(Shelf) shelf = shelf_of("Twice", TWICE);
  expect_problem(shelf, KEEP("1.result") "1 subgraph subgraph=Twice; 2 collided; 2.sides>1.n",
                 JW_ERROR, "Set Variable (node 81) reads a value from Collided (node 2)*");
}

static void test_a_circle_is_named_once(void) {
  g_autoptr(Shelf) shelf = shelf_of("A", "1 subgraph subgraph=B");
  shelf_add(shelf, "B", sketch("2 subgraph subgraph=C"));
  shelf_add(shelf, "C", sketch("3 subgraph subgraph=A"));
  shelf_add(shelf, "Self", sketch("4 subgraph subgraph=Self"));
  g_autoptr(GArray) problems = problems_of(shelf, "9 subgraph subgraph=B");
  for (guint i = 0; i < 3; i++)
    check_alone(shelf, i, problems);
  jw_problems_drop_repeats(problems);
  only_problem(problems, JW_ERROR,
               "B (node 1) makes a subgraph use itself: “A” → “B” → “C” → “A”.*");
  expect_problem(shelf, "9 subgraph subgraph=Self", JW_ERROR, "*itself: “Self” → “Self”.*");
}

/* "S1" is empty, and each after it uses the one before so many times. */
static Shelf *tower(int height, int uses) {
  Shelf *shelf = shelf_of("S1", "");
  for (int level = 2; level <= height; level++) {
    g_autofree char *name = g_strdup_printf("S%d", level);
    JwGraph *graph = shelf_add(shelf, name, jw_graph_new());
    for (int id = 1; id <= uses; id++)
      jw_node_set(jw_graph_add_node(graph, id, "subgraph"), "subgraph",
                  shelf->names->pdata[level - 2]);
  }
  return shelf;
}

static void expect_sound(const Shelf *shelf, const char *text) {
  g_autoptr(GArray) problems = problems_of(shelf, text);
  g_assert_cmpuint(problems->len, ==, 0);
}

static void test_the_limit_on_depth(void) {
  g_autoptr(Shelf) shelf = tower(2000, 1);
  expect_sound(shelf, "1 subgraph subgraph=S16");
  static const char *const rows[] = {"1 subgraph subgraph=S17", "1 subgraph subgraph=S2000",
                                     "0 subgraph subgraph=S16; 1 subgraph subgraph=S17"};
  FOR_EACH_ROW (i, rows)
    g_assert_cmpint(expect_problem(shelf, rows[i], JW_ERROR, "*limit of 16 deep*").item, ==, 1);
}

static void test_the_limit_on_size(void) {
  g_autoptr(Shelf) shelf = tower(16, 100);
  expect_problem(shelf, "1 subgraph subgraph=S16", JW_ERROR, "*limit of 100000 nodes*");
  JwGraph *half = shelf_add(shelf, "Half", jw_graph_new());
  for (int id = 0; id < JW_MOST_BROUGHT_IN / 2; id++)
    jw_graph_add_node(half, id, "number");
  shelf_add(shelf, "One", sketch("n=0"));
#define HALVES "1 subgraph subgraph=Half; 2 subgraph subgraph=Half;"
  expect_sound(shelf, HALVES);
  expect_problem(shelf, HALVES "3 subgraph subgraph=One", JW_ERROR, "One (node 3) takes this*");
}

static void test_the_limit_on_ports(void) {
  g_autoptr(Shelf) shelf = shelf_of("Wide", "1 flow-in");
  JwGraph *wide = shelf->graphs->pdata[0];
  for (int id = 2; id <= JW_MOST_PORTS + 1; id++) {
    expect_sound(shelf, "1 always; 2 subgraph subgraph=Wide; 1.next>2.run");
    jw_node_set(jw_graph_add_node(wide, id, "input"), "name", jw_number_format(id).text);
  }
  expect_problem(shelf, "1 always; 2 subgraph subgraph=Wide; 1.next>2.run", JW_ERROR,
                 "Input (node 16) is past the limit of 15 ports*");
}

static void test_a_warning_names_the_subgraph_once(void) {
  g_autoptr(Shelf) shelf = shelf_of("Split", "7 math op=divide a=1; 8 output; 7.result>8.value");
  g_autoptr(Stage) stage = play_graph(
      shelf, sketch(KEEP("3.result") "1 subgraph subgraph=Split; 2 subgraph subgraph=Split;"
                                     "3 math; 1.result>3.a; 2.result>3.b"));
  expect_warning(after_frames(stage, 2), "*Math (node 7) in *“Split”*");
}

static void test_an_instruction_leads_back_through_every_use(void) {
  g_autoptr(Shelf) shelf = shelf_of("Twice", TWICE);
  shelf_add(shelf, "Outer", sketch("5 subgraph subgraph=Twice; 6 output; 5.result>6.value"));
  g_autoptr(JwGraph) graph = sketch(KEEP("9.result") "9 subgraph subgraph=Outer");
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwCompiled) compiled = jw_compile(graph, &shelf->scope, 0, problems);
  g_autoptr(GString) way = g_string_new(NULL);
  for (uint32_t next = 1 + g_array_index(compiled->site_of, uint32_t, 0); next;) {
    const JwSite *site = &g_array_index(compiled->sites, JwSite, next - 1);
    g_string_append_printf(way, "%s %u of %s;", site->label, site->node_id,
                           site->graph ? site->graph : "its own");
    next = site->use;
  }
  g_assert_cmpstr(way->str, ==, "Math 2 of Twice;Twice 5 of Outer;Outer 9 of its own;");
}

static void test_ports_go_by_order_and_have_their_nodes_settings(void) {
  g_autoptr(JwGraph) inner = sketch(
      "1 input name=Size default=3 help=Big. order=2; 2 input name=Noise kind=sound default=007;"
      "3 flow-in; 4 output kind=list-of-texts; 5 flow-out");
  const JwNodeType *type = jw_subgraph_type("Bang", inner, 1);
  g_assert_true(type == jw_subgraph_type("Bang", inner, 1));
  g_assert_cmpint(type->role, ==, JW_ROLE_ACTION);
  static const char *const names[] = {"run", "subgraph", "noise", "size", NULL};
  FOR_EACH_ROW (i, names)
    g_assert_cmpstr(type->fields[i].name, ==, names[i]);
  g_assert_true(type->fields[2].type == JW_VALUE_TEXT && type->fields[2].names == JW_NAMES_SOUND);
  g_assert_cmpstr(type->fields[2].text, ==, "007");
  g_assert_cmpint(type->fields[3].fallback, ==, 3 * JW_ONE);
  g_assert_cmpstr(type->fields[3].help, ==, "Big.");
  g_assert_true(type->outputs[0].is_flow);
  g_assert_cmpint(type->outputs[1].type, ==, JW_LIST_OF | JW_VALUE_TEXT);
}

static void test_wires_and_values_follow_a_ports_renaming(void) {
  g_autoptr(Shelf) shelf =
      shelf_of("Less", "1 input name=A; 2 input name=B; 3 math op=subtract; 4 output;"
                       "1.value>3.a; 2.value>3.b; 3.result>4.value");
  JwGraph *inner = shelf->graphs->pdata[0];
  JwGraph *graph =
      sketch(KEEP("1.result") "1 subgraph subgraph=Less b=2; 2 number value=9; 2.value>1.a");
  static const struct {
    int id;
    const char *name;
  } steps[] = {{1, "Top Speed"}, {2, "A"}, {4, "答え"}, {1, "a"}, {1, "type"}};
  jw_graph_bind(graph, &shelf->scope);
  FOR_EACH_ROW (i, steps) {
    g_assert_true(jw_graph_is_bound(graph, &shelf->scope));
    jw_node_set(jw_graph_node(inner, steps[i].id), "name", steps[i].name);
    g_assert_false(jw_graph_is_bound(graph, &shelf->scope));
    jw_graph_bind(graph, &shelf->scope);
    g_autoptr(Stage) stage = play_graph(shelf, jw_graph_copy(graph));
    expect_value(after_frames(stage, 1), "out", "7");
  }
  jw_graph_free(graph);
}

static void test_nothing_is_lost_while_a_subgraph_is_missing(void) {
  g_autoptr(Shelf) shelf = shelf_of("Twice", TWICE);
  g_autoptr(Shelf) empty = shelf_new();
  JwGraph *graph = sketch(KEEP("1.result") "1 subgraph subgraph=Twice n=4");
  jw_graph_bind(graph, &shelf->scope);
  jw_graph_bind(graph, &empty->scope);
  g_assert_true(jw_node_is_unbound(jw_graph_node(graph, 1)));
  g_autoptr(Stage) stage = play_graph(shelf, graph);
  expect_value(after_frames(stage, 1), "out", "8");
}

static void test_choosing_another_subgraph_keeps_only_the_ports_they_share(void) {
  g_autoptr(Shelf) shelf = shelf_of("Twice", TWICE);
  shelf_add(shelf, "Same", sketch("1 input name=M default=6; 9 output; 1.value>9.value"));
  JwGraph *graph = sketch(KEEP("1.result") "1 subgraph subgraph=Twice n=4; 2 number; 2.value>1.n");
  jw_graph_bind(graph, &shelf->scope);
  jw_graph_set_field(graph, &shelf->scope, 1, "subgraph", "Same");
  g_assert_null(jw_node_get(jw_graph_node(graph, 1), "n"));
  g_autoptr(Stage) stage = play_graph(shelf, graph);
  expect_value(after_frames(stage, 1), "out", "6");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("subgraphs", an_input_is_its_wire_or_its_number_or_its_default);
  ADD_TEST("subgraphs", ports_cost_no_instruction);
  ADD_TEST("subgraphs", flows_come_in_and_go_out_by_name);
  ADD_TEST("subgraphs", it_may_wait_and_loop_inside_its_users_loop);
  ADD_TEST("subgraphs", each_use_has_its_own_variables_and_memories);
  ADD_TEST("subgraphs", a_trigger_inside_makes_a_trigger_of_ones_own);
  ADD_TEST("subgraphs", a_problem_leads_to_the_real_node_once);
  ADD_TEST("subgraphs", a_variable_is_missed_only_where_it_is_used);
  ADD_TEST("subgraphs", faults_of_a_use_are_the_users);
  ADD_TEST("subgraphs", a_triggers_value_cannot_slip_through_into_another_flow);
  ADD_TEST("subgraphs", a_circle_is_named_once);
  ADD_TEST("subgraphs", the_limit_on_depth);
  ADD_TEST("subgraphs", the_limit_on_size);
  ADD_TEST("subgraphs", the_limit_on_ports);
  ADD_TEST("subgraphs", a_warning_names_the_subgraph_once);
  ADD_TEST("subgraphs", an_instruction_leads_back_through_every_use);
  ADD_TEST("subgraphs", ports_go_by_order_and_have_their_nodes_settings);
  ADD_TEST("subgraphs", wires_and_values_follow_a_ports_renaming);
  ADD_TEST("subgraphs", nothing_is_lost_while_a_subgraph_is_missing);
  ADD_TEST("subgraphs", choosing_another_subgraph_keeps_only_the_ports_they_share);
  return g_test_run();
}
