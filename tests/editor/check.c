/* A beginner's slips: each is one problem, which leads to its place and may offer a mend. */
#include "editor/project/check.h"
#include "editor/project/assets.h"
#include "editor/project/fix.h"
#include "editor/project/room.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/play.h"
#include "tests/support/sketch.h"

/* The object is 10 px square, and the one cell that is painted is from (10, 20) to (20, 30). */
static JwProject *game_with(const char *logic, const char *faces, const char *placing) {
  g_autofree char *elements =
      g_strdup_printf("<tile id='1' collision='%s'/><object-type name='T'/>"
                      "<room name='R' columns='3' rows='3'><layer>0 0 0 0 0 0 0 1 0</layer>"
                      "<object name='it' type='T' %s/></room>",
                      faces, placing);
  JwProject *project = game_of(elements);
  JwObjectType *type = jw_project_edit_type(project, id_of(project, JW_ASSET_TYPE, "T"));
  jw_graph_free(type->logic);
  type->logic = sketch(logic);
  return project;
}

/* Only an error stops the game from playing. */
static JwPlace the_problem(const JwProject *project, JwSeverity severity, const char *pattern) {
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(GArray) programs = jw_project_compile(project, problems);
  g_assert_cmpint(programs != NULL, ==, severity < JW_ERROR);
  return only_problem(problems, severity, pattern)->place;
}

static void test_a_slip_in_logic_leads_to_its_node(void) {
  static const char *const rows[][2] = {
      {"1 always; 7 move-object x=1", "*never runs*"},
      {"1 always; 7 move-object; 1.next>7.run", "*moves nothing*"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) project = game_with(rows[i][0], "none", "");
    JwPlace place = the_problem(project, JW_SLIP, rows[i][1]);
    g_assert_true(place.asset == id_of(project, JW_ASSET_TYPE, "T") && place.item == 7);
  }
}

static void test_an_object_in_a_wall_leads_to_the_cell(void) {
  static const struct {
    const char *faces, *placing;
    bool is_slip;
  } rows[] = {
      {"all", "x='0.000001' y='20'", true},
      {"all", "x='19.999999' y='20'", true},
      {"all", "x='10' y='10.000001'", true},
      {"all", "x='10' y='29.999999'", true},
      {"all", "x='0' y='20'", false},
      {"all", "x='20' y='20'", false},
      {"all", "x='10' y='10'", false},
      {"all", "x='10' y='30'", false},
      {"all", "x='-1000000000000' y='1000000000000'", false},
      {"left right", "x='10' y='20'", true},
      {"top bottom", "x='10' y='20'", true},
      {"top", "x='10' y='20'", false},
      {"top left", "x='10' y='20'", false},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) project = game_with("", rows[i].faces, rows[i].placing);
    expect_no_problem(project);
    JwPlacedObject *object = object_at(first_room(project), 0);
    object->collides_with_tiles = true;
    if (rows[i].is_slip) {
      JwPlace place = the_problem(project, JW_SLIP, "“it” starts inside a wall*");
      g_assert_true(place.asset == first_room(project)->asset.id && place.item == object->id);
      g_assert_true(place.has_cell && place.column == 1 && place.row == 2);
      jw_room_layer(first_room(project), 0)->solid = false;
    }
    expect_no_problem(project);
  }
}

static void test_a_collided_flow_needs_an_object_that_collides(void) {
  g_autoptr(JwProject) unwired = game_with("1 collided", "none", "");
  expect_no_problem(unwired);
  g_autoptr(JwProject) project =
      game_with("1 collided; 2 move-object x=0; 1.next>2.run", "none", "");
  JwPlace place = the_problem(project, JW_SLIP, "“it” does not collide*Collided flow*");
  jw_project_fix(project, &place);
  g_assert_true(object_at(first_room(project), 0)->collides_with_tiles);
  expect_no_problem(project);
}

static void test_an_error_is_mended_and_blames_nothing_after_it(void) {
  static const char *const rows[][2] = {
      {"1 get-variable variable=lives", "*unknown variable “lives”*"},
      {"1 always; 2 move-object x=0; 3 always; 1.next>2.run; 3.next>9.run", "*no node 9*"},
      {"1 not; 2 not; 1.result>2.a; 2.result>1.a", "*circle*"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) project = game_with(rows[i][0], "none", "");
    JwPlace place = the_problem(project, JW_ERROR, rows[i][1]);
    jw_project_fix(project, &place);
    expect_no_problem(project);
  }
  g_autoptr(JwProject) project = game_with("1 allways; 2 move-object x=0; 1.next>2.run", "", "");
  the_problem(project, JW_ERROR, "*Did you mean “always”?");
}

static void test_an_objects_unknown_variable_is_added_to_its_type(void) {
  g_autoptr(JwProject) project = game_with("", "none", "");
  set_own_number(object_at(first_room(project), 0), "lives", JW_ONE);
  JwPlace place = the_problem(project, JW_ERROR, "The object “it” uses*“lives”*");
  jw_project_fix(project, &place);
  g_assert_cmpuint(object_at(first_room(project), 0)->values->len, ==, 1);
  expect_no_problem(project);
}

static void test_a_fault_in_a_part_leads_to_it(void) {
  g_autoptr(JwProject) project = parts_game_with("rate='12'", "rate='fast'");
  JwPlace place = the_problem(project, JW_ERROR, "The animation “fly”*");
  g_assert_cmpint(place.asset, ==, id_of(project, JW_ASSET_SPRITE, "Bat"));
  g_assert_cmpint(place.part, ==, part_id(project, JW_PART_ANIMATION, "fly"));
}

static void test_a_holders_unknown_variable_is_added_to_its_owner(void) {
  static const char *const rows[][2] = {{"variable='noise'", "variable='odd'"},
                                        {"variable='sign'", "variable='odd'"},
                                        {"variable='friend'", "variable='odd'"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) project = parts_game_with(rows[i][0], rows[i][1]);
    JwPlace place = the_problem(project, JW_ERROR, "*unknown variable “odd”*");
    jw_project_fix(project, &place);
    expect_no_problem(project);
  }
}

static void test_what_is_deleted_is_missed_and_the_game_still_opens(void) {
  static const struct {
    JwAssetKind kind;
    const char *name, *problem;
  } rows[] = {
      {JW_ASSET_SPRITE, "Bat", "*The tile “Pond” names the unknown sprite “Bat”*"},
      {JW_ASSET_SOUND, "Tune", "*unknown sound “Tune”*"},
      {JW_ASSET_ACTION, "fire", "*unknown action “fire”*"},
      {JW_ASSET_SCREEN, "Play", "*The game names the unknown screen “Play”*"},
      {JW_ASSET_BEHAVIOUR, "Count", "*behaviour “Count”*"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) project = parts_game(NULL);
    expect_done(jw_project_remove_asset(project, id_of(project, rows[i].kind, rows[i].name)));
    g_autoptr(JwProject) opened = reopened(project);
    g_autoptr(GArray) problems = jw_problems_new();
    jw_project_check(opened, problems);
    g_autoptr(GString) all = g_string_new(NULL);
    JW_EACH (const JwProblem, problem, problems)
      g_string_append(all, problem->message);
    expect_match(all->str, rows[i].problem);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("check", a_slip_in_logic_leads_to_its_node);
  ADD_TEST("check", an_object_in_a_wall_leads_to_the_cell);
  ADD_TEST("check", a_collided_flow_needs_an_object_that_collides);
  ADD_TEST("check", an_error_is_mended_and_blames_nothing_after_it);
  ADD_TEST("check", an_objects_unknown_variable_is_added_to_its_type);
  ADD_TEST("check", a_fault_in_a_part_leads_to_it);
  ADD_TEST("check", a_holders_unknown_variable_is_added_to_its_owner);
  ADD_TEST("check", what_is_deleted_is_missed_and_the_game_still_opens);
  return g_test_run();
}
