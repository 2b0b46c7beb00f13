/* Reading and changing cells. */
#include "runtime/core/places/cells.h"
#include "runtime/core/table.h"
#include "tests/support/logging.h"

enum { WALL = 1, LEDGE, WATER, GRASS };
enum { SKY, BACK, MAIN, LEAVES };

/* Beside is the same room again, on the right and 4 pixels lower. */
static Play *garden(const char *logic) {
  return play_new(formatted(
      "<tile id='1' name='Wall' collision='all' tags='stone'/>"
      "<tile id='2' name='Ledge' collision='top' tags='stone, thin'/>"
      "<tile id='3' name='Water' tags='wet'/><tile id='4' name='Grass'/>"
      "<brush name='Hut' columns='2' rows='2'><layer name='Walls'>1 0 2 1"
      "<cell column='1' row='1' collision='left'/></layer><layer name='Leaves'>4 0 0 "
      "0</layer></brush>"
      "<object-type name='Hero'>[[%s]]</object-type><room name='Garden' columns='4' rows='2'>"
      "<layer name='Sky' solid='false' parallax-x='0.5'>3 0 0 0 0 0 0 0</layer>"
      "<layer name='Back'>0 0 0 2 0 3 0 0</layer>"
      "<layer name='Main'>0 0 1 1 2 0 0 0<cell column='3' row='1' collision='right'/></layer>"
      "<layer name='Leaves' solid='false'>0 0 0 0 0 4 0 0</layer>"
      "<object name='hero' type='Hero' player='true' collide-tiles='true'/></room>"
      "<map><location name='Here' room='Garden'/>"
      "<location name='Beside' room='Garden' x='40' y='4'/></map>",
      logic));
}

/* A layer's tiles, or with -1 the faces, as a hexadecimal digit for each square. */
static const char *drawing(const Play *play, int64_t location, int layer) {
  char digits[9] = {0};
  for (uint32_t i = 0; i < 8; i++) {
    JwSquare square = {location, i % 4, i / 4};
    digits[i] =
        "0123456789F"[MIN(10, layer < 0 ? jw_cells_faces(play->game, square)
                                        : jw_cell_in(play->game, square, (uint32_t)layer).tile)];
  }
  return g_intern_string(digits);
}

#define expect_cells(play, layer, digits) g_assert_cmpstr(drawing(play, 0, layer), ==, digits)
#define expect_faces(play, digits) expect_cells(play, -1, digits)

static void test_values_describe_the_cells(void) {
  static const char *const rows[][3] = {
      {"tile-information column=2", "tile solid top bottom left right", "Wall yes yes yes yes yes"},
      {"tile-information row=1 tag=thin", "tile has-tag solid top bottom", "Ledge yes yes yes no"},
      {"tile-information column=1.9 row=1 tag=wet", "tile has-tag solid", "Grass yes no"},
      {"tile-information column=1 row=1 tag=wet layer=Leaves", "tile has-tag", "Grass no"},
      {"tile-information column=3 row=1", "left right tile", "no yes "},
      {"tile-information tag=wet", "has-tag tile", "no "},
      {"tile-information layer=Sky", "tile", "Water"},
      {"tile-information column=-0.5 row=1", "solid", "no"},
      {"tile-information column=1000000000000 row=-1000000000000", "solid", "no"},
      {"tile-information column=6", "tile", "Wall"},
      {"tile-information column=6 location=Here", "solid", "no"},
      {"pixel-to-tile x=29.9 y=-0.1", "column row", "2 -1"},
      {"tile-to-pixel column=2.5 row=-1", "x y", "25 -10"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = garden(asking(rows[i][0], rows[i][1]));
    expect_log(play, rows[i][2]);
  }
}

/* The faces are 1 bottom, 2 top, 4 right, 8 left, and F all. */
static void test_set_tile_changes_one_layer_and_the_faces(void) {
  static const struct {
    const char *action;
    int layer;
    const char *cells, *faces;
  } rows[] = {
      {"set-tile tile=Wall", MAIN, "10112000", "F0FF2004"},
      {"set-tile column=2", MAIN, "00012000", "000F2004"},
      {"set-tile column=3", MAIN, "00102000", "00F22004"},
      {"set-tile column=3 layer=Back", BACK, "00000300", "00FF2004"},
      {"set-tile column=3 row=1 tile=Ledge", MAIN, "00112002", "00FF2002"},
      {"set-tile tile=Wall layer=Leaves", LEAVES, "10000400", "00FF2004"},
      {"set-tile tile=Wall row=2", MAIN, "00112000", "00FF2004"},
      {"set-tile-collision column=2 left=yes bottom=yes", MAIN, "00112000", "009F2004"},
      {"set-tile-collision top=yes right=yes", MAIN, "00112000", "60FF2004"},
      {"paste-brush brush=Hut", MAIN, "10112100", "F0FF2804"},
      {"paste-brush brush=Hut", LEAVES, "40000400", "F0FF2804"},
      {"paste-brush brush=Hut column=-1 row=-1 layer=Back", BACK, "10020300", "80FF2004"},
      {"paste-brush brush=Hut column=3 row=1", MAIN, "00112001", "00FF200F"},
      {"paste-brush brush=Hut column=-1000000000000", MAIN, "00112000", "00FF2004"},
  };
  FOR_EACH_ROW (i, rows) {
    g_test_message("%s", rows[i].action);
    g_autoptr(Play) play = garden(at_start(rows[i].action));
    expect_cells(play, rows[i].layer, rows[i].cells);
    expect_faces(play, rows[i].faces);
    g_assert_cmpstr(drawing(play, 1, -1), ==, "00FF2004");
    g_assert_cmpuint(play->warnings->len, ==, 0);
  }
}

static void test_a_move_meets_the_cells_as_they_are_now(void) {
  static const char *const rows[][2] = {
      {"move-by x=100", "10"},
      {"set-tile column=1 tile=Wall; move-by x=100", "0"},
      {"set-tile-collision column=2; move-by x=100", "20"},
      {"set-tile column=2; set-tile column=3; set-tile column=6; move-by x=100", "60"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = garden(at_start(rows[i][0]));
    expect_play(play, "hero.x", rows[i][1]);
  }
}

static void test_set_tile_colour_tints_the_front_tile_or_a_layer(void) {
  g_autoptr(Play) play =
      garden(at_start("set-tile-colour column=1 row=1 tint=#102030; set-tile-colour column=1 row=1 "
                      "layer=Back opacity=20; set-tile column=1 row=1 layer=Back tile=Wall"));
  g_assert_cmphex(jw_cell_at(play->game, 0, LEAVES, 1, 1).tint, ==, 0xFF102030);
  g_assert_cmphex(jw_cell_at(play->game, 0, BACK, 1, 1).tint, ==, 0x33FFFFFF);
  g_assert_cmphex(jw_cell_at(play->game, 0, MAIN, 1, 1).tint, ==, 0xFFFFFFFF);
}

static void test_what_is_put_back_or_reset_takes_no_room(void) {
  static const char *const rows[] = {"set-tile column=2 tile=Wall; set-tile-colour", "reset-game"};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = garden(formatted(
        "1 timer time=1 unit=frames mode=once %s",
        chained(
            "1.next", 2,
            formatted("set-tile column=2; set-tile-colour opacity=0; wait time=1 unit=frames; %s",
                      rows[i]))));
    const JwPool *changes = &play->game->state.pools[JW_POOL_CELLS];
    play_frames(play, 1, 0);
    g_assert_cmpuint(changes->count, >, 0);
    play_frames(play, 1, 0);
    g_assert_cmpuint(changes->count, ==, 0);
  }
}

static void test_a_name_that_is_not_there_warns_and_changes_nothing(void) {
  static const char *const rows[][2] = {
      {"set-tile column=2", "tile"},     {"set-tile column=2", "layer"},
      {"set-tile column=2", "location"}, {"set-tile-colour", "layer"},
      {"paste-brush", "brush"},          {"for-each-tile", "tile"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play =
        garden(formatted("%s%s", at_start(rows[i][0]), wired_name(2, rows[i][1], "Moon")));
    expect_warning(play, formatted("*found no %s called “Moon”*", rows[i][1]));
    g_assert_cmpuint(play->game->state.pools[JW_POOL_CELLS].count, ==, 0);
  }
}

static void test_for_each_tile_goes_row_by_row_from_the_back(void) {
  static const char *const rows[][3] = {
      {"", "tile", "Wall Ledge Wall Ledge Water Grass 6"},
      {"tile=Ledge", "column row layer", "3 0 Back 0 1 Main 2"},
      {"tag=stone layer=Main", "column", "2 3 0 3"},
      {"layer=Sky", "tile", "Water 1"},
      {"tile=Grass tag=wet", "tile", "0"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = garden(formatted("%s %s; 3 log; 2.done>3.run; 2.count>3.text",
                                            at_start(formatted("for-each-tile %s", rows[i][0])),
                                            logging("2.each", 2, rows[i][1])));
    expect_log(play, rows[i][2]);
  }
}

static void test_for_each_tile_can_wait_and_change_what_it_finds(void) {
  g_autoptr(Play) play = garden(formatted(
      "%s %s; 2.column>3.column; 2.row>3.row; 2.layer>3.layer", at_start("for-each-tile tile=Wall"),
      chained("2.each", 3, "set-tile tile=Water; wait time=1 unit=frames")));
  expect_cells(play, MAIN, "00312000");
  expect_cells(play_frames(play, 1, 0), MAIN, "00332000");
}

static void test_changes_are_restored_by_names_and_misfits_are_skipped(void) {
  g_autoptr(Play) saved = garden(at_start(
      "paste-brush brush=Hut location=Beside; set-tile column=2; set-tile-colour row=1 opacity=0"));
  g_autoptr(Play) loaded = garden("");
  JwCellChange change;
  for (uint32_t at = 0; jw_cells_next_change(saved->game, &at, &change);)
    g_assert_true(jw_cells_restore(loaded->game, &change));
  JwValue here = jw_value_of("Here"), layer = jw_value_of("Main"), gone = jw_value_of("Gone");
  const JwCellChange misfits[] = {{gone, layer, 0, 3},     {here, gone, 0, 3},
                                  {here, layer, gone, 3},  {here, layer, 0, 4},
                                  {here, layer, 0, 0, -1}, {here, 0, 0, 0, 2, true, 15}};
  FOR_EACH_ROW (i, misfits)
    g_assert_true(jw_cells_restore(loaded->game, &misfits[i]));
  for (int location = 0; location < 2; location++)
    for (int plane = -1; plane <= LEAVES; plane++)
      g_assert_cmpstr(drawing(loaded, location, plane), ==, drawing(saved, location, plane));
  expect_cells(loaded, MAIN, "00012000");
  g_assert_cmphex(jw_cell_at(loaded->game, 0, MAIN, 0, 1).tint, ==, 0x00FFFFFF);
}

static void test_changes_stop_at_their_limit(void) {
  g_autoptr(Play) play = garden("1 always; 2 set-tile tile=Wall; 1.next>2.run");
  JwPool *changes = &play->game->state.pools[JW_POOL_CELLS];
  const int64_t elsewhere = INT64_C(1) << 50;
  for (int i = 1; i < JW_MAX_CELL_CHANGES; i++)
    g_assert_true(jw_table_set(changes, elsewhere + i, 1, 0));
  /* A wall is two changes, its tile and its faces, and gets both or neither. */
  expect_cells(play_frames(play, 1, 0), MAIN, "00112000");
  expect_warning(play, "*limit of 250,000 changes*");
  jw_table_set(changes, elsewhere + 1, 0, 0);
  expect_cells(play_frames(play, 1, 0), MAIN, "10112000");
  expect_faces(play, "F0FF2004");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("tiles", values_describe_the_cells);
  ADD_TEST("tiles", set_tile_changes_one_layer_and_the_faces);
  ADD_TEST("tiles", a_move_meets_the_cells_as_they_are_now);
  ADD_TEST("tiles", set_tile_colour_tints_the_front_tile_or_a_layer);
  ADD_TEST("tiles", what_is_put_back_or_reset_takes_no_room);
  ADD_TEST("tiles", a_name_that_is_not_there_warns_and_changes_nothing);
  ADD_TEST("tiles", for_each_tile_goes_row_by_row_from_the_back);
  ADD_TEST("tiles", for_each_tile_can_wait_and_change_what_it_finds);
  ADD_TEST("tiles", changes_are_restored_by_names_and_misfits_are_skipped);
  ADD_TEST("tiles", changes_stop_at_their_limit);
  return g_test_run();
}
