#include "runtime/core/render.h"
#include "tests/support/stage.h"

#define RED 0xFFFF0000
#define GREEN 0xFF00FF00
#define BLUE 0xFF0000FF
#define BLACK 0xFF000000

/* Two tiles of 2 px: a plain red box, and a picture that is green on one diagonal. */
static const JwColour DIAGONAL[] = {GREEN, 0, 0, GREEN};
static const JwPackLook TILES[] = {{RED}, {BLUE, 2, 2, DIAGONAL}};

static Stage *two_by_two(const uint16_t *cells, uint32_t layer_count) {
  Stage *stage = stage_new("../..");
  stage->pack.tile_size = stage->room.grid.tile_size = 2;
  stage->pack.tiles = TILES;
  stage->pack.tile_count = G_N_ELEMENTS(TILES);
  stage->room.cells = cells;
  stage->room.layer_count = layer_count;
  return stage;
}

static void add_object(Stage *stage, JwPackLook look, const char *x, const char *y) {
  uint32_t type = stage_add_type(stage, "Thing", sketch(""));
  stage->types[type].look = look;
  stage->types[type].hitbox = (JwBox){JW_ONE, 0, 2 * JW_ONE, JW_ONE};
  stage_place(stage, "thing", type, number(x), number(y));
}

static char letter_for(JwColour colour) {
  static const JwColour colours[] = {0, BLACK, RED, GREEN, BLUE};
  FOR_EACH_ROW (i, colours)
    if (colours[i] == colour)
      return " .rgb"[i];
  return '?';
}

/* Draws the game if it has started, else the room's tiles on a clear surface. */
static void expect_picture(const Stage *stage, const char *rows) {
  uint32_t width = (uint32_t)strcspn(rows, "/"), height = (uint32_t)strlen(rows) / (width + 1);
  g_autofree JwColour *pixels = g_new0(JwColour, width * height);
  JwSurface surface = {width, height, pixels};
  if (stage->game)
    jw_render_game(stage->game, &surface);
  else
    jw_render_tiles(&stage->pack, &stage->room, &surface);
  g_autoptr(GString) drawn = g_string_new(NULL);
  for (uint32_t i = 0; i < width * height; i++)
    g_string_append_printf(drawn, "%c%s", letter_for(pixels[i]), (i + 1) % width ? "" : "/");
  g_assert_cmpstr(drawn->str, ==, rows);
}

static void test_tiles_leave_empty_cells_clear(void) {
  static const uint16_t cells[] = {1, 0, 0, 2};
  g_autoptr(Stage) stage = two_by_two(cells, 1);
  expect_picture(stage, "rr  /rr  /  g /   g/");
}

static void test_later_layers_are_in_front(void) {
  static const uint16_t cells[] = {1, 2, 0, 0, 2, 1, 0, 0};
  g_autoptr(Stage) stage = two_by_two(cells, 2);
  expect_picture(stage, "grrr/rgrr/    /    /");
}

static void test_the_surface_need_not_be_the_rooms_size(void) {
  static const uint16_t cells[] = {1, 2, 2, 1};
  g_autoptr(Stage) stage = two_by_two(cells, 1);
  expect_picture(stage, "rrg/rr /g r/");
  expect_picture(stage, "rrg  /rr g /g rr / grr /     /");
}

static void test_an_object_with_no_picture_is_its_hitbox(void) {
  static const uint16_t cells[] = {1, 0, 0, 0};
  g_autoptr(Stage) stage = two_by_two(cells, 1);
  add_object(stage, (JwPackLook){BLUE}, "0.75", "1.5");
  stage_start(stage);
  expect_picture(stage, "rr../rbb./..../");
}

static void test_a_picture_is_at_the_position_and_later_objects_are_in_front(void) {
  g_autoptr(Stage) stage = two_by_two(NULL, 0);
  add_object(stage, (JwPackLook){BLUE}, "0", "0");
  add_object(stage, TILES[1], "1", "0");
  stage_start(stage);
  expect_picture(stage, ".gb./..g./");
}

static void test_objects_are_cut_at_every_edge(void) {
  g_autoptr(Stage) stage = two_by_two(NULL, 0);
  add_object(stage, TILES[1], "-0.25", "-0.25");
  add_object(stage, TILES[1], "3", "2");
  add_object(stage, TILES[1], "-1000000000000", "1000000000000");
  add_object(stage, TILES[0], "1000000000000", "-1000000000000");
  stage_start(stage);
  expect_picture(stage, "g.../..../...g/");
}

static JwColour blend(JwColour top, JwColour bottom) {
  static const uint16_t cells[] = {1, 0, 0, 0};
  g_autoptr(Stage) stage = two_by_two(cells, 1);
  JwPackLook look = {0, 1, 1, &top};
  stage->pack.tiles = &look;
  jw_render_tiles(&stage->pack, &stage->room, &(JwSurface){1, 1, &bottom});
  return bottom;
}

static void test_see_through_pixels_blend(void) {
  /* An alpha of 0x33 is one fifth. Twice over it covers 9/25, and 5/9 of that is the top one's. */
  g_assert_cmphex(blend(0x33FF0000, BLUE), ==, 0xFF3300CC);
  g_assert_cmphex(blend(0x33FF8000, 0), ==, 0x33FF8000);
  g_assert_cmphex(blend(0x33FF0000, 0x330000FF), ==, 0x5C8E0071);
  g_assert_cmphex(blend(0x00FF0000, 0x330000FF), ==, 0x330000FF);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("render", tiles_leave_empty_cells_clear);
  ADD_TEST("render", later_layers_are_in_front);
  ADD_TEST("render", the_surface_need_not_be_the_rooms_size);
  ADD_TEST("render", an_object_with_no_picture_is_its_hitbox);
  ADD_TEST("render", a_picture_is_at_the_position_and_later_objects_are_in_front);
  ADD_TEST("render", objects_are_cut_at_every_edge);
  ADD_TEST("render", see_through_pixels_blend);
  return g_test_run();
}
