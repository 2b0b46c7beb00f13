/* Cells that are flipped or turned, and layers that are faint or hidden, from the file to play. */
#include "runtime/core/picture/layers.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/saves/saves.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/logging.h"

#define ALL_WAYS "1 1h 1v 1hv 1rh 1r 1l 1rv"

static JwCell first_cell_of(const char *word) {
  g_autoptr(JwProject) project = game_of(formatted(
      "<tile id='1' name='T'/><room name='R' columns='1' rows='1'><layer>%s</layer></room>", word));
  return jw_layer_get(&g_array_index(first_room(project)->layers, JwLayer, 0), 0, 0);
}

static void test_letters_act_in_order_and_are_saved_one_way(void) {
  static const char *const alike[][2] = {{"1rr", "1hv"}, {"1RRR", "1l"}, {"1hr", "1rv"},
                                         {"1lh", "1rv"}, {"1rl", "1"},   {"0h", "0"}};
  FOR_EACH_ROW (i, alike)
    g_assert_cmpuint(first_cell_of(alike[i][0]), ==, first_cell_of(alike[i][1]));
  g_autoptr(JwProject) project = game_in_file("formats/format-1-cells.jumpwire");
  g_autofree char *text = saved_text(project);
  expect_match(text,
               "*terrain=\"example\"*opacity=\"50\" visible=\"false\" locked=\"true\">*" ALL_WAYS
               "\n*");
}

/* Two frames of 2 by 2, whose pixels' blues count from 1. */
static char *sheet_text(void) {
  static const guchar blues[] = {1, 2, 5, 6, 3, 4, 7, 8};
  g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 4, 2);
  gdk_pixbuf_fill(pixels, 0xFF);
  for (gsize i = 0; i < sizeof blues; i++)
    gdk_pixbuf_get_pixels(pixels)[4 * i + 2] = blues[i];
  g_autofree char *png = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(pixels, &png, &size, "png", NULL, NULL));
  return g_base64_encode((guchar *)png, size);
}

static Play *ledges(const char *layer_settings) {
  g_autofree char *sheet = sheet_text();
  return play_new(
      formatted("<game format='1' title='T' width='16' height='16' tile-size='2' fps='10'>"
                "<sprite name='S' width='2' height='2'><picture>%s</picture>"
                "<animation name='A' frames='1 2' rate='10'/></sprite>"
                "<tile id='1' name='Ledge' collision='top' sprite='S'/>"
                "<room name='R' columns='8' rows='1'><layer %s>" ALL_WAYS "</layer></room></game>",
                sheet, layer_settings));
}

static void draw(const Play *play, int time, JwColour *pixels) {
  JwEasel easel = jw_easel_of(&(JwSurface){16, 2, pixels});
  jw_render_layers(play->pack, &play->pack->rooms[0], false, time, &easel);
}

static void test_a_top_only_tile_turns_its_face_and_still_animates(void) {
  static const unsigned faces[] = {JW_FACE_TOP,  JW_FACE_TOP,   JW_FACE_BOTTOM, JW_FACE_BOTTOM,
                                   JW_FACE_LEFT, JW_FACE_RIGHT, JW_FACE_LEFT,   JW_FACE_RIGHT};
  static const char blues[] = "1221344313312442"
                              "3443122124421331";
  g_autoptr(Play) play = ledges("");
  for (uint32_t column = 0; column < 8; column++)
    g_assert_cmpuint(jw_cells_faces(play->game, (JwSquare){0, column, 0}), ==, faces[column]);
  for (int time = 0; time < 2; time++) {
    JwColour pixels[32] = {0};
    draw(play, time, pixels);
    for (int i = 0; i < 32; i++)
      g_assert_cmphex(pixels[i], ==, JW_OPAQUE | (JwColour)(blues[i] - '0' + 4 * time));
  }
}

static void test_a_faint_or_hidden_layer_is_as_solid(void) {
  static const struct {
    const char *settings;
    JwColour first;
  } rows[] = {{"opacity='40'", 0x66000001}, {"opacity='0'", 0}, {"visible='false'", 0}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = ledges(rows[i].settings);
    JwColour pixels[32] = {0};
    draw(play, 0, pixels);
    g_assert_cmphex(pixels[0], ==, rows[i].first);
    g_assert_cmpuint(jw_cells_faces(play->game, (JwSquare){0, 0, 0}), ==, JW_FACE_TOP);
  }
}

/* How far inside the line of a slope in a cell of 16 the middle of a pixel is. */
static double depth(JwTileShape shape, int x, int y) {
  double height = ((double)shape.left * (15.5 - x) + (double)shape.right * (x + 0.5)) / 16 / JW_ONE;
  return height - (shape.slope == JW_SLOPE_FLOOR ? 15.5 - y : y + 0.5);
}

static void test_a_turned_slope_covers_the_turned_pixels(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 300; round++) {
    JwTileShape shape = {JW_FACES_ALL, random_in(random, JW_SLOPE_FLOOR, JW_SLOPE_COUNT - 1),
                         random_in(random, -20, 40) * JW_ONE, random_in(random, -20, 40) * JW_ONE};
    shape.right = round % 5 ? shape.right : shape.left;
    for (JwTurn turn = 0; turn < JW_TURN_COUNT; turn++) {
      JwTileShape turned = jw_shape_turned(shape, turn, 16);
      g_assert_cmpint(MAX(llabs(turned.left), llabs(turned.right)), <=,
                      JW_MAX_SLOPE_HEIGHT * JW_ONE);
      for (int i = 0; i < 16 * 16; i++) {
        int x = i % 16, y = i / 16;
        jw_turn_back(turn, 16, 16, &x, &y);
        if (ABS(depth(shape, x, y)) > 0.001)
          g_assert_cmpint(depth(turned, i % 16, i / 16) > 0, ==, depth(shape, x, y) > 0);
      }
    }
  }
}

/* The box falls with its right side at 6, or rises with its left side at 2. */
static void test_turned_slopes_are_stood_on(void) {
  static const struct {
    const char *cell, *faces;
    int from, to;
    const char *y;
  } rows[] = {
      {"1", "all", 0, 18, "13"},   /* 3 high at 6. */
      {"1h", "all", 0, 18, "12"},  /* 4 high at 2. */
      {"1v", "all", 24, 4, "13"},  /* 3 deep at 6. */
      {"1rh", "all", 0, 18, "14"}, /* From 0 at 5 to 10 at 10, so 2 high at 6. */
      {"1r", "all", 0, 18, "10"},  /* 6 high at 2. */
      {"1rh", "top", 0, 18, "14"}, {"1rh", "top", 24, 4, "4"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = play_new(formatted(
        "<tile id='1' name='T' collision='%s' slope='floor' left-height='0' right-height='5'/>"
        "<object-type name='Box'><hitbox x='0' y='0' width='4' height='4'/>[[%s]]</object-type>"
        "<room name='R' columns='1' rows='3'><layer>0 %s 0</layer>"
        "<object name='box' type='Box' x='2' y='%d' collide-tiles='true'/></room>",
        rows[i].faces, at_start(formatted("move-object y=%d", rows[i].to)), rows[i].cell,
        rows[i].from));
    expect_play(play, "box.y", rows[i].y);
  }
}

static void test_logic_and_saves_know_a_turned_tile(void) {
  g_autoptr(Play) play =
      play_new(formatted("<tile id='1' name='Wall'/><tile id='2' name='Ledge' collision='top'/>"
                         "<brush name='B' columns='2' rows='1'><layer>2r 2</layer></brush>"
                         "<room name='R' columns='4' rows='1'><layer>0 0 1h 2v</layer>"
                         "[[%s; 3 for-each-tile tile=Ledge; 2.next>3.run %s]]</room>",
                         at_start("paste-brush brush=B"), logging("3.each", 3, "column tile")));
  expect_log(play, "0 Ledge 1 Ledge 3 Ledge");
  JwSquare first = {0, 0, 0};
  g_assert_cmpint(jw_saves_save(play->game, 0), ==, JW_SAVED);
  jw_cells_set_tile(play->game, first, 0, 0);
  jw_saves_load(play->game, 0);
  play_frames(play, 1, 0);
  uint32_t tile = jw_cell_in(play->game, first, 0).tile;
  g_assert_cmpint(jw_tile_name(play->pack, tile), ==, jw_tile_name(play->pack, 2));
  g_assert_cmpuint(play->pack->tiles[tile - 1].turn, ==, JW_TURN_RIGHT);
  g_assert_cmpuint(jw_cells_faces(play->game, first), ==, JW_FACE_RIGHT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("turns", letters_act_in_order_and_are_saved_one_way);
  ADD_TEST("turns", a_top_only_tile_turns_its_face_and_still_animates);
  ADD_TEST("turns", a_faint_or_hidden_layer_is_as_solid);
  ADD_TEST("turns", a_turned_slope_covers_the_turned_pixels);
  ADD_TEST("turns", turned_slopes_are_stood_on);
  ADD_TEST("turns", logic_and_saves_know_a_turned_tile);
  return g_test_run();
}
