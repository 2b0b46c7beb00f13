#include "tests/behaviours/hero.h"

/* The ladder is from x 80 to 96, and from y 112 down to the floor at 208. */
#define PLAIN "     H|     H|     H|     H|     H|     H|" FLOOR
#define CROSSING "     H|     H|#####+######|#####+######|     H|     H|" FLOOR

static Play *beside(const char *rows, double left, double feet, const char *behaviours) {
  return yard(7, rows, THINGS(hero(left, feet, behaviours)));
}

static bool climbs(const Play *play) {
  return variable(play, "Ladder.climbing") != 0;
}

static void test_it_climbs_waits_and_stands_on_the_top(void) {
  g_autoptr(Play) play = beside(PLAIN, 77, 208, "Ladder: climb speed=1.75");
  expect_at(hold(play, 5, DOWN), "hero", 77, 192);
  expect_at(hold(play, 20, UP), "hero", 82, 192 - 35);
  expect_at(hold(play, 60, 0), "hero", 82, 192 - 35);
  for (int frame = 1; frame < 60; frame++)
    expect_near(feet(hold(play, 1, UP)), MAX(173 - 1.75 * frame, 112));
  g_assert_true(on_ground(play) && !climbs(play));
  expect_at(hold(play, 30, 0), "hero", 82, 96);
  expect_log(play, "grabbed");
  for (int frame = 1; frame < 70; frame++)
    expect_near(feet(hold(play, 1, DOWN)), MIN(112 + 1.75 * frame, 208));
  g_assert_true(on_ground(play) && !climbs(play));
  expect_log(play, "grabbed");
}

static void test_it_is_grabbed_only_with_up_or_down_and_in_line(void) {
  g_autoptr(Play) play = beside(PLAIN, 40, 208, "Ladder");
  expect_near(feet(hold(play, 60, RIGHT)), 208);
  put(play, 73, 208);
  expect_at(hold(play, 5, UP), "hero", 73, 192);
  put(play, 82, 130);
  land(play, 0);
  expect_log(play, "landed");
  /* A diagonal runs to the ladder and then goes straight up it. */
  put(play, 60, 208);
  expect_near(left(hold(play, 50, RIGHT | UP)), 82);
}

static void test_a_fall_with_down_held_becomes_a_climb(void) {
  static const double sizes[][2] = {{12, 16}, {5, 7}};
  for (int row = 0; row < 4; row++) {
    const double *size = sizes[row & 1];
    Thing thing = hero(84, 0, "Ladder");
    thing.width = size[0];
    thing.height = size[1];
    thing.y = (row & 2 ? 60 : 120) - size[1];
    g_autoptr(Play) play = yard(7, PLAIN, THINGS(thing));
    /* From above the ladder, or in front of it. */
    hold(play, 8, 0);
    while (feet(play) < 112)
      hold(play, 1, DOWN);
    double start = feet(play);
    expect_near(feet(hold(play, 10, DOWN)), start + 10);
    expect_near(feet(hold(play, 100, DOWN)), 208);
    g_assert_true(on_ground(play) && !climbs(play));
  }
}

static void test_it_passes_the_floor_that_it_crosses(void) {
  g_autoptr(Play) play = beside(CROSSING, 85, 208, "Ladder");
  expect_height(208 - peak(play, JUMP) + 0.01, 16);
  put(play, 85, 208);
  for (int frame = 1; frame <= 96; frame++)
    expect_near(feet(hold(play, 1, UP)), 208 - frame);
  for (int frame = 1; frame <= 96; frame++)
    expect_near(feet(hold(play, 1, DOWN)), 112 + frame);
  /* It walks over the ladder's hole, and can go down from there. */
  put(play, 60, 144);
  expect_near(feet(hold(play, 30, RIGHT)), 144);
  put(play, 78, 144);
  expect_at(hold(play, 70, DOWN), "hero", 82, 192);
}

static void test_it_may_be_painted_over_a_floor_on_another_layer(void) {
  g_autoptr(Play) play = play_new(
      formatted("<tile id='1' collision='all'/><tile id='2' tags='ladder'/><object-type name='T'>%s"
                "</object-type><room name='R' columns='1' rows='5'><layer>0 1 0 0 1</layer>"
                "<layer solid='no'>0 2 2 2 0</layer><object name='hero' type='T' y='30'/></room>",
                uses_xml("Ladder")));
  expect_at(hold(play, 40, UP), "hero", 0, 0);
  expect_at(hold(play, 40, DOWN), "hero", 0, 30);
}

static void test_nothing_shakes_it_off_inside_a_floor(void) {
  g_autoptr(Play) play = beside(CROSSING, 82, 208, "Ladder; Double Jump; Wall Jump; Dash");
  hold(play, 40, UP);
  static const unsigned keys[] = {JUMP, RIGHT, RIGHT | JUMP, LEFT | DASH, LEFT};
  FOR_EACH_ROW (i, keys)
    expect_near(feet(hold(play, 30, keys[i])), 168);
  static const char *const messages[] = {"launch", "knock back", "stop"};
  FOR_EACH_ROW (i, messages) {
    tell_hero(play, messages[i], 5, -5);
    expect_near(feet(hold(play, 5, 0)), 168);
  }
  expect_at(hold(play, 60, UP), "hero", 82, 96);
}

static void test_a_ladder_may_end_in_a_floor_or_in_the_air(void) {
  static const char *const rows[] = {"#####+####||||||" FLOOR, "     H|     H|||||" FLOOR};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = beside(rows[i], 82, 112, "Ladder");
    expect_at(hold(play, 75, DOWN), "hero", 82, 192);
    expect_log(play, "grabbed landed");
  }
}

static void test_a_wide_climber_is_not_left_in_the_wall(void) {
  Thing thing = hero(78, 112, "Ladder");
  thing.width = 22;
  g_autoptr(Play) play = yard(7, "     H##|     H##|     H##|" FLOOR, THINGS(thing));
  expect_near(feet(hold(play, 60, DOWN)), 160);
  expect_near(pace(hold(play, 20, LEFT), LEFT), -2);
}

static void test_it_jumps_and_steps_off(void) {
  g_autoptr(Play) play = beside(PLAIN, 82, 208, "Ladder: jump height=24");
  /* Up is still held, so it takes hold again only at the top of the jump. */
  hold(hold(play, 10, UP), 1, UP | JUMP);
  expect_log(play, "grabbed jumped:ladder");
  while (variable(play, "Platformer.speed y") < 0)
    hold(play, 1, UP | JUMP);
  expect_height(198 - feet(play), 24);
  expect_log(hold(play, 1, UP), "grabbed");
  expect_near(pace(hold(play, 1, RIGHT | JUMP), RIGHT | JUMP), 2);
  put(play, 82, 208);
  hold(play, 40, UP);
  expect_at(hold(play, 5, LEFT), "hero", 77, 152);
  g_assert_false(climbs(hold(play, 4, LEFT)));
  land(play, 0);
  expect_log(play, "grabbed landed");
}

static void test_other_logic_throws_it_off(void) {
  g_autoptr(Play) play = beside(PLAIN, 82, 208, "Ladder");
  tell_hero(hold(play, 10, UP), "launch", 40, 0);
  while (variable(play, "Platformer.speed y") < 0)
    hold(play, 1, UP);
  expect_height(198 - feet(play), 40);
  tell_hero(hold(play, 2, UP), "knock back", way * 2, 0);
  expect_near(left(hold(play, 10, UP)), 102);
}

static void test_the_tag_is_a_field_and_the_animation_waits(void) {
  g_autoptr(Play) other = beside(PLAIN, 82, 208, "Ladder: tag=vine");
  expect_at(hold(other, 5, UP), "hero", 82, 192);
  g_autoptr(Play) play = animated_yard(7, PLAIN, THINGS(hero(82, 208, "Ladder")), "idle,climb");
  const JwLookState *look = &play_object(play, "hero")->look;
  g_assert_cmpstr(animation_of(hold(play, 5, UP)), ==, "climb");
  g_assert_cmpint(look->speed, ==, JW_ONE);
  g_assert_cmpstr(animation_of(hold(play, 5, 0)), ==, "climb");
  g_assert_cmpint(look->speed, ==, 0);
  g_assert_cmpstr(animation_of(hold(play, 9, DOWN)), ==, "idle");
  g_assert_cmpint(look->speed, ==, JW_ONE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("ladder", it_climbs_waits_and_stands_on_the_top);
  ADD_MIRRORED_TEST("ladder", it_is_grabbed_only_with_up_or_down_and_in_line);
  ADD_MIRRORED_TEST("ladder", a_fall_with_down_held_becomes_a_climb);
  ADD_MIRRORED_TEST("ladder", it_passes_the_floor_that_it_crosses);
  ADD_TEST("ladder", it_may_be_painted_over_a_floor_on_another_layer);
  ADD_MIRRORED_TEST("ladder", nothing_shakes_it_off_inside_a_floor);
  ADD_MIRRORED_TEST("ladder", a_ladder_may_end_in_a_floor_or_in_the_air);
  ADD_MIRRORED_TEST("ladder", a_wide_climber_is_not_left_in_the_wall);
  ADD_MIRRORED_TEST("ladder", it_jumps_and_steps_off);
  ADD_MIRRORED_TEST("ladder", other_logic_throws_it_off);
  ADD_TEST("ladder", the_tag_is_a_field_and_the_animation_waits);
  return g_test_run();
}
