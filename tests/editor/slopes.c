/* Shaping a sloped tile, and what the rest of the game makes of it. */
#include "editor/project/slopes.h"
#include "editor/project/assets.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

#define ROOM "<room name='R' columns='1' rows='1'/>"

static const char *describe(JwSlope shape) {
  g_autofree char *text =
      g_strdup_printf("%.2f %.2f at %g", (double)shape.left / JW_ONE, (double)shape.right / JW_ONE,
                      (double)shape.angle / JW_ONE);
  return g_intern_string(text);
}

static JwSlope shape_of(const JwProject *game) {
  return jw_slope_of(game, game->assets[JW_ASSET_TILE]->pdata[0], 0);
}

static void test_a_tile_becomes_a_slope_and_a_square_again(void) {
  g_autoptr(JwProject) game = game_of("<tile id='1' name='T'/>" ROOM);
  int tile = id_of(game, JW_ASSET_TILE, "T");
  jw_project_set_slope(game, tile, JW_SLOPE_FLOOR);
  g_assert_cmpstr(describe(shape_of(game)), ==, "0.00 10.00 at 45");
  expect_done(jw_project_set_slope_angle(game, tile, number("-30")));
  g_assert_cmpstr(describe(shape_of(game)), ==, "5.77 0.00 at -30");
  expect_refusal(jw_project_set_slope_angle(game, tile, number("90")), "*too steep*");
  jw_project_set_slope(game, tile, JW_SLOPE_CEILING);
  jw_project_set_tile_size(game, 100);
  g_assert_cmpstr(describe(shape_of(game)), ==, "57.74 0.00 at 30");
  expect_refusal(jw_project_set_slope_angle(game, tile, number("89")), "*more than 4096 pixels*");

  jw_project_set_slope(game, tile, JW_SLOPE_NONE);
  jw_project_set_tile_size(game, 10);
  g_autoptr(JwProject) square = game_of("<tile id='1' name='T' collision='all'/>" ROOM);
  expect_saved_alike(game, square);
}

static void test_a_ramp_goes_on_at_its_angle(void) {
  static const int ramps[][5][2] = {{{0, 8}, {8, 16}, {0, 8}, {8, 16}, {0, 8}},
                                    {{0, 9}, {9, 18}, {-7, 2}, {2, 11}, {11, 20}},
                                    {{0, 40}, {-16, 24}, {-32, 8}, {8, 48}, {-8, 32}}};
  FOR_EACH_ROW (i, ramps)
    for (int left = 0; left < 2; left++)
      for (int step = 0; step < 4; step++) {
        const int *now = ramps[i][step], *then = ramps[i][step + 1];
        JwSlope shape = jw_slope_new(JW_SLOPE_FLOOR, now[left] * JW_ONE, now[!left] * JW_ONE, 16);
        JwSlope next = jw_slope_continued(&shape);
        g_assert_cmpint(next.left, ==, then[left] * JW_ONE);
        g_assert_cmpint(next.right, ==, then[!left] * JW_ONE);
      }
}

/* The object is 4 by 4, with its right side where the slope is 6 thick. */
static void test_an_object_is_in_a_wall_only_within_the_solid_part(void) {
  static const struct {
    const char *slope, *turn, *y;
    bool is_inside;
  } rows[] = {{"floor", "", "10", false},   {"floor", "", "10.1", true},
              {"ceiling", "", "16", false}, {"ceiling", "", "15.9", true},
              {"floor", "v", "16", false},  {"floor", "v", "15.9", true}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *game =
        g_strdup_printf("<tile id='1' collision='all' slope='%s' right-height='10'/>"
                        "<object-type name='T'><hitbox width='4' height='4'/></object-type>"
                        "<room name='R' columns='2' rows='2'><layer>0 0 0 1%s</layer>"
                        "<object type='T' x='12' y='%s' collide-tiles='yes'/></room>",
                        rows[i].slope, rows[i].turn, rows[i].y);
    expect_match(play_problems(game), rows[i].is_inside ? "*starts inside a wall*" : "");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("slopes", a_tile_becomes_a_slope_and_a_square_again);
  ADD_TEST("slopes", a_ramp_goes_on_at_its_angle);
  ADD_TEST("slopes", an_object_is_in_a_wall_only_within_the_solid_part);
  return g_test_run();
}
