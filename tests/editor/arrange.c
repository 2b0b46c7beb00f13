/* Frames, lining up, tidying, and the ports that fold away. */
#include "editor/drawing/arrange.h"

#include "editor/drawing/hit.h"
#include "editor/project/check.h"
#include "nodes/compiler/disabled.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/rare.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/random_graph.h"
#include "tests/support/sketch.h"

/* `places` has an x and a y for each node. */
static JwGraph *placed(const char *text, const int *places) {
  JwGraph *graph = sketch(text);
  JW_EACH (JwNode, node, graph->nodes) {
    jw_node_place(node, places[0], places[1]);
    places += 2;
  }
  return graph;
}

static void expect_places(const JwGraph *graph, const char *expected) {
  g_autoptr(GString) places = g_string_new(NULL);
  JW_EACH (const JwNode, node, graph->nodes)
    g_string_append_printf(places, "%s%d,%d", places->len ? " " : "", node->x, node->y);
  g_assert_cmpstr(places->str, ==, expected);
}

static void test_a_frame_moves_what_is_wholly_inside_it(void) {
  g_autoptr(JwGraph) graph = placed("1 late; 2 late; 3 frame width=220 height=140; 4 frame",
                                    (int[]){30, 80, 300, 80, 10, 40, 0, 0});
  g_autoptr(GHashTable) ids = ids_of("4");
  jw_arrange_move(graph, ids, (JwPoint){100, 10});
  expect_places(graph, "130,90 300,80 110,50 100,10");
}

/* The frame starts 50 above its node, and the node above, which is 58 tall, ends 20 or more above
 * that. */
static void test_a_new_frames_title_is_not_hidden(void) {
  g_autoptr(JwGraph) graph = placed("1 late; 2 late; 3 late", (int[]){0, 0, 0, 80, 300, 80});
  g_autoptr(GHashTable) ids = ids_of("2");
  jw_arrange_frame(graph, ids);
  expect_places(graph, "0,-50 0,80 300,80 -20,30");
}

static void test_only_a_frames_title_and_edges_can_be_hit(void) {
  g_autoptr(JwGraph) graph = placed("1 frame", (int[]){0, 0});
  g_autoptr(JwScene) scene = jw_scene_new(graph, NULL);
  g_assert_cmpint(jw_scene_hit(scene, (JwPoint){200, 15}, 5).kind, ==, JW_HIT_NODE);
  g_assert_cmpint(jw_scene_hit(scene, (JwPoint){200, 100}, 5).kind, ==, JW_HIT_NOTHING);
  JwHit corner = jw_scene_hit(scene, (JwPoint){1, 239}, 5);
  g_assert_true(corner.kind == JW_HIT_EDGE && corner.across == -1 && corner.down == 1);
}

/* The nodes are 180 by 58, 180 by 80, and a point of 20 by 20. */
static void test_nodes_line_up_and_spread_out(void) {
  static const char *const rows[] = {
      [JW_LINE_UP_LEFT] = "0,0 0,100 0,380",         [JW_LINE_UP_CENTRE] = "220,0 220,100 300,380",
      [JW_LINE_UP_RIGHT] = "440,0 440,100 600,380",  [JW_LINE_UP_TOP] = "0,0 200,0 600,0",
      [JW_LINE_UP_MIDDLE] = "0,171 200,160 600,190", [JW_LINE_UP_BOTTOM] = "0,342 200,320 600,380",
      [JW_SPREAD_ACROSS] = "0,0 300,100 600,380",    [JW_SPREAD_DOWN] = "0,0 200,179 600,380"};
  FOR_EACH_ROW (how, rows) {
    g_autoptr(JwGraph) graph =
        placed("1 late; 2 always; 3 reroute", (int[]){0, 0, 200, 100, 600, 380});
    g_autoptr(GHashTable) ids = ids_of("123");
    jw_arrange_align(graph, ids, (JwLineUp)how);
    expect_places(graph, rows[how]);
  }
}

static void test_straightening_levels_wires_and_hides_no_node(void) {
  g_autoptr(JwGraph) graph =
      placed("1 always; 2 once; 3 quit; 4 quit; 1.next>2.run; 2.first>3.run; 2.later>4.run",
             (int[]){0, 0, 300, 50, 600, 90, 600, 300});
  g_autoptr(GHashTable) ids = ids_of("1234");
  jw_arrange_straighten(graph, ids);
  expect_places(graph, "0,0 300,0 600,0 600,300");
}

static void test_a_node_put_between_two_pushes_the_rest_along(void) {
  g_autoptr(JwGraph) graph =
      placed("1 always; 2 quit; 3 quit; 4 quit; 5 late; 1.next>2.run; 2.next>3.run; 3.next>4.run",
             (int[]){0, 0, 230, 0, 240, 0, 480, 0, 240, 200});
  g_autoptr(GHashTable) ids = ids_of("2");
  jw_arrange_make_room(graph, ids);
  expect_places(graph, "0,0 230,0 460,0 700,0 240,200");
}

static void test_tidying_parts_every_node_and_keeps_each_in_its_frame(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 30; round++) {
    g_autoptr(JwGraph) graph = random_graph(random);
    g_autoptr(GHashTable) framed = ids_of(""), all = ids_of("");
    JW_EACH (JwNode, node, graph->nodes) {
      bool is_framed = !g_hash_table_size(all) || g_rand_boolean(random);
      jw_node_place(node, random_in(random, 0, 300) + 2000 * is_framed, random_in(random, 0, 300));
      g_hash_table_add(all, GINT_TO_POINTER(node->id));
      if (is_framed)
        g_hash_table_add(framed, GINT_TO_POINTER(node->id));
    }
    int frame = jw_arrange_frame(graph, framed);
    g_hash_table_add(all, GINT_TO_POINTER(frame));
    jw_arrange_tidy(graph, all);
    JwRect outer = jw_node_rect(jw_graph_node(graph, frame));
    JW_EACH (const JwNode, node, graph->nodes) {
      JwRect rect = jw_node_rect(node);
      if (node->id == frame)
        continue;
      g_assert_true(jw_ids_have(framed, node->id) ? jw_rect_holds(outer, rect)
                                                  : !jw_rects_meet(outer, rect));
      for (const JwNode *other = jw_graph_node_at(graph, 0); other < node; other++)
        g_assert_true(other->id == frame || !jw_rects_meet(rect, jw_node_rect(other)));
    }
  }
}

static void test_rare_ports_show_only_when_wired_set_or_unfolded(void) {
  static const char *const rows[][2] = {
      {"1 collided", "* → Right\nMore ports"},
      {"1 collided; 2 log; 1.tile>2.text", "* → Right\n → Tile\nMore ports"},
      {"1 collided unfolded=true", "* → Right\n → Angle\n*\n → Other\nFewer ports"},
      {"1 send-to-game text=Hi", "*\nNumber: 0\nText: Hi\nMore ports"},
      {"1 send-to-game second=1 text=Hi; 2 get-player; 2.object>1.object", "*\nObject: from *2)"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwGraph) graph = sketch(rows[i][0]);
    if (graph->nodes->len > 1)
      jw_node_place(jw_graph_node(graph, 2), 1000, 0);
    g_autoptr(JwScene) scene = jw_scene_new(graph, NULL);
    g_autofree char *words = jw_scene_describe_node(scene, 0);
    expect_match(words, rows[i][1]);
    JwRect rect = scene->nodes[0].rect;
    JwHit foot = jw_scene_hit(scene, (JwPoint){rect.width / 2, rect.height - 12}, 0);
    g_assert_cmpint(foot.kind == JW_HIT_FOLD, ==, g_str_has_suffix(words, "ports"));
  }
}

static guint count_problems(const JwProject *project) {
  g_autoptr(GArray) problems = jw_problems_new();
  jw_project_check(project, problems);
  return problems->len;
}

/* The disabled flow has a Collided in an object that never collides, and a wait after a Kill. */
static void test_the_file_keeps_it_all_and_a_disabled_flow_makes_no_slip(void) {
  const char *path = "formats/format-1-graphs.jumpwire";
  g_autoptr(JwProject) game = game_in_file(path);
  g_autofree char *saved = saved_text(game), *kept = contents_of(path, NULL);
  g_assert_cmpstr(saved, ==, kept);
  g_assert_cmpuint(count_problems(game), ==, 0);
  JwGraph *logic = jw_project_edit_asset(game, id_of(game, JW_ASSET_TYPE, "Hero"))->logic;
  g_assert_true(jw_node_is_unfolded(jw_graph_node(logic, 10)));
  jw_node_set_disabled(jw_graph_node(logic, 10), false);
  g_assert_cmpuint(count_problems(game), ==, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("arrange", a_frame_moves_what_is_wholly_inside_it);
  ADD_TEST("arrange", a_new_frames_title_is_not_hidden);
  ADD_TEST("arrange", only_a_frames_title_and_edges_can_be_hit);
  ADD_TEST("arrange", nodes_line_up_and_spread_out);
  ADD_TEST("arrange", straightening_levels_wires_and_hides_no_node);
  ADD_TEST("arrange", a_node_put_between_two_pushes_the_rest_along);
  ADD_TEST("arrange", tidying_parts_every_node_and_keeps_each_in_its_frame);
  ADD_TEST("arrange", rare_ports_show_only_when_wired_set_or_unfolded);
  ADD_TEST("arrange", the_file_keeps_it_all_and_a_disabled_flow_makes_no_slip);
  return g_test_run();
}
