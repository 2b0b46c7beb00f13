/* The drawing tools, pixel by pixel. */
#include "editor/project/pixels/sketch.h"

#include "tests/support/bitmaps.h"
#include "tests/support/expect.h"

#define AT(x, y) ((JwPixel){x, y})
#define PEN(...) (&(JwPen){SHADE(1), __VA_ARGS__})

static void test_shapes_have_the_pixels_that_an_artist_would_place(void) {
  const struct {
    JwSketchShape *draw;
    const JwPen *pen;
    JwPixel from, to;
    const char *expected;
  } cases[] = {
      {jw_sketch_line, PEN(1), {0, 0}, {5, 2}, "11..../..11../....11"},
      {jw_sketch_line, PEN(1), {2, 0}, {-9, 11}, "..1/.1./1.."},
      {jw_sketch_line, PEN(2), {1, 1}, {2, 1}, "111./111./...."},
      {jw_sketch_line, PEN(3), {1, 1}, {1, 1}, ".1./111/.1."},
      {jw_sketch_line, PEN(1, .mirrors_across = true), {0, 0}, {1, 1}, "1...1/.1.1./....."},
      {jw_sketch_line,
       PEN(1, .mirrors_across = true, .mirrors_down = true),
       {0},
       {0},
       "1.1/.../1.1"},
      {jw_sketch_line, PEN(1, .wraps = true), {3, -1}, {5, -1}, "..../11.1"},
      {jw_sketch_rectangle, PEN(1), {3, 2}, {0, 0}, "1111./1..1./1111."},
      {jw_sketch_rectangle, PEN(2), {0, 0}, {4, 4}, "11111/11111/11.11/11111/11111"},
      {jw_sketch_rectangle, PEN(1, .fills = true), {1, 0}, {3, 2}, ".111/.111/.111"},
      {jw_sketch_rectangle, PEN(1, .wraps = true), {3, 0}, {4, 0}, "1..1"},
      {jw_sketch_ellipse, PEN(1), {0, 0}, {3, 3}, ".11./1..1/1..1/.11."},
      {jw_sketch_ellipse,
       PEN(1),
       {0, 0},
       {6, 6},
       "..111../.1...1./1.....1/1.....1/1.....1/.1...1./..111.."},
      {jw_sketch_ellipse, PEN(1, .fills = true), {0, 0}, {4, 4}, ".111./11111/11111/11111/.111."},
  };
  FOR_EACH_ROW (i, cases) {
    g_autofree char *blank = g_strdelimit(g_strdup(cases[i].expected), "1", '.');
    g_autoptr(JwSketch) sketch = jw_sketch_new(bitmap_of(blank));
    cases[i].draw(sketch, cases[i].pen, cases[i].from, cases[i].to);
    expect_bitmap(sketch->now, cases[i].expected);
    jw_sketch_revert(sketch);
    expect_bitmap(sketch->now, blank);
  }
}

/* Filling round the outline must leave exactly the filled ellipse, which touches all four sides. */
static void test_no_ellipse_leaks_or_falls_short_of_its_box(void) {
  for (int width = 1; width <= 20; width++)
    for (int height = 1; height <= 20; height++) {
      g_autoptr(JwSketch) ring = jw_sketch_new(jw_bitmap_new(width + 2, height + 2));
      g_autoptr(JwSketch) disc = jw_sketch_new(jw_bitmap_new(width + 2, height + 2));
      jw_sketch_ellipse(ring, PEN(1 + (width + height) % 3), AT(1, 1), AT(width, height));
      jw_sketch_ellipse(disc, PEN(1, .fills = true), AT(1, 1), AT(width, height));
      g_assert_cmpmem(&disc->touched, sizeof(JwPixelBox), (&(JwPixelBox){1, 1, width, height}),
                      sizeof(JwPixelBox));
      jw_sketch_fill(ring, &(JwPen){SHADE(2), 1}, AT(0, 0), false);
      for (int at = 0; at < (width + 2) * (height + 2); at++)
        g_assert_cmpint(ring->now->pixels[at] == SHADE(2), ==, !disc->now->pixels[at]);
    }
}

static void test_a_perfect_line_drops_its_corners_and_puts_back_what_they_covered(void) {
  static const JwPixel way[] = {{1, 0}, {1, 1}, {2, 1}, {2, 2}};
  for (int is_perfect = 0; is_perfect < 2; is_perfect++) {
    g_autoptr(JwSketch) sketch = jw_sketch_new(bitmap_of(".5..7./....../......"));
    const JwPen *pen = PEN(1, is_perfect, .mirrors_across = true);
    jw_sketch_dab(sketch, pen, AT(0, 0));
    FOR_EACH_ROW (i, way)
      jw_sketch_trace(sketch, pen, way[i]);
    expect_bitmap(sketch->now, is_perfect ? "15..71/.1..1./..11.." : "11..11/.1111./..11..");
  }
}

static void test_shift_evens_a_line_and_squares_a_box(void) {
  static const JwPixel ends[][2] = {
      {{9, 1}, {9, 0}}, {{-8, 5}, {-9, 4}}, {{6, -7}, {7, -7}}, {{1, -9}, {0, -9}}};
  FOR_EACH_ROW (i, ends) {
    JwPixel end = jw_even_line_end(AT(0, 0), ends[i][0]);
    g_assert_cmpmem(&end, sizeof end, &ends[i][1], sizeof end);
  }
  JwPixel corner = jw_square_corner(AT(5, 5), AT(2, 6));
  g_assert_true(corner.x == 2 && corner.y == 8);
}

static void test_a_fill_stops_at_corners_and_at_the_selection(void) {
  g_autoptr(JwSketch) sketch = jw_sketch_new(bitmap_of("..2./.2../2..."));
  jw_sketch_fill(sketch, PEN(1), AT(0, 0), false);
  expect_bitmap(sketch->now, "112./12../2...");
  jw_sketch_fill(sketch, &(JwPen){SHADE(3), 1}, AT(1, 1), true);
  expect_bitmap(sketch->now, "113./13../3...");
  jw_sketch_select(sketch, (JwPixelBox){2, 1, 9, 9});
  jw_sketch_fill(sketch, PEN(1), AT(3, 2), false);
  jw_sketch_fill(sketch, &(JwPen){0, 1}, AT(0, 0), false);
  expect_bitmap(sketch->now, "113./1311/3.11");
  g_assert_cmpint(jw_sketch_keep(sketch).width, ==, 4);
  jw_sketch_dab(sketch, PEN(1), AT(3, 2));
  g_assert_cmpint(jw_sketch_keep(sketch).width, ==, 0);
}

static void test_a_selection_loses_nothing_until_it_is_put_down(void) {
  g_autoptr(JwSketch) sketch = jw_sketch_new(bitmap_of("12.5/3..6"));
  jw_sketch_select(sketch, (JwPixelBox){0, 0, 2, 2});
  jw_sketch_move_selection(sketch, AT(2, 0));
  expect_bitmap(sketch->now, "..12/..36");
  jw_sketch_move_selection(sketch, AT(-1, 1));
  expect_bitmap(sketch->now, "...5/2..6");
  jw_sketch_move_selection(sketch, AT(0, 0));
  jw_sketch_stamp_selection(sketch);
  jw_sketch_move_selection(sketch, AT(2, 0));
  expect_bitmap(sketch->now, "1212/3.36");
  jw_sketch_erase(sketch);
  expect_bitmap(sketch->now, "12.5/3..6");
  jw_sketch_paste(sketch, bitmap_of("789"), AT(2, 1));
  g_autofree JwBitmap *copy = jw_sketch_copy(sketch);
  expect_bitmap(copy, "789");
  expect_bitmap(sketch->now, "12.5/3.78");
}

static void test_flips_and_turns_take_the_selection_or_else_the_frame(void) {
  static const char *const turned[] = {"21/43", "34/12", "31/42", "24/13"};
  FOR_EACH_ROW (turn, turned) {
    g_autoptr(JwSketch) sketch = jw_sketch_new(bitmap_of("12/34"));
    jw_sketch_turn(sketch, (JwBitmapTurn)turn);
    expect_bitmap(sketch->now, turned[turn]);
    g_assert_cmpint(sketch->selection.width, ==, 0);
  }
  g_autoptr(JwSketch) sketch = jw_sketch_new(bitmap_of(".9./123/..."));
  jw_sketch_select(sketch, (JwPixelBox){0, 1, 3, 1});
  jw_sketch_turn(sketch, JW_BITMAP_RIGHT);
  expect_bitmap(sketch->now, ".1./.2./.3.");
  jw_sketch_turn(sketch, JW_BITMAP_RIGHT);
  expect_bitmap(sketch->now, ".9./321/...");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("sketch", shapes_have_the_pixels_that_an_artist_would_place);
  ADD_TEST("sketch", no_ellipse_leaks_or_falls_short_of_its_box);
  ADD_TEST("sketch", a_perfect_line_drops_its_corners_and_puts_back_what_they_covered);
  ADD_TEST("sketch", shift_evens_a_line_and_squares_a_box);
  ADD_TEST("sketch", a_fill_stops_at_corners_and_at_the_selection);
  ADD_TEST("sketch", a_selection_loses_nothing_until_it_is_put_down);
  ADD_TEST("sketch", flips_and_turns_take_the_selection_or_else_the_frame);
  return g_test_run();
}
