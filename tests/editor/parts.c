/* Settings, the parts that hold them, locations and the names that can be picked. */
#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/room.h"
#include "editor/project/scope.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

static void test_every_form_is_complete(void) {
  /* The reader takes these itself, so a setting of the same name would be written twice. */
  static const char *const reserved[JW_PART_KIND_COUNT] = {
      [JW_PART_GAME] = "format title width height fps tile-size background icon",
      [JW_PART_TILE] = "id collision colour",
      [JW_PART_TYPE] = "colour",
      [JW_PART_OBJECT] = "type x y collide-tiles",
      [JW_PART_ROOM] = "columns rows",
      [JW_PART_SCREEN] = "columns rows",
      [JW_PART_BRUSH] = "columns rows",
      [JW_PART_LAYER] = "solid",
      [JW_PART_MAP] = "start",
      [JW_PART_LOCATION] = "room x y",
  };
  for (int kind = 0; kind < JW_PART_KIND_COUNT; kind++) {
    const JwForm *form = jw_form(kind);
    g_assert_true(form->element && form->label && form->plural && form->help && form->children);
    g_auto(GStrv) taken = g_strsplit(reserved[kind] ? reserved[kind] : "", " ", -1);
    JW_EACH_SETTING (setting, form) {
      g_test_message("%s %s", form->element, setting->attribute);
      g_assert_true(jw_form_setting(form, setting->attribute) == setting);
      g_assert_cmpstr(setting->attribute, !=, "name");
      g_assert_false(g_strv_contains((const char *const *)taken, setting->attribute));
      expect_match(setting->help, "?*.");
      gint64 choices = 0;
      while (setting->choices && setting->choices[choices].name)
        choices++;
      g_assert_cmpint(choices, ==,
                      setting->shape.kind == JW_SETTING_CHOICE ? setting->shape.most + 1 : 0);
      g_autofree char *fallback = jw_setting_default(setting), *standard = NULL;
      expect_done(jw_setting_read(setting, fallback, &standard, NULL));
      g_assert_cmpstr(standard, ==, fallback);
      g_auto(GStrv) words = g_strsplit_set(setting->only_for ? setting->only_for : "", "= ", -1);
      for (int i = 1; words[0] && words[i] && !g_str_equal(words[0], "holds"); i++)
        expect_done(jw_setting_read(jw_form_setting(form, words[0]), words[i], NULL, NULL));
    }
  }
}

static void test_a_setting_is_read_as_people_type_it(void) {
  static const struct {
    JwPartKind kind;
    const char *attribute, *typed, *kept, *refusal;
  } rows[] = {
      {JW_PART_ANIMATION, "rate", " 0,5 ", "0.5"},
      {JW_PART_ANIMATION, "rate", "8.0"},
      {JW_PART_ANIMATION, "rate", ""},
      {JW_PART_ANIMATION, "rate", "1000", "1000"},
      {JW_PART_ANIMATION, "rate", "1000.000001", NULL, "*must be a number from 0 to 1000."},
      {JW_PART_ANIMATION, "rate", "fast", NULL, "“fast” is not a number*"},
      {JW_PART_ANIMATION, "loop", "No", "false"},
      {JW_PART_ANIMATION, "loop", "maybe", NULL, "*true or false."},
      {JW_PART_ANIMATION, "frames", "1,2, 3;\n04,", "1 2 3 4"},
      {JW_PART_ANIMATION, "frames", "1 0", NULL, "*holds “0”*from 1 to*"},
      {JW_PART_CUE, "step", "2.5", NULL, "*whole number from 1 to 1000000."},
      {JW_PART_PATH, "mode", "ONCE", "once"},
      {JW_PART_PATH, "mode", "goes back", "back-and-forth"},
      {JW_PART_PATH, "mode", "twice", NULL, "*Use one of: loop, back-and-forth, once."},
      {JW_PART_TILE, "tags", " deep end,,Ice ,", "deep end, Ice"},
      {JW_PART_TILE, "sprite", " a, b ", "a, b"},
      {JW_PART_ACTION, "keys", "A Space|enter", "a, space, enter"},
      {JW_PART_INSTRUMENT, "colour", "F80", "#ff8800"},
      {JW_PART_INSTRUMENT, "colour", "#10203040", "#10203040"},
      {JW_PART_INSTRUMENT, "colour", "#FFFFFFFF"},
      {JW_PART_INSTRUMENT, "colour", "red", NULL, "*not a colour*"},
      {JW_PART_INSTRUMENT, "action", "", ""},
      {JW_PART_INSTRUMENT, "action", "jump"},
  };
  FOR_EACH_ROW (i, rows) {
    JwPart *part = jw_part_new(rows[i].kind, 1);
    expect_refusal(jw_part_set(part, rows[i].attribute, rows[i].typed),
                   rows[i].refusal ? rows[i].refusal : "(done)");
    g_assert_cmpstr(jw_part_get(part, rows[i].attribute), ==, rows[i].kept);
    jw_part_unref(part);
  }
}

static void test_a_setting_applies_only_to_its_kinds(void) {
  JwPart *part = jw_part_new(JW_PART_INSTRUMENT, 1);
  const JwSetting *text = jw_form_setting(part->form, "text");
  g_assert_true(jw_part_applies(part, text));
  expect_done(jw_part_set(part, "kind", "bar"));
  g_assert_false(jw_part_applies(part, text));
  jw_part_unref(part);
}

static void expect_children(const JwProject *project, int id, const char *expected) {
  g_autoptr(GString) names = g_string_new(NULL);
  JW_EACH_POINTER (const JwPart, child, jw_project_part(project, id)->children)
    g_string_append_printf(names, "%s%s", names->len ? "," : "", child->name);
  g_assert_cmpstr(names->str, ==, expected);
}

static void test_children_are_kept_kind_by_kind(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  int yard = id_of(project, JW_ASSET_ROOM, "Yard");
  int marker = jw_project_add_part(project, yard, JW_PART_MARKER);
  jw_project_duplicate_part(project, marker);
  expect_children(project, yard, "Gate,Marker,Marker 2,Round");
  jw_project_move_part(project, marker, 5);
  expect_children(project, yard, "Gate,Marker 2,Marker,Round");
  jw_project_move_part(project, marker, -1);
  jw_project_move_part(project, part_id(project, JW_PART_PATH, "Round"), -1);
  expect_children(project, yard, "Gate,Marker,Marker 2,Round");
  jw_project_remove_part(project, marker);
  expect_children(project, yard, "Gate,Marker 2,Round");
  g_assert_null(jw_project_part(project, marker));
}

static bool edit_in_a_copy(const JwPartSite *site, gpointer project) {
  g_autoptr(JwProject) copy = jw_project_copy(project);
  int id = site->part->id;
  g_assert_true(jw_project_part(project, id) == site->part);
  const JwPart *own = jw_project_edit_part(copy, id);
  g_assert_true(own != site->part && own == jw_project_part(copy, id));
  g_assert_true(jw_project_part(project, id) == site->part);
  return true;
}

static void test_each_part_has_its_own_id_and_is_copied_to_be_edited(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  for (int kind = 0; kind < JW_ASSET_GAME; kind++)
    jw_project_duplicate_asset(project, ((JwAsset *)project->assets[kind]->pdata[0])->id);
  jw_project_duplicate_part(project, part_id(project, JW_PART_PATH, "Round"));
  JwRoom *edited = jw_project_edit_room(project, first_room(project)->asset.id);
  jw_room_add_copy(edited, jw_room_object(edited, part_id(project, JW_PART_OBJECT, "pup")));
  jw_project_walk(project, edit_in_a_copy, project);
}

static void test_there_is_one_game_and_always_a_location(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  int game = jw_project_game(project)->id;
  g_assert_cmpint(jw_project_add_asset(project, JW_ASSET_GAME), ==, JW_NO_ID);
  g_assert_cmpint(jw_project_duplicate_asset(project, game), ==, JW_NO_ID);
  expect_refusal(jw_project_remove_asset(project, game), "*cannot be deleted*");
  expect_done(jw_project_remove_location(project, jw_project_start(project)->id));
  g_assert_cmpstr(jw_project_start(project)->name, ==, "Far Yard");
  expect_refusal(jw_project_remove_location(project, jw_project_start(project)->id),
                 "*needs a location*");
}

static void test_markers_and_paths_move_with_the_cells(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  expect_done(jw_project_resize_room(project, first_room(project)->asset.id, 6, 3, 2, -1));
  g_autofree char *text = saved_text(project);
  expect_match(text, "*\"Gate\" x=\"40\"/>*<point x=\"16\" y=\"-4\"/>*<point x=\"32\" y=\"-4\"*");
  jw_project_set_tile_size(project, 4);
  g_autofree char *halved = saved_text(project);
  expect_match(halved, "*\"Gate\" x=\"20\"/>*<point x=\"8\" y=\"-2\"/>*<point x=\"16\" y=\"-2\"*");
}

static void test_a_screen_covers_the_display_and_loses_no_cell(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  int play = id_of(project, JW_ASSET_SCREEN, "Play");
  project->width = 41;
  jw_project_settle(project);
  expect_cells(jw_room_layer(jw_project_room(project, play), 0), "000100 000000");
  project->width = project->height = 8;
  jw_project_settle(project);
  expect_cells(jw_room_layer(jw_project_room(project, play), 0), "0001");
}

static void test_a_sprites_frame_is_the_hitbox(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  JwBox box = jw_placed_hitbox(project, object_at(first_room(project), 1));
  g_assert_true(box.x == number("20") && box.width == number("4") && box.height == number("4"));
}

static void test_an_object_starts_as_its_type_sets_a_behaviour(void) {
  g_autoptr(JwProject) project = parts_game(NULL);
  int pup = part_id(project, JW_PART_OBJECT, "pup");
  g_autoptr(GArray) variables = jw_holder_variables(project, pup);
  g_assert_cmpint(jw_variables_find(variables, "Count.step")->value, ==, number("2"));
  g_assert_cmpstr(jw_variables_find(variables, "Count.noise")->text, ==, "Tune");
  expect_refusal(jw_holder_set_value(project, pup, "Count.step", "far"), "“far” is not a number*");
  expect_done(jw_holder_set_value(project, pup, "seen", "3"));

  const JwObjectType *bat = jw_project_type(project, id_of(project, JW_ASSET_TYPE, "Bat"));
  expect_refusal(jw_project_add_use(project, bat->asset.id, "Count"), "*already*");
  jw_project_remove_use(project, jw_type_use(bat, "Count")->id);
  const GArray *values = jw_holder_values(project, pup);
  g_assert_true(values->len == 1 && jw_variables_find(values, "seen"));
}

static void expect_names(const GPtrArray *names, const char *expected) {
  g_autoptr(GString) joined = g_string_new(NULL);
  JW_EACH_POINTER (const char, name, names)
    g_string_append_printf(joined, "%s%s", joined->len ? "," : "", name);
  expect_match(joined->str, expected);
}

static void test_the_scope_offers_every_kind_of_name(void) {
  static const char *const expected[JW_NAMES_COUNT] = {
      [JW_NAMES_TYPE] = "Bat",
      [JW_NAMES_ROOM] = "Yard",
      [JW_NAMES_LOCATION] = "Start,Far Yard",
      [JW_NAMES_SCREEN] = "Play",
      [JW_NAMES_OWNER] = "Bat,Yard,Play",
      [JW_NAMES_SPRITE] = "Bat,Owl",
      [JW_NAMES_ANIMATION] = "fly,rest,hoot",
      [JW_NAMES_SOUND] = "Tick,Tune",
      [JW_NAMES_TILE] = "Pond",
      [JW_NAMES_BRUSH] = "Pair",
      [JW_NAMES_LAYER] = "Ground",
      [JW_NAMES_MARKER] = "Gate",
      [JW_NAMES_PATH] = "Round",
      [JW_NAMES_OBJECT] = "bat,pup",
      [JW_NAMES_INSTRUMENT] = "Label,Score",
      [JW_NAMES_ACTION] = "left,right,up,down,jump,fire",
      [JW_NAMES_KEY] = "a,b,*,space,*",
      [JW_NAMES_PAD_BUTTON] = "a,b,*,start,*",
      [JW_NAMES_SUBGRAPH] = "Spare",
      [JW_NAMES_BEHAVIOUR] = "Count",
      [JW_NAMES_SHOWN_VARIABLE] = "score,*,bag,page",
      [JW_NAMES_MESSAGE] = "",
      [JW_NAMES_TAG] = "water,deep end",
      [JW_NAMES_OVERLAP_LAYER] = "enemies",
      [JW_NAMES_EVENT] = "flap,turn",
  };
  g_autoptr(JwProject) project = parts_game_with(
      "</sprite>",
      "</sprite><sprite name='Owl'><animation name='fly'/><animation name='hoot'/></sprite>");
  g_autoptr(JwProjectScope) whole = jw_project_scope_new(project);
  for (int kind = JW_NAMES_TYPE; kind < JW_NAMES_COUNT; kind++)
    expect_names(jw_project_scope_names(whole, kind), expected[kind]);
  int bat = id_of(project, JW_ASSET_TYPE, "Bat");
  g_autoptr(GPtrArray) own = jw_project_scope_names_at(whole, bat, JW_NAMES_ANIMATION);
  expect_names(own, "fly,rest");

  const JwScope *scope = jw_project_scope_for(whole, bat);
  g_assert_nonnull(jw_variables_find(scope->game_variables, "score"));
  g_assert_null(jw_project_scope_for(whole, jw_project_game(project)->id)->game_variables);
  g_assert_nonnull(jw_variables_find(scope->variables_of(scope, "Bat"), "Count.total"));
  g_assert_nonnull(jw_variables_find(scope->variables_of(scope, "Yard"), "sign"));
  g_assert_null(scope->variables_of(scope, "Count"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("parts", every_form_is_complete);
  ADD_TEST("parts", a_setting_is_read_as_people_type_it);
  ADD_TEST("parts", a_setting_applies_only_to_its_kinds);
  ADD_TEST("parts", children_are_kept_kind_by_kind);
  ADD_TEST("parts", each_part_has_its_own_id_and_is_copied_to_be_edited);
  ADD_TEST("parts", there_is_one_game_and_always_a_location);
  ADD_TEST("parts", markers_and_paths_move_with_the_cells);
  ADD_TEST("parts", a_screen_covers_the_display_and_loses_no_cell);
  ADD_TEST("parts", a_sprites_frame_is_the_hitbox);
  ADD_TEST("parts", an_object_starts_as_its_type_sets_a_behaviour);
  ADD_TEST("parts", the_scope_offers_every_kind_of_name);
  return g_test_run();
}
