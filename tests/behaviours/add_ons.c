/* Double Jump, Wall Jump, Dash and Spring. */
#include "tests/behaviours/hero.h"

/* A wall whose face is at x 160, over a floor at 208. */
static Play *by_a_wall(double left, double feet, const char *behaviours) {
  const char *rows = FLOOR;
  for (int row = 0; row < 13; row++)
    rows = formatted("  H       #|%s", rows);
  return yard(0, rows, THINGS(hero(left, feet, behaviours)));
}

static Play *tap(Play *play, unsigned keys) {
  return hold(hold(play, 1, 0), 1, keys);
}

static void test_air_jumps_are_counted_and_given_back(void) {
  g_autoptr(Play) play = by_a_wall(100, 208, "Double Jump");
  for (int allowed = 0; allowed < 4; allowed++) {
    set_variable(play, "Double Jump.air jumps", allowed);
    const char *events = "jumped:ground";
    for (int i = 0; i < allowed; i++)
      events = formatted("%s jumped:air", events);
    for (int presses = 0; presses < allowed + 2; presses++)
      hold(tap(play, JUMP), 6, JUMP);
    land(play, 0);
    expect_log(play, formatted("%s landed", events));
  }
}

static void test_an_air_jump_reaches_its_height_from_any_fall(void) {
  g_autoptr(Play) play = by_a_wall(100, 208, "Double Jump: height=30");
  for (int frames = 10; frames < 30; frames += 9) {
    put(play, 100, 50);
    double start = feet(hold(play, frames, 0));
    expect_height(start - peak(play, JUMP), 30);
  }
  put(play, 100, 50);
  double start = feet(hold(play, 10, 0));
  expect_height(start - peak(hold(play, 1, JUMP), 0), 18);
}

static void test_an_air_jump_can_be_only_for_a_fall(void) {
  g_autoptr(Play) play =
      by_a_wall(100, 208, "Platformer: jump buffer=0; Double Jump: only while falling=yes");
  hold(tap(hold(play, 8, JUMP), JUMP), 12, JUMP);
  expect_log(play, "jumped:ground");
  expect_log(tap(play, JUMP), "jumped:air");
}

static void test_ladders_and_launches_give_air_jumps_back(void) {
  g_autoptr(Play) play = by_a_wall(34, 100, "Double Jump; Ladder");
  hold(tap(play, JUMP), 20, JUMP);
  hold(hold(play, 1, UP), 12, RIGHT);
  hold(tap(play, JUMP), 20, JUMP);
  expect_log(tap(play, JUMP), "jumped:air grabbed jumped:air");
  tell_hero(play, "launch", 1, 0);
  expect_log(tap(play, JUMP), "jumped:air");
}

static void test_an_air_jump_has_its_own_animation(void) {
  g_autoptr(Play) play =
      animated_yard(13, FLOOR, THINGS(hero(9, 208, "Double Jump")), "idle,jump,fall,double jump");
  g_assert_cmpstr(animation_of(tap(play, JUMP)), ==, "jump");
  g_assert_cmpstr(animation_of(hold(play, 25, JUMP)), ==, "fall");
  g_assert_cmpstr(animation_of(hold(tap(play, JUMP), 10, JUMP)), ==, "double jump");
  g_assert_cmpstr(animation_of(hold(play, 15, JUMP)), ==, "fall");
}

static void test_an_air_jump_is_not_wasted(void) {
  g_autoptr(Play) play = by_a_wall(100, 208, "Double Jump");
  tell_hero(play, "launch", 150, 0);
  expect_height(208 - peak(tap(play, JUMP), JUMP), 150);
  while (feet(play) < 200)
    hold(play, 1, 0);
  expect_log(hold(play, 3, JUMP), "landed jumped:ground");
}

static void test_it_slides_only_while_it_leans_on_a_wall(void) {
  g_autoptr(Play) play = by_a_wall(148, 40, "Wall Jump: slide speed=0.5");
  expect_near(descent(hold(play, 9, 0), 0), 3.5);
  for (int frame = 0; frame < 20; frame++)
    expect_near(descent(play, RIGHT), 0.5);
  g_assert_true(variable(play, "Wall Jump.sliding") != 0);
  expect_near(descent(play, 0), 0.85);
  set_variable(play, "Wall Jump.slide speed", 0);
  expect_near(descent(play, RIGHT), 0);
  put(play, 148, 208);
  expect_height(208 - peak(play, RIGHT | JUMP), 52);
  expect_log(play, "jumped:ground");
}

static void test_a_wall_jump_pushes_off_and_locks_the_steering(void) {
  g_autoptr(Play) play = by_a_wall(148, 100, "Wall Jump: push-off=3, steering lock=0.2, height=60");
  double start = feet(hold(play, 5, RIGHT));
  for (int frame = 0; frame <= 12; frame++) {
    expect_near(pace(play, RIGHT | JUMP), -3);
    g_assert_cmpint(facing(play), ==, -1);
  }
  expect_near(pace(play, RIGHT | JUMP), 2);
  expect_height(start - peak(play, JUMP), 60);
  expect_log(play, "jumped:wall");
}

static void test_a_moving_block_is_a_wall_whichever_way_it_goes(void) {
  for (int row = 0; row < 4; row++) {
    Thing leaner = hero(88, 60, "Wall Jump: slide speed=0.5");
    Thing block = {"block", 100, 20, 16, 150, "yes", true};
    g_autoptr(Play) play = yard(13, FLOOR, row & 1 ? THINGS(leaner, block) : THINGS(block, leaner));
    set_speed(play, "block", row & 2 ? 0.5 : -0.5, 0);
    hold(play, 2, RIGHT);
    for (int frame = 0; frame < 20; frame++)
      expect_near(descent(play, RIGHT), 0.5);
    expect_log(hold(play, 1, RIGHT | JUMP), "jumped:wall");
    g_assert_cmpint(facing(play), ==, -1);
    /* Once away, it is no longer there to jump from. */
    expect_log(hold(hold(play, 10, LEFT), 1, LEFT | JUMP), "");
  }
}

static void test_a_wall_is_remembered_for_the_coyote_time(void) {
  g_autoptr(Play) play = by_a_wall(148, 100, "Wall Jump; Double Jump");
  for (int away = 0; away < 9; away++) {
    put(play, 148, 100);
    hold(hold(play, away, LEFT), 1, LEFT | JUMP);
    expect_log(play, away <= 6 ? "jumped:wall" : "jumped:air");
  }
}

static void test_a_wall_is_forgotten_once_it_is_mounted(void) {
  g_autoptr(Play) play =
      yard(11, "     ###|     ###|" FLOOR, THINGS(hero(68, 208, "Wall Jump; Double Jump")));
  while (left(play) == 68)
    hold(play, 1, RIGHT | JUMP);
  expect_near(pace(hold(play, 1, RIGHT), RIGHT | JUMP), 2);
  expect_log(play, "jumped:ground jumped:air");
}

static void test_wall_jumps_climb_a_shaft(void) {
  const char *rows = FLOOR;
  for (int row = 0; row < 10; row++)
    rows = formatted("####   ####|%s", rows);
  g_autoptr(Play) play =
      animated_yard(3, rows, THINGS(hero(80, 208, "Wall Jump")), "fall,wall slide");
  for (int jumps = 0; jumps < 4; jumps++)
    hold(hold(play, 1, 0), 24, JUMP | (jumps % 2 ? LEFT : RIGHT));
  g_assert_cmpfloat(feet(play), <, 48);
  put(play, 100, 150);
  g_assert_cmpstr(animation_of(hold(play, 1, RIGHT)), ==, "wall slide");
  g_assert_cmpstr(animation_of(hold(play, 1, 0)), ==, "fall");
}

static void test_a_dash_goes_its_distance_in_its_time_and_cools_down(void) {
  static const char *const rows[] = {"Platformer;%s", "%s;Platformer", "Top-down;%s", "%s"};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(GString) behaviours = g_string_new(rows[i]);
    g_string_replace(behaviours, "%s", "Dash: distance=50, time=0.1, cooldown=0.25", 1);
    g_autoptr(Play) play = yard(13, FLOOR, THINGS(hero(150, 208, behaviours->str)));
    /* Unless it is steered, it goes the way that its picture faces. */
    for (int frame = 1; frame < 12; frame++)
      expect_near(left(hold(play, 1, DASH)), 150 + way * 50 * MIN(frame, 6) / 6.0);
    expect_log(hold(hold(play, 9, 0), 1, DASH), "dashed");
    tell_hero(play, "dash", 0, 0);
    expect_log(hold(play, 1, 0), "dashed");
    expect_log(hold(hold(play, 1, 0), 60, DASH), "");
    tell_hero(play, "freeze", 0, 0);
    expect_log(tap(play, DASH), "");
    tell_hero(play, "unfreeze", 0, 0);
    expect_log(tap(play, DASH), "dashed");
  }
}

static void test_a_dash_is_level_and_follows_the_keys(void) {
  g_autoptr(Play) play = by_a_wall(140, 60, "Platformer; Dash");
  double height = feet(hold(play, 3, RIGHT));
  expect_near(feet(hold(play, 9, LEFT | DASH)), height);
  expect_near(left(play), 146 - 48);
  g_assert_cmpint(facing(play), ==, -1);
  expect_near(descent(play, 0), 0.35);
  land(play, 0);
  hold(play, 30, 0);
  put(play, 120, 208);
  expect_at(hold(play, 9, RIGHT | DASH), "hero", 148, 192);
}

static void test_a_dash_leaves_a_ladder_and_a_launch_ends_it(void) {
  g_autoptr(Play) play = by_a_wall(34, 208, "Ladder; Dash");
  hold(hold(play, 20, UP), 3, RIGHT | DASH);
  expect_at(play, "hero", 34 + 15.999999, 172);
  tell_hero(play, "launch", 20, 0);
  expect_height(188 - peak(play, 0), 20);
  expect_near(left(play), 50);
}

static Thing spring(const char *solid, const char *behaviours) {
  Thing thing = mover("spring", 96, 208, behaviours);
  return (Thing){"spring", 96, 200, 16, 8, solid, true, thing.logic, thing.uses};
}

static void test_a_spring_throws_to_its_height_from_any_fall(void) {
  for (int row = 0; row < 4; row++) {
    Thing both[] = {hero(98, 100, "Platformer"),
                    spring(row & 2 ? "yes" : "no", "Spring: height=70, extra height=25")};
    g_autoptr(Play) play = yard(13, FLOOR, THINGS(both[row & 1], both[!(row & 1)]));
    for (int start = 195; start > 50; start -= 37) {
      unsigned keys = start % 2 ? 0 : JUMP;
      put(play, 98, start);
      while (variable(play, "Platformer.speed y") >= 0)
        hold(play, 1, keys);
      expect_height(200 - peak(play, keys), keys ? 95 : 70);
      expect_log(play, row & 2 ? "landed sprang" : "sprang");
    }
  }
}

static void test_a_spring_can_be_walked_onto(void) {
  for (int is_solid = 0; is_solid < 2; is_solid++) {
    Thing pad = spring(is_solid ? "top-only" : "no", "Spring");
    pad.y += 8 * is_solid;
    g_autoptr(Play) play = yard(13, "###### #####", THINGS(hero(60, 208, "Platformer"), pad));
    while (variable(play, "Platformer.speed y") >= 0 && left(play) < 112)
      hold(play, 1, RIGHT);
    expect_height(pad.y - peak(play, 0), 96);
  }
}

static void test_a_spring_shows_only_when_it_throws(void) {
  Thing pad = spring("no", "Spring"), other = mover("other", 98, 208, "");
  pad.name = "hero";
  g_autoptr(Play) play = animated_yard(
      13, FLOOR, THINGS(pad, other, mover("jumper", 98, 150, "Platformer")), "idle,spring");
  g_assert_cmpstr(animation_of(hold(play, 5, 0)), ==, "idle");
  g_assert_false(play_is_sounding(play, NULL));
  g_assert_cmpstr(animation_of(hold(play, 15, 0)), ==, "spring");
  g_assert_true(play_is_sounding(play, "Boing"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("add-ons", air_jumps_are_counted_and_given_back);
  ADD_TEST("add-ons", an_air_jump_reaches_its_height_from_any_fall);
  ADD_TEST("add-ons", an_air_jump_can_be_only_for_a_fall);
  ADD_MIRRORED_TEST("add-ons", ladders_and_launches_give_air_jumps_back);
  ADD_TEST("add-ons", an_air_jump_has_its_own_animation);
  ADD_TEST("add-ons", an_air_jump_is_not_wasted);
  ADD_MIRRORED_TEST("add-ons", it_slides_only_while_it_leans_on_a_wall);
  ADD_MIRRORED_TEST("add-ons", a_wall_jump_pushes_off_and_locks_the_steering);
  ADD_MIRRORED_TEST("add-ons", a_moving_block_is_a_wall_whichever_way_it_goes);
  ADD_MIRRORED_TEST("add-ons", a_wall_is_remembered_for_the_coyote_time);
  ADD_MIRRORED_TEST("add-ons", a_wall_is_forgotten_once_it_is_mounted);
  ADD_MIRRORED_TEST("add-ons", wall_jumps_climb_a_shaft);
  ADD_TEST("add-ons", a_dash_goes_its_distance_in_its_time_and_cools_down);
  ADD_MIRRORED_TEST("add-ons", a_dash_is_level_and_follows_the_keys);
  ADD_MIRRORED_TEST("add-ons", a_dash_leaves_a_ladder_and_a_launch_ends_it);
  ADD_TEST("add-ons", a_spring_throws_to_its_height_from_any_fall);
  ADD_MIRRORED_TEST("add-ons", a_spring_can_be_walked_onto);
  ADD_TEST("add-ons", a_spring_shows_only_when_it_throws);
  return g_test_run();
}
