/* What comes with Jumpwire, in made-up languages that have other names for everything. */
#include "editor/project/translate.h"

#include "editor/play-throughs/verdict.h"
#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/scope.h"
#include "editor/project/writer.h"
#include "editor/start/samples.h"
#include "editor/start/starter.h"
#include "runtime/shell/language.h"
#include "tests/support/arena.h"
#include "tests/support/games.h"

#define SIGN "·"
#define NAME "name\004"

/* Only texts with a context, which is where names are. */
static char *signed_language(const char *english) {
  const char *text = strchr(english, '\004');
  g_autofree char *translation = text ? g_strconcat(text + 1, SIGN, NULL) : NULL;
  return (char *)(text ? g_intern_string(translation) : english);
}

static void expect_no_problems(const JwProject *project) {
  g_autoptr(GArray) problems = jw_problems_new();
  jw_project_check(project, problems);
  JW_EACH (const JwProblem, problem, problems)
    if (problem->severity >= JW_WARNING)
      g_test_fail_printf("%s", problem->message);
}

/* A text that was a thing's name, and has not followed it, would no longer match. */
static void expect_no_old_name(const JwProject *project, const JwNode *node) {
  static const char *const ONLY_SHOWN[] = {"text", "speaker", NULL};
  for (int i = 0; i < jw_type_field_count(node->type); i++) {
    const char *field = node->type->fields[i].name, *text = jw_node_get(node, field);
    g_autofree char *name = g_strconcat(text ? text : "", SIGN, NULL);
    if (jw_project_find_owner(project, name) && !g_strv_contains(ONLY_SHOWN, field))
      g_test_fail_printf("%s still has “%s”", node->type_name, text);
  }
}

static void expect_translated(const JwProject *project) {
  JW_EACH_ASSET (asset, project) {
    bool stays = asset->kind == JW_ASSET_BEHAVIOUR || asset->kind == JW_ASSET_ACTION ||
                 asset->kind == JW_ASSET_GAME;
    if (asset->name && stays == (strstr(asset->name, SIGN) != NULL))
      g_test_fail_printf("“%s” is in the wrong language", asset->name);
    if (asset->logic)
      JW_EACH (const JwNode, node, asset->logic->nodes)
        expect_no_old_name(project, node);
  }
}

static void test_templates_still_play_to_their_ends(void) {
  g_autoptr(GArray) templates = jw_sample_templates();
  g_assert_cmpuint(templates->len, >, 0);
  JW_EACH (const JwSampleGame, template, templates) {
    g_autoptr(JwProject) game = jw_sample_read(template->path);
    expect_translated(game);
    expect_no_problems(game);
    g_autofree char *text = saved_text(game);
    g_autoptr(Play) play = play_new(strstr(text, "<game"));
    g_autoptr(JwVerdict) verdict =
        jw_verdict_new(game->play_throughs->pdata[0], play->pack, false, NULL);
    g_assert_true(jw_verdict_passes(verdict));
  }
}

static void test_a_piece_brings_what_its_behaviours_name(void) {
  g_autoptr(JwProject) set = jw_starter_open(), game = jw_project_new_game();
  expect_translated(set);
  g_assert_cmpint(jw_starter_add(game, JW_ASSET_TYPE, "Key" SIGN), !=, JW_NO_ID);
  g_autofree char *text = saved_text(game);
  expect_match(text, "*<sound name=\"Power Up" SIGN "\"*behaviour=\"Collectable\"*value=\"keys\"*"
                     "value=\"Power Up" SIGN "\"*");
  expect_no_problems(game);
}

static void test_examples_bring_their_props(void) {
  g_autoptr(JwProject) game = arena_new(ON_THE_FLOOR, false);
  const GArray *examples = jw_examples();
  JW_EACH (const JwExample, example, examples)
    if (example->words)
      arena_insert(game, example->asset->name);
  expect_no_problems(game);
  g_assert_nonnull(jw_project_find(game, JW_ASSET_SCREEN, "Game Over" SIGN));
  g_autoptr(JwProject) file = jw_example_file(jw_example_named("Spot Caves by Their Names"));
  expect_translated(file);
  JW_EACH_ASSET (asset, game)
    if (asset->logic)
      JW_EACH (const JwNode, node, asset->logic->nodes)
        expect_no_old_name(game, node);
}

static void test_a_name_that_would_not_do_stays(void) {
  static const char table[] = NAME "Rock\0Pierre\0" NAME "Stone\0Pierre\0" NAME "Sand\0Mud\0" NAME
                                   "Mud\0a|b\0" NAME "Ice\0Glace, eau\0" NAME "gem\0bijou\0";
  jw_language_use(NULL);
  jw_language_use_table(table, sizeof table);
  g_autoptr(JwProject) game =
      game_of("<sound name='Rock'/><sound name='Stone'/><sound name='Sand'/><sound name='Mud'/>"
              "<sound name='Ice'/><object-type name='Stone'/><room name='R' columns='1' rows='1'>"
              "<object name='gem_2' type='Stone' x='0' y='0'/></room>");
  jw_project_translate_names(game);
  g_autofree char *text = saved_text(game);
  expect_match(text, "*\"Pierre\"*\"Stone\"*\"Sand\"*\"Mud\"*\"Ice\"*<object-type name=\"Pierre\"*"
                     "\"bijou_2\" type=\"Pierre\"*");
  jw_language_use(signed_language);
}

static void test_built_in_names_show_translated(void) {
  g_assert_cmpstr(jw_name_words(JW_NAMES_KEY, "left-shift"), ==, "Left Shift" SIGN);
  g_assert_cmpstr(jw_name_words(JW_NAMES_PAD_BUTTON, "stick-up"), ==, "Stick Up" SIGN);
  g_assert_cmpstr(jw_name_words(JW_NAMES_KEY, "no such key"), ==, "no such key");
  g_assert_cmpstr(jw_name_words(JW_NAMES_ACTION, "jump"), ==, "jump" SIGN);
  g_assert_cmpstr(jw_name_words(JW_NAMES_ACTION, "fire"), ==, "fire");
  g_assert_cmpstr(jw_name_words(JW_NAMES_BEHAVIOUR, "Door"), ==, "Door" SIGN " (Door)");
  g_assert_cmpstr(jw_name_words(JW_NAMES_SOUND, "Door"), ==, "Door");
}

static void test_a_table_that_is_cut_short_is_ignored(void) {
  static const char table[] = "one\0un\0two\0deux\0";
  jw_language_use(NULL);
  jw_language_use_table("", 1);
  for (size_t size = 0; size < sizeof table; size++) {
    jw_language_use_table(table, size);
    g_assert_cmpstr(jw_translate("one"), ==, "one");
  }
  jw_language_use_table(table, sizeof table);
  g_assert_cmpstr(jw_translate("two"), ==, "deux");
  g_assert_cmpstr(jw_translate("un"), ==, "un");
  jw_language_use(signed_language);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  jw_language_use(signed_language);
  ADD_TEST("translate", templates_still_play_to_their_ends);
  ADD_TEST("translate", a_piece_brings_what_its_behaviours_name);
  ADD_TEST("translate", examples_bring_their_props);
  ADD_TEST("translate", a_name_that_would_not_do_stays);
  ADD_TEST("translate", built_in_names_show_translated);
  ADD_TEST("translate", a_table_that_is_cut_short_is_ignored);
  return g_test_run();
}
