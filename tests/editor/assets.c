#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

static JwProject *cave(void) {
  return game_of("<tile id='1' name='Rock' collision='top'/><tile id='3' name='Sand'/>"
                 "<object-type name='Bat'><logic><variable name='n'/></logic></object-type>"
                 "<object-type name='Rat'><hitbox x='1' y='2' width='4' height='6'/></object-type>"
                 "<room name='Cave' columns='2' rows='2'><layer>1 3 3 1"
                 "<cell column='0' row='0' collision='left'/></layer><layer>0 1 0 0</layer>"
                 "<object name='bat' type='Bat' x='10' y='20'/>"
                 "<object name='rat' type='Rat' x='9' y='12'/><object type='Bat'/></room>"
                 "<room name='Pit' columns='3' rows='1'/><room name='Den' columns='1' rows='1'/>"
                 "<map start='B'><location name='A' room='Pit' x='100'/>"
                 "<location name='B' room='Cave'/></map>");
}

static void test_a_new_game_is_one_screen_of_room_on_the_map(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  const JwRoom *room = first_room(project);
  g_assert_true(room->columns == 320 / 16 && room->rows == 240 / 16 && room->layers->len == 1);
  g_assert_cmpint(jw_project_start(project)->room, ==, room->asset.id);
  expect_no_problem(project);
}

static void test_an_asset_moves_among_its_kind(void) {
  g_autoptr(JwProject) before = cave(), project = jw_project_copy(before);
  const GPtrArray *rooms = project->assets[JW_ASSET_ROOM];
  int id = first_room(project)->asset.id;
  g_assert_false(jw_project_can_move_asset(project, id, -1));
  for (int index = 1; index <= 2; index++) {
    g_assert_true(jw_project_can_move_asset(project, id, 1));
    jw_project_move_asset(project, id, 1);
    g_assert_true(rooms->pdata[index] == jw_project_asset(project, id));
  }
  g_assert_false(jw_project_can_move_asset(project, id, 1));
  g_assert_cmpstr(first_room(project)->asset.name, ==, "Pit");
  g_assert_cmpstr(first_room(before)->asset.name, ==, "Cave");
}

static void expect_each_room_found(const JwProject *project) {
  JW_EACH_POINTER (const JwAsset, room, project->assets[JW_ASSET_ROOM])
    g_assert_true(jw_project_find(project, JW_ASSET_ROOM, room->name) == room);
}

static void test_an_outdated_index_misleads_no_search(void) {
  g_autoptr(JwProject) before = cave(), project = jw_project_copy(before);
  jw_project_settle(project);
  g_assert_true(project->places[JW_ASSET_ROOM] == before->places[JW_ASSET_ROOM]);
  int id = first_room(project)->asset.id;
  jw_project_move_asset(project, id, 1);
  expect_each_room_found(project);
  g_assert_null(jw_project_rename(project, id, "Hall"));
  g_assert_null(jw_project_remove_asset(project, first_room(project)->asset.id));
  expect_each_room_found(project);
  g_assert_null(jw_project_find(project, JW_ASSET_ROOM, "Cave"));
  g_assert_null(jw_project_find(project, JW_ASSET_ROOM, "Pit"));
  jw_project_settle(project);
  g_assert_true(g_hash_table_contains(project->places[JW_ASSET_ROOM], "Hall"));
  g_assert_false(g_hash_table_contains(before->places[JW_ASSET_ROOM], "Hall"));
  expect_each_room_found(project);
  expect_each_room_found(before);
}

static void test_a_new_tile_is_solid_and_takes_a_free_name_and_number(void) {
  g_autoptr(JwProject) project = cave();
  static const char *const names[] = {"Tile", "Tile 2", "Tile 3"};
  static const int numbers[] = {2, 4, 5};
  FOR_EACH_ROW (i, names) {
    const JwTile *tile = jw_project_tile(project, jw_project_add_asset(project, JW_ASSET_TILE));
    g_assert_cmpstr(tile->asset.name, ==, names[i]);
    g_assert_cmpint(tile->number, ==, numbers[i]);
    g_assert_cmpuint(tile->faces, ==, JW_FACES_ALL);
  }
}

static void test_new_object_types_differ_in_colour_whatever_they_are_then_called(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  JwColour colours[7];
  FOR_EACH_ROW (i, colours) {
    JwAsset *type = jw_project_edit_asset(project, jw_project_add_asset(project, JW_ASSET_TYPE));
    g_free(type->name);
    type->name = g_strdup_printf("Thing %d", (int)i);
    colours[i] = type->colour;
    for (size_t earlier = 0; earlier < i; earlier++)
      g_assert_cmphex(colours[i], !=, colours[earlier]);
  }
}

static void test_the_limit_on_tiles(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  for (int number = 1; number < 65535; number++)
    ((JwTile *)jw_project_append(project, JW_ASSET_TILE, "Old"))->number = number;
  int last = jw_project_add_asset(project, JW_ASSET_TILE);
  g_assert_cmpint(jw_project_tile(project, last)->number, ==, 65535);
  g_assert_cmpint(jw_project_add_asset(project, JW_ASSET_TILE), ==, JW_NO_ID);
  g_assert_cmpint(jw_project_duplicate_asset(project, last), ==, JW_NO_ID);
}

static void test_a_duplicate_follows_its_original_and_shares_nothing(void) {
  g_autoptr(JwProject) project = cave();
  int id = jw_project_duplicate_asset(project, id_of(project, JW_ASSET_ROOM, "Cave"));
  JwRoom *copy = jw_project_edit_room(project, id);
  g_assert_true(project->assets[JW_ASSET_ROOM]->pdata[1] == copy);
  g_assert_cmpstr(copy->asset.name, ==, "Cave 2");
  g_assert_cmpint(object_at(copy, 0)->id, !=, object_at(first_room(project), 0)->id);
  jw_layer_set(jw_room_layer(copy, 0), 0, 0, 0);
  expect_cells(jw_room_layer(copy, 0), "03 31");
  expect_cells(jw_room_layer(first_room(project), 0), "13 31");
  g_assert_cmpstr(jw_project_asset(project, jw_project_duplicate_asset(project, id))->name, ==,
                  "Cave 3");

  id = jw_project_duplicate_asset(project, id_of(project, JW_ASSET_TILE, "Rock"));
  g_assert_cmpint(jw_project_tile(project, id)->number, ==, 2);
  g_assert_cmpuint(jw_project_tile(project, id)->faces, ==, JW_FACE_TOP);
}

static void test_what_refers_to_an_asset_follows_its_new_name(void) {
  g_autoptr(JwProject) project = cave();
  int bat = id_of(project, JW_ASSET_TYPE, "Bat");
  expect_refusal(jw_project_rename(project, bat, " Rat "), "*“Rat” is already in use*");
  expect_refusal(jw_project_rename(project, bat, " \t"), "*cannot be empty*");
  expect_done(jw_project_rename(project, bat, "Bat"));
  expect_done(jw_project_rename(project, bat, " Big\nBat "));
  expect_done(jw_project_rename(project, id_of(project, JW_ASSET_ROOM, "Cave"), "Rock"));
  g_autofree char *text = saved_text(project);
  expect_match(text, "*name=\"bat\" type=\"Big Bat\"*name=\"B\" room=\"Rock\"*");
}

static void test_a_tile_takes_its_cells_and_a_type_its_objects(void) {
  g_autoptr(JwProject) project = cave();
  expect_done(jw_project_remove_asset(project, id_of(project, JW_ASSET_TILE, "Rock")));
  expect_done(jw_project_remove_asset(project, id_of(project, JW_ASSET_TYPE, "Bat")));
  const JwRoom *room = first_room(project);
  expect_cells(jw_room_layer(room, 0), "03 30");
  expect_cells(jw_room_layer(room, 1), "00 00");
  g_assert_false(jw_cell_has_own_faces(jw_layer_get(jw_room_layer(room, 0), 0, 0)));
  g_assert_cmpuint(room->objects->len, ==, 1);
  g_assert_cmpstr(object_at(room, 0)->name, ==, "rat");
}

static void test_the_game_always_has_a_room_to_start_in(void) {
  g_autoptr(JwProject) project = cave();
  int den = id_of(project, JW_ASSET_ROOM, "Den");
  expect_done(jw_project_remove_asset(project, id_of(project, JW_ASSET_ROOM, "Pit")));
  g_assert_cmpstr(jw_project_start(project)->name, ==, "B");
  expect_done(jw_project_remove_asset(project, id_of(project, JW_ASSET_ROOM, "Cave")));
  g_assert_cmpint(jw_project_start(project)->room, ==, den);
  expect_refusal(jw_project_remove_asset(project, den), "A game needs a room*");
  g_assert_cmpuint(project->locations->len, ==, 1);
}

static void test_starting_in_a_room_puts_it_on_the_map_once(void) {
  g_autoptr(JwProject) project = cave();
  jw_project_start_in(project, id_of(project, JW_ASSET_ROOM, "Den"));
  /* The pit ends at 100 + 3 * 10, and then comes a gap of one cell. */
  g_assert_cmpint(jw_project_start(project)->x, ==, 140);
  jw_project_start_in(project, id_of(project, JW_ASSET_ROOM, "Pit"));
  g_assert_cmpstr(jw_project_start(project)->name, ==, "A");
  g_assert_cmpuint(project->locations->len, ==, 3);
}

static void test_objects_stay_on_their_floors_when_tiles_grow(void) {
  g_autoptr(JwProject) project = cave();
  jw_project_set_tile_size(project, 25);
  /* The bat is one cell, at column 1 and row 2. The rat's box starts column 1 and ends row 1. */
  const JwPlacedObject *bat = object_at(first_room(project), 0);
  const JwPlacedObject *rat = object_at(first_room(project), 1);
  g_assert_true(bat->x == 25 * JW_ONE && bat->y == 50 * JW_ONE);
  g_assert_true(rat->x == (25 - 1) * JW_ONE && rat->y == (50 - 8) * JW_ONE);
}

static void test_a_hitbox_is_its_own_or_the_picture_or_one_cell(void) {
  g_autoptr(JwProject) project = cave();
  int bat = id_of(project, JW_ASSET_TYPE, "Bat"), rat = id_of(project, JW_ASSET_TYPE, "Rat");
  g_autoptr(JwPicture) picture = plain_picture(7, 3, 0);
  jw_project_set_picture(project, bat, picture);
  jw_project_set_picture(project, rat, picture);
  JwBox box = jw_type_hitbox(project, jw_project_type(project, bat));
  g_assert_true(box.width == 7 * JW_ONE && box.height == 3 * JW_ONE);
  g_assert_cmpint(jw_type_hitbox(project, jw_project_type(project, rat)).width, ==, 4 * JW_ONE);
  jw_project_set_picture(project, bat, NULL);
  g_assert_cmpint(jw_type_hitbox(project, jw_project_type(project, bat)).width, ==, 10 * JW_ONE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("assets", a_new_game_is_one_screen_of_room_on_the_map);
  ADD_TEST("assets", a_new_tile_is_solid_and_takes_a_free_name_and_number);
  ADD_TEST("assets", new_object_types_differ_in_colour_whatever_they_are_then_called);
  ADD_TEST("assets", an_asset_moves_among_its_kind);
  ADD_TEST("assets", an_outdated_index_misleads_no_search);
  ADD_TEST("assets", the_limit_on_tiles);
  ADD_TEST("assets", a_duplicate_follows_its_original_and_shares_nothing);
  ADD_TEST("assets", what_refers_to_an_asset_follows_its_new_name);
  ADD_TEST("assets", a_tile_takes_its_cells_and_a_type_its_objects);
  ADD_TEST("assets", the_game_always_has_a_room_to_start_in);
  ADD_TEST("assets", starting_in_a_room_puts_it_on_the_map_once);
  ADD_TEST("assets", objects_stay_on_their_floors_when_tiles_grow);
  ADD_TEST("assets", a_hitbox_is_its_own_or_the_picture_or_one_cell);
  return g_test_run();
}
