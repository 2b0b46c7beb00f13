/* Patrol and Top-down. */
#include <math.h>

#include "tests/behaviours/hero.h"

static Play *patrolling(const char *rows, double left, double feet, const char *fields) {
  return yard(8, rows,
              THINGS(hero(left, feet,
                          formatted("Patrol: starts=%s%s", way > 0 ? "right" : "left", fields))));
}

/* The keys make no difference. It must turn within a step of each end, and never pass one. */
static void expect_beat(Play *play, double from, double to, double step) {
  double least = left(play), most = least;
  for (int frame = 0; frame < 6 * (to - from) / step; frame++) {
    hold(play, 1, frame & 8 ? LEFT | JUMP : 0);
    least = MIN(least, left(play));
    most = MAX(most, left(play));
  }
  g_assert_cmpfloat_with_epsilon(least, from, step + 0.001);
  g_assert_cmpfloat_with_epsilon(most, to, step + 0.001);
  expect_match(play_take_log(play), "turned turned turned*");
}

static void test_a_patrol_turns_at_walls_and_edges(void) {
  static const double speeds[] = {0.5, 1.3, 4};
  FOR_EACH_ROW (i, speeds) {
    g_autoptr(Play) play = patrolling("  #|  ######", 60, 144, formatted(", speed=%g", speeds[i]));
    g_assert_cmpfloat(pace(play, 0), >, 0);
    expect_beat(play, 48, 128 - 12, speeds[i]);
    expect_near(feet(play), 144);
  }
}

static void test_a_patrol_keeps_its_speed_and_faces_its_way(void) {
  g_autoptr(Play) play = patrolling("#    #|######", 50, 144, "");
  expect_near(pace(hold(play, 5, 0), 0), 0.5);
  g_assert_cmpint(facing(play), ==, 1);
  expect_near(pace(hold(play, 40, 0), 0), -0.5);
  g_assert_cmpint(facing(play), ==, -1);
  expect_log(play, "turned");
}

static void test_a_patrol_crosses_slopes_unless_they_are_too_steep(void) {
  g_autoptr(Play) play = patrolling("#  /#\\  #|#########", 20, 144, ", speed=2");
  expect_beat(play, 16, 116, 2);
  g_autoptr(Play) wary = patrolling("#  /#\\  #|#########", 20, 144, ", speed=2");
  set_variable(wary, "Platformer.steepest slope", 35);
  expect_beat(wary, 16, 36, 2);
}

static void test_a_patrol_can_walk_off_keep_near_or_fly(void) {
  g_autoptr(Play) bold = patrolling("###|||" FLOOR, 20, 128, ", turns at edges=no");
  expect_near(feet(hold(bold, 100, 0)), 176);
  expect_log(bold, "landed");
  g_autoptr(Play) near = patrolling(FLOOR, 100, 128, ", distance=20");
  expect_beat(near, 80, 120, 0.5);
  g_autoptr(Play) flier = patrolling("#     #|||" FLOOR, 40, 140, ", flies=yes, speed=1");
  expect_beat(flier, 16, 84, 1);
  expect_near(feet(flier), 140);
}

static void test_a_patrol_keeps_to_a_moving_lift(void) {
  g_autoptr(Play) play = yard(0, "",
                              THINGS(hero(60, 100, "Patrol: speed=1"),
                                     {"lift", 50, 100, 48, 8, "top-only", .floats = true}));
  set_speed(play, "lift", 0.5, 0.25);
  expect_near(feet(hold(play, 300, 0)), 175);
  expect_match(play_take_log(play), "turned turned turned*");
}

static void test_a_patrol_with_no_room_stands_still(void) {
  Thing thing = hero(16, 144, "Patrol");
  thing.width = 16;
  static const char *const rows[] = {"# #|###", "| #"};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = yard(8, rows[i], THINGS(thing));
    expect_at(hold(play, 30, 0), "hero", 16, 128);
    expect_log(play, "");
  }
}

static void expect_step(Play *play, unsigned keys, double across, double down) {
  double top = feet(play);
  expect_near(pace(play, keys), across);
  expect_near(feet(play) - top, down);
}

static void test_eight_ways_are_equally_fast(void) {
  g_autoptr(Play) play = yard(0, "", THINGS(hero(100, 100, "Top-down: speed=2")));
  for (unsigned keys = 0; keys < 16; keys++) {
    int across = !!(keys & RIGHT) - !!(keys & LEFT), down = !!(keys & DOWN) - !!(keys & UP);
    double length = MAX(hypot(across, down), 1);
    put(play, 100, 100);
    for (int frame = 1; frame < 10; frame++) {
      double speed = MIN(0.3 * frame, 2) / length;
      expect_step(play, keys, across * speed, down * speed);
    }
    for (int frame = 1; frame < 8; frame++) {
      double speed = MAX(2 - 0.4 * frame, 0) / length;
      expect_step(play, 0, across * speed, down * speed);
    }
  }
}

static void test_of_four_ways_the_last_key_wins(void) {
  g_autoptr(Play) play = yard(0, "", THINGS(hero(100, 100, "Top-down: directions=four")));
  expect_step(hold(play, 9, RIGHT), RIGHT, 1.5, 0);
  /* It never goes diagonally, even as it turns. */
  for (int frame = 0; frame < 9; frame++)
    expect_near(pace(play, RIGHT | UP), 0);
  expect_step(play, RIGHT | UP, 0, -1.5);
  expect_step(hold(hold(play, 1, UP), 9, UP | LEFT), UP | LEFT, -1.5, 0);
  g_assert_cmpint(facing(play), ==, -1);
  expect_step(hold(play, 9, UP), UP, 0, -1.5);
}

static void test_it_slides_along_walls_and_slips_into_doorways(void) {
  g_autoptr(Play) play = yard(4, "##### #####", THINGS(hero(20, 96, "Top-down")));
  expect_step(hold(play, 30, UP | RIGHT), UP | RIGHT, 1.5 / G_SQRT2, 0);
  static const double rows[][2] = {{74, 74}, {75, 80}, {82, 82}, {89, 84}, {90, 90}};
  FOR_EACH_ROW (i, rows) {
    put(play, rows[i][0], 110);
    expect_near(left(hold(play, 50, UP)), rows[i][1]);
    g_assert_cmpint(feet(play) < 96, ==, rows[i][1] >= 80 && rows[i][1] <= 84);
  }
}

static void test_it_picks_animations_for_its_way(void) {
  g_autoptr(Play) play = animated_yard(0, "", THINGS(hero(100, 100, "Top-down; Dash")),
                                       "hit,idle,run,idle up,run up,run down,dash");
  static const struct {
    unsigned keys;
    const char *animation;
  } rows[] = {{0, "idle"}, {UP, "run up"},     {0, "idle up"}, {DOWN, "run down"},
              {0, "idle"}, {UP | LEFT, "run"}, {0, "idle"},    {DASH, "dash"}};
  FOR_EACH_ROW (i, rows)
    g_assert_cmpstr(animation_of(hold(play, 2, rows[i].keys)), ==, rows[i].animation);
  g_assert_cmpstr(animation_of(hold(play, 9, 0)), ==, "idle");
}

static void test_it_dashes_the_way_that_it_last_went(void) {
  g_autoptr(Play) play = yard(0, "", THINGS(hero(100, 100, "Dash: cooldown=0; Top-down")));
  hold(play, 9, DOWN | RIGHT | DASH);
  expect_near(left(play), 100 + 48 / G_SQRT2);
  expect_near(feet(play), 100 + 48 / G_SQRT2);
  put(hold(play, 1, UP), 100, 100);
  expect_near(feet(hold(play, 9, DASH)), 52);
  expect_near(left(play), 100);
}

static void test_other_logic_knocks_stops_and_steers_it(void) {
  g_autoptr(Play) play = yard(0, "", THINGS(hero(100, 100, "Top-down")));
  tell_hero(play, "knock back", way * -2, 1);
  expect_at(hold(play, 15, RIGHT), "hero", 70, 99);
  tell_hero(play, "freeze", 0, 0);
  expect_at(hold(play, 15, RIGHT), "hero", 70, 99);
  tell_hero(play, "unfreeze", 0, 0);
  expect_step(play, RIGHT, 0.3, 0);
  tell_hero(play, "steer", 0, 0.5);
  expect_step(hold(play, 9, RIGHT), RIGHT, 0, 0.75);
  tell_hero(play, "use controls", 0, 0);
  expect_step(hold(play, 9, RIGHT), RIGHT, 1.5, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("walkers", a_patrol_turns_at_walls_and_edges);
  ADD_MIRRORED_TEST("walkers", a_patrol_keeps_its_speed_and_faces_its_way);
  ADD_MIRRORED_TEST("walkers", a_patrol_crosses_slopes_unless_they_are_too_steep);
  ADD_MIRRORED_TEST("walkers", a_patrol_can_walk_off_keep_near_or_fly);
  ADD_MIRRORED_TEST("walkers", a_patrol_keeps_to_a_moving_lift);
  ADD_MIRRORED_TEST("walkers", a_patrol_with_no_room_stands_still);
  ADD_MIRRORED_TEST("walkers", eight_ways_are_equally_fast);
  ADD_MIRRORED_TEST("walkers", of_four_ways_the_last_key_wins);
  ADD_MIRRORED_TEST("walkers", it_slides_along_walls_and_slips_into_doorways);
  ADD_MIRRORED_TEST("walkers", it_picks_animations_for_its_way);
  ADD_MIRRORED_TEST("walkers", it_dashes_the_way_that_it_last_went);
  ADD_MIRRORED_TEST("walkers", other_logic_knocks_stops_and_steers_it);
  return g_test_run();
}
