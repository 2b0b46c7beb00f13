/* Each renaming is compared with the game as it would have been typed with the new name. */
#include "editor/project/rename.h"
#include "editor/project/assets.h"
#include "editor/project/variables.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

/* The draft must be as expected, and one undo must bring back the game. Takes `expected`. */
static void expect_one_step(JwDocument *document, const JwProject *before, JwProject *expected) {
  g_assert_true(jw_document_commit(document, "Rename"));
  expect_saved_alike(jw_document_project(document), expected);
  jw_project_unref(expected);
  jw_document_undo(document);
  expect_saved_alike(jw_document_project(document), before);
}

static void test_every_use_of_a_name_follows(void) {
  static const struct {
    JwPartKind kind;
    const char *name, *changes[7];
  } rows[] = {
      {JW_PART_SPRITE,
       "Bat",
       {"<sprite name='Bat'", "<sprite name='New'", "sprite='Bat'", "sprite='New'"}},
      {JW_PART_TYPE, "Bat", {"type name='Bat'", "type name='New'", "type='Bat'", "type='New'"}},
      {JW_PART_ANIMATION, "fly", {"'fly'", "'New'"}},
      {JW_PART_SOUND, "Tick", {"'Tick'", "'New'"}},
      {JW_PART_SOUND, "Tune", {"'Tune'", "'New'"}},
      {JW_PART_ACTION, "fire", {"'fire'", "'New'", "{key:fire}", "{key:New}"}},
      {JW_PART_PATH, "Round", {"'Round'", "'New'"}},
      {JW_PART_OBJECT, "pup", {"'pup'", "'New'"}},
      {JW_PART_ROOM, "Yard", {"'Yard'", "'New'"}},
      {JW_PART_SCREEN, "Play", {"'Play'", "'New'"}},
      {JW_PART_LOCATION, "Far Yard", {"'Far Yard'", "'New'"}},
      {JW_PART_LOCATION, "Start", {"'Start'", "'New'"}},
      {JW_PART_LAYER, "Ground", {"'Ground' solid", "'New' solid"}},
      {JW_PART_CUE, "flap", {"'flap'", "'New'"}},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) project = parts_game(NULL), before = parts_game(NULL);
    g_autoptr(JwDocument) document = jw_document_new(project, NULL);
    expect_done(jw_project_rename(jw_document_edit(document),
                                  part_id(project, rows[i].kind, rows[i].name), " New "));
    expect_one_step(document, before, parts_game(rows[i].changes));
  }
}

static guint count_problems(const JwProject *project) {
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  return jw_document_problems(document)->len;
}

/* The checks find a name that was left behind, whatever kind of thing holds it. */
static void test_no_sample_game_misses_an_asset_once_it_is_renamed(void) {
  enum { MOST_OF_A_KIND = 40 };
  const char *const folders[] = {"formats", "../projects"};
  int renamed = 0;
  FOR_EACH_ROW (i, folders) {
    g_autoptr(GDir) files = g_dir_open(g_test_get_filename(G_TEST_DIST, folders[i], NULL), 0, NULL);
    for (const char *file; (file = g_dir_read_name(files));) {
      if (!g_str_has_suffix(file, ".jumpwire"))
        continue;
      g_autofree char *path = g_build_filename(folders[i], file, NULL);
      g_autoptr(JwProject) before = game_in_file(path), project = jw_project_copy(before);
      int seen[JW_ASSET_KIND_COUNT] = {0};
      JW_EACH_ASSET (asset, before) {
        /* Each renaming goes through the whole game, so a kind with hundreds is only sampled. */
        if (seen[asset->kind]++ % (1 + before->assets[asset->kind]->len / MOST_OF_A_KIND))
          continue;
        g_autofree char *name = g_strdup_printf("New%d", renamed++);
        if (asset->kind != JW_ASSET_GAME)
          expect_done(jw_project_rename(project, asset->id, name));
      }
      jw_project_settle(project);
      g_test_message("%s", path);
      g_assert_cmpuint(count_problems(project), ==, count_problems(before));
    }
  }
  g_assert_cmpint(renamed, >, 100);
}

static void test_a_new_name_cannot_break_a_list_or_braces(void) {
  g_autoptr(JwProject) project =
      parts_game_with("'Tick'", "'Ti|ck'", "name='step'", "name='s{t}ep'");
  g_autoptr(JwProject) before = jw_project_copy(project);
  int sound = id_of(project, JW_ASSET_SOUND, "Ti|ck");
  int count = id_of(project, JW_ASSET_BEHAVIOUR, "Count");
  expect_refusal(jw_project_rename(project, sound, "a|b"), "*cannot have “|”*");
  expect_refusal(jw_project_rename(project, count, "a}"), "*cannot have “{” or “}”*");
  expect_refusal(jw_project_rename(project, id_of(project, JW_ASSET_ACTION, "fire"), "{a"),
                 "*“{”*");
  expect_refusal(jw_project_add_variable(project, count, "{coins}"), "*“{”*");
  expect_refusal(jw_project_add_variable(project, count, "a|b"), "*“|”*");
  expect_refusal(jw_project_rename_variable(project, count, "s{t}ep", "{a}"), "*“{”*");
  expect_done(jw_project_rename(project, sound, "Ti|ck"));
  expect_done(jw_project_rename_variable(project, count, "s{t}ep", "s{t}ep"));
  expect_saved_alike(project, before);
  expect_done(jw_project_rename(project, sound, "{Tick}"));
}

static void test_a_taken_name_is_refused(void) {
  g_autoptr(JwProject) project = parts_game_with("<action ", "<action name='duck'/><action ");
  g_autoptr(JwProject) before = jw_project_copy(project);
  static const struct {
    JwPartKind kind;
    const char *name, *wanted;
  } rows[] = {{JW_PART_ANIMATION, "fly", "rest"},
              {JW_PART_SOUND, "Tick", "Tune"},
              {JW_PART_OBJECT, "pup", "bat"},
              {JW_PART_ACTION, "fire", "Duck"},
              {JW_PART_LOCATION, "Far Yard", "Start"}};
  FOR_EACH_ROW (i, rows) {
    int id = part_id(project, rows[i].kind, rows[i].name);
    expect_refusal(jw_project_rename(project, id, rows[i].wanted), "*in use*");
    expect_refusal(jw_project_rename(project, id, "\t"), "*cannot be empty*");
  }
  expect_saved_alike(project, before);
}

static JwProject *two_walkers(const char *cats, const char *dogs, const char *anyones) {
  g_autofree char *elements = g_strdup_printf(
      "<logic><variable name='pose' type='text' names='animation' value='%s'/></logic>"
      "<sprite name='Cat'><animation name='%s'/></sprite>"
      "<sprite name='Dog'><animation name='%s'/></sprite>"
      "<object-type name='Cat' sprite='Cat' animation='%s'/>"
      "<object-type name='Dog' sprite='Dog' animation='%s'/><room name='R' columns='1' rows='1'/>",
      anyones, cats, dogs, cats, dogs);
  return game_of(elements);
}

static void test_a_shared_name_follows_only_when_no_other_keeps_it(void) {
  g_autoptr(JwProject) project = two_walkers("walk", "walk", "walk");
  expect_done(jw_project_rename(project, part_id(project, JW_PART_ANIMATION, "walk"), "prowl"));
  g_autoptr(JwProject) one_renamed = two_walkers("prowl", "walk", "walk");
  expect_saved_alike(project, one_renamed);
  expect_done(jw_project_rename(project, part_id(project, JW_PART_ANIMATION, "walk"), "trot"));
  g_autoptr(JwProject) both_renamed = two_walkers("prowl", "trot", "trot");
  expect_saved_alike(project, both_renamed);
}

static void test_a_built_in_action_keeps_its_uses(void) {
  g_autoptr(JwProject) project = parts_game_with("'fire'", "'jump'", "{key:fire}", "{key:jump}");
  expect_done(jw_project_rename(project, id_of(project, JW_ASSET_ACTION, "jump"), "fire"));
  g_autoptr(JwProject) expected = parts_game_with("{key:fire}", "{key:jump}");
  expect_saved_alike(project, expected);
}

static void test_a_behaviour_and_its_variables_are_followed_into_objects(void) {
  g_autoptr(JwProject) project =
      parts_game_with("variable='score'/>\n      <node", "variable='Count.step'/><node");
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  int count = id_of(project, JW_ASSET_BEHAVIOUR, "Count");
  expect_done(jw_project_rename(jw_document_edit(document), count, "Sum"));
  expect_one_step(document, project,
                  parts_game_with("variable='score'/>\n      <node", "variable='Sum.step'/><node",
                                  "'Count'", "'Sum'", "Count.", "Sum."));
  expect_done(jw_project_rename_variable(jw_document_edit(document), count, "step", "pace"));
  expect_one_step(document, project,
                  parts_game_with("variable='score'/>\n      <node", "variable='Count.pace'/><node",
                                  "'step'", "'pace'", ".step", ".pace"));
}

static void test_a_rooms_variable_is_followed_onto_the_map(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  expect_done(jw_project_rename_variable(jw_document_edit(document),
                                         id_of(project, JW_ASSET_ROOM, "Yard"), "sign", "notice"));
  expect_one_step(document, project, parts_game_with("'sign'", "'notice'"));
}

/* Each %s is the game's variable. The rival and the Scores screen have a score of their own. */
static JwProject *game_with(const char *name) {
  g_autoptr(GString) elements = g_string_new(
      "<logic><variable name='%s'/><variable name='highscore'/>"
      "<node id='1' type='get-variable' variable='%s'/></logic>"
      "<object-type name='Hero'><logic><variable name='lives'/>"
      "<variable name='line' type='text' value='Got {%s}'/>"
      "<node id='1' type='change-variable' variable='%s'/>"
      "<node id='2' type='get-variable' variable='highscore'/>"
      "<node id='3' type='note' text='{score}'/>"
      "<node id='4' type='formula' formula='highscore - %s * 2'/>"
      "<node id='5' type='set-variable' variable='line' value='{%s}!'/></logic></object-type>"
      "<object-type name='Rival'><logic><variable name='score'/>"
      "<node id='1' type='get-variable' variable='score'/></logic></object-type>"
      "<room name='R' columns='1' rows='1'>"
      "<object type='Hero'><set variable='line' value='Only {%s}?'/></object></room>"
      "<screen name='Play'><instrument name='a' text='score: {%s} of {highscore}, {%s}'/>"
      "<instrument name='b' kind='bar' variable='%s' maximum-variable='highscore'/></screen>"
      "<screen name='Scores'><instrument name='a' text='{score}' variable='score'/>"
      "<logic><variable name='score'/></logic></screen>");
  g_string_replace(elements, "%s", name, 0);
  return game_of(elements->str);
}

static void test_the_games_variable_is_followed_wherever_it_is_not_hidden(void) {
  g_autoptr(JwProject) project = game_with("score");
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  expect_done(jw_project_rename_variable(jw_document_edit(document), jw_project_game(project)->id,
                                         "score", "points"));
  expect_one_step(document, project, game_with("points"));
}

static void test_a_name_that_would_mean_another_variable_is_refused(void) {
  g_autoptr(JwProject) project = game_with("score"), before = game_with("score");
  expect_refusal(
      jw_project_rename_variable(project, jw_project_game(project)->id, "score", "lives"),
      "“Hero” already uses another variable called “lives”*");
  expect_refusal(jw_project_rename_variable(project, id_of(project, JW_ASSET_TYPE, "Hero"), "lives",
                                            "highscore"),
                 "“Hero” already uses*");
  expect_saved_alike(project, before);
}

static JwProject *two_users(const char *cats, const char *dogs, const char *shared) {
  g_autofree char *elements =
      g_strdup_printf("<subgraph name='Hurt'><logic><node id='1' type='get-variable' "
                      "variable='%s'/></logic></subgraph>"
                      "<behaviour name='Frail'><logic><node id='1' type='subgraph' "
                      "subgraph='Hurt'/></logic></behaviour>"
                      "<object-type name='Cat'><use behaviour='Frail'/><logic><variable "
                      "name='%s'/></logic></object-type>"
                      "<object-type name='Dog'><use behaviour='Frail'/><logic><variable "
                      "name='%s'/></logic></object-type>"
                      "<room name='R' columns='1' rows='1'/>",
                      shared, cats, dogs);
  return game_of(elements);
}

static void test_shared_logic_follows_the_last_of_its_users(void) {
  g_autoptr(JwProject) project = two_users("hp", "hp", "hp");
  expect_done(
      jw_project_rename_variable(project, id_of(project, JW_ASSET_TYPE, "Cat"), "hp", "life"));
  g_autoptr(JwProject) one_renamed = two_users("life", "hp", "hp");
  expect_saved_alike(project, one_renamed);
  expect_done(
      jw_project_rename_variable(project, id_of(project, JW_ASSET_TYPE, "Dog"), "hp", "life"));
  g_autoptr(JwProject) both_renamed = two_users("life", "life", "life");
  expect_saved_alike(project, both_renamed);
}

/* Each %s is the name. Each Old is spelt alike but is something else. */
static JwProject *nodes_naming(const char *name) {
  g_autoptr(GString) elements = g_string_new(
      "<logic><variable name='where' type='list-of-locations'/><variable name='word' type='text'/>"
      "<node id='1' type='set-variable' variable='where' value='Cave|%s|%s'/>"
      "<node id='2' type='set-variable' variable='word' value='Old'/>"
      "<node id='3' type='play-sound' sound='%s'/><node id='4' type='subgraph' subgraph='%s'/>"
      "<node id='5' type='get-variable-of' owner='%s' variable='%s'/>"
      "<node id='6' type='get-variable-of' owner='R' variable='Old'/></logic>"
      "<sound name='%s'/><subgraph name='%s'/>"
      "<object-type name='%s' colour='#fff'><logic><variable name='%s'/></logic></object-type>"
      "<room name='R' columns='1' rows='1'><logic><variable name='Old'/></logic></room>"
      "<map><location name='Cave' room='R'/><location name='%s' room='R'/></map>");
  g_string_replace(elements, "%s", name, 0);
  return game_of(elements->str);
}

static void test_names_in_nodes_follow(void) {
  g_autoptr(JwProject) project = nodes_naming("Old"), expected = nodes_naming("New");
  int type = id_of(project, JW_ASSET_TYPE, "Old");
  expect_done(jw_project_rename_variable(project, type, "Old", "New"));
  expect_done(jw_project_rename(project, type, "New"));
  expect_done(jw_project_rename(project, id_of(project, JW_ASSET_SOUND, "Old"), "New"));
  expect_done(jw_project_rename(project, id_of(project, JW_ASSET_SUBGRAPH, "Old"), "New"));
  expect_done(jw_project_rename(project, part_id(project, JW_PART_LOCATION, "Old"), "New"));
  expect_saved_alike(project, expected);
}

static void test_starting_values_follow_a_change_of_type(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  int count = id_of(project, JW_ASSET_BEHAVIOUR, "Count");
  jw_project_set_variable_type(project, count, "step", JW_VALUE_TEXT);
  jw_project_set_variable_type(project, count, "total", JW_VALUE_TEXT);
  jw_project_set_variable_type(project, count, "noise", JW_VALUE_NUMBER);
  g_autoptr(JwProject) expected =
      parts_game_with("'step' value='1'", "'step' type='text' value='1'", "'total' value='0'",
                      "'total' type='text'", "type='text' names='sound' value='Tick'", "",
                      "<set variable='noise' value='Tune'/>", "");
  expect_saved_alike(project, expected);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("rename", every_use_of_a_name_follows);
  ADD_TEST("rename", no_sample_game_misses_an_asset_once_it_is_renamed);
  ADD_TEST("rename", a_new_name_cannot_break_a_list_or_braces);
  ADD_TEST("rename", a_taken_name_is_refused);
  ADD_TEST("rename", a_shared_name_follows_only_when_no_other_keeps_it);
  ADD_TEST("rename", a_built_in_action_keeps_its_uses);
  ADD_TEST("rename", a_behaviour_and_its_variables_are_followed_into_objects);
  ADD_TEST("rename", a_rooms_variable_is_followed_onto_the_map);
  ADD_TEST("rename", the_games_variable_is_followed_wherever_it_is_not_hidden);
  ADD_TEST("rename", a_name_that_would_mean_another_variable_is_refused);
  ADD_TEST("rename", shared_logic_follows_the_last_of_its_users);
  ADD_TEST("rename", names_in_nodes_follow);
  ADD_TEST("rename", starting_values_follow_a_change_of_type);
  return g_test_run();
}
