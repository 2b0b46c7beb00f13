/* The built-in Camera, as it follows a target and shakes. */
#include "tests/behaviours/field.h"

static void test_locked_to_a_walker(void) {
  g_autoptr(QuietPlay) play = LEVEL("lag=0", 400, 200);
  expect_view(play, 246, 88);
  for (int frame = 0, before = view_left(play); frame < 200; frame++, before = view_left(play)) {
    walk(play, 1, 1.3, 0);
    g_assert_cmpint(hero_left(play) - view_left(play), ==, 154);
    g_assert_cmpint(view_left(play), >, before);
  }
  expect_view(play, 246 + 260, 88);
}

static void test_locked_to_a_rider(void) {
  static const double lifts[][2] = {{0.5, 0}, {0, -0.5}, {0, 0.5}};
  FOR_EACH_ROW (i, lifts) {
    double right = lifts[i][0], down = lifts[i][1];
    g_autoptr(QuietPlay) play = LEVEL(
        "lag=0", 400, 200,
        .in_room = formatted("<object type='Lift' x='%f' y='216'/>", across(390, 32)),
        .in_game = formatted("<object-type name='Lift' solid='yes'><hitbox width='32' height='8'/>"
                             "[[1 always; 2 move-by x=%f y=%f; 1.next>2.run]]</object-type>",
                             right * way, down));
    for (int frame = 0; frame < 120; frame++) {
      int left = view_left(play), top = view_top(play);
      walk(play, 1, 0, 0);
      expect_view(play, hero_left(play) - 154, hero_top(play) - 112);
      g_assert_cmpint(view_left(play), >=, left);
      g_assert_cmpfloat((view_top(play) - top) * down, >=, 0);
    }
    expect_view(play, 246 + (int)(120 * right), 88 + (int)(120 * down));
  }
}

/* A lag of 0.2 seconds is 12 frames, so it settles 12 frames' walk behind. */
static void test_lag_trails_without_jitter(void) {
  static const double speeds[] = {0.25, 0.5, 1.3};
  FOR_EACH_ROW (i, speeds) {
    g_autoptr(QuietPlay) play = LEVEL("lag=0.2", 300, 200);
    for (int frame = 0; frame < 300; frame++) {
      int left = view_left(play), on_screen = hero_left(play) - left;
      walk(play, 1, speeds[i], 0);
      g_assert_cmpint(view_left(play), >=, left);
      if (frame > 100)
        g_assert_cmpint(hero_left(play) - view_left(play), ==, on_screen);
    }
    g_assert_cmpint(hero_left(play) - view_left(play), ==, 154 + lround(12 * speeds[i]));
    walk(play, 120, 0, 0);
    expect_view(play, hero_left(play) - 154, 88);
  }
}

static void test_lag_is_in_seconds(void) {
  g_autoptr(QuietPlay) play = play_new(formatted(
      "<game fps='30'><object-type name='Hero'><hitbox width='12' height='16'/>%s[[" HERO_LOGIC
      "]]</object-type><room name='Field' columns='80' rows='30'>"
      "<object name='hero' type='Hero' x='300' y='200'/></room></game>",
      camera_with("lag=0.2")));
  expect_view(walk(play, 100, 2, 0), 500 - 154 - 6 * 2, 88);
}

static void test_offsets_and_height(void) {
  g_autoptr(QuietPlay) play =
      LEVEL(formatted("lag=0, offset x=%d, offset y=-20", 30 * way), 400, 200);
  expect_view(play, 276, 68);
  expect_view(walk(play, 10, 1, 3), 286, 98);
  *play_variable(play, "hero", "Camera.follow height") = 0;
  expect_view(walk(play, 10, 1, 3), 296, 98);
  *play_variable(play, "hero", "Camera.follow height") = JW_ONE;
  expect_view(walk(play, 1, 0, 0), 296, 128);

  g_autoptr(QuietPlay) level = LEVEL("follow height=no", 400, 200);
  expect_view(walk(level, 30, 0, -3), 246, 88);
}

static void test_dead_zone(void) {
  g_autoptr(QuietPlay) play = LEVEL("lag=0, dead zone width=60, dead zone height=40", 400, 200);
  expect_view(walk(play, 20, 1.5, -1), 246, 88);
  expect_view(walk(play, 10, 1, -1), 256, 78);
  expect_view(walk(play, 40, -1.5, 1), 256, 78);
  expect_view(walk(play, 5, -1, 1), 251, 83);
}

/* Half a second is 30 frames, and after 10 of them the swing is at the sine of 30 degrees. */
static void test_look_ahead_swings_across(void) {
  g_autoptr(QuietPlay) play =
      LEVEL("lag=0, look ahead=40, turn time=0.5", 400, 200,
            .logic = in_frame(21, way > 0 ? "mirror" : "mirror mirrored=no"));
  expect_view(play, 286, 88);
  expect_view(walk(play, 20, 0, 0), 286, 88);
  for (int frame = 1; frame <= 40; frame++) {
    double swing = fmax(1 - frame / 15.0, -1);
    expect_view(walk(play, 1, 0, 0), 246 + lround(40 * sin(swing * G_PI / 2)), 88);
  }
}

static void test_look_ahead_by_movement(void) {
  g_autoptr(QuietPlay) play = LEVEL("look ahead=40, looks=the way it moves", 600, 200);
  walk(play, 1, -1.3, 0);
  for (int frame = 1, before = view_left(play); frame < 100; frame++, before = view_left(play))
    g_assert_cmpint(view_left(walk(play, 1, -1.3, 0)), <=, before);
  expect_view(walk(play, 100, 0, 0), 470 - 154 - 40, 88);
}

static void test_a_changing_hitbox_leaves_the_view(void) {
  g_autoptr(QuietPlay) play =
      LEVEL("lag=0", 400, 200, .logic = in_frame(2, "set-hitbox y=8 height=8"));
  expect_view(walk(play, 5, 0, 0), 246, 88);
}

static void test_room_edges(void) {
  g_autoptr(QuietPlay) play = LEVEL("look ahead=40", 20, 20);
  expect_view(play, 0, 0);
  expect_view(walk(play, 300, 4.5, 1.7), ROOM_WIDTH - VIEW_WIDTH, ROOM_HEIGHT - VIEW_HEIGHT);
  expect_view(walk(play, 320, -4.5, -1.7), 0, 0);
}

static const char *markers(double left, double top, double right, double bottom) {
  return formatted("<marker name='a' x='%f' y='%f'/><marker name='b' x='%f' y='%f'/>",
                   across(left, 0), top, across(right, 0), bottom);
}

/* In the mirror, the markers are the other way round. */
static void test_markers(void) {
  static const struct {
    double left, top, right, bottom;
    int least_left, least_top, most_left, most_top;
  } rows[] = {
      {100, 50, 700, 400, 100, 50, 380, 160}, {100.5, 50.5, 700.5, 400.5, 101, 51, 380, 160},
      {-50, -50, 2000, 2000, 0, 0, 960, 240}, {400, 200, 600, 300, 340, 130, 340, 130},
      {0, 0, 100, 100, 0, 0, 0, 0},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(QuietPlay) play =
        LEVEL("first marker=a, second marker=b", 0, 0,
              .in_room = markers(rows[i].left, rows[i].top, rows[i].right, rows[i].bottom));
    expect_view(play, rows[i].least_left, rows[i].least_top);
    expect_view(walk(play, 180, 10, 4), rows[i].most_left, rows[i].most_top);
  }
}

static void test_a_missing_marker_is_the_corner(void) {
  g_autoptr(QuietPlay) play =
      LEVEL("first marker=a, second marker=b", 0, 0, .in_room = "<marker name='a' x='100' y='50'/>",
            .in_game = "<room name='Far' columns='1' rows='1'><marker name='b'/></room>");
  expect_view(play, 100, 50);
  expect_view(walk(play, 180, 10, 4), 960, 240);
}

static void test_nothing_outside_ever_shows(void) {
  g_autoptr(GRand) random = seeded_random();
  static const char *const traps[] = {"no", "at the sides", "all round"};
  for (int round = 0; round < 6; round++) {
    int lag = random_in(random, 0, 3), ahead = random_in(random, 0, 90);
    int zone = random_in(random, 0, 50), scroll = round < 3 ? 0 : random_in(random, -20, 20);
    g_autoptr(QuietPlay) play =
        LEVEL(formatted("first marker=a, second marker=b, lag=0.%d, look ahead=%d, "
                        "dead zone width=%d, scroll x=%f, trap=%s, looks=the way it moves",
                        lag, ahead, zone, scroll / 10.0, traps[round % 3]),
              400, 200, .in_room = markers(100, 50, 700, 400),
              .logic = "1 timer time=1; 2 send-to-all message=shake number=9; 1.next>2.run;");
    for (int stretch = 0; stretch < 20; stretch++) {
      double right = random_in(random, -90, 90) / 10.0, down = random_in(random, -60, 60) / 10.0;
      for (int frame = 0; frame < 25; frame++) {
        walk(play, 1, right, down);
        g_assert_true(view_left(play) >= 100 && view_left(play) + VIEW_WIDTH <= 700);
        g_assert_true(view_top(play) >= 50 && view_top(play) + VIEW_HEIGHT <= 400);
        int on_screen =
            hero_left(play) - (int)(*play_variable(play, "hero", "Camera.left") / JW_ONE);
        if (round % 3)
          g_assert_true(on_screen >= 0 && on_screen <= VIEW_WIDTH - HERO_WIDTH);
      }
    }
  }
}

static void test_a_game_window(void) {
  g_autoptr(QuietPlay) play = LEVEL(
      "lag=0", 400, 200,
      .in_game = "<screen name='Play' window-y='40' window-width='200' window-height='100'/>");
  expect_view(play, 406 - 100, 208 - 50);
  expect_view(walk(play, 100, 10, 4), ROOM_WIDTH - 200, ROOM_HEIGHT - 100);
}

static void test_it_cuts_after_a_long_jump(void) {
  const char *jump = in_frame(1, formatted("transport x=%f", across(530, HERO_WIDTH)));
  g_autoptr(QuietPlay) play = LEVEL("lag=0.2", 400, 200, .logic = jump);
  expect_view(walk(play, 1, 0, 0), 376, 88);
  g_autoptr(QuietPlay) gliding = LEVEL("lag=0.2, cut distance=0", 400, 200, .logic = jump);
  expect_view(walk(gliding, 1, 0, 0), 246 + 130 / 13, 88);
}

static void test_each_room_starts_on_the_target(void) {
  static const struct {
    int columns, rows, left, top;
  } rooms[] = {{80, 30, 256, 98}, {30, 18, 160, 48}, {10, 8, 0, 0}};
  FOR_EACH_ROW (i, rooms) {
    g_autoptr(QuietPlay) play =
        LEVEL("lag=1", 400, 200, .logic = in_frame(2, "change-location location=B marker=door"),
              .in_game = formatted("<room name='Cave' columns='%d' rows='%d'>"
                                   "<marker name='door' x='410' y='210'/></room>"
                                   "<map transition='cut'><location name='A' room='Field'/>"
                                   "<location name='B' room='Cave' x='5000'/></map>",
                                   rooms[i].columns, rooms[i].rows));
    expect_view(walk(play, 2, 0, 0), rooms[i].left, rooms[i].top);
    expect_view(walk(play, 5, 0, 0), rooms[i].left, rooms[i].top);
  }
}

#define ROCK "<object name='rock' type='Rock' x='802' y='300'/>"
#define KILL_ROCK                                                         \
  "1 timer time=2 unit=frames mode=once; 2 get-object name=rock; 3 kill;" \
  "1.next>3.run; 2.object>3.object;"

/* The rock is 16 wide, so the view is on it at 650,188. */
static void test_another_target(void) {
  g_autoptr(QuietPlay) play =
      LEVEL("lag=0.2, target=rock", 400, 200, .in_room = ROCK, .logic = KILL_ROCK);
  expect_view(walk(play, 1, 0, 0), 650, 188);
  expect_view(walk(play, 1, 0, 0), 650 - lround(404 / 13.0), 188 - lround(100 / 13.0));
  expect_view(walk(play, 150, 0, 0), 246, 88);
}

static void test_a_camera_of_its_own_stays_when_the_target_goes(void) {
  g_autoptr(QuietPlay) play = play_new(formatted(
      "<game><object-type name='Rock'/><object-type name='Eye'>%s[[" KILL_ROCK "]]</object-type>"
      "<room name='Field' columns='80' rows='30'><object type='Eye'/>" ROCK "</room></game>",
      camera_with("target=rock, trap=all round")));
  expect_view(play, 650, 188);
  expect_view(play_frames(play, 30, 0), 650, 188);
}

static void test_a_camera_in_another_room_keeps_out(void) {
  g_autoptr(QuietPlay) play =
      LEVEL("lag=0", 400, 200,
            .in_game = formatted("<object-type name='Eye'>%s</object-type>"
                                 "<room name='Cave' columns='80' rows='30'>"
                                 "<object type='Eye' x='900' on-map='true'/></room>"
                                 "<map><location name='A' room='Field'/>"
                                 "<location name='B' room='Cave' x='5000'/></map>",
                                 camera_with(NULL)));
  expect_view(play, 246, 88);
  expect_view(walk(play, 3, 1, 0), 249, 88);
}

static void test_locked_to_a_platformer(void) {
  g_autoptr(QuietPlay) play = platform_level("lag=0");
  for (int frame = 0; frame < 120; frame++) {
    int left = view_left(play);
    play_frames(play, 1, (way > 0 ? RIGHT : LEFT) | (frame % 50 < 25 ? JUMP : 0));
    expect_view(play, hero_left(play) - 154, hero_top(play) - 112);
    g_assert_cmpint(view_left(play), >=, left);
  }
  g_assert_cmpint(hero_left(play), ==, 468);
}

/* How far the view gets from its place in so many frames, across or down. */
static int furthest_shake(Play *play, int frames, int left, int top) {
  int furthest = 0;
  while (frames--) {
    walk(play, 1, 0, 0);
    furthest = MAX(furthest, MAX(ABS(view_left(play) - left), ABS(view_top(play) - top)));
  }
  return furthest;
}

static void test_a_shake_dies_away(void) {
  g_autoptr(QuietPlay) play =
      LEVEL(NULL, 400, 200,
            .logic = formatted("%s%s%s", in_frame(1, "send-to-all message=shake"),
                               in_frame(31, "send-to-all message=shake number=10 second=1"),
                               in_frame(33, "send-to-all message=shake number=1")));
  guint64 luck = play->game->state.random;
  g_assert_cmpint(furthest_shake(play, 18, 246, 88), ==, 4);
  g_assert_cmpint(furthest_shake(play, 12, 246, 88), ==, 0);
  g_assert_cmpint(furthest_shake(play, 30, 246, 88), ==, 10);
  expect_play(play, "hero:Camera.left,hero:Camera.top", "246,88");
  int later = furthest_shake(play, 30, 246, 88);
  g_assert_true(later >= 3 && later <= 5);
  g_assert_cmpint(furthest_shake(play, 30, 246, 88), ==, 0);
  g_assert_cmpuint(play->game->state.random, ==, luck);
}

static void test_a_shake_passes_the_limits_only_if_asked(void) {
  for (int may = 0; may < 2; may++) {
    g_autoptr(QuietPlay) play = LEVEL(
        formatted("first marker=a, second marker=b, shake past limits=%d", may), 100, 100,
        .in_room = markers(0, 0, 320, 240), .logic = in_frame(1, "send-to-all message=shake"));
    g_assert_cmpint(furthest_shake(play, 18, 0, 0), ==, 4 * may);
    g_assert_cmpint(furthest_shake(play, 5, 0, 0), ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("camera", locked_to_a_walker);
  ADD_MIRRORED_TEST("camera", locked_to_a_rider);
  ADD_MIRRORED_TEST("camera", lag_trails_without_jitter);
  ADD_TEST("camera", lag_is_in_seconds);
  ADD_MIRRORED_TEST("camera", offsets_and_height);
  ADD_MIRRORED_TEST("camera", dead_zone);
  ADD_MIRRORED_TEST("camera", look_ahead_swings_across);
  ADD_MIRRORED_TEST("camera", look_ahead_by_movement);
  ADD_TEST("camera", a_changing_hitbox_leaves_the_view);
  ADD_MIRRORED_TEST("camera", room_edges);
  ADD_MIRRORED_TEST("camera", markers);
  ADD_TEST("camera", a_missing_marker_is_the_corner);
  ADD_TEST("camera", nothing_outside_ever_shows);
  ADD_MIRRORED_TEST("camera", a_game_window);
  ADD_MIRRORED_TEST("camera", it_cuts_after_a_long_jump);
  ADD_TEST("camera", each_room_starts_on_the_target);
  ADD_TEST("camera", another_target);
  ADD_TEST("camera", a_camera_of_its_own_stays_when_the_target_goes);
  ADD_TEST("camera", a_camera_in_another_room_keeps_out);
  ADD_MIRRORED_TEST("camera", locked_to_a_platformer);
  ADD_TEST("camera", a_shake_dies_away);
  ADD_TEST("camera", a_shake_passes_the_limits_only_if_asked);
  return g_test_run();
}
