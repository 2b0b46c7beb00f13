/* Floors and ceilings that slope. */
#include <math.h>

#include "tests/physics/yard.h"

/* From (32, 160) to (80, 112), between flats. */
#define RAMP 7, "    /####|   /#####|  /######|#########"

/* Climbs 30 degrees from (32, 160) for three cells. */
#define GENTLE 8, "   34|  12#|#####"

#define SURFACE "angle normal-x normal-y tile"

static const char *logging_bumps(void) {
  return formatted("1 collided %s", logging("1.next", 1, "sides " SURFACE));
}

/* What the right foot of a box rests on. */
static double ramp_floor(double foot) {
  return 160 - CLAMP(foot - 32, 0, 48);
}

static void test_a_ramp_is_crossed_with_no_bump_hop_or_lost_speed(void) {
  static const double speeds[] = {0.25, 2, 3.5, 17, 50};
  FOR_EACH_ROW (i, speeds) {
    g_autoptr(Play) play = yard(RAMP, THINGS({"hero", 4, 146, 10, 14}));
    int frames = (int)(100 / speeds[i]);
    for (int frame = 1; frame <= 2 * frames; frame++) {
      double x = 4 + speeds[i] * (frames - abs(frame - frames));
      step(play, "hero", frame <= frames ? speeds[i] : -speeds[i], 0);
      expect_at(play, "hero", x, ramp_floor(x + 10) - 14);
      g_assert_true(is_grounded(play, "hero"));
    }
    expect_play(play, "hero:bumps", "0");
  }
}

static void test_a_ramp_may_span_cells_at_any_angle(void) {
  g_autoptr(Play) play = yard(GENTLE, THINGS({"hero", 22, 150, 10, 10}));
  for (int frame = 1; frame <= 64; frame++) {
    double run = 1.5 * (32 - abs(frame - 32));
    step(play, "hero", frame <= 32 ? 1.5 : -1.5, 0);
    g_assert_cmpint(box_of(play, "hero").x, ==, pixels(22 + run));
    g_assert_cmpint(llabs(box_of(play, "hero").y - pixels(150 - run * tan(G_PI / 6))), <=, 2);
    g_assert_true(is_grounded(play, "hero"));
  }
  expect_play(play, "hero:bumps", "0");
}

static void test_a_peak_is_crossed_on_the_flat_of_the_box(void) {
  g_autoptr(Play) play = yard(9, "  /\\|######", THINGS({"hero", 20, 150, 10, 10}));
  for (int x = 21; x <= 70; x++) {
    int height = x + 10 <= 48 ? x + 10 - 32 : x <= 48 ? 16 : 64 - x;
    expect_at(step(play, "hero", 1, 0), "hero", x, 150 - MAX(height, 0));
  }
}

static void test_it_leaves_a_slope_at_a_cliff_in_a_jump_or_when_told_to(void) {
  g_autoptr(Play) cliff = yard(9, "  /|######", THINGS({"hero", 38, 134, 10, 10}));
  expect_at(step(cliff, "hero", 12, 0), "hero", 50, 134);

  g_autoptr(Play) jump = yard(RAMP, THINGS({"hero", 50, 122, 10, 10}));
  expect_at(step(jump, "hero", -4, -1), "hero", 46, 121);

  g_autoptr(Play) told = yard(
      RAMP, THINGS({"hero", 50, 122, 10, 10, .logic = at_start("set-physics follows-slopes=no")}));
  expect_at(step(told, "hero", -4, 0), "hero", 46, 122);
}

static void test_collided_describes_the_surface(void) {
  g_autoptr(Play) steep = yard(RAMP, THINGS({"hero", 46, 0, 10, 10, .logic = logging_bumps()}));
  expect_at(step(steep, "hero", 0, 1000), "hero", 46, 126);
  expect_log(steep, way > 0 ? "2 45 -0.707106 -0.707106 Rise" : "2 -45 0.707106 -0.707106 Rise");

  g_autoptr(Play) gentle = yard(GENTLE, THINGS({"hero", 30, 0, 10, 10, .logic = logging_bumps()}));
  expect_log(step(gentle, "hero", 0, 1000),
             way > 0 ? "2 30 -0.5 -0.866025 One" : "2 -30 0.5 -0.866025 One");

  g_autoptr(Play) flat =
      yard(8, "#|#|#--", THINGS({"hero", 20, 130, 10, 10, .logic = logging_bumps()}));
  expect_log(step(flat, "hero", -9, 0), way > 0 ? "4 90 1 0 Rock" : "8 90 -1 0 Rock");
  expect_log(step(flat, "hero", 0, 99), "2 0 0 -1 Plank");
}

static void test_the_high_side_of_a_slope_is_a_wall(void) {
  g_autoptr(Play) play = yard(9, "  /|######", THINGS({"hero", 60, 150, 10, 10}));
  expect_at(step(play, "hero", -30, 0), "hero", 48, 150);
  expect_play(play, "hero:bumps", "1");
}

static void test_a_slope_past_the_steepest_is_a_wall(void) {
  const char *careful = at_start("set-physics steepest=35");
  g_autoptr(Play) steep = yard(RAMP, THINGS({"hero", 10, 150, 10, 10, .logic = careful}));
  expect_at(step(steep, "hero", 30, 0), "hero", 22, 150);
  expect_play(steep, "hero:bumps", "1");

  g_autoptr(Play) gentle = yard(GENTLE, THINGS({"hero", 10, 150, 10, 10, .logic = careful}));
  expect_at(step(gentle, "hero", 28, 0), "hero", 38, 150 - 9.237604);
  expect_play(gentle, "hero:bumps", "0");
}

static void test_a_ceiling_stops_a_jump_and_presses_down_what_goes_across(void) {
  g_autoptr(Play) play =
      yard(2, "  v#", THINGS({"hero", 30, 80, 10, 10, .logic = logging_bumps()}));
  expect_at(step(play, "hero", 0, -70), "hero", 30, 40);
  expect_log(play, way > 0 ? "1 -45 -0.707106 0.707106 Eave" : "1 45 0.707106 0.707106 Eave");
  expect_at(step(play, "hero", 5, 0), "hero", 35, 45);
  expect_at(step(play, "hero", 9, 0), "hero", 44, 48);
  expect_log(play, "");
}

static void test_a_narrowing_gap_stops_it_where_it_just_fits(void) {
  g_autoptr(Play) rising = yard(8, "######|  /###|######", THINGS({"hero", 10, 150, 10, 10}));
  expect_at(step(rising, "hero", 40, 0), "hero", 28, 144);
  expect_play(rising, "hero:bumps", "1");

  g_autoptr(Play) falling = yard(9, "  v###|######", THINGS({"hero", 10, 150, 10, 10}));
  expect_at(step(falling, "hero", 40, 0), "hero", 28, 150);
}

static void test_a_slope_with_only_a_top_is_jumped_through(void) {
  g_autoptr(Play) play = yard(5, "  ~", THINGS({"hero", 34, 120, 6, 6}));
  expect_at(step(play, "hero", 0, -100), "hero", 34, 20);
  expect_at(step(play, "hero", 0, 100), "hero", 34, 82);
}

static void test_a_ray_ends_on_the_line(void) {
  g_autoptr(Play) play =
      yard(RAMP, THINGS({"hero", 0, 0, 1, 1,
                         .logic = asking(formatted("raycast from-x=%d from-y=0 to-x=%d to-y=200",
                                                   160 - way * 104, 160 - way * 104),
                                         "y")}));
  expect_log(play_frames(play, 1, 0), "136");
}

static void test_only_the_solid_part_is_touched(void) {
  g_autoptr(Play) play =
      yard(9, "  /",
           THINGS({"hero", 32, 144, 4, 4,
                   .logic = formatted("1 touch-tile %s", logging("1.next", 1, "tile"))}));
  expect_log(step(play, "hero", 0, 7), "");
  expect_log(step(play, "hero", 0, 7), "Rise");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("slopes", a_ramp_is_crossed_with_no_bump_hop_or_lost_speed);
  ADD_MIRRORED_TEST("slopes", a_ramp_may_span_cells_at_any_angle);
  ADD_MIRRORED_TEST("slopes", a_peak_is_crossed_on_the_flat_of_the_box);
  ADD_MIRRORED_TEST("slopes", it_leaves_a_slope_at_a_cliff_in_a_jump_or_when_told_to);
  ADD_MIRRORED_TEST("slopes", collided_describes_the_surface);
  ADD_MIRRORED_TEST("slopes", the_high_side_of_a_slope_is_a_wall);
  ADD_MIRRORED_TEST("slopes", a_slope_past_the_steepest_is_a_wall);
  ADD_MIRRORED_TEST("slopes", a_ceiling_stops_a_jump_and_presses_down_what_goes_across);
  ADD_MIRRORED_TEST("slopes", a_narrowing_gap_stops_it_where_it_just_fits);
  ADD_MIRRORED_TEST("slopes", a_slope_with_only_a_top_is_jumped_through);
  ADD_MIRRORED_TEST("slopes", a_ray_ends_on_the_line);
  ADD_MIRRORED_TEST("slopes", only_the_solid_part_is_touched);
  return g_test_run();
}
