#include "editor/drawing/hit.h"
#include "editor/drawing/layout.h"
#include "nodes/compiler/edit.h"
#include "tests/support/expect.h"
#include "tests/support/sketch.h"

enum { SLACK = 6 };

static JwPoint middle(JwRect rect) {
  return (JwPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static JwHit header_of(const JwScene *scene, int node) {
  JwRect rect = scene->nodes[node].rect;
  return jw_scene_hit(scene, (JwPoint){rect.x + 60, rect.y + JW_NODE_HEADER / 2.0}, SLACK);
}

static void expect_part(const JwScene *scene, JwPoint point, JwHitKind kind, JwPort port) {
  JwHit hit = jw_scene_hit(scene, point, SLACK);
  g_assert_cmpint(hit.kind, ==, kind);
  g_assert_cmpint(hit.port.node, ==, port.node);
  g_assert_cmpint(hit.port.is_output, ==, port.is_output);
  g_assert_cmpint(hit.port.index, ==, port.index);
  g_autofree char *help = jw_hit_help(scene, hit);
  expect_match(help, "?*: ?*.");
}

static void test_every_port_and_value_of_every_node_can_be_hit_and_has_help(void) {
  g_autoptr(JwGraph) graph = jw_graph_new();
  for (size_t i = 0; jw_catalogue_node(i); i++)
    if (jw_catalogue_node(i)->category != JW_CATEGORY_NOTES)
      jw_node_set(jw_graph_add_node(graph, JW_NO_ID, jw_catalogue_node(i)->name), "unfolded",
                  "true");
  jw_layout_graph(graph);
  g_autoptr(JwScene) scene = jw_scene_new(graph, NULL);
  for (int i = 0; i < (int)graph->nodes->len; i++) {
    const JwNode *node = jw_graph_node_at(graph, i);
    g_assert_cmpint(header_of(scene, i).kind, ==, JW_HIT_NODE);
    for (int output = 0; output < jw_type_output_count(node->type); output++)
      expect_part(scene, jw_port_point(node, true, output), JW_HIT_PORT, (JwPort){i, true, output});
    for (int field = 0; field < jw_type_field_count(node->type); field++) {
      JwPort port = {i, false, field};
      if (jw_field_takes_wire(&node->type->fields[field]))
        expect_part(scene, jw_port_point(node, false, field), JW_HIT_PORT, port);
      if (node->type->fields[field].kind != JW_FIELD_FLOW)
        expect_part(scene, middle(jw_value_rect(node, field)), JW_HIT_VALUE, port);
    }
  }
}

static void expect_rows_in_order(const JwNode *node) {
  JwRect whole = jw_node_rect(node);
  for (int row = 0; row < jw_type_field_count(node->type); row++) {
    JwRect label = jw_label_rect(node, false, row), value = jw_value_rect(node, row);
    int output = jw_row_port(node, true, row);
    double end = output < 0 ? whole.x + whole.width : jw_label_rect(node, true, output).x;
    g_assert_cmpfloat(label.x, >, whole.x);
    g_assert_cmpfloat(label.x + label.width, <=, value.width > 0 ? value.x : end);
    if (node->type->fields[row].kind == JW_FIELD_FLOW)
      continue;
    g_assert_cmpfloat(value.width, >=, node->type->fields[row].type == JW_VALUE_TEXT ? 100 : 48);
    g_assert_cmpfloat(value.x + value.width, <=, end);
  }
}

static void test_labels_values_and_outputs_keep_clear_of_each_other(void) {
  g_autoptr(JwGraph) graph =
      sketch("1 formula formula=a_very_long_name_for_a_port_that_goes_on_and_on_and_on+速さ*b");
  for (size_t i = 0; jw_catalogue_node(i); i++)
    if (jw_catalogue_node(i)->category != JW_CATEGORY_NOTES)
      jw_node_set(jw_graph_add_node(graph, JW_NO_ID, jw_catalogue_node(i)->name), "unfolded",
                  "true");
  JW_EACH (const JwNode, node, graph->nodes)
    expect_rows_in_order(node);
}

/* Games that were laid out by hand rely on it. */
static void test_the_plainest_nodes_have_the_least_width(void) {
  g_autoptr(JwGraph) graph = sketch("1 always; 2 initialise; 3 collided; 4 if; 5 move-object;"
                                    "6 controller-input; 7 math; 8 get-variable; 9 set-variable;"
                                    "10 compare; 11 and; 12 clamp; 13 object-position; 14 timer");
  JW_EACH (const JwNode, node, graph->nodes)
    g_assert_cmpint(jw_node_rect(node).width == JW_NODE_WIDTH ? 0 : node->id, ==, 0);
}

static void test_each_value_is_shown_and_edited_as_its_type_calls_for(void) {
  static const struct {
    const char *graph, *field;
    JwValueStyle style;
    const char *text;
  } rows[] = {
      {"1 move-by x=2.5", "x", JW_STYLE_LINE, "2.5"},
      {"1 kill", "object", JW_STYLE_WIRE_ONLY, "this"},
      {"1 play-sound", "sound", JW_STYLE_NAME, "choose…"},
      {"1 play-sound loop=1", "loop", JW_STYLE_TICK, "yes"},
      {"1 set-colour tint=#f80", "tint", JW_STYLE_COLOUR, "#ff8800"},
      {"1 say", "text", JW_STYLE_LINES, "empty"},
      {"1 say speaker=Ann", "speaker", JW_STYLE_LINE, "Ann"},
      {"1 menu choices=a|b", "choices", JW_STYLE_LINES, "a|b"},
      {"1 if; 2 exists; 2.result>1.a", "b", JW_STYLE_TRUTH, "no"},
      {"1 if; 2 get-player; 2.object>1.a", "b", JW_STYLE_WIRE_ONLY, "none"},
      {"1 store-value value=yes", "value", JW_STYLE_LINE, "yes"},
      {"1 formula formula=a+1", "formula", JW_STYLE_LINE, "a+1"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwGraph) graph = sketch(rows[i].graph);
    g_autoptr(JwScene) scene = jw_scene_new(graph, NULL);
    int field = jw_type_find_field(jw_graph_node_at(graph, 0)->type, rows[i].field);
    bool is_hint = false;
    g_autofree char *text = jw_scene_value_text(scene, 0, field, &is_hint);
    g_assert_cmpstr(text, ==, rows[i].text);
    g_assert_cmpint(jw_scene_value_style(scene, 0, field), ==, rows[i].style);
  }
}

static void test_a_variable_shows_its_name_and_lends_its_type_to_the_ports(void) {
  g_autoptr(JwGraph) graph = sketch("1 get-variable variable=angry");
  g_autoptr(GArray) of_game = jw_variables_new();
  jw_variables_add(of_game, "angry", 0)->type = JW_VALUE_TRUTH;
  const JwScope scope = {of_game};
  g_autoptr(JwScene) scene = jw_scene_new(graph, &scope);
  bool is_hint = false;
  g_autofree char *text = jw_scene_value_text(scene, 0, 0, &is_hint);
  g_assert_cmpstr(text, ==, "angry");
  g_autofree char *help = jw_hit_help(scene, (JwHit){JW_HIT_PORT, {0, true, 0}});
  expect_match(help, "* It gives a yes/no.");
}

static void test_a_wire_is_hit_within_the_slack_unless_a_node_covers_it(void) {
  g_autoptr(JwGraph) graph = sketch("1 always; 2 move-object; 3 math; 1.next>2.run");
  jw_node_place(jw_graph_node(graph, 1), 0, 0);
  jw_node_place(jw_graph_node(graph, 2), 800, 0);
  jw_node_place(jw_graph_node(graph, 3), 500, 25);
  g_autoptr(JwScene) scene = jw_scene_new(graph, NULL);
  double y = jw_port_point(jw_graph_node(graph, 1), true, 0).y;
  g_assert_cmpint(jw_scene_hit(scene, (JwPoint){300, y + SLACK - 1}, SLACK).kind, ==, JW_HIT_WIRE);
  g_assert_cmpint(jw_scene_hit(scene, (JwPoint){300, y + SLACK + 1}, SLACK).kind, ==,
                  JW_HIT_NOTHING);
  g_assert_cmpint(jw_scene_hit(scene, (JwPoint){560, y}, SLACK).kind, ==, JW_HIT_NODE);
}

static void test_a_wire_let_go_on_a_header_takes_the_first_free_port_that_fits(void) {
  static const struct {
    int source;
    const char *port;
  } rows[] = {{0, "run"}, {1, "y"}};
  g_autoptr(JwGraph) graph = sketch("1 always; 2 number; 3 move-object; 2.value>3.x");
  jw_layout_graph(graph);
  g_autoptr(JwScene) scene = jw_scene_new(graph, NULL);
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwWiring) wiring = jw_wiring_new(scene->links, (JwPort){rows[i].source, true, 0});
    JwPort target;
    g_assert_true(jw_hit_wire_target(scene, header_of(scene, 2), wiring, &target));
    g_assert_cmpstr(jw_port_pin(graph, target).port, ==, rows[i].port);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("hit", every_port_and_value_of_every_node_can_be_hit_and_has_help);
  ADD_TEST("hit", labels_values_and_outputs_keep_clear_of_each_other);
  ADD_TEST("hit", the_plainest_nodes_have_the_least_width);
  ADD_TEST("hit", each_value_is_shown_and_edited_as_its_type_calls_for);
  ADD_TEST("hit", a_variable_shows_its_name_and_lends_its_type_to_the_ports);
  ADD_TEST("hit", a_wire_is_hit_within_the_slack_unless_a_node_covers_it);
  ADD_TEST("hit", a_wire_let_go_on_a_header_takes_the_first_free_port_that_fits);
  return g_test_run();
}
