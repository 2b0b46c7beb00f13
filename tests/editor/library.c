/* Copying a behaviour into a game, what one needs, and what its fields may hold. */
#include "editor/project/library.h"
#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/check.h"
#include "editor/project/fix.h"
#include "editor/project/rename.h"
#include "editor/project/subgraphs.h"
#include "editor/project/variables.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

#define ROOM "<room name='R' columns='1' rows='1'><object name='it' type='T'/></room>"
#define TYPE(uses) "<object-type name='T'>" uses "</object-type>" ROOM
#define USE(name) "<use behaviour='" name "'/>"
#define SCORE(extras) "<logic><variable name='score' " extras "/></logic>"

/* Wind calls Gust, which calls Puff, which adds to the score. */
#define PUFF(by, at)                                                   \
  "<subgraph name='Puff'><logic><node id='1' type='flow-in' " at "/>"  \
  "<node id='2' type='change-variable' variable='score' by='" by "'/>" \
  "<wire from='1.next' to='2.run'/></logic></subgraph>"
#define CALLS(start, subgraph)                                                            \
  "<node id='1' type='" start "'/><node id='2' type='subgraph' subgraph='" subgraph "'/>" \
  "<wire from='1.next' to='2.run'/></logic>"
#define GUST "<subgraph name='Gust'><logic>" CALLS("flow-in", "Puff") "</subgraph>"
#define WIND                                                                        \
  "<behaviour name='Wind'><logic><variable name='noise' type='text' names='sound' " \
  "value='Hiss'/>" CALLS("always", "Gust") "</behaviour>"
#define WIND_FILE \
  SCORE("") "<action name='blow' keys='b'/><sound name='Hiss' pitch='300'/>" GUST PUFF("2", "") WIND

static const char *names_of(const JwProject *project, JwAssetKind kind) {
  g_autoptr(GString) names = g_string_new(NULL);
  JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
    g_string_append_printf(names, "%s%s", names->len ? "," : "", asset->name);
  return g_intern_string(names->str);
}

static const char *uses_of(const JwProject *project) {
  g_autoptr(GString) names = g_string_new(NULL);
  JW_EACH (const JwAttachment, use,
           jw_project_type(project, id_of(project, JW_ASSET_TYPE, "T"))->uses)
    g_string_append_printf(names, "%s%s", names->len ? "," : "", use->behaviour);
  return g_intern_string(names->str);
}

static void expect_after_a_frame(const JwProject *project, const char *watched, const char *row) {
  g_autoptr(Play) play = play_frames(play_saved(project), 1, 0);
  expect_play(play, watched, row);
}

static void test_a_copy_shares_what_is_alike_and_renames_the_rest(void) {
  static const struct {
    const char *has, *subgraphs, *sounds, *actions, *watched, *row;
  } rows[] = {
      {"", "Puff,Gust", "Hiss", "blow", "game:score,it:Wind.noise", "2,Hiss"},
      {SCORE("value='5'") PUFF("2", "at='40,40'") GUST "<sound name='Hiss' pitch='300'/>",
       "Puff,Gust", "Hiss", "blow", "game:score,it:Wind.noise", "7,Hiss"},
      /* The game's Gust reads just the same, but calls a different Puff. */
      {SCORE("") PUFF("9", "") GUST, "Puff,Gust,Puff 2,Gust 2", "Hiss", "blow", "game:score", "2"},
      {SCORE("type='text' value='high'"), "Puff,Gust", "Hiss", "blow", "game:score,game:score 2",
       "high,2"},
      {"<sound name='Hiss' pitch='900'/><action name='BLOW' keys='x'/>", "Puff,Gust", "Hiss,Hiss 2",
       "BLOW", "it:Wind.noise", "Hiss 2"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strconcat(rows[i].has, TYPE(USE("Wind")), NULL);
    g_autoptr(JwProject) game = game_of(text), before = jw_project_copy(game);
    g_autoptr(JwProject) file = game_of(WIND_FILE TYPE(""));
    jw_library_import(game, file);
    g_assert_cmpstr(names_of(game, JW_ASSET_SUBGRAPH), ==, rows[i].subgraphs);
    g_assert_cmpstr(names_of(game, JW_ASSET_SOUND), ==, rows[i].sounds);
    g_assert_cmpstr(names_of(game, JW_ASSET_ACTION), ==, rows[i].actions);
    expect_after_a_frame(game, rows[i].watched, rows[i].row);
    JW_EACH_ASSET (asset, before)
      g_assert_true(asset->kind == JW_ASSET_GAME || jw_project_asset(game, asset->id) == asset);
  }
}

static void test_attaching_is_one_step_that_brings_all_it_needs(void) {
  g_autoptr(JwProject) plain = game_of(TYPE(""));
  g_autoptr(JwDocument) document = jw_document_new(plain, NULL);
  expect_done(jw_project_add_use(jw_document_edit(document), id_of(plain, JW_ASSET_TYPE, "T"),
                                 "Double Jump"));
  jw_document_commit(document, "Attach");
  const JwProject *game = jw_document_project(document);
  g_assert_cmpstr(uses_of(game), ==, "Platformer,Double Jump");
  g_assert_cmpuint(jw_document_problems(document)->len, ==, 0);
  g_autoptr(JwProject) again = reopened(game);
  expect_saved_alike(again, game);
  jw_document_undo(document);
  expect_saved_alike(jw_document_project(document), plain);
  jw_document_redo(document);
  expect_saved_alike(jw_document_project(document), again);
}

static void test_the_games_own_is_never_replaced(void) {
  g_autoptr(JwProject) game = game_of("<behaviour name='Lift'/>" TYPE(USE("Lift")));
  g_autoptr(JwProject) before = jw_project_copy(game);
  jw_project_fetch_behaviours(game);
  jw_library_copy(game, "Lift");
  expect_saved_alike(game, before);
}

#define NEEDY                                                                              \
  "<behaviour name='A'/><behaviour name='B' needs='A'/><behaviour name='C' needs='B, D'/>" \
  "<behaviour name='D' needs='C'/>"

static void test_needs_are_followed_through_others_and_round_circles(void) {
  g_autoptr(JwProject) game = game_of(NEEDY TYPE(""));
  int type = id_of(game, JW_ASSET_TYPE, "T");
  expect_done(jw_project_add_use(game, type, "C"));
  g_assert_cmpstr(uses_of(game), ==, "A,B,D,C");
  g_assert_cmpstr(jw_type_needs(game, jw_project_type(game, type), "A"), ==, "B");
  g_assert_null(jw_type_needs(game, jw_project_type(game, type), "D"));
}

static void test_a_problem_offers_to_bring_what_is_lacking(void) {
  static const char *const rows[][3] = {
      {NEEDY TYPE(USE("B")), "The behaviour “B” needs “A”, which “T” lacks.*", "A,B"},
      {TYPE(USE("Dash") USE("Lift")), "There is no behaviour “Dash”. Add the built-in one*", NULL},
      {"<behaviour name='Mine' needs='Lift'/>" TYPE(USE("Mine")), "*needs “Lift”*", "Lift,Mine"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) game = game_of(rows[i][0]);
    g_autoptr(GArray) before = jw_problems_new(), after = jw_problems_new();
    jw_project_check(game, before);
    expect_match(g_array_index(before, JwProblem, 0).message, rows[i][1]);
    JW_EACH (const JwProblem, problem, before)
      jw_project_fix(game, &problem->place);
    jw_project_check(game, after);
    g_assert_cmpuint(after->len, ==, 0);
    if (rows[i][2])
      g_assert_cmpstr(uses_of(game), ==, rows[i][2]);
  }
}

static void test_renaming_is_followed_by_what_needs_it(void) {
  g_autoptr(JwProject) game = game_in_file("formats/format-1-behaviours.jumpwire");
  int drift = id_of(game, JW_ASSET_BEHAVIOUR, "Drift");
  expect_refusal(jw_project_rename(game, drift, "Up, up"), "“Hurry” needs this behaviour*");
  expect_done(jw_project_rename(game, drift, "Float"));
  expect_done(jw_project_rename_variable(game, drift, "speed", "pace"));
  g_assert_cmpstr(jw_project_find(game, JW_ASSET_BEHAVIOUR, "Hurry")->needs[0], ==, "Float");
  expect_after_a_frame(game, "cloud.x,cloud:Float.pace", "2,3");
}

static void test_a_field_holds_only_one_of_its_choices(void) {
#define LOOKS(value)                                                                        \
  "<behaviour name='B'><logic><variable name='look' choices=' calm | wild||calm'/></logic>" \
  "</behaviour>" TYPE("<use behaviour='B'><set variable='look' value='" value "'/></use>")
  expect_match(play_problems(LOOKS("odd")), "*“odd”, which is not one of its choices*calm, wild.*");
  g_autoptr(JwProject) game = game_of(LOOKS("WILD"));
  int behaviour = id_of(game, JW_ASSET_BEHAVIOUR, "B");
  expect_after_a_frame(game, "it:B.look", "wild");
  int object = object_at(first_room(game), 0)->id;
  expect_refusal(jw_holder_set_value(game, object, "B.look", "odd"), "*not one of its choices*");
  expect_done(jw_holder_set_value(game, object, "B.look", "calm"));
  jw_project_set_variable_choices(game, behaviour, "look", "still|wild");
  expect_after_a_frame(game, "it:B.look", "wild");
  jw_project_set_variable_choices(game, behaviour, "look", "still|stormy");
  expect_after_a_frame(game, "it:B.look", "still");
}

static void test_a_named_variable_is_found_in_play_and_follows_a_renaming(void) {
#define COUNTS(name)                                                                             \
  "<logic><variable name='score' value='4'/><variable name='twin'/><variable name='word' "       \
  "type='text'/></logic>"                                                                        \
  "<object-type name='T'>[[1 always; 2 change-named-variable by=3 name=" name ";"                \
  "3 set-named-variable name=twin; 4 get-named-variable name=score; 1.next>2.run; 2.next>3.run;" \
  "4.value>3.value]]</object-type>" ROOM
  g_autoptr(Play) play = play_frames(play_new(COUNTS("score")), 2, 0);
  expect_play(play, "game:score,game:twin", "10,10");
  g_autoptr(JwProject) game = jw_project_copy(play->project);
  expect_done(jw_project_rename_variable(game, jw_project_game(game)->id, "score", "points"));
  expect_after_a_frame(game, "game:points,game:twin", "7,7");

  g_autoptr(Play) text = play_frames(play_new(COUNTS("word")), 2, 0);
  expect_play(text, "game:score,game:word", "4,");
  expect_warning(text, "*found no variable “word”*");
}

static void test_its_own_subgraphs_are_duplicated_and_deleted_with_it(void) {
  g_autoptr(JwProject) game = game_of(WIND_FILE TYPE(USE("Wind")));
  int wind = id_of(game, JW_ASSET_BEHAVIOUR, "Wind");
  jw_project_duplicate_asset(game, wind);
  g_assert_cmpstr(names_of(game, JW_ASSET_SUBGRAPH), ==, "Gust,Gust 2,Puff,Puff 2");
  JwAsset *puff = jw_project_edit_asset(game, id_of(game, JW_ASSET_SUBGRAPH, "Puff 2"));
  jw_node_set(jw_graph_node(puff->logic, 2), "by", "10");
  expect_done(jw_project_add_use(game, id_of(game, JW_ASSET_TYPE, "T"), "Wind 2"));
  expect_after_a_frame(game, "game:score", "12");
  expect_done(jw_project_remove_asset(game, wind));
  g_assert_cmpstr(names_of(game, JW_ASSET_SUBGRAPH), ==, "Gust 2,Puff 2");

  g_autoptr(JwProject) shared = game_of(WIND_FILE TYPE("<logic>" CALLS("always", "Puff")));
  g_autoptr(GHashTable) hosts = jw_subgraph_hosts(shared);
  g_assert_cmpuint(g_hash_table_size(hosts), ==, 1);
  expect_done(jw_project_remove_asset(shared, id_of(shared, JW_ASSET_BEHAVIOUR, "Wind")));
  g_assert_cmpstr(names_of(shared, JW_ASSET_SUBGRAPH), ==, "Puff");
}

static void test_only_a_behaviours_subgraph_may_send_what_nothing_hears(void) {
#define SENDS \
  "<subgraph name='S'>[[1 always; 2 send-to-object message=hi; 1.next>2.run]]</subgraph>"
#define HAS_S "[[1 subgraph subgraph=S]]"
  g_assert_cmpstr(play_problems(SENDS "<behaviour name='B'>" HAS_S "</behaviour>" TYPE("")), ==,
                  "");
  expect_match(play_problems(SENDS "<behaviour name='B'>" HAS_S "</behaviour>" TYPE(HAS_S)),
               "*“hi”*");
}

static void test_shared_logic_takes_a_name_as_its_user_does(void) {
#define COUNTS_WAY "1 always; 2 change-variable variable=way; 1.next>2.run"
#define WAY_IS_TEXT "[[way:text=up]]<subgraph name='S'>[[" COUNTS_WAY "]]</subgraph>"
  g_assert_cmpstr(play_problems(WAY_IS_TEXT TYPE("[[way=0; 1 subgraph subgraph=S]]")), ==, "");
  expect_match(play_problems(WAY_IS_TEXT TYPE(HAS_S)), "Change Variable (node 2)*“way”*");
  g_assert_cmpstr(play_problems("[[way:text=up]]<behaviour name='B'>[[" COUNTS_WAY
                                "]]</behaviour>" TYPE(USE("B") "[[way=0]]")),
                  ==, "");
}

static void test_a_coin_needs_somebody_to_be_the_player(void) {
#define HUNT(hero, coin, flag)                                                    \
  "<object-type name='Hero'>" hero "</object-type><object-type name='Coin'>" coin \
  "</object-type><room name='R' columns='1' rows='1'><object type='Hero' " flag   \
  "/><object type='Coin'/></room>"
  expect_match(play_problems(HUNT("", USE("Collectable"), "")),
               "The behaviour “Collectable” of “Coin” looks for a player, and no object is one.*");
  g_assert_cmpstr(play_problems(HUNT("", USE("Collectable"), "player='yes'")), ==, "");
  g_assert_cmpstr(play_problems(HUNT(USE("Platformer"), USE("Collectable"), "")), ==, "");
  g_assert_cmpstr(play_problems(HUNT(USE("Camera"), "", "")), ==, "");
  g_assert_cmpstr(play_problems(HUNT("[[1 initialise; 2 set-flag flag=player; 1.next>2.run]]",
                                     USE("Collectable"), "")),
                  ==, "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("library", a_copy_shares_what_is_alike_and_renames_the_rest);
  ADD_TEST("library", attaching_is_one_step_that_brings_all_it_needs);
  ADD_TEST("library", the_games_own_is_never_replaced);
  ADD_TEST("library", needs_are_followed_through_others_and_round_circles);
  ADD_TEST("library", a_problem_offers_to_bring_what_is_lacking);
  ADD_TEST("library", renaming_is_followed_by_what_needs_it);
  ADD_TEST("library", a_field_holds_only_one_of_its_choices);
  ADD_TEST("library", a_named_variable_is_found_in_play_and_follows_a_renaming);
  ADD_TEST("library", its_own_subgraphs_are_duplicated_and_deleted_with_it);
  ADD_TEST("library", only_a_behaviours_subgraph_may_send_what_nothing_hears);
  ADD_TEST("library", shared_logic_takes_a_name_as_its_user_does);
  ADD_TEST("library", a_coin_needs_somebody_to_be_the_player);
  return g_test_run();
}
