/* The built-in Camera, as it scrolls by itself and keeps its target in sight. */
#include "tests/behaviours/field.h"

static const char *scrolling(double speed, const char *fields) {
  return formatted("lag=0, scroll x=%f, %s", speed * way, fields);
}

static void test_scroll_waits_for_the_first_move(void) {
  static const double moves[][2] = {{1, 0}, {-1, 0}, {0, -1}};
  FOR_EACH_ROW (i, moves) {
    g_autoptr(QuietPlay) play = LEVEL(scrolling(0.5, "follow height=no"), 400, 200);
    expect_view(walk(play, 30, 0, 1), 246, 88);
    walk(play, 1, moves[i][0], moves[i][1]);
    for (int frame = 2; frame <= 60; frame++)
      expect_view(walk(play, 1, 0, 0), 246 + frame / 2, 88);
  }
  g_autoptr(QuietPlay) play = LEVEL(scrolling(2, "follow height=no"), 400, 200);
  expect_view(play_frames(play, 3, DOWN), 252, 88);
}

static void test_scroll_starts_and_stops_when_told(void) {
  g_autoptr(QuietPlay) play =
      LEVEL(scrolling(1.5, "starts=when told"), 400, 200,
            .logic = formatted("%s%s%s", in_frame(11, "send-to-all message=start~scroll"),
                               in_frame(21, "send-to-all message=stop~scroll"),
                               in_frame(31, "send-to-all message=start~scroll")));
  expect_view(walk(play, 10, 1, 0), 246, 88);
  expect_view(walk(play, 10, 1, 0), 261, 88);
  expect_view(walk(play, 10, 1, 1), 261, 98);
  expect_view(walk(play, 10, 0, 0), 276, 98);
  *play_variable(play, "hero", "Camera.scroll x") = 0;
  expect_view(walk(play, 1, 0, 0), 430 - 154, 98);
  expect_view(walk(play, 5, -1, 0), 425 - 154, 98);
}

static void test_scroll_ends_at_the_limit(void) {
  g_autoptr(QuietPlay) play = LEVEL(scrolling(2, "starts=at once"), 1014, 200);
  expect_log(walk(play, 49, 0, 0), "");
  expect_log(walk(play, 1, 0, 0), "ended");
  expect_log(walk(play, 20, 0, 0), "");
  expect_view(play, 960, 88);

  g_autoptr(QuietPlay) tower = LEVEL("lag=0, scroll y=-0.5, starts=at once", 400, 200);
  expect_view(walk(tower, 100, 1, 0), 346, 38);
  expect_log(walk(tower, 76, 0, 0), "ended");
}

static void test_a_respawn_sets_the_scroll_back(void) {
  g_autoptr(QuietPlay) play = LEVEL(scrolling(2, "follow height=no"), 400, 200,
                                    .logic = in_frame(20, "send-to-all message=respawned"));
  walk(play, 1, 1, 0);
  expect_view(walk(play, 18, 0, 0), 284, 88);
  expect_view(walk(play, 10, 0, 0), 247, 88);
  expect_view(walk(play, 5, 1, 0), 257, 88);
}

static void test_the_trap_pushes_and_holds(void) {
  g_autoptr(QuietPlay) play =
      LEVEL(scrolling(0.5, "starts=at once, trap=at the sides, follow height=no"), 400, 200);
  walk(play, 308, 0, 0);
  for (int frame = 1; frame <= 40; frame++)
    g_assert_cmpint(hero_left(walk(play, 1, -1.3, 0)), ==, 400 + frame / 2);
  expect_view(walk(play, 100, 5, 3), 470, 88);
  g_assert_cmpint(hero_left(play), ==, 470 + VIEW_WIDTH - HERO_WIDTH);
  g_assert_cmpint(hero_top(play), ==, 500);
  expect_log(play, "");
}

static void test_the_trap_all_round(void) {
  g_autoptr(QuietPlay) play = LEVEL("trap=all round, follow height=no", 400, 200);
  g_assert_cmpint(hero_top(walk(play, 60, 0, 5)), ==, 88 + VIEW_HEIGHT - 16);
  g_assert_cmpint(hero_top(walk(play, 60, 0, -5)), ==, 88);
}

static void test_a_slow_view_gives_way_to_a_trapped_target(void) {
  g_autoptr(QuietPlay) play = LEVEL("lag=2, trap=at the sides", 300, 200);
  expect_view(walk(play, 100, 5, 0), 800 + HERO_WIDTH - VIEW_WIDTH, 88);
  g_assert_cmpint(hero_left(walk(play, 120, 5, 0)), ==, ROOM_WIDTH - HERO_WIDTH);
}

/* The wall is at 480, so the hero is flush at 468, where the view gets in 222 pixels. */
static void test_a_squeeze_is_told_once(void) {
  g_autoptr(QuietPlay) play =
      LEVEL(scrolling(0.5, "starts=at once, trap=at the sides"), 400, 200, .wall = 30,
            .logic = in_frame(600, formatted("transport x=%f", across(500, 12))));
  expect_log(walk(play, 445, 0, 0), "");
  expect_log(walk(play, 1, 0, 0), "squeezed die");
  expect_log(walk(play, 100, 0, -0.5), "");
  expect_view(play, 468, 38);
  g_assert_cmpint(hero_left(play), ==, 468);
  expect_play(play, "hero:Camera.squeezed", "1");
  expect_play(walk(play, 54, 0, 0), "hero:Camera.squeezed", "0");
  expect_view(play, 469, 38);

  g_autoptr(QuietPlay) spared = LEVEL(
      scrolling(3, "starts=at once, trap=at the sides, squeezing kills=no"), 400, 200, .wall = 30);
  expect_log(walk(spared, 100, 0, 0), "squeezed");
}

static void test_a_squeeze_may_destroy_the_target(void) {
  g_autoptr(QuietPlay) play =
      LEVEL(scrolling(3, "starts=at once, trap=at the sides"), 400, 200, .wall = 30,
            .logic = "1 on-message message=squeezed order=1; 2 kill; 1.next>2.run;");
  expect_log(play_frames(play, 100, 0), "squeezed");
  expect_view(play, 468, 88);
}

/* At 2 a frame, the view's edge passes 468 in the 112th frame from the first move. */
static void test_a_squeeze_costs_a_life(void) {
  g_autoptr(QuietPlay) play = platform_level(scrolling(2, "trap=at the sides"));
  for (int life = 3; life > 1; life--) {
    expect_view(play_frames(play, 10, 0), 246, 96);
    play_frames(play, 1, way > 0 ? RIGHT : LEFT);
    expect_play(play_frames(play, 110, 0), "game:lives", formatted("%d", life));
    expect_play(play_frames(play, 60, 0), "game:lives", formatted("%d", life - 1));
  }
  g_assert_cmpint(hero_left(play), ==, 400);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("scrolling", scroll_waits_for_the_first_move);
  ADD_MIRRORED_TEST("scrolling", scroll_starts_and_stops_when_told);
  ADD_MIRRORED_TEST("scrolling", scroll_ends_at_the_limit);
  ADD_MIRRORED_TEST("scrolling", a_respawn_sets_the_scroll_back);
  ADD_MIRRORED_TEST("scrolling", the_trap_pushes_and_holds);
  ADD_TEST("scrolling", the_trap_all_round);
  ADD_MIRRORED_TEST("scrolling", a_slow_view_gives_way_to_a_trapped_target);
  ADD_MIRRORED_TEST("scrolling", a_squeeze_is_told_once);
  ADD_MIRRORED_TEST("scrolling", a_squeeze_may_destroy_the_target);
  ADD_MIRRORED_TEST("scrolling", a_squeeze_costs_a_life);
  return g_test_run();
}
