/* Copying nodes, and pasting them into the same game or another. */
#include "editor/project/clipping.h"

#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/check.h"
#include "nodes/compiler/edit.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/play.h"
#include "tests/support/sketch.h"

#define PLACE                                                            \
  "<room name='R' columns='1' rows='1'><layer name='G'>0</layer></room>" \
  "<map start='S'><location name='S' room='R' x='0' y='0'/></map>"
#define COUNT(by)                                                     \
  "<subgraph name='Count'><logic><node id='1' type='flow-in'/>"       \
  "<node id='2' type='change-variable' variable='hops' by='" by "'/>" \
  "<node id='3' type='play-sound' sound='Ping'/>"                     \
  "<wire from='1.next' to='2.run'/><wire from='2.next' to='3.run'/></logic></subgraph>"

static const char SOURCE[] =
    "<logic><variable name='score' value='5'/><variable name='unused' value='0'/></logic>"
    "<sound name='Ping'/><sound name='Spare'/>" COUNT(
        "1") "<subgraph name='Hop'><logic><node id='1' type='flow-in'/>"
             "  <node id='2' type='subgraph' subgraph='Count'/><wire from='1.next' to='2.run'/>"
             "  </logic></subgraph>"
             "<behaviour name='Base'/><behaviour name='Other'/>"
             "<behaviour name='Drift' needs='Base'><logic><variable name='speed' "
             "value='1'/></logic></behaviour>"
             "<object-type name='Hero'><use behaviour='Base'/><use behaviour='Drift'/><use "
             "behaviour='Other'/>"
             "  <logic><variable name='hops' value='0'/><variable name='n' value='7'/>"
             "  <node id='1' type='always'/><node id='2' type='set-variable' variable='n'/>"
             "  <node id='3' type='number' value='4'/><node id='4' type='log' text='{score}'/>"
             "  <node id='5' type='subgraph' subgraph='Hop'/><node id='6' type='late'/>"
             "  <node id='7' type='set-variable' variable='Drift.speed'/>"
             "  <wire from='1.next' to='2.run'/><wire from='3.value' to='2.value'/>"
             "  <wire from='6.next' to='4.run'/><wire from='4.next' to='7.run'/>"
             "  <wire from='7.next' to='5.run'/></logic></object-type><object-type "
             "name='Rock'/>" PLACE;

static char *copy(const JwProject *game, const char *digits) {
  g_autoptr(GHashTable) ids = ids_of(digits);
  return jw_clipping_write(game, id_of(game, JW_ASSET_TYPE, "Hero"), ids);
}

/* `expected` is the names of the assets that come too. */
static JwGraph *paste(JwProject *game, const char *type, const char *text, bool is_from_here,
                      const char *expected) {
  int id = id_of(game, JW_ASSET_TYPE, type);
  g_autoptr(GPtrArray) brought = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(JwGraph) piece = jw_clipping_read(game, id, text, is_from_here, brought);
  g_ptr_array_add(brought, NULL);
  g_autofree char *names = g_strjoinv(",", (char **)brought->pdata);
  g_assert_cmpstr(names, ==, expected);
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  jw_graph_paste(jw_project_edit_asset(game, id)->logic, piece, 0, 0, added);
  jw_project_settle(game);
  expect_no_problem(game);
  return jw_project_edit_asset(game, id)->logic;
}

static void test_three_wired_nodes_are_pasted_twice_and_where_their_variable_is_lacking(void) {
  g_autoptr(JwProject) game = game_of(SOURCE);
  g_autofree char *text = copy(game, "123");
  g_assert_true(g_str_has_prefix(text, "<logic>"));
  JwGraph *rock = paste(game, "Rock", text, true, "");
  g_assert_cmpuint(rock->variables->len, ==, 1);
  g_assert_cmpint(jw_variables_find(rock->variables, "n")->value, ==, number("7"));
  paste(game, "Rock", text, true, "");
  rock = paste(game, "Rock", text, true, "");
  g_assert_true(rock->nodes->len == 9 && rock->wires->len == 6 && rock->variables->len == 1);
  jw_node_set(jw_graph_node(rock, 6), "value", "8");
  g_assert_cmpstr(jw_node_get(jw_graph_node(rock, 3), "value"), ==, "4");
  g_assert_cmpstr(jw_node_get(jw_graph_node(rock, 9), "value"), ==, "4");
}

static void test_another_game_gets_all_that_the_nodes_need_and_no_more(void) {
  g_autoptr(JwProject) source = game_of(SOURCE), game = game_of("<object-type name='Cat'/>" PLACE);
  g_autofree char *text = copy(source, "4567");
  const JwGraph *cat = paste(game, "Cat", text, false, "Ping,Count,Hop,Base,Drift");
  g_assert_true(cat->variables->len == 1 && jw_variables_find(cat->variables, "hops"));
  const GArray *shared = jw_project_game(game)->logic->variables;
  g_assert_true(shared->len == 1 && jw_variables_find(shared, "score")->value == number("5"));
  g_assert_cmpuint(jw_project_type(game, id_of(game, JW_ASSET_TYPE, "Cat"))->uses->len, ==, 2);
  paste(game, "Cat", text, false, "");
}

static void test_a_different_subgraph_of_the_same_name_is_left_alone(void) {
  g_autoptr(JwProject) source = game_of(SOURCE);
  g_autoptr(JwProject) game =
      game_of("<sound name='Ping'/>" COUNT("9") "<object-type name='Cat'/>" PLACE);
  g_autofree char *text = copy(source, "4567");
  paste(game, "Cat", text, false, "Count 2,Hop,Base,Drift");
  const JwGraph *hop = jw_project_find(game, JW_ASSET_SUBGRAPH, "Hop")->logic;
  g_assert_cmpstr(jw_node_get(jw_graph_node(hop, 2), "subgraph"), ==, "Count 2");

  /* In its own game it is the same subgraph, though it has been edited since. */
  JwAsset *count = jw_project_edit_asset(source, id_of(source, JW_ASSET_SUBGRAPH, "Count"));
  jw_node_set(jw_graph_node(count->logic, 2), "by", "9");
  paste(source, "Rock", text, true, "");
}

static void test_other_text_changes_nothing(void) {
  g_autoptr(JwProject) game = game_of(SOURCE), before = jw_project_copy(game);
  g_autofree char *whole_game = saved_text(game);
  const char *const texts[] = {"", "hello", "<logic/>", "<game", whole_game};
  g_autoptr(GPtrArray) brought = g_ptr_array_new_with_free_func(g_free);
  FOR_EACH_ROW (i, texts)
    g_assert_null(
        jw_clipping_read(game, id_of(game, JW_ASSET_TYPE, "Rock"), texts[i], false, brought));
  expect_saved_alike(game, before);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("clipping", three_wired_nodes_are_pasted_twice_and_where_their_variable_is_lacking);
  ADD_TEST("clipping", another_game_gets_all_that_the_nodes_need_and_no_more);
  ADD_TEST("clipping", a_different_subgraph_of_the_same_name_is_left_alone);
  ADD_TEST("clipping", other_text_changes_nothing);
  return g_test_run();
}
