/* Platformer on slopes, lifts and floors that are solid only on top. */
#include <math.h>

#include "tests/behaviours/hero.h"

#define NIMBLE "Platformer: acceleration=9, braking=9"

static Thing lift(double left, double top, double width, const char *solid) {
  return (Thing){"lift", left, top, width, 8, solid, .floats = true};
}

/* Either may have its turn first. */
static Play *in_order(bool is_lift_first, Thing rider, Thing platform) {
  return yard(0, "", THINGS(is_lift_first ? platform : rider, is_lift_first ? rider : platform));
}

static void test_it_drops_only_where_all_under_it_is_top_only(void) {
  g_autoptr(Play) play = yard(6, "  -#|||" FLOOR, THINGS(hero(40, 96, "Platformer")));
  for (int frame = 0; frame < 20; frame++)
    expect_at(hold(play, 1, DOWN | JUMP), "hero", 40, 80);
  put(play, 34, 96);
  expect_at(hold(play, 5, DOWN), "hero", 34, 80);
  land(play, DOWN | JUMP);
  expect_at(play, "hero", 34, 128);
  expect_log(play, "landed");
  /* A jump of 52 comes back up through it. */
  land(hold(play, 1, 0), JUMP);
  expect_at(play, "hero", 34, 80);
  expect_log(play, "jumped:ground landed");
  set_variable(play, "Platformer.drops through", false);
  expect_log(hold(hold(play, 1, 0), 1, DOWN | JUMP), "jumped:ground");
}

static void test_it_drops_through_a_sinking_lift(void) {
  for (int order = 0; order < 2; order++) {
    g_autoptr(Play) play =
        in_order(order, hero(100, 50, "Platformer"), lift(90, 50, 40, "top-only"));
    set_speed(play, "lift", 0, 2);
    hold(hold(play, 3, 0), 25, DOWN | JUMP);
    g_assert_cmpfloat(feet(play), >, 50 + 2 * 28 + 16);
    expect_log(play, "");
  }
}

static void test_a_rising_lift_catches_it_whichever_runs_first(void) {
  for (int order = 0; order < 2; order++) {
    g_autoptr(Play) play =
        in_order(order, hero(100, 99, "Platformer: speed y=1, top falling speed=1"),
                 lift(90, 100, 40, "top-only"));
    set_speed(play, "lift", 0, -3);
    expect_near(feet(hold(play, 1, 0)), 97);
    g_assert_true(on_ground(play));
    expect_near(feet(hold(play, 5, 0)), 82);
  }
}

static void test_it_walks_on_rising_and_sinking_lifts(void) {
  for (int row = 0; row < 8; row++) {
    int sinking = row & 1 ? 1 : -1;
    g_autoptr(Play) play =
        in_order(row & 2, hero(100, 100, NIMBLE), lift(90, 100, 120, row & 4 ? "yes" : "top-only"));
    set_speed(play, "lift", 0, sinking);
    for (int frame = 1; frame <= 30; frame++) {
      expect_at(hold(play, 1, RIGHT), "hero", 100 + 2 * frame, 84 + sinking * frame);
      g_assert_true(on_ground(play));
    }
    expect_log(play, "");
    expect_log(hold(play, 1, JUMP), "jumped:ground");
  }
}

static void test_it_is_carried_sideways(void) {
  for (int row = 0; row < 4; row++) {
    g_autoptr(Play) play = in_order(row & 1, hero(100, 100, "Platformer"),
                                    lift(90, 100, 40, row & 2 ? "yes" : "top-only"));
    set_speed(play, "lift", 0.5, 0);
    expect_at(hold(play, 120, 0), "hero", 160, 84);
  }
}

static void test_a_jump_keeps_up_with_a_lift_unless_told_not_to(void) {
  for (int row = 0; row < 4; row++) {
    const char *uses = row & 2 ? "Platformer: keeps lift speed=no" : "Platformer";
    g_autoptr(Play) play = in_order(row & 1, hero(100, 100, uses), lift(20, 100, 100, "yes"));
    set_speed(play, "lift", 1.5, 0);
    hold(hold(play, 3, 0), 1, JUMP);
    expect_near(pace(play, JUMP), row & 2 ? 0 : 1.5);
    land(play, JUMP);
    if (!(row & 2))
      expect_near(pace(play, 0), 1.5);
  }
}

static void test_steering_back_ends_a_lifts_speed(void) {
  g_autoptr(Play) play =
      yard(7, FLOOR, THINGS(hero(100, 100, "Platformer: braking=0.5"), lift(90, 100, 30, "yes")));
  set_speed(play, "lift", 1.5, 0);
  hold(hold(play, 3, 0), 1, JUMP);
  for (int frame = 0; frame < 5; frame++)
    expect_near(pace(play, JUMP | LEFT), MAX(1.5 - 0.5 * frame, 0) - 2);
}

static void test_it_falls_when_its_platform_shrinks_or_goes(void) {
  for (int row = 0; row < 4; row++) {
    Thing platform = lift(60, 100, 60, "yes");
    platform.logic = formatted("1 timer time=5 unit=frames mode=once; 1.next>2.run; 2 %s",
                               row & 2   ? "kill"
                               : way > 0 ? "set-hitbox width=40"
                                         : "set-hitbox x=20 width=40");
    g_autoptr(Play) play = in_order(row & 1, hero(100, 100, "Platformer"), platform);
    g_assert_true(on_ground(hold(play, 4, 0)));
    g_assert_false(on_ground(hold(play, 1, 0)));
    g_assert_cmpfloat(descent(play, 0), >=, 0.349);
  }
}

static void test_it_crosses_a_ramp_of_45_degrees_at_full_speed(void) {
  g_autoptr(Play) play =
      yard(7, "    /####|   /#####|  /######|#########", THINGS(hero(4, 160, NIMBLE)));
  for (int frame = 1; frame <= 100; frame++) {
    int x = 4 + 2 * MIN(frame, 100 - frame);
    expect_at(hold(play, 1, frame <= 50 ? RIGHT : LEFT), "hero", x,
              144 - CLAMP(x + 12 - 32, 0, 48));
    g_assert_true(on_ground(play));
  }
  expect_play(play, "hero:bumps", "0");
  expect_log(play, "");
}

static void test_it_stands_and_jumps_on_a_slope(void) {
  g_autoptr(Play) play =
      yard(7, "    /####|   /#####|  /######|#########", THINGS(hero(44, 136, NIMBLE)));
  expect_at(hold(play, 30, 0), "hero", 44, 120);
  static const unsigned keys[] = {0, LEFT, RIGHT};
  FOR_EACH_ROW (i, keys) {
    put(play, 44, 136);
    expect_height(136 - peak(play, keys[i] | JUMP), 52);
  }
}

static void test_at_35_degrees_it_runs_up_30(void) {
  g_autoptr(Play) play =
      yard(8, "   34|  12#|#####", THINGS(hero(10, 160, NIMBLE ", steepest slope=35")));
  for (int x = 12; x <= 66; x += 2) {
    expect_near(pace(play, RIGHT), 2);
    expect_near(feet(play), 160 - MAX(x + 12 - 32, 0) * tan(G_PI / 6));
    g_assert_true(on_ground(play));
  }
  expect_near(left(hold(play, 30, 0)), 66);
}

static void test_at_35_degrees_it_slides_down_45(void) {
  g_autoptr(Play) play =
      yard(7, "        /##|       /###|      /####|###########",
           THINGS(hero(60, 160, "Platformer: steepest slope=35, slide speed=2")));
  expect_at(hold(play, 40, RIGHT), "hero", 84, 144);
  static const unsigned keys[] = {0, RIGHT, RIGHT | JUMP};
  FOR_EACH_ROW (i, keys) {
    put(play, 126, 118);
    double speed = 0;
    while (feet(play) < 158) {
      double now = -pace(play, keys[i]);
      g_assert_cmpfloat(now, >, speed - 0.001);
      speed = now;
      expect_near(feet(play), 160 - (left(play) + 12 - 96));
      g_assert_false(on_ground(play));
    }
    expect_near(speed, 2 / G_SQRT2);
    expect_near(feet(hold(play, 30, keys[i])), 160);
    expect_log(play, "landed");
  }
}

static void test_a_ceiling_that_slopes_down_ends_a_jump(void) {
  g_autoptr(Play) play = yard(9, "    v#####|     v####|||" FLOOR, THINGS(hero(0, 208, NIMBLE)));
  for (int start = 30; start < 70; start++) {
    put(play, start, 208);
    for (int frame = 0; frame < 20; frame++)
      g_assert_cmpfloat(pace(play, RIGHT | JUMP), >=, 2);
  }
}

static void test_it_can_jump_out_from_between_two_steep_slopes(void) {
  g_autoptr(Play) play =
      yard(8, "#\\  /#|##\\/##|######", THINGS(hero(20, 120, "Platformer: steepest slope=35")));
  hold(play, 90, 0);
  g_assert_cmpfloat_with_epsilon(left(play), 42, 0.02);
  expect_log(hold(play, 1, JUMP), "landed jumped:ground");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("surfaces", it_drops_only_where_all_under_it_is_top_only);
  ADD_MIRRORED_TEST("surfaces", it_drops_through_a_sinking_lift);
  ADD_MIRRORED_TEST("surfaces", a_rising_lift_catches_it_whichever_runs_first);
  ADD_MIRRORED_TEST("surfaces", it_walks_on_rising_and_sinking_lifts);
  ADD_MIRRORED_TEST("surfaces", it_is_carried_sideways);
  ADD_MIRRORED_TEST("surfaces", a_jump_keeps_up_with_a_lift_unless_told_not_to);
  ADD_MIRRORED_TEST("surfaces", steering_back_ends_a_lifts_speed);
  ADD_MIRRORED_TEST("surfaces", it_falls_when_its_platform_shrinks_or_goes);
  ADD_MIRRORED_TEST("surfaces", it_crosses_a_ramp_of_45_degrees_at_full_speed);
  ADD_MIRRORED_TEST("surfaces", it_stands_and_jumps_on_a_slope);
  ADD_MIRRORED_TEST("surfaces", at_35_degrees_it_runs_up_30);
  ADD_MIRRORED_TEST("surfaces", at_35_degrees_it_slides_down_45);
  ADD_MIRRORED_TEST("surfaces", a_ceiling_that_slopes_down_ends_a_jump);
  ADD_MIRRORED_TEST("surfaces", it_can_jump_out_from_between_two_steep_slopes);
  return g_test_run();
}
