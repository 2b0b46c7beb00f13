/* Edits that must not change how a graph plays, and disabling, which changes just one flow. */
#include "nodes/compiler/check.h"
#include "nodes/compiler/compile.h"
#include "nodes/compiler/disabled.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/fold.h"
#include "nodes/compiler/reuse/ports.h"
#include "nodes/compiler/reuse/unfold.h"
#include "nodes/compiler/splice.h"
#include "tests/support/disassemble.h"
#include "tests/support/random_graph.h"
#include "tests/support/shelf.h"
#include "tests/support/stage.h"

static Stage *play_copy(const Shelf *shelf, const JwGraph *graph) {
  return stage_play_graph("######/#....#/#.T..#/#....#/######", 20, 16, &shelf->scope,
                          jw_graph_copy(graph));
}

static void expect_same_play(GRand *random, const Shelf *shelf, const JwGraph *graph,
                             const JwGraph *changed) {
  g_autoptr(Stage) one = play_copy(shelf, graph), other = play_copy(shelf, changed);
  for (int frame = 0; frame < 25; frame++) {
    JwButtons held = (JwButtons)random_in(random, 0, 31);
    jw_game_step(one->game, held);
    jw_game_step(other->game, held);
    expect_value(other, "x", stage_read(one, 0, "x"));
    expect_value(other, "y", stage_read(one, 0, "y"));
    JW_EACH (const JwVariable, variable, graph->variables)
      expect_value(other, variable->name, stage_read(one, 0, variable->name));
  }
  g_assert_cmpuint(other->warnings->len, ==, one->warnings->len);
}

/* Nodes that are next to each other in the wires' order, so no wire leaves them and comes back. */
static GHashTable *random_piece(GRand *random, const JwGraph *graph) {
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  GHashTable *ids = ids_of("");
  int first = random_in(random, 0, (int)graph->nodes->len - 1);
  int end = first + random_in(random, 1, 12);
  for (int i = first; i < MIN(end, (int)graph->nodes->len); i++) {
    const JwNode *node = jw_graph_node_at(graph, g_array_index(links->order, int, i));
    if (!jw_node_is(node, JW_ROLE_TRIGGER))
      g_hash_table_add(ids, GINT_TO_POINTER(node->id));
  }
  return ids;
}

static int a_subgraph_node(const JwGraph *graph) {
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_node_is_named(node, "subgraph"))
      return node->id;
  return JW_NO_ID;
}

static void test_a_graph_plays_the_same_after_each_collapse_and_each_expansion(void) {
  g_autoptr(GRand) random = seeded_random();
  int expanded = 0;
  for (int round = 0; round < 60; round++) {
    g_autoptr(Shelf) shelf = shelf_new();
    g_autoptr(JwGraph) plain = random_graph(random), graph = jw_graph_copy(plain);
    for (const char *const *name = (const char *[]){"A", "B", "C", NULL}; *name; name++) {
      g_autoptr(GHashTable) ids = random_piece(random, graph);
      int use = JW_NO_ID;
      if (jw_graph_fold_refusal(graph, ids))
        continue;
      shelf_add(shelf, *name, jw_graph_fold(graph, &shelf->scope, ids, *name, &use));
      jw_graph_bind(graph, &shelf->scope);
      expect_same_play(random, shelf, plain, graph);
    }
    for (int use; (use = a_subgraph_node(graph)) != JW_NO_ID; expanded++) {
      g_autoptr(GHashTable) added = ids_of("");
      g_assert_null(jw_graph_unfold(graph, &shelf->scope, use, added));
      jw_graph_bind(graph, &shelf->scope);
      expect_same_play(random, shelf, plain, graph);
    }
    g_assert_cmpuint(graph->nodes->len, ==, plain->nodes->len);
    g_assert_cmpuint(graph->wires->len, ==, plain->wires->len);
  }
  g_assert_cmpint(expanded, >, 100);
}

static void test_some_pieces_cannot_be_moved_into_a_subgraph(void) {
  static const char *const rows[][2] = {{"", "Select the nodes*"},
                                        {"12", "Triggers stay*"},
                                        {"24", "Wires leave these nodes and come back.*"},
                                        {"5", "A subgraph's own ports*"},
                                        {"234", ""}};
  g_autoptr(JwGraph) graph = sketch("1 always; 2 if; 3 if; 4 if; 5 input; 1.next>2.run;"
                                    "2.true>3.run; 3.true>4.run; 5.value>3.a");
  FOR_EACH_ROW (i, rows) {
    g_autoptr(GHashTable) ids = ids_of(rows[i][0]);
    const char *refusal = jw_graph_fold_refusal(graph, ids);
    expect_match(refusal ? refusal : "", rows[i][1]);
  }
}

#define KEEP(port) "80 always; 81 set-variable variable=out; 80.next>81.run;" port ">81.value;"
#define TWICE \
  "1 input name=N default=5; 2 math op=multiply b=2; 3 output; 1.value>2.a; 2.result>3.value"

static void test_an_expansion_keeps_what_a_subgraph_made_by_hand_means(void) {
  static const char *const rows[][3] = {
      {TWICE, "out=0;" KEEP("1.result") "1 subgraph subgraph=S", "10"},
      {TWICE, "out=0;" KEEP("1.result") "1 subgraph subgraph=S n=7", "14"},
      /* An Input that goes straight out, with a wired default and then with a value over that. */
      {"1 input; 2 object-position; 3 output; 2.x>1.default; 1.value>3.value",
       "out=0;" KEEP("1.result") "1 subgraph subgraph=S", "20"},
      {"1 input; 2 object-position; 3 output; 2.x>1.default; 1.value>3.value",
       "out=0;" KEEP("1.result") "1 subgraph subgraph=S value=7", "7"},
      /* Unset, a Min of Limit would be no limit. */
      {"1 input; 2 clamp value=-4; 3 output; 1.value>2.min; 2.result>3.value",
       "out=9;" KEEP("1.result") "1 subgraph subgraph=S", "0"},
      /* The number is written out on its way in, so the texts are compared, and differ. */
      {"1 input kind=text; 2 compare b=\"05\"; 3 output; 1.value>2.a; 2.result>3.value",
       "out=9;" KEEP("1.result") "1 subgraph subgraph=S; 2 number value=5; 2.value>1.value", "0"},
      {"1 input kind=object; 2 exists; 3 output; 1.value>2.object; 2.result>3.value",
       "out=0;" KEEP("1.result") "1 subgraph subgraph=S", "1"},
      /* Its own "out" is not its user's. */
      {"out=100; 1 flow-in; 2 change-variable variable=out by=1; 3 flow-out; 1.next>2.run;"
       "2.next>3.run",
       "out=0; 1 subgraph subgraph=S; 2 always; 3 change-variable variable=out by=2;"
       "2.next>1.run; 1.next>3.run",
       "2"},
      /* Its trigger runs between those with ids either side of its node's: (1 + 2) * 10. */
      {"9 always; 10 change-variable variable=out by=2; 9.next>10.run",
       "out=0; 1 always; 2 set-variable variable=out value=1; 3 subgraph subgraph=S; 4 always;"
       "5 set-variable variable=out; 6 formula formula=out*10; 1.next>2.run; 4.next>5.run;"
       "6.result>5.value",
       "30"},
  };
  FOR_EACH_ROW (i, rows) {
    g_test_message("Row %zu", i);
    g_autoptr(Shelf) shelf = shelf_new();
    shelf_add(shelf, "S", sketch(rows[i][0]));
    g_autoptr(JwGraph) graph = sketch(rows[i][1]);
    jw_graph_bind(graph, &shelf->scope);
    g_autoptr(Stage) before = play_copy(shelf, graph);
    expect_value(after_frames(before, 1), "out", rows[i][2]);
    g_autoptr(GHashTable) added = ids_of("");
    g_assert_null(jw_graph_unfold(graph, &shelf->scope, a_subgraph_node(graph), added));
    g_assert_cmpint(a_subgraph_node(graph), ==, JW_NO_ID);
    g_autoptr(Stage) after = play_copy(shelf, graph);
    expect_value(after_frames(after, 1), "out", rows[i][2]);
  }
}

static char *code_of(const JwGraph *graph) {
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwCompiled) compiled = jw_compile(graph, &(JwScope){0}, 0, problems);
  g_assert_nonnull(compiled);
  return disassemble(compiled);
}

static void test_points_change_no_instruction_and_leave_their_wires_whole(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 60; round++) {
    g_autoptr(JwGraph) graph = random_graph(random);
    g_autofree char *plain = code_of(graph);
    guint wires = graph->wires->len;
    g_autoptr(GHashTable) points = ids_of("");
    for (int i = 0; wires && i < 20; i++) {
      int index = random_in(random, 0, (int)graph->wires->len - 1);
      JwWire wire = g_array_index(graph->wires, JwWire, index);
      g_hash_table_add(points, GINT_TO_POINTER(jw_graph_add_point(graph, wire)->id));
    }
    g_autofree char *bent = code_of(graph);
    g_assert_cmpstr(bent, ==, plain);
    jw_graph_dissolve_points(graph, points);
    g_assert_cmpuint(graph->wires->len, ==, wires);
    g_autofree char *straight = code_of(graph);
    g_assert_cmpstr(straight, ==, plain);
  }
}

static void test_a_point_with_no_source_is_no_wire_and_a_circle_of_them_is_an_error(void) {
  g_autoptr(Stage) stage =
      stage_play("...", 5, 0, "1 always; 2 move-object y=3; 3 reroute; 1.next>2.run; 3.value>2.x");
  expect_value(after_frames(stage, 1), "x", "5");
  g_autoptr(JwGraph) circle =
      sketch("1 always; 2 reroute-flow; 3 reroute-flow; 1.next>2.run; 2.next>3.run; 3.next>2.run");
  g_autoptr(GArray) problems = sketch_problems(circle);
  only_problem(problems, JW_ERROR, "*circle*");
}

/* The oracle is the same graph with the trigger's Next unwired. */
static void test_a_disabled_flow_plays_as_if_nothing_started_it(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Shelf) shelf = shelf_new();
  for (int round = 0; round < 100; round++) {
    g_autoptr(JwGraph) disabled = random_graph(random), cut = jw_graph_copy(disabled);
    JW_EACH (JwNode, node, disabled->nodes) {
      if (!jw_node_can_be_disabled(node) || g_rand_boolean(random))
        continue;
      jw_node_set_disabled(node, true);
      JW_EACH (const JwWire, wire, disabled->wires)
        if (wire->from.node == node->id && g_str_equal(wire->from.port, "next"))
          jw_graph_disconnect(cut, wire->from, wire->to);
    }
    expect_same_play(random, shelf, cut, disabled);
  }
}

static void test_a_disabled_flow_may_have_faults_but_what_it_shares_may_not(void) {
  g_autoptr(JwGraph) graph =
      sketch("1 always disabled=true; 2 set-variable variable=gone; 3 formula formula=1+;"
             "1.next>2.run; 3.result>2.value; 9.value>2.run");
  g_autoptr(GArray) none = sketch_problems(graph);
  g_assert_cmpuint(none->len, ==, 0);
  g_autoptr(JwGraph) shared = sketch("1 always disabled=true; 2 set-variable variable=gone;"
                                     "3 late; 1.next>2.run; 3.next>2.run");
  g_autoptr(GArray) problems = sketch_problems(shared);
  only_problem(problems, JW_ERROR, "*gone*");
}

static void test_a_shared_action_reads_0_from_a_disabled_one(void) {
  g_autoptr(Stage) stage =
      stage_play("...", 5, 0,
                 "1 always disabled=true; 2 store-value value=9; 3 move-object; 4 always;"
                 "1.next>2.run; 2.next>3.run; 4.next>3.run; 2.value>3.x");
  expect_value(after_frames(stage, 1), "x", "0");
}

static void test_a_node_goes_into_a_wire_only_where_it_fits(void) {
  static const struct {
    const char *node;
    guint wire;
    const char *in, *out;
  } rows[] = {{"9 wait", 0, "run", "next"},
              {"9 if", 0, "run", "true"},
              {"9 math", 1, "a", "result"},
              {"9 math", 0},
              {"9 store-value", 1},
              {"9 break", 0},
              {"9 text", 1},
              {"9 math; 3.y>9.b", 1}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strconcat(
        "1 always; 2 move-by; 3 object-position; 1.next>2.run; 3.x>2.x;", rows[i].node, NULL);
    g_autoptr(JwGraph) graph = sketch(text);
    g_autoptr(GArray) before = g_array_copy(graph->wires);
    JwWire wire = g_array_index(graph->wires, JwWire, rows[i].wire);
    g_assert_cmpint(jw_graph_splice(graph, NULL, 9, wire), ==, rows[i].in != NULL);
    const JwWire *wires = &g_array_index(graph->wires, JwWire, 0);
    if (!rows[i].in) {
      g_assert_cmpuint(graph->wires->len, ==, before->len);
      g_assert_true(jw_pin_equal(wires[rows[i].wire].to, wire.to));
      continue;
    }
    g_assert_cmpuint(graph->wires->len, ==, 3);
    g_assert_true(jw_pin_equal(wires[1].from, wire.from) && jw_pin_equal(wires[2].to, wire.to));
    g_assert_cmpstr(wires[1].to.port, ==, rows[i].in);
    g_assert_cmpstr(wires[2].from.port, ==, rows[i].out);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("reshaping", a_graph_plays_the_same_after_each_collapse_and_each_expansion);
  ADD_TEST("reshaping", an_expansion_keeps_what_a_subgraph_made_by_hand_means);
  ADD_TEST("reshaping", points_change_no_instruction_and_leave_their_wires_whole);
  ADD_TEST("reshaping", a_point_with_no_source_is_no_wire_and_a_circle_of_them_is_an_error);
  ADD_TEST("reshaping", a_disabled_flow_plays_as_if_nothing_started_it);
  ADD_TEST("reshaping", a_disabled_flow_may_have_faults_but_what_it_shares_may_not);
  ADD_TEST("reshaping", a_shared_action_reads_0_from_a_disabled_one);
  ADD_TEST("reshaping", a_node_goes_into_a_wire_only_where_it_fits);
  ADD_TEST("reshaping", some_pieces_cannot_be_moved_into_a_subgraph);
  return g_test_run();
}
