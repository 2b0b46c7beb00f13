#include "editor/project/variables.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/sketch.h"

/* Each %s is the hero's variable. The rival has a score of its own. */
static JwProject *game_with(const char *name) {
  g_autoptr(GString) elements = g_string_new(
      "<object-type name='Hero'><logic><variable name='%s'/><variable name='highscore'/>"
      "<node id='1' type='get-variable' variable='%s'/>"
      "<node id='2' type='get-variable' variable='highscore'/>"
      "<node id='3' type='always'/><node id='4' type='change-variable' variable='%s'/>"
      "<node id='5' type='note' text='score'/><wire from='3.next' to='4.run'/>"
      "</logic></object-type><object-type name='Rival'><logic><variable name='score'/>"
      "<node id='1' type='get-variable' variable='score'/></logic></object-type>"
      "<room name='A' columns='1' rows='1'>"
      "<object type='Hero'><set variable='%s' value='1'/><set variable='highscore'/></object>"
      "<object type='Rival'><set variable='score' value='2'/></object></room>"
      "<room name='B' columns='1' rows='1'>"
      "<object type='Hero'><set variable='%s' value='3'/></object></room>");
  g_string_replace(elements, "%s", name, 0);
  return game_of(elements->str);
}

static void expect_game_with(const JwProject *project, const char *name) {
  g_autoptr(JwProject) expected = game_with(name);
  expect_saved_alike(project, expected);
}

static void test_a_rename_reaches_every_use_and_is_one_step(void) {
  g_autoptr(JwProject) project = game_with("score");
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  expect_done(jw_project_rename_variable(jw_document_edit(document),
                                         id_of(project, JW_ASSET_TYPE, "Hero"), "score", " 点 "));
  jw_document_commit(document, "Rename");
  expect_game_with(jw_document_project(document), "点");
  jw_document_undo(document);
  expect_game_with(jw_document_project(document), "score");
}

static void test_a_taken_or_empty_name_changes_nothing(void) {
  g_autoptr(JwProject) project = game_with("score");
  int hero = id_of(project, JW_ASSET_TYPE, "Hero");
  expect_refusal(jw_project_rename_variable(project, hero, "score", "highscore"), "*in use*");
  expect_refusal(jw_project_rename_variable(project, hero, "score", " "), "*cannot be empty*");
  expect_done(jw_project_rename_variable(project, hero, "score", "score "));
  expect_refusal(jw_project_add_variable(project, hero, " score"), "*in use*");
  expect_refusal(jw_project_add_variable(project, hero, ""), "*cannot be empty*");
  expect_game_with(project, "score");
}

static void test_a_rename_replaces_a_stray_value_of_the_new_name(void) {
  g_autoptr(JwProject) project =
      game_of("<object-type name='T'><logic><variable name='old'/></logic></object-type>"
              "<room name='A' columns='1' rows='1'><object type='T'>"
              "<set variable='new' value='1'/><set variable='old' value='2'/></object></room>");
  expect_done(
      jw_project_rename_variable(project, id_of(project, JW_ASSET_TYPE, "T"), "old", "new"));
  const GArray *values = object_at(first_room(project), 0)->values;
  g_assert_cmpuint(values->len, ==, 1);
  g_assert_cmpint(jw_variables_find(values, "new")->value, ==, number("2"));
}

static void test_a_removed_variable_leaves_its_nodes_in_problems(void) {
  g_autoptr(JwProject) project = game_with("score");
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  int hero = id_of(project, JW_ASSET_TYPE, "Hero");
  jw_project_remove_variable(jw_document_edit(document), hero, "highscore");
  jw_document_commit(document, "Remove");
  only_problem(jw_document_problems(document), JW_ERROR, "*(node 2)*variable “highscore”*");
  g_assert_cmpuint(object_at(first_room(jw_document_project(document)), 0)->values->len, ==, 1);

  expect_done(jw_project_add_variable(jw_document_edit(document), hero, "highscore"));
  jw_document_commit(document, "Add");
  g_assert_cmpuint(jw_document_problems(document)->len, ==, 0);
}

static void expect_listed(const JwProject *project, const char *subgraph, const char *wanted) {
  g_autoptr(GArray) listed =
      jw_project_list_variables(project, jw_project_find(project, JW_ASSET_SUBGRAPH, subgraph));
  g_autoptr(GString) names = g_string_new(NULL);
  JW_EACH (const JwListedVariable, each, listed) {
    const JwAsset *owner = jw_project_asset(project, each->owner);
    g_string_append_printf(names, "%s.%s ", owner->kind == JW_ASSET_GAME ? "" : owner->name,
                           g_array_index(owner->logic->variables, JwVariable, each->index).name);
  }
  g_assert_cmpstr(g_strchomp(names->str), ==, wanted);
}

static void test_a_subgraph_lists_the_variables_of_its_users(void) {
  g_autoptr(JwProject) project =
      game_of("<logic><variable name='score'/></logic>"
              "<subgraph name='Inner'><logic><variable name='step'/></logic></subgraph>"
              "<subgraph name='Outer'><logic><variable name='turn'/>"
              "<node id='1' type='subgraph' subgraph='Inner'/></logic></subgraph>"
              "<subgraph name='Shared'><logic><node id='1' type='get-variable' variable='speed'/>"
              "<node id='2' type='subgraph' subgraph='Shared'/></logic></subgraph>"
              "<subgraph name='Spare'/>"
              "<behaviour name='Drift'><logic><variable name='speed'/><variable name='step'/>"
              "<node id='1' type='subgraph' subgraph='Outer'/>"
              "<node id='2' type='subgraph' subgraph='Shared'/></logic></behaviour>"
              "<object-type name='T'><use behaviour='Drift'/><logic><variable name='lives'/>"
              "<variable name='speed'/><node id='1' type='subgraph' subgraph='Shared'/></logic>"
              "</object-type><room name='A' columns='1' rows='1'/>");
  expect_listed(project, "Inner", "Inner.step Outer.turn Drift.speed .score");
  expect_listed(project, "Shared", "T.speed .score");
  expect_listed(project, "Spare", ".score");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("variables", a_rename_reaches_every_use_and_is_one_step);
  ADD_TEST("variables", a_taken_or_empty_name_changes_nothing);
  ADD_TEST("variables", a_rename_replaces_a_stray_value_of_the_new_name);
  ADD_TEST("variables", a_removed_variable_leaves_its_nodes_in_problems);
  ADD_TEST("variables", a_subgraph_lists_the_variables_of_its_users);
  return g_test_run();
}
