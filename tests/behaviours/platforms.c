/* Lift and Crumbling Platform. */
#include "tests/behaviours/level.h"

static void test_a_lift_goes_its_distance_at_its_speed_and_rests_at_each_end(void) {
  const struct {
    const char *name;
    int x, y;
  } directions[] = {{"up", 0, -1}, {"down", 0, 1}, {"left", -1, 0}, {"right", 1, 0}};
  /* Three whole steps and a short one, then three frames of rest. */
  const double out[] = {3, 6, 9, 10, 10, 10, 10, 7, 4, 1, 0, 0, 0, 0};
  FOR_EACH_ROW (i, directions) {
    const char *uses =
        formatted("Lift:direction=%s,distance=10,speed=3,pause=0.05", directions[i].name);
    g_autoptr(QuietPlay) play =
        level(PIECES({"lift", 100, 100, 32, 8, uses, .hears = "lift started|lift stopped"}));
    for (int lap = 0; lap < 3; lap++) {
      FOR_EACH_ROW (frame, out)
        expect_at(play_frames(play, 1, 0), "lift", 100 + directions[i].x * out[frame],
                  100 + directions[i].y * out[frame]);
      expect_log(play, "lift started lift stopped lift started lift stopped");
    }
  }
}

static void test_a_lift_with_no_way_or_no_speed_stays_quietly(void) {
  const char *const uses[] = {"Lift:distance=0", "Lift:speed=0", "Lift:speed=-1",
                              "Lift:running=no"};
  FOR_EACH_ROW (i, uses) {
    g_autoptr(QuietPlay) play =
        level(PIECES({"lift", 9, 99, 32, 8, uses[i], .hears = "lift started"}));
    expect_at(play_frames(play, 5, 0), "lift", 9, 99);
    expect_log(play, "");
  }
}

static void test_a_lift_passes_tiles_even_if_placed_to_collide(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES({"lift", 160, 20, 32, 8, "Lift:direction=right,distance=80,speed=4",
                    "collide-tiles='true'"}));
  expect_at(play_frames(play, 20, 0), "lift", 240, 20);
}

static void test_a_lift_can_be_frozen(void) {
  g_autoptr(QuietPlay) play = level(PIECES({"lift", 100, 100, 32, 8, "Lift"}));
  tell(play_frames(play, 2, 0), "lift", "freeze", 0);
  tell(play_frames(play, 9, 0), "lift", "unfreeze", 0);
  expect_at(play_frames(play, 1, 0), "lift", 100, 97);
}

static void test_a_lift_carries_its_rider_every_way(void) {
  const char *const directions[] = {"up", "down", "left", "right"};
  FOR_EACH_ROW (i, directions) {
    const char *uses = formatted("Lift:direction=%s,distance=30,speed=2.5,pause=0", directions[i]);
    g_autoptr(QuietPlay) play =
        level(PIECES(HERO(110, 84, "Platformer"), {"lift", 100, 100, 32, 8, uses}));
    for (int frame = 0; frame < 50; frame++) {
      JwBox lift = box_of(play_frames(play, 1, 0), "lift"), hero = box_of(play, "hero");
      g_assert_cmpint(hero.x - lift.x, ==, pixels(10));
      g_assert_cmpint(hero.y - lift.y, ==, pixels(-16));
    }
  }
}

/* The cave is put next to the yard, on the side that the piece is heading for. */
static Play *beside_the_cave(const Piece *pieces) {
  g_autoptr(GString) text = g_string_new(level_text(pieces, ""));
  g_string_replace(text, "x='1000'", formatted("x='%d'", way * WIDTH), 1);
  return play_new(text->str);
}

static void test_a_lift_on_the_map_carries_its_rider_next_door_and_back(void) {
  const char *uses = formatted("Lift:direction=%s,distance=60,speed=2,pause=0", ONWARD_NAME);
  g_autoptr(QuietPlay) play = beside_the_cave(
      PIECES(HERO(292, 84, "Platformer"), {"lift", 280, 100, 32, 8, uses, "on-map='true'"}));
  expect_at(play_frames(play, 30, 0), "lift", 280 + 60 - WIDTH, 100);
  expect_at(play, "hero", 292 + 60 - WIDTH, 84);
  g_assert_cmpstr(location_of(play), ==, "Cave");
  expect_at(play_frames(play, 30, 0), "lift", 280, 100);
  expect_at(play, "hero", 292, 84);
}

static void test_a_patrol_on_the_map_keeps_its_distance_next_door(void) {
  const char *uses = formatted(
      "Platformer:acceleration=2;Patrol:starts=%s,distance=60,speed=2,flies=yes", ONWARD_NAME);
  g_autoptr(QuietPlay) play =
      beside_the_cave(PIECES({"bat", 280, 100, 12, 16, uses, "on-map='true'"}));
  expect_at(play_frames(play, 30, 0), "bat", 280 + 60 - WIDTH, 100);
  expect_at(play_frames(play, 30, 0), "bat", 280, 100);
}

/* Its sides are 30, 40 and 50 long, and the times of its points do not count. */
static Play *on_triangle(const char *attributes) {
  return play_new(level_text(
      PIECES({"lift", 5, 7, 32, 8, "Lift:path=Rail,speed=10,pause=0.05"}),
      formatted("<path name='Rail' %s><point x='100' y='50'/><point x='130' y='50' time='9'/>"
                "<point x='130' y='90' time='0'/></path>",
                attributes)));
}

static void test_a_lift_follows_a_path_at_its_own_speed(void) {
  g_autoptr(QuietPlay) loop = on_triangle("");
  expect_at(loop, "lift", 100, 50);
  expect_at(play_frames(loop, 4, 0), "lift", 130, 60);
  expect_at(play_frames(loop, 4, 0), "lift", 124, 82);
  expect_at(play_frames(loop, 4 + 3, 0), "lift", 100, 50);
  expect_at(play_frames(loop, 1, 0), "lift", 110, 50);

  g_autoptr(QuietPlay) back = on_triangle("mode='back-and-forth'");
  expect_at(play_frames(back, 7 + 3, 0), "lift", 130, 90);
  expect_at(play_frames(back, 5, 0), "lift", 120, 50);

  g_autoptr(QuietPlay) once = on_triangle("mode='once' relative='true'");
  expect_at(play_frames(once, 1, 0), "lift", 15, 7);
  expect_at(play_frames(once, 40, 0), "lift", 35, 47);
  expect_play(once, "lift:Lift.moving", "0");
}

static void test_a_lift_can_wait_for_a_rider_and_comes_back_without_one(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(60, 176, "Platformer"),
                   {"lift", 100, FLOOR, 32, 8, "Lift:distance=20,pause=0,waits for rider=yes"}));
  expect_at(play_frames(play, 10, 0), "lift", 100, FLOOR);
  play_until(play, ONWARD, "lift:Lift.moving", "1");
  g_assert_cmpint(box_of(play, "hero").x, >, pixels(100 - 12));
  jw_object_transport(play->game, play_object(play, "hero"), 0, pixels(40), pixels(176));
  play_until(play, 0, "lift.y", "172");
  expect_at(play_frames(play, 20 + 30, 0), "lift", 100, FLOOR);
}

static void test_a_waiting_lift_gives_its_rider_the_pause_to_walk_aboard(void) {
  enum { PAUSE = 30 };
  const char *uses = "Lift:path=Rail,solid=only on top,speed=2,waits for rider=yes";
  g_autoptr(QuietPlay) play = play_new(
      level_text(PIECES(HERO(PIT - 40, 176, "Platformer"), {"lift", PIT, FLOOR, 32, 8, uses}),
                 "<path name='Rail' mode='once' relative='true'><point/><point x='30' y='-40'/>"
                 "</path>"));
  play_frames(play, 2 * PAUSE, 0);
  while (box_of(play, "hero").x <= pixels(PIT - 12))
    play_frames(play, 1, RIGHT);
  play_frames(play, 8, RIGHT);
  expect_at(play_frames(play, PAUSE - 8, 0), "lift", PIT, FLOOR);
  expect_play(play_frames(play, 1, 0), "lift:Lift.moving", "1");
  expect_at(play_frames(play, 25, 0), "lift", PIT + 30, FLOOR - 40);
  g_assert_cmpint(box_of(play, "hero").y, ==, pixels(176 - 40));
}

static void test_a_lift_crushes_or_waits_for_what_is_under_it(void) {
  const Piece lift = {"lift", 100, 160, 32, 8, "Lift:direction=down,distance=24,pause=9"};
  g_autoptr(QuietPlay) jammed = level(PIECES(HERO(110, 176, "Platformer"), lift));
  expect_at(play_frames(jammed, 40, 0), "lift", 100, 168);
  expect_at(play_frames(jammed, 60, ONWARD), "lift", 100, 184);

  g_autoptr(QuietPlay) fatal = level(PIECES(HERO(110, 176, "Platformer;Health"), lift));
  g_assert_cmpint(play_until(fatal, 0, "game:lives", "2"), ==, 9);
}

static void test_either_behaviour_can_make_it_solid_only_on_top(void) {
  const char *const uses[] = {"Lift:solid=only on top,running=no;Crumbling Platform",
                              "Crumbling Platform;Lift:solid=only on top,running=no",
                              "Lift:running=no;Crumbling Platform:solid=only on top",
                              "Crumbling Platform:solid=only on top;Lift:running=no"};
  FOR_EACH_ROW (i, uses) {
    g_autoptr(QuietPlay) play =
        level(PIECES(HERO(110, 176, "Platformer"), {"ledge", 100, 160, 32, 8, uses[i]}));
    play_until(play, JUMP, "ledge:Crumbling Platform.crumbling", "1");
    expect_at(play, "hero", 110, 144);
    play_until(play, 0, "ledge:Crumbling Platform.crumbling", "0");
    g_assert_cmpint(play_object(play, "ledge")->body.solid, ==, JW_SOLID_ON_TOP);
  }
}

static void test_a_platform_holds_for_its_delay_and_returns_after_its_time(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(110, 84, "Platformer"), {"ledge", 100, 100, 32, 8, "Crumbling Platform",
                                                 .hears = "crumbling|crumbled|returned"}));
  const JwObject *ledge = play_object(play, "ledge");
  const JwLookState fresh = ledge->look;
  expect_log(play_frames(play, 1, 0), "crumbling");
  g_assert_true(play_is_sounding(play, "Crumble"));
  expect_at(play_frames(play, 29, 0), "hero", 110, 84);
  g_assert_cmpint(ledge->look.tint, !=, fresh.tint);
  expect_log(play, "");
  expect_log(play_frames(play, 1, 0), "crumbled");
  g_assert_false(ledge->flags & JW_OBJECT_IS_VISIBLE);
  expect_at(play_frames(play, 119, 0), "hero", 110, 176);
  expect_log(play, "");
  expect_log(play_frames(play, 1, 0), "returned");
  g_assert_true(ledge->flags & JW_OBJECT_IS_VISIBLE);
  g_assert_cmpint(ledge->body.solid, ==, JW_SOLID_ALL_ROUND);
  g_assert_cmpint(ledge->look.tint, ==, fresh.tint);
  g_assert_cmpint(ledge->look.scale_x, ==, fresh.scale_x);
}

static void test_a_platform_does_not_return_inside_someone(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(110, 160, "Platformer"), {"coin", 104, 178, 2, 2, ""},
                   {"ledge", 100, 176, 32, 8, "Crumbling Platform:delay=0.1,away time=0.1"}));
  expect_play(play_frames(play, 90, 0), "hero.y,ledge:Crumbling Platform.gone", "176,1");
  play_until(play, ONWARD, "ledge:Crumbling Platform.gone", "0");
  g_assert_cmpint(box_of(play, "hero").x, >=, pixels(132));
  g_assert_cmpint(box_of(play, "hero").x, <=, pixels(132 + 2 * 2));
}

static void test_a_platform_crumbles_only_from_above_and_under_whom_it_should(void) {
  g_autoptr(QuietPlay) play = level(PIECES(
      HERO(40, 176, "Platformer"), {"wall", 60, 160, 16, 32, "Crumbling Platform:returns=no"},
      {"roof", 30, 150, 28, 8, "Crumbling Platform:returns=no"},
      {"firm", 100, 100, 32, 8, "Crumbling Platform:returns=no"},
      {"first", 110, 84, 12, 16, "Platformer:use controls=no"},
      {"frail", 150, 100, 32, 8, "Crumbling Platform:returns=no,only players=no"},
      {"second", 160, 84, 12, 16, "Platformer:use controls=no"}));
  play_frames(play_frames(play, 30, ONWARD), 60, ONWARD | JUMP);
  expect_at(play, "hero", 48, 176);
  g_assert_true(play_has(play, "wall") && play_has(play, "roof") && play_has(play, "firm"));
  g_assert_false(play_has(play, "frail"));
}

static void test_a_platform_is_harmless_while_away_and_whole_after_loading(void) {
  const char *saves = "1 on-message message=reload; 2 save-game; 3 load-game; 1.next>2.run;"
                      "2.next>3.run";
  g_autoptr(QuietPlay) play = level(PIECES(
      HERO(110, 160, "Platformer;Health:safe time=0.5,knock-back=0,knock-up=0", .logic = saves),
      {"ledge", 100, 176, 32, 8, "Hazard;Crumbling Platform:delay=0.1", "keep='all'"}));
  expect_play(play_frames(play, 90, 0), "hero.y,hero:Health.health", "176,2");
  play_frames(play, 20, ONWARD);
  expect_play(play, "ledge:Crumbling Platform.gone", "1");
  tell(play, "hero", "reload", 0);
  expect_play(play_frames(play, 1, 0), "ledge:Crumbling Platform.gone", "0");
  g_assert_cmpint(play_object(play, "ledge")->body.solid, ==, JW_SOLID_ALL_ROUND);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("lift", a_lift_goes_its_distance_at_its_speed_and_rests_at_each_end);
  ADD_TEST("lift", a_lift_with_no_way_or_no_speed_stays_quietly);
  ADD_TEST("lift", a_lift_passes_tiles_even_if_placed_to_collide);
  ADD_TEST("lift", a_lift_can_be_frozen);
  ADD_TEST("lift", a_lift_carries_its_rider_every_way);
  ADD_MIRRORED_TEST("lift", a_lift_on_the_map_carries_its_rider_next_door_and_back);
  ADD_MIRRORED_TEST("lift", a_patrol_on_the_map_keeps_its_distance_next_door);
  ADD_TEST("lift", a_lift_follows_a_path_at_its_own_speed);
  ADD_TEST("lift", a_lift_can_wait_for_a_rider_and_comes_back_without_one);
  ADD_TEST("lift", a_waiting_lift_gives_its_rider_the_pause_to_walk_aboard);
  ADD_TEST("lift", a_lift_crushes_or_waits_for_what_is_under_it);
  ADD_TEST("lift", either_behaviour_can_make_it_solid_only_on_top);
  ADD_TEST("crumbling", a_platform_holds_for_its_delay_and_returns_after_its_time);
  ADD_MIRRORED_TEST("crumbling", a_platform_does_not_return_inside_someone);
  ADD_MIRRORED_TEST("crumbling", a_platform_crumbles_only_from_above_and_under_whom_it_should);
  ADD_TEST("crumbling", a_platform_is_harmless_while_away_and_whole_after_loading);
  return g_test_run();
}
