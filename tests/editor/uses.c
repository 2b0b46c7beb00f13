/* Finding uses, and finding words. */
#include "editor/project/uses.h"

#include "tests/support/expect.h"
#include "tests/support/games.h"

static const char GAME[] =
    "<logic><variable name='score' value='0'/><variable name='highscore' value='0'/>"
    "  <node id='1' type='on-message' message='won'/></logic>"
    "<sound name='Ping'/><sound name='Spare'/><tile id='1' name='Rock'/>"
    "<subgraph name='Count'><logic><node id='1' type='change-variable' variable='lives'/>"
    "  </logic></subgraph>"
    "<behaviour name='Drift'><logic><variable name='speed' value='1' field='true'/>"
    "  <node id='1' type='get-variable' variable='speed'/></logic></behaviour>"
    "<object-type name='Hero'><use behaviour='Drift'><set variable='speed' value='2'/></use>"
    "  <logic><variable name='lives' value='3'/>"
    "  <node id='1' type='play-sound' sound='Ping'/><node id='2' type='formula' formula='score+1'/>"
    "  <node id='3' type='log' text='Got {score}'/><node id='4' type='subgraph' subgraph='Count'/>"
    "  <node id='5' type='get-variable' variable='highscore'/>"
    "  <node id='6' type='get-variable' variable='Drift.speed'/>"
    "  <node id='7' type='send-to-game' message='won'/></logic></object-type>"
    "<object-type name='Ghost'><logic><variable name='score' value='0'/>"
    "  <variable name='lives' value='1'/><node id='1' type='get-variable' variable='score'/>"
    "  <node id='2' type='subgraph' subgraph='Count'/>"
    "  <node id='3' type='spawn' object-type='Hero'/></logic></object-type>"
    "<room name='Cave' columns='3' rows='1'><layer name='Ground'>0 1 1</layer>"
    "  <object name='zoë' type='Hero' x='0' y='0'><set variable='lives' value='9'/></object></room>"
    "<map start='Start'><location name='Start' room='Cave' x='0' y='0'/></map>";

/* A node goes by its id alone. */
static void expect_uses(GArray *taken, const char *expected) {
  g_autoptr(GArray) uses = taken;
  g_autoptr(GString) all = g_string_new(NULL);
  JW_EACH (const JwFoundUse, use, uses) {
    g_string_append_printf(all, "%s%s ", all->len ? "; " : "", use->where);
    if (use->place.item != JW_NO_ID && !use->place.part)
      g_string_append_printf(all, "%d", use->place.item);
    else
      g_string_append(all, use->what);
  }
  g_assert_cmpstr(all->str, ==, expected);
}

static void test_an_assets_uses_are_its_names_cells_objects_and_locations(void) {
  static const struct {
    JwAssetKind kind;
    const char *name, *uses;
  } rows[] = {
      {JW_ASSET_SOUND, "Ping", "Hero 1"},
      {JW_ASSET_SOUND, "Spare", ""},
      {JW_ASSET_SUBGRAPH, "Count", "Hero 4; Ghost 2"},
      {JW_ASSET_BEHAVIOUR, "Drift", "Hero 6; Hero Has the behaviour “Drift”"},
      {JW_ASSET_TILE, "Rock", "Cave Painted in 2 cells of “Ground”"},
      {JW_ASSET_TYPE, "Hero", "Ghost 3; Cave The object “zoë”"},
      {JW_ASSET_ROOM, "Cave", "Map The location “Start”"},
  };
  g_autoptr(JwProject) game = game_of(GAME);
  g_autofree char *before = saved_text(game);
  FOR_EACH_ROW (i, rows)
    expect_uses(jw_uses_of_asset(game, id_of(game, rows[i].kind, rows[i].name)), rows[i].uses);
  g_autofree char *after = saved_text(game);
  g_assert_cmpstr(after, ==, before);
}

static void test_a_variables_uses_leave_out_its_namesakes(void) {
  g_autoptr(JwProject) game = game_of(GAME);
  int hero = id_of(game, JW_ASSET_TYPE, "Hero");
  expect_uses(jw_uses_of_variable(game, hero, "score"), "Hero 2; Hero 3");
  expect_uses(jw_uses_of_variable(game, id_of(game, JW_ASSET_TYPE, "Ghost"), "score"), "Ghost 1");
  expect_uses(jw_uses_of_variable(game, hero, "lives"), "Count 1; Cave The object “zoë”: lives");
  expect_uses(jw_uses_of_variable(game, id_of(game, JW_ASSET_SUBGRAPH, "Count"), "lives"),
              "Count 1; Cave The object “zoë”: lives");
  expect_uses(jw_uses_of_variable(game, hero, "Drift.speed"),
              "Hero 6; Hero The behaviour “Drift”: speed; Drift 1");
}

static void test_a_message_is_used_where_it_is_sent_and_heard(void) {
  g_autoptr(JwProject) game = game_of(GAME);
  expect_uses(jw_uses_of_name(game, JW_NAMES_MESSAGE, "won"), "Hero 7; Game 1");
}

static void test_a_search_needs_every_word_in_any_case(void) {
  g_autoptr(JwProject) game = game_of(GAME);
  expect_uses(jw_project_search(game, " PING  play"), "Hero 1");
  expect_uses(jw_project_search(game, "ping"), "Hero 1; Ping The sound “Ping”");
  expect_uses(jw_project_search(game, "highscore"), "Hero 5; Game The variable “highscore”");
  expect_uses(jw_project_search(game, "ZOË"), "Cave The object “zoë”");
  expect_uses(jw_project_search(game, " "), "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("uses", an_assets_uses_are_its_names_cells_objects_and_locations);
  ADD_TEST("uses", a_variables_uses_leave_out_its_namesakes);
  ADD_TEST("uses", a_message_is_used_where_it_is_sent_and_heard);
  ADD_TEST("uses", a_search_needs_every_word_in_any_case);
  return g_test_run();
}
