#include "editor/drawing/layout.h"
#include "editor/drawing/shape.h"
#include "nodes/compiler/edit.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/random_graph.h"
#include "tests/support/recorder.h"
#include "tests/support/sketch.h"

static JwRect rect_of(const JwGraph *graph, int id) {
  return jw_node_rect(jw_graph_node(graph, id));
}

static bool frames(const JwNode *frame, const JwNode *node) {
  return g_str_equal(frame->type_name, "frame") &&
         jw_rect_holds(jw_node_rect(frame), jw_node_rect(node));
}

static void expect_no_overlap(const JwGraph *graph) {
  JW_EACH (const JwNode, node, graph->nodes) {
    g_assert_true(node->placed);
    for (const JwNode *other = jw_graph_node_at(graph, 0); other < node; other++)
      if (jw_rects_meet(jw_rect_grown(jw_node_rect(node), 10), jw_node_rect(other)) &&
          !frames(node, other))
        g_test_fail_printf("Node %d, a %s, overlaps node %d.", node->id, node->type->name,
                           other->id);
  }
}

static void expect_readable_afresh(JwGraph *graph) {
  JW_EACH (JwNode, node, graph->nodes)
    node->placed = false;
  jw_layout_graph(graph);
  expect_no_overlap(graph);
  JW_EACH (const JwWire, wire, graph->wires) {
    JwRect from = rect_of(graph, wire->from.node);
    g_assert_cmpfloat(from.x + from.width, <, rect_of(graph, wire->to.node).x);
  }
}

static void test_random_graphs_run_left_to_right_with_no_overlap(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int i = 0; i < 300; i++) {
    g_autoptr(JwGraph) graph = random_graph(random);
    expect_readable_afresh(graph);
  }
}

static void test_so_do_real_games(void) {
  static const char *const paths[] = {"cases/tutorial.jumpwire", "formats/format-1.jumpwire",
                                      "../projects/simple-platformer.jumpwire"};
  FOR_EACH_ROW (i, paths) {
    g_autoptr(JwProject) project = game_in_file(paths[i]);
    JW_EACH_POINTER (JwObjectType, type, project->assets[JW_ASSET_TYPE])
      expect_readable_afresh(type->logic);
  }
}

static void test_no_nodes_overlap_in_the_examples(void) {
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++) {
    g_autoptr(JwProject) project = game_in_file(formatted("../projects/%s.jumpwire", *name));
    jw_layout_project(project);
    JW_EACH_ASSET (asset, project)
      if (asset->logic)
        expect_no_overlap(asset->logic);
  }
}

static void test_flows_are_rows_in_running_order_with_their_values_beneath(void) {
  g_autoptr(JwGraph) graph = sketch("1 always order=2; 2 always order=1; 3 move-object; 4 if;"
                                    "5 number; 6 move-object;"
                                    "2.next>4.run; 4.true>3.run; 5.value>3.x; 1.next>6.run");
  jw_layout_graph(graph);
  g_assert_cmpfloat(rect_of(graph, 2).y, ==, rect_of(graph, 3).y);
  g_assert_cmpfloat(rect_of(graph, 5).x, ==, rect_of(graph, 4).x);
  g_assert_cmpfloat(rect_of(graph, 5).y, >, rect_of(graph, 4).y);
  g_assert_cmpfloat(rect_of(graph, 1).y, >, rect_of(graph, 5).y);
}

static void test_a_branch_keeps_clear_of_the_wire_above_and_a_note_stays_with_its_flow(void) {
  g_autoptr(JwGraph) graph = sketch("1 always; 2 repeat; 3 move-by; 4 quit; 5 abs; 6 note; 7 late;"
                                    "1.next>2.run; 2.each>3.run; 2.done>4.run; 2.count>5.value;"
                                    "5.result>3.x");
  jw_layout_graph(graph);
  g_assert_cmpfloat(rect_of(graph, 3).y, ==, rect_of(graph, 2).y);
  g_assert_cmpfloat(rect_of(graph, 4).y, >, rect_of(graph, 3).y + rect_of(graph, 3).height);
  g_assert_cmpfloat(rect_of(graph, 6).y, >, rect_of(graph, 5).y);
  g_assert_cmpfloat(rect_of(graph, 7).y, >, rect_of(graph, 6).y);
}

static void test_placed_nodes_stay_and_the_rest_go_below(void) {
  g_autoptr(JwGraph) graph = sketch("1 always; 2 move-object; 3 number; 1.next>2.run");
  jw_node_place(jw_graph_node(graph, 2), -33, -7);
  jw_layout_graph(graph);
  g_assert_true(jw_graph_node(graph, 2)->x == -33 && jw_graph_node(graph, 2)->y == -7);
  g_assert_cmpfloat(rect_of(graph, 1).y, >, -7);
  expect_no_overlap(graph);
}

static void test_faulty_graphs_and_wide_notes_get_places_too(void) {
  g_autoptr(JwGraph) graph = sketch("1 not; 2 not; 3 teleport; 4 if; 5 note; 6 note; 7 always;"
                                    "1.result>2.a; 2.result>1.a; 4.true>4.run; 7.next>9.run");
  g_autofree char *text = g_strnfill(900, 'w');
  jw_node_set(jw_graph_node(graph, 5), "text", text);
  jw_layout_graph(graph);
  expect_no_overlap(graph);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("layout", random_graphs_run_left_to_right_with_no_overlap);
  ADD_TEST("layout", so_do_real_games);
  ADD_TEST("layout", no_nodes_overlap_in_the_examples);
  ADD_TEST("layout", flows_are_rows_in_running_order_with_their_values_beneath);
  ADD_TEST("layout", a_branch_keeps_clear_of_the_wire_above_and_a_note_stays_with_its_flow);
  ADD_TEST("layout", placed_nodes_stay_and_the_rest_go_below);
  ADD_TEST("layout", faulty_graphs_and_wide_notes_get_places_too);
  return g_test_run();
}
