/* What the ramp tool lays, and a box that walks it. */
#include <math.h>

#include "editor/project/tiling/ramp.h"
#include "tests/physics/yard.h"
#include "tests/support/games.h"

enum { GROUND = 10, FOOT = 3, SIDE = 10 };

static JwLayer *layer_of(JwProject *project) {
  return &g_array_index(jw_project_edit_room(project, first_room(project)->asset.id)->layers,
                        JwLayer, 0);
}

/* Green on top for `band` rows, and brown below. */
static GdkPixbuf *turf(int band) {
  GdkPixbuf *pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, CELL, CELL);
  gdk_pixbuf_fill(pixels, 0x804000FF);
  g_autoptr(GdkPixbuf) top = band ? gdk_pixbuf_new_subpixbuf(pixels, 0, 0, CELL, band) : NULL;
  if (top)
    gdk_pixbuf_fill(top, 0x00FF00FF);
  return pixels;
}

static void lay(JwProject *project, JwRamp ramp, JwCell tile, bool has_turf) {
  g_autoptr(GdkPixbuf) surface = has_turf ? turf(4) : NULL;
  g_autoptr(GdkPixbuf) inside = has_turf ? turf(0) : NULL;
  expect_done(jw_ramp_lay(project, first_room(project)->asset.id, 0, ramp,
                          &(JwRampStuff){tile, tile, surface, inside}));
}

/* A hill: up from the ground at column FOOT, level for two cells, and down again. */
static Play *hill(int across, int rise, bool is_ceiling, bool has_turf) {
  int sign = is_ceiling ? -1 : 1, base = is_ceiling ? 2 : GROUND, top = base - sign * rise;
  g_autoptr(JwProject) project = game_from(
      formatted("<game format='1' title='T'><tile id='1' name='Earth' collision='all'/>"
                "<object-type name='Box'><hitbox x='0' y='0' width='%d' height='%d'/></object-type>"
                "<room name='R' columns='1' rows='1'><layer>0</layer>"
                "<object name='box' type='Box' x='8' y='%d' collide-tiles='true'/></room></game>",
                SIDE, SIDE, base * CELL - (is_ceiling ? 0 : SIDE)));
  JwRoom *room = jw_project_edit_room(project, first_room(project)->asset.id);
  room->columns = 2 * (FOOT + across) + 2;
  room->rows = GROUND + 1;
  jw_layer_resize(layer_of(project), room->columns, room->rows, 0, 0);
  int ground = base - is_ceiling;
  jw_layer_paint_rectangle(layer_of(project), 0, ground, room->columns, ground, 1);
  jw_layer_paint_rectangle(layer_of(project), FOOT + across, ground, FOOT + across + 1,
                           top - is_ceiling, 1);
  lay(project, (JwRamp){FOOT, base, across, top - base, is_ceiling}, 1, has_turf);
  lay(project, (JwRamp){room->columns - FOOT, base, -across, top - base, is_ceiling}, 1, has_turf);
  g_autofree char *saved = saved_text(project);
  g_autoptr(GString) text = g_string_new(strstr(saved, "<game"));
  g_string_replace(text, "<logic/>",
                   "[[speed=0; 1 always; 2 get-variable variable=speed; 3 move-by; "
                   "2.value>3.x; 1.next>3.run; "
                   "4 collided; 5 log text=bump; 4.next>5.run; 6 initialise; 7 set-physics "
                   "steepest=70; 6.next>7.run]]",
                   1);
  return play_new(text->str);
}

/* How high the hill is under the highest part of a box. */
static double hill_height(int across, int rise, double left) {
  double up = left + SIDE - FOOT * CELL, down = (FOOT + 2 * across + 2) * CELL - left;
  return CLAMP(MIN(up, down) * rise / across, 0, rise * CELL);
}

static void walk(Play *play, double speed) {
  *jw_game_variable(play->game, play_object(play, "box"), jw_value_of("speed"), NULL) =
      pixels(speed);
  play_frames(play, 1, 0);
}

static void test_a_laid_ramp_is_walked_with_no_bump_or_hop(void) {
  static const int ramps[][2] = {{3, 3}, {4, 2}, {6, 2}, {8, 1}, {2, 4},
                                 {7, 4}, {5, 3}, {3, 5}, {11, 2}};
  static const double speeds[] = {1.25, 7};
  FOR_EACH_ROW (i, ramps)
    FOR_EACH_ROW (j, speeds) {
      int across = ramps[i][0], rise = ramps[i][1];
      g_autoptr(Play) play = hill(across, rise, false, j == 1);
      int frames = (int)((FOOT + 2 * across + 3) * CELL / speeds[j]);
      for (int frame = 1; frame <= 2 * frames; frame++) {
        double x = 8 + speeds[j] * (frames - abs(frame - frames));
        walk(play, frame <= frames ? speeds[j] : -speeds[j]);
        JwBox box = jw_object_hitbox(play_object(play, "box"));
        g_assert_cmpint(box.x, ==, pixels(x));
        g_assert_cmpint(llabs(box.y - pixels(GROUND * CELL - SIDE - hill_height(across, rise, x))),
                        <=, 3);
        g_assert_true(is_grounded(play, "box"));
      }
      expect_log(play, "");
    }
}

static void test_a_laid_ceiling_presses_a_box_down(void) {
  g_autoptr(Play) play = hill(7, 4, true, true);
  for (int x = 10; x <= (FOOT + 8) * CELL; x += 2) {
    walk(play, 2);
    JwBox box = jw_object_hitbox(play_object(play, "box"));
    g_assert_cmpint(box.x, ==, pixels(x));
    g_assert_cmpint(llabs(box.y - pixels(2 * CELL + hill_height(7, 4, x))), <=, 3);
  }
  expect_log(play, "");
}

static JwProject *plot(const char *tiles, const char *cells) {
  return game_from(formatted("<game format='1' title='T'><tile id='1' name='Earth' collision='all' "
                             "colour='#804000' tags='soft'/>%s"
                             "<room name='R' columns='4' rows='3'><layer>%s</layer></room></game>",
                             tiles, cells));
}

static void test_it_uses_slopes_that_fit_and_makes_the_rest(void) {
  g_autoptr(JwProject) project =
      plot("<tile id='2' name='Ice' collision='all'/><tile id='3' name='Flower'/>"
           "<tile id='4' name='Ice ramp' collision='all' colour='#804000' slope='floor' "
           "left-height='8'/>"
           "<tile id='5' name='Dip' collision='all' colour='#804000' slope='floor' left-height='8' "
           "right-height='0'/>",
           "2 3 0 0  0 0 0 0  0 0 0 0");
  lay(project, (JwRamp){4, 0, -4, 2}, 1, false);
  expect_cells(layer_of(project), "0356 5611 0000");
  g_assert_cmpuint(jw_layer_get(layer_of(project), 0, 1), ==, jw_cell(5, JW_TURN_MIRROR));
  g_autofree char *text = saved_text(project);
  expect_match(text, "*name=\"Earth slope\"*slope=\"floor\" left-height=\"8\" tags=\"soft\"*");
  lay(project, (JwRamp){0, 2, 2, 1, true}, 1, false);
  expect_cells(layer_of(project), "0356 5611 5600");
  g_assert_cmpuint(project->assets[JW_ASSET_TILE]->len, ==, 6);
}

static void test_it_fills_on_to_the_ground_but_not_under_a_ledge(void) {
  g_autoptr(JwProject) project =
      plot("<tile id='2' name='Plank' collision='top'/>", "0 0 0 0  0 0 0 0  2 0 0 0");
  expect_done(jw_ramp_lay(project, first_room(project)->asset.id, 0, (JwRamp){0, 1, 2, -1},
                          &(JwRampStuff){1, 1, .fills_on = true}));
  lay(project, (JwRamp){2, 2, 2, -2}, 2, false);
  expect_cells(layer_of(project), "3405 1150 2100");
}

static void test_the_surface_of_a_cut_picture_follows_the_slope(void) {
  g_autoptr(JwProject) project = plot("", "0 0 0 0  0 0 0 0  0 0 0 0");
  lay(project, (JwRamp){0, 1, 2, -1}, 1, true);
  GdkPixbuf *cut =
      jw_picture_pixels(jw_project_find(project, JW_ASSET_TILE, "Earth slope 2")->picture);
  for (int x = 0; x < CELL; x++)
    for (int y = 0; y < CELL; y++) {
      const guint8 *rgba =
          gdk_pixbuf_read_pixels(cut) + (gsize)(y * gdk_pixbuf_get_rowstride(cut) + 4 * x);
      double depth = y + 0.5 - (8 - (x + 0.5) / 2);
      g_assert_cmpint(rgba[3] == 255, ==, depth > 0);
      g_assert_cmpint(rgba[1] == 255, ==, depth > 0 && depth < 4);
    }
}

static void test_a_drag_snaps_to_a_handy_angle(void) {
  static const struct {
    double across, down;
    bool any_angle;
    int to_across, to_down;
  } rows[] = {{6.6, -3.2, false, 6, -3}, {-2.8, 3.3, false, -3, 3}, {5.5, 0, false, 6, -1},
              {1.2, -4.2, false, 2, -4}, {6.6, -3.8, true, 7, -4},  {0.1, 0.1, true, 1, 1}};
  FOR_EACH_ROW (i, rows) {
    JwRamp ramp = jw_ramp_towards((JwRamp){0}, rows[i].across, rows[i].down, rows[i].any_angle);
    g_assert_cmpint(ramp.across, ==, rows[i].to_across);
    g_assert_cmpint(ramp.down, ==, rows[i].to_down);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("ramps", a_laid_ramp_is_walked_with_no_bump_or_hop);
  ADD_TEST("ramps", a_laid_ceiling_presses_a_box_down);
  ADD_TEST("ramps", it_uses_slopes_that_fit_and_makes_the_rest);
  ADD_TEST("ramps", it_fills_on_to_the_ground_but_not_under_a_ledge);
  ADD_TEST("ramps", the_surface_of_a_cut_picture_follows_the_slope);
  ADD_TEST("ramps", a_drag_snaps_to_a_handy_angle);
  return g_test_run();
}
