/* Tweens and paths. */
#include "runtime/core/places/motion.h"
#include "runtime/core/places/proportion.h"
#include "tests/support/logging.h"
#include "tests/support/model.h"

/* At 10 frames a second. */
static Play *mover(const char *logic, const char *settings, const char *paths) {
  return play_new(formatted(
      "<game fps='10' tile-size='10'><tile id='1' collision='all'/>"
      "<object-type name='Bee'>[[%s]]</object-type><object-type name='Rock'/>"
      "<room name='Hive' columns='4' rows='1'><layer>0 0 1 0</layer>%s"
      "<object name='bee' type='Bee' x='4' y='2' collide-tiles='true' %s/>"
      "<object name='rock' type='Rock'/></room>"
      "<room name='Lawn' columns='9' rows='1'/>"
      "<map><location name='A' room='Hive' x='50'/><location name='B' room='Lawn' x='90'/></map>"
      "</game>",
      logic, paths, settings));
}

/* What is watched after each frame, which spaces separate. */
static void expect_frames(Play *play, const char *watched, const char *rows) {
  g_auto(GStrv) each = g_strsplit(rows, " ", -1);
  for (char **row = each; *row; row++)
    expect_play(play_frames(play, 1, 0), watched, *row);
}

static void test_a_tween_goes_at_its_pace_through_walls(void) {
  static const char *const rows[][2] = {{"linear", "12 20 28 36 36"},
                                        {"in", "6 12 22 36 36"},
                                        {"out", "18 28 34 36 36"},
                                        {"in-out", "8 20 32 36 36"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play =
        mover(at_start(formatted("tween x=36 time=0.4 easing=%s", rows[i][0])), "", "");
    expect_frames(play, "bee.x", rows[i][1]);
  }
}

static void test_a_flow_waits_for_its_tween_unless_told_to_go_on(void) {
  g_autoptr(Play) play = mover(
      at_start("tween x=5 time=3 unit=frames; log text=there; tween y=0 time=0.2 then=go-on; log "
               "text=off"),
      "", "");
  expect_frames(play, "bee.x,bee.y", "4.333333,2 4.666666,2");
  expect_log(play, "");
  expect_frames(play, "bee.x,bee.y", "5,2");
  expect_log(play, "there off");
  expect_frames(play, "bee.x,bee.y", "5,1 5,0");
}

static void test_a_tween_leaves_an_unset_axis_free(void) {
  g_autoptr(Play) play =
      mover(formatted("%s; 8 always; 9 move-by y=1; 8.next>9.run", at_start("tween x=0 time=0.2")),
            "", "");
  expect_frames(play, "bee.x,bee.y", "2,3 0,4");
}

static void test_a_wait_for_another_objects_tween_ends_if_that_is_cut_short(void) {
  static const char *const endings[] = {"kill", "path-animation mode=stop"};
  FOR_EACH_ROW (i, endings) {
    g_autoptr(Play) play =
        mover(formatted("%s; 7 get-object name=rock; 7.object>2.object; 8 timer time=0.3 "
                        "mode=once; 9 %s; 8.next>9.run; 7.object>9.object",
                        at_start("tween x=10; log text=over"), endings[i]),
              "", "");
    expect_frames(play, "rock.x", "1 2");
    expect_log(play_frames(play, 1, 0), "");
    expect_log(play_frames(play, 1, 0), "over");
  }
}

static void test_a_tween_takes_as_long_whoever_starts_it(void) {
  g_autoptr(Play) play = mover("1 timer time=0.1 mode=once; 2 tween x=2 time=0.2; 1.next>2.run; "
                               "3 get-object name=rock; 3.object>2.object",
                               "", "");
  expect_frames(play, "rock.x", "0 1 2");
}

static void test_a_tween_keeps_its_goal_on_the_map_across_an_edge(void) {
  g_autoptr(Play) play = mover(at_start("tween x=64 time=0.3"), "on-map='true'", "");
  expect_frames(play, "bee.location,bee.x", "A,24 B,4 B,24");
}

static void test_a_tween_spans_the_whole_range(void) {
  g_autoptr(Play) play =
      mover(at_start("transport x=-1000000000000; tween x=1000000000000 time=2"), "", "");
  expect_play(play_frames(play, 15, 0), "bee.x", "500000000000");
  expect_play(play_frames(play, 5, 0), "bee.x", "1000000000000");
}

static void test_proportions_agree_with_wide_integers(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int i = 0; i < 20000; i++) {
    int64_t amount = random_number(random) * 2;
    int64_t a = llabs(random_number(random)), b = llabs(random_number(random));
    int64_t part = MIN(a, b), whole = MAX(MAX(a, b), 1);
    g_assert_cmpint(jw_proportion(amount, part, whole), ==, (int64_t)((Wide)amount * part / whole));
  }
}

static const char *route(const char *settings) {
  return formatted("<path name='route' %s><point x='10' time='0.3' event='home'/>"
                   "<point x='14' time='0.2'/><point x='16' y='8' time='0.1' event='end'/></path>",
                   settings);
}

static void test_a_placed_object_follows_its_path_in_each_mode(void) {
  static const char *const rows[][3] = {
      {"", "10", "12 14 16 14 12 10 12"},
      {"mode='back-and-forth'", "10", "12 14 16 14 12 10 12 14 16"},
      {"mode='once'", "10", "12 14 16 16 16"},
      {"mode='once' relative='true'", "4", "6 8 10 10"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = mover("", "path='route'", route(rows[i][0]));
    expect_play(play, "bee.x", rows[i][1]);
    expect_frames(play, "bee.x", rows[i][2]);
  }
}

static void test_the_way_back_keeps_the_pace_of_the_way_there(void) {
  g_autoptr(Play) play = mover("", "path='p'",
                               "<path name='p' mode='back-and-forth'><point/>"
                               "<point y='9' time='0.3' easing='in'/></path>");
  expect_frames(play, "bee.y", "1 4 9 4 1 0 1");
}

static void test_time_left_at_a_point_is_spent_beyond_it(void) {
  g_autoptr(Play) play = mover(at_start("path-animation path=route speed=2.5"), "", route(""));
  expect_frames(play, "bee.x", "15 12 13");
}

static void test_path_events_come_at_their_points_even_at_speed(void) {
  const char *logic = formatted("%s; 5 path-event; 6 path-event event=end; 7 object-position %s %s",
                                at_start("path-animation path=route speed=7"),
                                logging("5.next", 5, "event path"), logging("6.next", 7, "x y"));
  g_autoptr(Play) play = mover(logic, "", route(""));
  expect_log(play_frames(play, 1, 0), "home route end route 16 8 home route");
  expect_play(play, "bee.x", "12");
}

static void test_path_animation_plays_restarts_pauses_and_stops(void) {
  static const char *const rows[][2] = {
      {"path=route", "12 14 16"}, {"mode=restart", "10 12 14"}, {"speed=0", "12 12 12"},
      {"speed=-1", "12 12 12"},   {"speed=0.5", "12 13 14"},    {"mode=stop", "12 12 12"},
      {"path=other", "30 31 32"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play =
        mover(at_start(formatted("wait time=0.1; path-animation %s", rows[i][0])), "path='route'",
              formatted("%s<path name='other'><point x='30'/><point x='40'/></path>", route("")));
    expect_frames(play, "bee.x", rows[i][1]);
  }
}

static void test_an_event_that_stops_the_path_leaves_the_object_at_its_point(void) {
  g_autoptr(Play) play =
      mover(formatted("%s; 5 path-event event=end; 6 path-animation mode=stop; 5.next>6.run",
                      at_start("path-animation path=route speed=5")),
            "", route(""));
  expect_frames(play, "bee.x", "16 16");
}

static void test_a_missing_path_warns_and_an_empty_or_single_one_goes_nowhere(void) {
  g_autoptr(Play) missing =
      mover(formatted("%s%s", at_start("path-animation"), wired_name(2, "path", "lane")), "", "");
  expect_warning(missing, "*no path called “lane”*");
  g_autoptr(Play) empty = mover("", "path='p'", "<path name='p'/>");
  expect_frames(empty, "bee.x", "4 4");
  g_autoptr(Play) single = mover(formatted("5 path-event %s", logging("5.next", 5, "event")),
                                 "path='p'", "<path name='p'><point x='7' event='here'/></path>");
  expect_frames(single, "bee.x", "7 7");
  expect_log(single, "here");
}

static void test_speed_and_points_in_a_frame_stop_at_their_limits(void) {
  g_autoptr(Play) endless =
      mover("n=0; 1 path-event; 2 change-variable variable=n by=1; 1.next>2.run", "path='p'",
            "<path name='p'><point time='0' event='e'/><point x='1' time='0' event='e'/></path>");
  expect_frames(endless, "bee:n", "1000 2000");
  for (int speed = JW_MAX_PATH_SPEED; speed <= JW_MAX_PATH_SPEED + 1; speed++) {
    g_autoptr(Play) play = mover(at_start(formatted("path-animation path=p speed=%d", speed)), "",
                                 "<path name='p'><point/><point y='9000' time='900'/></path>");
    expect_frames(play, "bee.y", "1000 2000");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("tweens", a_tween_goes_at_its_pace_through_walls);
  ADD_TEST("tweens", a_flow_waits_for_its_tween_unless_told_to_go_on);
  ADD_TEST("tweens", a_tween_leaves_an_unset_axis_free);
  ADD_TEST("tweens", a_wait_for_another_objects_tween_ends_if_that_is_cut_short);
  ADD_TEST("tweens", a_tween_takes_as_long_whoever_starts_it);
  ADD_TEST("tweens", a_tween_keeps_its_goal_on_the_map_across_an_edge);
  ADD_TEST("tweens", a_tween_spans_the_whole_range);
  ADD_TEST("tweens", proportions_agree_with_wide_integers);
  ADD_TEST("tweens", a_placed_object_follows_its_path_in_each_mode);
  ADD_TEST("tweens", the_way_back_keeps_the_pace_of_the_way_there);
  ADD_TEST("tweens", time_left_at_a_point_is_spent_beyond_it);
  ADD_TEST("tweens", path_events_come_at_their_points_even_at_speed);
  ADD_TEST("tweens", path_animation_plays_restarts_pauses_and_stops);
  ADD_TEST("tweens", an_event_that_stops_the_path_leaves_the_object_at_its_point);
  ADD_TEST("tweens", a_missing_path_warns_and_an_empty_or_single_one_goes_nowhere);
  ADD_TEST("tweens", speed_and_points_in_a_frame_stop_at_their_limits);
  return g_test_run();
}
