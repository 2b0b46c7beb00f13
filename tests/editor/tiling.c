/* Stamps, selections, the clipboard and terrains. */
#include "editor/project/assets.h"
#include "editor/project/reader.h"
#include "editor/project/tiling/clip.h"
#include "editor/project/tiling/ink.h"
#include "editor/project/tiling/palette.h"
#include "editor/project/tiling/selection.h"
#include "editor/project/writer.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

/* A game of 60 tiles, `more`, and a room of 5 by 3 with those layers. */
static JwProject *game_with(const char *more, const char *layers) {
  g_autoptr(GString) text = g_string_new(more);
  for (int i = 1; i <= 60; i++)
    g_string_append_printf(text, "<tile id='%d' name='T%d' collision='top'/>", i, i);
  g_string_append_printf(text, "<room name='R' columns='5' rows='3'>%s</room>", layers);
  return game_of(text->str);
}

#define BLANK "<layer>0 0 0 0 0 0 0 0 0 0 0 0 0 0 0</layer>"

static JwRoom *room_of(JwProject *project) {
  return jw_project_edit_room(project, first_room(project)->asset.id);
}

static JwLayer *layer_of(JwProject *project, guint index) {
  return jw_room_layer(room_of(project), index);
}

static void test_a_stamp_repeats_from_where_the_stroke_began(void) {
  g_autoptr(JwProject) project = game_with("", "<layer>1 2 9 9 9 3 0 9 9 9 9 9 9 9 8</layer>");
  g_autoptr(JwStamp) stamp = jw_stamp_from(room_of(project), 0, (JwRegion){0, 0, 2, 2});
  JwTileInk ink = {stamp, 1, 1};
  jw_tile_ink_line(&ink, room_of(project), 1, 1, 3, 1);
  expect_cells(layer_of(project, 0), "12999 31212 93938");
  jw_tile_ink_flood(&ink, room_of(project), 4, 0);
  expect_cells(layer_of(project, 0), "12939 31212 93938");
  jw_tile_ink_block(&(JwTileInk){stamp, -1, 0}, room_of(project), (JwRegion){-1, 0, 4, 2});
  expect_cells(layer_of(project, 0), "21239 33212 93938");
  jw_tile_ink_flood(&(JwTileInk){.erases = true}, room_of(project), 0, 1);
  expect_cells(layer_of(project, 0), "21239 00212 90938");
}

static JwStamp *stamp_of(JwCell cell) {
  JwStamp *stamp = jw_stamp_new(1, 1);
  jw_layer_set(jw_stamp_layer(stamp, 0), 0, 0, cell);
  return stamp;
}

static void test_a_line_has_the_nearest_cells_and_no_gaps(void) {
  g_autoptr(JwProject) project = game_with("", BLANK);
  g_autoptr(JwStamp) one = stamp_of(1);
  jw_tile_ink_line(&(JwTileInk){one}, room_of(project), 3, 1, 0, 0);
  jw_tile_ink_line(&(JwTileInk){one}, room_of(project), -2, 0, 1, 3);
  jw_tile_ink_line(&(JwTileInk){one}, room_of(project), 4, 2, 4, 2);
  expect_cells(layer_of(project, 0), "11000 00110 10001");
}

static void test_a_flood_does_not_leak_through_corners(void) {
  g_autoptr(JwProject) project = game_with(
      "", "<layer>0 0 1 0 0 0 1 0 0 0 1 0 0 0 0<cell column='1' row='0' collision='top'/></layer>");
  g_autoptr(JwStamp) two = stamp_of(2);
  jw_tile_ink_flood(&(JwTileInk){two}, room_of(project), 0, 0);
  jw_tile_ink_flood(&(JwTileInk){two}, room_of(project), 0, 0);
  jw_tile_ink_flood(&(JwTileInk){two}, room_of(project), 5, 2);
  expect_cells(layer_of(project, 0), "22100 21000 10000");
}

static void test_a_flood_may_cover_a_million_cells(void) {
  g_autoptr(JwProject) project = game_with("", BLANK);
  expect_done(jw_project_resize_room(project, first_room(project)->asset.id, 1000, 1000, 0, 0));
  g_autoptr(JwStamp) one = stamp_of(1);
  jw_tile_ink_flood(&(JwTileInk){one}, room_of(project), 500, 500);
  g_assert_cmpint(jw_layer_count_painted(layer_of(project, 0)), ==, 1000000);
}

static void test_a_turned_stamp_turns_each_cell_and_its_own_faces(void) {
  g_autoptr(JwProject) project = game_with(
      "",
      "<layer>1 2h 3 0 0 4 5 6 0 0 0 0 0 0 0<cell column='0' row='0' collision='left'/></layer>");
  g_autoptr(JwStamp) stamp = jw_stamp_from(room_of(project), 0, (JwRegion){0, 0, 3, 2});
  g_autoptr(JwStamp) turned = jw_stamp_turned(stamp, JW_TURN_RIGHT);
  const JwLayer *layer = jw_stamp_layer(turned, 0);
  expect_cells(layer, "41 52 63");
  g_assert_cmpuint(jw_layer_get(layer, 1, 0), ==,
                   jw_cell_with_faces(jw_cell(1, JW_TURN_RIGHT), JW_FACE_TOP));
  g_assert_cmpstr(jw_turn_letters(jw_cell_turn(jw_layer_get(layer, 1, 1))), ==, "rv");
  g_autoptr(JwStamp) back = jw_stamp_turned(turned, JW_TURN_LEFT);
  g_assert_true(jw_layer_same_cells(jw_stamp_layer(back, 0), jw_stamp_layer(stamp, 0)));
}

static void test_a_selection_floats_until_the_room_changes(void) {
  g_autoptr(JwProject) project = game_with("", "<layer>1 2 0 0 0 0 3 0 0 0 9 9 9 9 9</layer>");
  JwRoom *room = room_of(project);
  JwSelection selection = {{0, 0, 2, 2}};
  jw_selection_lift(&selection, room, 0, 0);
  jw_selection_move(&selection, room, 1, 1);
  expect_cells(layer_of(project, 0), "00000 01200 99399");
  jw_selection_lift(&selection, room, 0, 0);
  jw_selection_move(&selection, room, 3, 1);
  expect_cells(layer_of(project, 0), "00000 00000 99991");
  jw_selection_lift(&selection, room, 0, 0);
  jw_selection_move(&selection, room, -2, -1);
  jw_selection_turn(&selection, room, JW_TURN_MIRROR);
  expect_cells(layer_of(project, 0), "00000 00210 99399");

  jw_layer_set(layer_of(project, 0), 0, 0, 7);
  jw_selection_lift(&selection, room, 0, 0);
  jw_selection_delete(&selection, room);
  expect_cells(layer_of(project, 0), "70000 00000 99009");
  jw_selection_clear(&selection);
}

static void test_all_layers_leaves_the_hidden_and_the_locked(void) {
#define CORNER(tile) ">" tile " 0 0 0 0 0 0 0 0 0 0 0 0 0 0</layer>"
  g_autoptr(JwProject) project = game_with(
      "", "<layer name='A' locked='true'" CORNER("1") "<layer name='A'" CORNER(
              "2") "<layer name='B' visible='false'" CORNER("3") "<layer name='A'" CORNER("4"));
  JwSelection selection = {{0, 0, 1, 1}};
  jw_selection_lift(&selection, room_of(project), JW_ALL_LAYERS, 0);
  jw_selection_move(&selection, room_of(project), 1, 0);
  jw_selection_clear(&selection);
  static const char *const cells[] = {"10000 00000 00000", "02000 00000 00000", "30000 00000 00000",
                                      "04000 00000 00000"};
  FOR_EACH_ROW (i, cells)
    expect_cells(layer_of(project, (guint)i), cells[i]);
}

static void test_a_clip_brings_only_what_a_game_lacks(void) {
  g_autoptr(JwProject) from = game_of(
      "<sprite name='Wave'/><tile id='1' name='Rock' colour='#111111' collision='all'/>"
      "<tile id='2' name='Tile' colour='#222222' sprite='Wave'/><tile id='3' name='Unused'/>"
      "<room name='R' columns='3' rows='1'><layer>1r 2 0</layer></room>");
  g_autoptr(JwStamp) stamp = jw_stamp_from(first_room(from), 0, (JwRegion){0, 0, 3, 1});
  g_autoptr(JwProject) clip = jw_clip_new(from, stamp);

  jw_project_edit_asset(from, id_of(from, JW_ASSET_TILE, "Rock"))->colour = 0xFF333333;
  g_autoptr(JwStamp) again = jw_clip_bring(clip, from);
  expect_cells(jw_stamp_layer(again, 0), "120");
  g_assert_cmpuint(from->assets[JW_ASSET_TILE]->len, ==, 3);

  g_autoptr(GBytes) file = jw_write_game(clip);
  g_auto(JwReading) reading = jw_read_game(file);
  g_autoptr(JwProject) to = game_of("<sprite name='Wave' width='2'/><tile id='1' name='Tile'/>"
                                    "<tile id='5' name='Stone' colour='#111111' "
                                    "collision='all'/><room name='R' columns='1' rows='1'/>");
  for (int round = 0; round < 2; round++) {
    g_autoptr(JwStamp) brought = jw_clip_bring(reading.project, to);
    expect_cells(jw_stamp_layer(brought, 0), "520");
    g_assert_cmpuint(jw_cell_turn(jw_layer_get(jw_stamp_layer(brought, 0), 0, 0)), ==,
                     JW_TURN_RIGHT);
    g_assert_cmpuint(to->assets[JW_ASSET_TILE]->len, ==, 3);
    g_assert_cmpuint(to->assets[JW_ASSET_SPRITE]->len, ==, 2);
  }
  g_assert_cmpstr(jw_part_get(jw_project_find(to, JW_ASSET_TILE, "Tile 2")->part, "sprite"), ==,
                  "Wave 2");
}

static void test_the_palette_keeps_the_shape_of_each_sheet(void) {
  static const struct {
    const char *file;
    int column, row;
  } places[] = {{NULL}, {"a", 2, 1}, {"b", 1, 0}, {"a", 0, 0}, {"a", 2, 1}, {"b", 0, 99999}};
  g_autoptr(JwProject) project = jw_project_new_game();
  jw_part_set_word(jw_part_own(&jw_project_edit_asset(project, jw_project_game(project)->id)->part),
                   JW_PALETTE_COLUMNS, 2);
  FOR_EACH_ROW (i, places)
    jw_project_edit_asset(project, jw_project_add_asset(project, JW_ASSET_TILE))->source =
        (JwImportSource){
            g_intern_string(places[i].file), {16, 16}, places[i].column, places[i].row};
  g_autoptr(JwStamp) palette = jw_palette_stamp_new(project);
  expect_cells(jw_stamp_layer(palette, 0), "400 002 030 150 600");
}

static JwTerrain *terrain_of(const JwProject *project) {
  return jw_terrain_new(project, project->assets[JW_ASSET_BRUSH]->pdata[0]);
}

static void test_nine_tiles_make_a_terrain(void) {
  g_autoptr(JwProject) project =
      game_with("<brush name='B' columns='3' rows='3' terrain='example'><layer>1 2 3 4 5 6 7 8 "
                "9</layer></brush>",
                BLANK);
  g_autoptr(JwTerrain) terrain = terrain_of(project);
  JwTileInk ink = {.terrain = terrain};
  jw_tile_ink_line(&ink, room_of(project), 1, 1, 3, 1);
  expect_cells(layer_of(project, 0), "00000 01230 00000"); /* A ledge has only the top. */
  jw_tile_ink_line(&ink, room_of(project), 0, 2, 4, 2);
  expect_cells(layer_of(project, 0), "00000 01230 25552"); /* The room's edge is no edge. */
  ink.erases = true;
  jw_tile_ink_line(&ink, room_of(project), 3, 1, 3, 2);
  expect_cells(layer_of(project, 0), "00000 01300 25601");
  jw_tile_ink_flood(&ink, room_of(project), 0, 2);
  expect_cells(layer_of(project, 0), "00000 00000 00001");
}

/* A set whose tiles count from 1, row by row. */
static JwProject *set_game(const char *kind, int columns) {
  g_autoptr(GString) brush = g_string_new(NULL);
  g_string_printf(brush, "<brush name='B' columns='%d' rows='4' terrain='%s'><layer>", columns,
                  kind);
  for (int i = 1; i <= 4 * columns; i++)
    g_string_append_printf(brush, "%d ", i);
  return game_with(g_string_append(brush, "</layer></brush>")->str, BLANK);
}

static bool is_painted(const JwLayer *layer, int column, int row) {
  return jw_layer_get(layer, CLAMP(column, 0, 4), CLAMP(row, 0, 2)) != 0;
}

static void expect_fit(const JwRoom *brush, const JwLayer *layer, int column, int row) {
  int place = jw_cell_tile(jw_layer_get(layer, column, row)) - 1;
  int joins = jw_terrain_joins_at(brush, place % brush->columns, place / brush->columns);
  for (int i = 0; i < 9; i++) {
    int across = i % 3 - 1, down = i / 3 - 1;
    bool is_joined = is_painted(layer, column + across, row) &&
                     is_painted(layer, column, row + down) &&
                     (brush->columns == 4 || is_painted(layer, column + across, row + down));
    g_assert_cmpint(((unsigned)joins & jw_join(across, down)) != 0, ==, is_joined && i != 4);
  }
}

static void test_a_whole_set_always_has_the_very_tile(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int columns = 4; columns <= 12; columns += 8) {
    g_autoptr(JwProject) project = set_game(columns == 4 ? "16" : "47", columns);
    g_autoptr(JwTerrain) terrain = terrain_of(project);
    for (int round = 0; round < 1500; round++) {
      int column = random_in(random, 0, 4), row = random_in(random, 0, 2);
      jw_tile_ink_block(&(JwTileInk){.terrain = terrain, .erases = !random_in(random, 0, 2)},
                        room_of(project), (JwRegion){column, row, random_in(random, 1, 2), 1});
      for (int i = 0; i < 15; i++)
        if (is_painted(layer_of(project, 0), i % 5, i / 5))
          expect_fit(project->assets[JW_ASSET_BRUSH]->pdata[0], layer_of(project, 0), i % 5, i / 5);
    }
  }
}

static void test_a_set_has_each_shape_once(void) {
  g_autoptr(JwProject) project = game_with(
      "<brush name='B' columns='1' rows='1' terrain='47'><layer>0</layer></brush>", BLANK);
  const JwRoom *brush = project->assets[JW_ASSET_BRUSH]->pdata[0];
  g_assert_null(terrain_of(project));
  g_autoptr(GHashTable) shapes = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < brush->columns * brush->rows; i++)
    g_hash_table_add(shapes, GINT_TO_POINTER(jw_terrain_joins_at(brush, i % brush->columns,
                                                                 i / brush->columns)));
  g_hash_table_remove(shapes, GINT_TO_POINTER(JW_JOINS_NO_PLACE));
  g_assert_cmpuint(g_hash_table_size(shapes), ==, 47);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("tiling", a_stamp_repeats_from_where_the_stroke_began);
  ADD_TEST("tiling", a_line_has_the_nearest_cells_and_no_gaps);
  ADD_TEST("tiling", a_flood_does_not_leak_through_corners);
  ADD_TEST("tiling", a_flood_may_cover_a_million_cells);
  ADD_TEST("tiling", a_turned_stamp_turns_each_cell_and_its_own_faces);
  ADD_TEST("tiling", a_selection_floats_until_the_room_changes);
  ADD_TEST("tiling", all_layers_leaves_the_hidden_and_the_locked);
  ADD_TEST("tiling", a_clip_brings_only_what_a_game_lacks);
  ADD_TEST("tiling", the_palette_keeps_the_shape_of_each_sheet);
  ADD_TEST("tiling", nine_tiles_make_a_terrain);
  ADD_TEST("tiling", a_whole_set_always_has_the_very_tile);
  ADD_TEST("tiling", a_set_has_each_shape_once);
  return g_test_run();
}
