/* Objects that stop, carry, push and crush others. */
#include "runtime/core/physics/moves.h"
#include "runtime/core/physics/pushing.h"
#include "tests/physics/yard.h"

#define FLOOR 10, "####################"
#define NOTHING 0, ""

/* Either may have its turn first. */
static Play *pair(int order, int top, const char *rows, Thing a, Thing b) {
  return yard(top, rows, THINGS(order ? b : a, order ? a : b));
}

#define EITHER_ORDER(order) for (int order = 0; (order) < 2; (order)++)

static Thing lift(const char *solid) {
  return (Thing){"lift", 40, 100, 120, 8, solid, .floats = true};
}

static void test_a_solid_stops_from_every_side_and_a_top_from_one(void) {
  static const struct {
    double x, y, across, down, stop_x, stop_y;
  } rows[] = {{50, 50, 0, 100, 50, 90},
              {50, 150, 0, -100, 50, 108},
              {0, 99, 200, 0, 30, 99},
              {200, 99, -200, 0, 160, 99}};
  FOR_EACH_ROW (i, rows) {
    const Thing hero = {"hero", rows[i].x, rows[i].y, 10, 10};
    g_autoptr(Play) block = yard(NOTHING, THINGS(hero, lift("yes")));
    expect_at(step(block, "hero", rows[i].across, rows[i].down), "hero", rows[i].stop_x,
              rows[i].stop_y);
    g_autoptr(Play) top = yard(NOTHING, THINGS(hero, lift("top-only")));
    expect_at(step(top, "hero", rows[i].across, rows[i].down), "hero", hero.x + rows[i].across,
              i ? hero.y + rows[i].down : 90);
  }
}

static void test_collided_names_the_object(void) {
  const char *logic = formatted("1 collided %s", logging("1.next", 1, "other normal-y"));
  g_autoptr(Play) play =
      yard(NOTHING, THINGS({"hero", 50, 50, 10, 10, .logic = logic}, lift("yes")));
  expect_log(step(play, "hero", 0, 100), "lift -1");
}

static void test_what_does_not_collide_is_left_alone(void) {
  g_autoptr(Play) play =
      yard(NOTHING, THINGS({"ghost", 50, 90, 10, 10, .floats = true}, lift("yes")));
  expect_at(step(play, "lift", 3, -3), "ghost", 50, 90);
  expect_at(step(play, "ghost", 0, 50), "ghost", 50, 140);
}

static void test_a_rising_lift_catches_what_falls(void) {
  EITHER_ORDER(order) {
    g_autoptr(Play) play = pair(order, NOTHING, (Thing){"hero", 50, 89, 10, 10}, lift("top-only"));
    set_speed(play, "lift", 0, -3);
    expect_at(step(play, "hero", 0, 1), "hero", 50, 87);
    g_assert_true(is_grounded(play, "hero"));
  }
}

static void test_a_rider_walks_as_on_the_ground(void) {
  for (int row = 0; row < 8; row++) {
    double down = row & 2 ? 1 : -1;
    g_autoptr(Play) play =
        pair(row & 1, NOTHING, (Thing){"hero", 50, 90, 10, 10}, lift(row & 4 ? "yes" : "top-only"));
    set_speed(play, "lift", 0, down);
    for (int frame = 1; frame <= 30; frame++) {
      expect_at(step(play, "hero", 2, 0.25), "hero", 50 + 2 * frame, 90 + down * frame);
      g_assert_true(is_grounded(play, "hero"));
    }
  }
}

static void test_a_rider_is_carried_exactly(void) {
  EITHER_ORDER(order) {
    g_autoptr(Play) play = pair(order, NOTHING, (Thing){"hero", 50, 90, 10, 10}, lift("top-only"));
    set_speed(play, "lift", 0.5, 0);
    set_speed(play, "hero", 0, 0.25);
    expect_at(play_frames(play, 120, 0), "hero", 110, 90);
  }
}

static void test_two_lifts_carry_a_rider_once(void) {
  g_autoptr(Play) play =
      yard(NOTHING, THINGS({"hero", 55, 90, 10, 10}, {"a", 40, 100, 20, 8, "top-only", true},
                           {"b", 60, 100, 20, 8, "top-only", true}));
  set_speed(play, "a", 1, 0);
  set_speed(play, "b", 1, 0);
  expect_at(play_frames(play, 10, 0), "hero", 65, 90);
}

static void test_a_stack_is_carried_and_a_wall_scrapes_a_rider_off(void) {
  g_autoptr(Play) play = yard(
      4, "     #", THINGS({"hero", 60, 70, 10, 10}, {"crate", 50, 80, 20, 20, "yes"}, lift("yes")));
  step(play, "lift", 15, 0);
  expect_at(play, "crate", 65, 80);
  expect_at(play, "hero", 70, 70);
  expect_play(play, "hero:crushes", "0");
}

static void test_a_block_crushes_once_and_stops(void) {
  EITHER_ORDER(order) {
    g_autoptr(Play) play = pair(order, 9, "          #", (Thing){"hero", 148, 148, 12, 12},
                                (Thing){"block", 130, 144, 16, 16, "yes", true});
    set_speed(play, "block", 2, 0);
    for (int frame = 1; frame <= 5; frame++) {
      expect_play(play_frames(play, 1, 0), "hero:crushes", frame > 1 ? "1" : "0");
      expect_at(play, "block", 132, 144);
      expect_at(play, "hero", 148, 148);
    }
    step(step(play, "block", -4, 0), "block", 0, 0);
    expect_play(step(play, "block", 9, 0), "hero:crushes", "2");
  }
}

static void test_crushed_tells_who_and_which_way(void) {
  const char *logic = formatted("1 crushed %s", logging("1.next", 1, "other sides"));
  g_autoptr(Play) play =
      yard(FLOOR, THINGS({"hero", 50, 150, 10, 10, .logic = logic}, lift("yes")));
  expect_at(step(play, "lift", 0, 100), "lift", 40, 142);
  expect_log(play, "lift 2");
}

static void test_a_top_only_lift_leaves_its_rider_under_a_ceiling(void) {
  g_autoptr(Play) play = yard(4, "#####", THINGS({"hero", 50, 90, 10, 10}, lift("top-only")));
  set_speed(play, "lift", 0, -2);
  expect_at(play_frames(play, 10, 0), "hero", 50, 80);
  expect_at(play, "lift", 40, 80);
  expect_play(play, "hero:crushes", "0");
}

static void test_a_push_goes_through_a_row_and_up_a_slope(void) {
  g_autoptr(Play) play = yard(9, "      /###|##########",
                              THINGS({"block", 20, 120, 16, 40, "yes", true},
                                     {"crate", 40, 130, 10, 30, "yes"}, {"hero", 60, 150, 10, 10}));
  step(play, "block", 48, 0);
  expect_at(play, "crate", 84, 130);
  expect_at(play, "hero", 94, 142);
}

static void test_a_row_too_long_to_push_is_a_wall(void) {
  for (int count = JW_MAX_PUSH_DEPTH; count <= JW_MAX_PUSH_DEPTH + 1; count++) {
    Thing things[JW_MAX_PUSH_DEPTH + 3] = {{"block", 0, 0, 2, 2, "yes", true}};
    for (int i = 1; i <= count; i++)
      things[i] = (Thing){formatted("c%d", i), 2 * i, 0, 2, 2, "yes"};
    g_autoptr(Play) play = yard(NOTHING, things);
    int moved = count == JW_MAX_PUSH_DEPTH;
    expect_at(step(play, "block", 1, 0), "block", moved, 0);
    expect_at(play, things[count].name, 2 * count + moved, 0);
  }
}

static void test_a_tween_waits_for_a_crush_to_end(void) {
  Thing press = lift("yes");
  press.logic = at_start("tween y=150 time=5 unit=frames; log text=down");
  g_autoptr(Play) play = yard(FLOOR, THINGS({"hero", 50, 150, 10, 10}, press));
  expect_at(play_frames(play, 20, 0), "lift", 40, 142);
  expect_log(play, "");
  expect_at(play_frames(step(play, "hero", -40, 0), 2, 0), "lift", 40, 150);
  expect_log(play, "down");
}

static void test_a_rider_falls_when_its_platform_goes(void) {
  static const char *const endings[] = {"kill", "set-hitbox x=58 width=4", "set-physics solid=no"};
  FOR_EACH_ROW (i, endings) {
    Thing platform = lift("yes");
    platform.logic =
        formatted("1 timer time=3 unit=frames mode=once; 2 %s; 1.next>2.run", endings[i]);
    g_autoptr(Play) play = yard(NOTHING, THINGS(platform, {"hero", 50, 90, 10, 10}));
    set_speed(play, "hero", 0, 1);
    expect_at(play_frames(play, 2, 0), "hero", 50, 90);
    expect_at(play_frames(play, 5, 0), "hero", 50, 95);
  }
}

static void test_it_drops_only_if_all_under_it_is_top_only(void) {
  const char *logic = "1 initialise; 2 drop-through; 3 log text=dropped; 4 log text=stayed;"
                      "1.next>2.run; 2.dropped>3.run; 2.stayed>4.run";
  static const struct {
    double x, y, ends;
    const char *says;
  } rows[] = {{40, 148, 148, "stayed"}, {34, 148, 154, "dropped"}, {34, 100, 105, "stayed"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play =
        yard(10, "  -#", THINGS({"hero", rows[i].x, rows[i].y, 12, 12, .logic = logic}));
    expect_at(step(play, "hero", 0, 5), "hero", rows[i].x, rows[i].ends);
    expect_log(play, rows[i].says);
  }
}

static void test_a_sinking_lift_does_not_catch_what_dropped_through_it(void) {
  g_autoptr(Play) play = yard(FLOOR, THINGS(lift("top-only"), {"hero", 50, 90, 10, 10}));
  g_assert_true(jw_object_drop_through(play->game, play_object(play, "hero")));
  step(play, "lift", 0, 5);
  expect_at(step(play, "hero", 0, 100), "hero", 50, 150);
  step(play, "hero", 0, -100);
  expect_at(step(play, "hero", 0, 100), "hero", 50, 95);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("solids", a_solid_stops_from_every_side_and_a_top_from_one);
  ADD_MIRRORED_TEST("solids", collided_names_the_object);
  ADD_MIRRORED_TEST("solids", what_does_not_collide_is_left_alone);
  ADD_MIRRORED_TEST("solids", a_rising_lift_catches_what_falls);
  ADD_MIRRORED_TEST("solids", a_rider_walks_as_on_the_ground);
  ADD_MIRRORED_TEST("solids", a_rider_is_carried_exactly);
  ADD_MIRRORED_TEST("solids", two_lifts_carry_a_rider_once);
  ADD_MIRRORED_TEST("solids", a_stack_is_carried_and_a_wall_scrapes_a_rider_off);
  ADD_MIRRORED_TEST("solids", a_block_crushes_once_and_stops);
  ADD_MIRRORED_TEST("solids", crushed_tells_who_and_which_way);
  ADD_MIRRORED_TEST("solids", a_top_only_lift_leaves_its_rider_under_a_ceiling);
  ADD_MIRRORED_TEST("solids", a_push_goes_through_a_row_and_up_a_slope);
  ADD_MIRRORED_TEST("solids", a_row_too_long_to_push_is_a_wall);
  ADD_MIRRORED_TEST("solids", a_tween_waits_for_a_crush_to_end);
  ADD_MIRRORED_TEST("solids", a_rider_falls_when_its_platform_goes);
  ADD_MIRRORED_TEST("solids", it_drops_only_if_all_under_it_is_top_only);
  ADD_MIRRORED_TEST("solids", a_sinking_lift_does_not_catch_what_dropped_through_it);
  return g_test_run();
}
