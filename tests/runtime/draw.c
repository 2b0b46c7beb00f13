#include "runtime/core/picture/sprite.h"
#include "tests/support/expect.h"

/* Six opaque pixels, whose blue is the letter that stands for them. */
#define LETTER(letter) (JW_OPAQUE | (letter))
static const JwColour LETTERS[] = {LETTER('a'), LETTER('b'), LETTER('c'),
                                   LETTER('d'), LETTER('e'), LETTER('f')};
static const JwPackLook ABC = {0, 3, 2, LETTERS};
static const JwArea WHOLE = {0, 0, 3, 2};

typedef struct {
  JwColour pixels[6 * 3];
  JwEasel easel;
} Page;

static const JwEasel *blank(Page *page) {
  FOR_EACH_ROW (i, page->pixels)
    page->pixels[i] = LETTER('.');
  page->easel = jw_easel_of(&(JwSurface){6, 3, page->pixels});
  return &page->easel;
}

static void expect_page(const Page *page, const char *rows) {
  g_autoptr(GString) drawn = g_string_new(NULL);
  FOR_EACH_ROW (i, page->pixels)
    g_string_append_printf(drawn, "%c%s", page->pixels[i] & 255, (i + 1) % 6 ? "" : "/");
  g_assert_cmpstr(drawn->str, ==, rows);
}

static void test_a_part_is_placed_turned_round_and_stretched(void) {
  static const struct {
    JwArea from, to;
    bool is_mirrored, is_flipped;
    const char *rows;
  } cases[] = {
      {{0, 0, 3, 2}, {1, 1, 3, 2}, false, false, "....../.abc../.def../"},
      {{0, 0, 3, 2}, {-1, -1, 3, 2}, true, false, "ed..../....../....../"},
      {{0, 0, 3, 2}, {4, 2, 3, 2}, false, true, "....../....../....de/"},
      {{1, 0, 2, 2}, {0, 0, 2, 2}, true, true, "fe..../cb..../....../"},
      {{0, 0, 3, 2}, {0, -1, 6, 4}, false, false, "aabbcc/ddeeff/ddeeff/"},
      {{0, 0, 3, 1}, {0, 0, 2, 1}, false, false, "ac..../....../....../"},
      {{0, 0, 3, 1}, {0, 0, 1, 1}, false, false, "b...../....../....../"},
      /* The middle of the second pixel is on a line, and a mirror image is still exact. */
      {{0, 0, 2, 1}, {0, 0, 3, 1}, false, false, "abb.../....../....../"},
      {{0, 0, 2, 1}, {0, 0, 3, 1}, true, false, "bba.../....../....../"},
      {{0, 0, 3, 2}, {-1500000000, 0, 3000000000, 1}, false, false, "eeeeee/....../....../"},
      {{1, 0, 3, 2}, {0, 0, 3, 2}, false, false, "....../....../....../"},
      {{0, -1, 3, 2}, {0, 0, 3, 2}, false, false, "....../....../....../"},
      {{0, 0, 3, 2}, {3, 0, -3, 2}, false, false, "....../....../....../"},
  };
  Page page;
  FOR_EACH_ROW (i, cases) {
    jw_draw_look(blank(&page), &ABC, cases[i].from, cases[i].to,
                 (JwStyle){JW_NO_TINT, 0, cases[i].is_mirrored, cases[i].is_flipped});
    expect_page(&page, cases[i].rows);
  }
}

static void test_an_inner_canvas_has_its_own_corner_and_cannot_draw_outside(void) {
  Page page;
  JwEasel window = jw_easel_within(blank(&page), (JwArea){2, 1, 3, 9});
  jw_draw_box(&window, (JwArea){-9, -9, 99, 99}, LETTER('x'));
  expect_page(&page, "....../..xxx./..xxx./");
  JwEasel moved = jw_easel_moved(&window, -1, 1);
  jw_draw_look(&moved, &ABC, WHOLE, WHOLE, JW_PLAIN);
  expect_page(&page, "....../..xxx./..bcx./");
  JwArea sight = jw_easel_sight(&moved);
  g_assert_cmpmem(&sight, sizeof sight, &((JwArea){1, -1, 3, 2}), sizeof sight);
}

static void test_no_coordinates_reach_outside_the_clip(void) {
  static const int64_t edges[] = {INT64_MIN, -JW_NUMBER_MAX, -1, 0, 2, JW_NUMBER_MAX, INT64_MAX};
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 5000; round++) {
    int64_t n[10];
    FOR_EACH_ROW (i, n)
      n[i] = edges[random_in(random, 0, G_N_ELEMENTS(edges) - 1)];
    Page page;
    JwEasel window = jw_easel_within(blank(&page), (JwArea){1, 1, 4, 1});
    JwEasel moved = jw_easel_moved(&window, n[0], n[1]);
    JwArea to = {n[2], n[3], n[4], n[5]};
    jw_draw_box(&moved, to, LETTER('x'));
    jw_draw_look(&moved, &ABC, WHOLE, to, (JwStyle){JW_NO_TINT, 0, round & 1, round & 2});
    jw_draw_look(&moved, &ABC, (JwArea){n[6], n[7], n[8], n[9]}, to, JW_PLAIN);
    jw_draw_box(&window, (JwArea){0, 0, 4, 1}, LETTER('w'));
    expect_page(&page, "....../.wwww./....../");
  }
}

static unsigned channel(JwColour colour, int index) {
  return colour >> 8 * index & 255;
}

/* The rule, a channel at a time. Doubles hold these sums exactly. */
static JwColour by_the_rule(JwColour top, JwStyle style, JwColour bottom) {
  unsigned styled[4];
  for (int i = 0; i < 4; i++)
    styled[i] = style.flash && i < 3 ? channel(style.flash, i)
                                     : (channel(top, i) * channel(style.tint, i) * 2 + 255) / 510;
  if (!styled[3])
    return bottom;
  double upper = styled[3] * 255.0, lower = channel(bottom, 3) * (255.0 - styled[3]);
  JwColour blend = (JwColour)((upper + lower) / 255 + 0.5) << 24;
  for (int i = 0; i < 3; i++)
    blend |= (JwColour)((styled[i] * upper + channel(bottom, i) * lower) / (upper + lower) + 0.5)
             << 8 * i;
  return blend;
}

/* Kind 0 is opaque, 1 is opaque or clear, and 2 is anything. */
static JwColour random_colour(GRand *random, int kind) {
  JwColour colour = g_rand_int(random);
  int choice = random_in(random, 0, kind);
  return choice == 0 ? colour | JW_OPAQUE : choice == 1 ? colour & ~JW_OPAQUE : colour;
}

static void test_every_pixel_follows_the_rule(void) {
  enum { MOST = 150 };
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 1800; round++) {
    JwColour picture[MOST], before[MOST], after[MOST], boxed[MOST];
    int width = random_in(random, 1, MOST);
    for (int x = 0; x < width; x++) {
      picture[x] = random_colour(random, round % 3);
      before[x] = after[x] = boxed[x] = random_colour(random, round / 3 % 3);
    }
    JwStyle style = {g_rand_boolean(random) ? JW_NO_TINT : g_rand_int(random),
                     random_in(random, 0, 3) ? 0 : random_colour(random, 0),
                     g_rand_boolean(random)};
    JwArea row = {0, 0, width, 1};
    JwEasel easel = jw_easel_of(&(JwSurface){width, 1, after});
    jw_draw_look(&easel, &(JwPackLook){0, width, 1, picture}, row, row, style);
    easel.surface.pixels = boxed;
    jw_draw_box(&easel, row, picture[0]);
    for (int x = 0; x < width; x++) {
      JwColour top = picture[style.is_mirrored ? width - 1 - x : x];
      g_assert_cmphex(after[x], ==, by_the_rule(top, style, before[x]));
      g_assert_cmphex(boxed[x], ==, by_the_rule(picture[0], JW_PLAIN, before[x]));
    }
  }
}

/* Solid rows are drawn in one way, and all from the first soft pixel on in another. */
static void test_one_soft_pixel_anywhere_in_a_picture_is_blended(void) {
  enum { WIDTH = 11, HEIGHT = 3, COUNT = WIDTH * HEIGHT };
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 4 * COUNT; round++) {
    JwColour picture[COUNT], before[COUNT], after[COUNT];
    for (int at = 0; at < COUNT; at++) {
      picture[at] = random_colour(random, 1);
      before[at] = after[at] = random_colour(random, 0);
    }
    picture[round / 4] = 0x80FF8040;
    JwStyle style = {JW_NO_TINT, 0, round & 1, round & 2};
    JwArea all = {0, 0, WIDTH, HEIGHT};
    JwEasel easel = jw_easel_of(&(JwSurface){WIDTH, HEIGHT, after});
    jw_draw_look(&easel, &(JwPackLook){0, WIDTH, HEIGHT, picture}, all, all, style);
    for (int at = 0; at < COUNT; at++) {
      int x = style.is_mirrored ? WIDTH - 1 - at % WIDTH : at % WIDTH;
      int y = style.is_flipped ? HEIGHT - 1 - at / WIDTH : at / WIDTH;
      g_assert_cmphex(after[at], ==, by_the_rule(picture[y * WIDTH + x], style, before[at]));
    }
  }
}

static void expect_area(JwArea area, int x, int y, int width, int height) {
  g_assert_cmpmem(&area, sizeof area, &((JwArea){x, y, width, height}), sizeof area);
}

static void test_a_sheet_is_cut_row_by_row(void) {
  JwSheet sheet = jw_sheet_of(50, 25, 16, 12);
  g_assert_cmpint(sheet.count, ==, 6);
  expect_area(jw_sheet_frame(sheet, 3), 32, 0, 16, 12);
  expect_area(jw_sheet_frame(sheet, 4), 0, 12, 16, 12);
  expect_area(jw_sheet_frame(sheet, 7), 32, 12, 16, 12);
  expect_area(jw_sheet_frame(sheet, INT64_MIN), 0, 0, 16, 12);
  expect_area(jw_sheet_frame(jw_sheet_of(50, 25, 0, 26), 2), 0, 0, 50, 25);
  expect_area(jw_sheet_frame(jw_sheet_of(0, 0, 16, 16), 2), 0, 0, 0, 0);
}

static void test_a_reel_keeps_exact_time(void) {
  static const JwNumber frames[] = {3 * JW_ONE, JW_ONE, 2 * JW_ONE};
  JwReel reel = {jw_sheet_of(40, 10, 10, 0), {frames, 3}, 7 * JW_ONE, true};
  /* Seven steps in 60 ticks: the first ends at 8.57, and 180 ticks are seven whole rounds. */
  g_assert_cmpint(jw_reel_step_at(&reel, 8, 60), ==, 0);
  g_assert_cmpint(jw_reel_step_at(&reel, 9, 60), ==, 1);
  g_assert_cmpint(jw_reel_step_at(&reel, 180000000000 - 1, 60), ==, 2);
  g_assert_cmpint(jw_reel_step_at(&reel, 180000000000, 60), ==, 0);
  expect_area(jw_reel_area(&reel, 0), 20, 0, 10, 10);
  reel.loops = false;
  g_assert_cmpint(jw_reel_step_at(&reel, 180, 60), ==, 2);
  reel = (JwReel){reel.sheet, .rate = JW_MAX_ANIMATION_RATE * JW_ONE};
  g_assert_cmpint(jw_reel_step_at(&reel, INT64_MAX, 1), ==, 3);
  expect_area(jw_reel_area(&reel, 1), 10, 0, 10, 10);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("draw", a_part_is_placed_turned_round_and_stretched);
  ADD_TEST("draw", an_inner_canvas_has_its_own_corner_and_cannot_draw_outside);
  ADD_TEST("draw", no_coordinates_reach_outside_the_clip);
  ADD_TEST("draw", every_pixel_follows_the_rule);
  ADD_TEST("draw", one_soft_pixel_anywhere_in_a_picture_is_blended);
  ADD_TEST("draw", a_sheet_is_cut_row_by_row);
  ADD_TEST("draw", a_reel_keeps_exact_time);
  return g_test_run();
}
