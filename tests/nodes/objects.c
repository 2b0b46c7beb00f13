/* Objects that come and go, their flags, and finding them. */
#include "tests/support/pieces.h"

#define SAYS(name) "1 always; 2 log text=" name "; 1.next>2.run;"
#define MAKER(logic) TYPE("Maker", logic) ROOM(PLACED("maker", "Maker", "x='7' y='9'"))

static void test_the_order_of_a_frame(void) {
  g_autoptr(Play) play = play_new(
      "[[" SAYS("game") "3 late; 4 log text=late; 3.next>4.run; 5 room-entered;"
                        "6 spawn object-type=Shot; 5.next>6.run]]<screen name='Play'>[[" SAYS(
                            "screen") "]]</screen>" TYPE("Shot", SAYS("spawned"))
                            TYPE("Hero", SAYS("map")) TYPE("Rock", SAYS("rock"))
                                ROOM(PLACED("hero", "Hero", "player='yes'")
                                         PLACED("rock", "Rock", "") "[[" SAYS("room") "]]"));
  expect_log(play_frames(play, 1, 0), "game screen room rock map spawned late");
}

static void test_a_spawned_object_initialises_at_once_and_runs_from_the_next_frame(void) {
  g_autoptr(Play) play = play_new(
      TYPE("Shot", SAYS("runs") "3 initialise; 4 log; 5 object-middle; 6 join-text b=/; 5.x>6.a;"
                                "5.y>6.c; 6.text>4.text; 3.next>4.run")
          MAKER("1 timer time=1 unit=frames mode=once; 2 spawn object-type=Shot y=20; 3 log;"
                "1.next>2.run; 2.next>3.run; 2.object>3.text"));
  expect_log(play_frames(play, 1, 0), "12/25 Shot");
  expect_log(play_frames(play, 1, 0), "runs");
}

static void test_once_is_for_each_object(void) {
  g_autoptr(Play) play = play_new("[[n=0]]" TYPE(
      "Shot", "1 always; 2 once; 3 change-variable variable=n by=1; 1.next>2.run;"
              "2.first>3.run") MAKER("1 always; 2 spawn object-type=Shot; 1.next>2.run"));
  expect_play(play_frames(play, 6, 0), "game:n", "5");
}

static void test_a_killed_object_finishes_its_flow_and_no_other(void) {
  g_autoptr(Play) play = play_new(MAKER(
      "1 always; 2 kill; 3 log text=after; 4 wait time=0; 5 log text=never; 6 always; 7 destroyed;"
      "8 log text=dying; 9 kill; 1.next>2.run; 2.next>3.run; 3.next>4.run; 4.next>5.run;"
      "6.next>5.run; 7.next>8.run; 8.next>9.run"));
  expect_log(play_frames(play, 3, 0), "dying after");
  expect_play(play, "maker.x", "");
  g_assert_cmpint(play->game->state.wait_count, ==, 0);
  g_assert_cmpuint(play->warnings->len, ==, 0);
}

static void test_logic_on_a_destroyed_object_does_nothing_and_warns_once(void) {
  g_autoptr(Play) play = play_new(TYPE("Shot", "") MAKER(
      "old:object=; new:object=; 1 initialise; 2 spawn object-type=Shot;"
      "3 set-variable variable=old; 4 kill; 5 wait time=0; 6 spawn object-type=Shot x=1;"
      "7 set-variable variable=new; 1.next>2.run; 2.next>3.run; 2.object>3.value; 3.next>4.run;"
      "2.object>4.object; 4.next>5.run; 5.next>6.run; 6.next>7.run; 6.object>7.value;"
      "10 always; 11 move-by x=5; 12 get-variable variable=old; 10.next>11.run;"
      "12.value>11.object; 13 log; 14 exists; 12.value>14.object; 14.result>13.text;"
      "11.next>13.run; 15 log; 16 object-position; 17 get-variable variable=new;"
      "17.value>16.object; 16.x>15.text; 13.next>15.run"));
  expect_log(play_frames(play, 2, 0), "no 1 no 1");
  expect_warning(play, "On frame 1, Move By (node 11) in “Maker” *destroyed*");
}

static void test_the_games_logic_must_be_told_which_object(void) {
  g_autoptr(Play) play = play_new(
      "[[1 always; 2 kill; 3 transport x=2; 4 get-object name=maker; 1.next>2.run; 2.next>3.run;"
      "4.object>3.object]]" MAKER(""));
  expect_play(play_frames(play, 2, 0), "maker.x,maker.y", "2,9");
  expect_warning(play, "*Kill (node 2) in “Game” needs an object*");
}

static void test_spawning_stops_at_the_limit(void) {
  g_autoptr(Play) play = play_new(
      TYPE("Shot", "") MAKER("1 initialise; 2 repeat times=99999; 3 spawn object-type=Shot;"
                             "1.next>2.run; 2.each>3.run; 4 always; 5 spawn object-type=Shot;"
                             "6 log; 7 count; 4.next>5.run; 5.next>6.run; 7.result>6.text"));
  g_assert_cmpuint(play->warnings->len, ==, 0);
  expect_log(play_frames(play, 1, 0), "100000");
  expect_warning(play, "*Spawn (node 5)*all the objects*");
}

static void test_an_object_that_spawns_itself_for_ever_is_stopped(void) {
  g_autoptr(Play) play = play_new(MAKER("1 initialise; 2 spawn object-type=Maker; 1.next>2.run"));
  expect_warning(play, "*Spawn (node 2)*without end*");
}

static void test_an_inactive_object_stands_still_with_its_waits(void) {
  g_autoptr(Play) play = play_new(
      "[[1 button-pressed; 2 set-flag flag=active; 3 get-object name=maker; 4 get-flags; 5 not;"
      "1.next>2.run; 3.object>2.object; 3.object>4.object; 4.active>5.a; 5.result>2.on]]" MAKER(
          "1 always; 2 wait time=3 unit=frames; 3 move-by x=1; 1.next>2.run; 2.next>3.run"));
  play_frames(play, 2, 0);
  play_frames(play, 1, JUMP);
  expect_play(play_frames(play, 20, 0), "maker.x", "7");
  expect_play(play_frames(play, 1, JUMP), "maker.x", "7");
  expect_play(play_frames(play, 1, 0), "maker.x", "8");
}

static void test_flags_start_as_placed(void) {
  g_autoptr(Play) play = play_new(
      TYPE("A", "1 initialise; 2 log; 3 get-flags; 4 join-text; 3.visible>4.a; 3.active>4.b;"
                "3.collides>4.c; 3.player>4.d; 4.text>2.text; 1.next>2.run")
          ROOM(PLACED("a", "A", "visible='no' collide-tiles='yes'")
                   PLACED("b", "A", "active='no' player='yes'")));
  expect_log(play, "noyesyesno yesnonoyes");
}

#define CROWD                                                                         \
  TYPE("Rock", "")                                                                    \
  TYPE("Tree", "")                                                                    \
  ROOM(PLACED("far", "Rock", "x='50'") PLACED("near", "Rock", "x='-30' y='39'")       \
           PLACED("tree", "Tree", "x='3' y='4'") PLACED("off", "Rock", "active='no'") \
               PLACED("me", "Maker", "player='yes'"))

static void test_finding_and_counting(void) {
  static const char *const rows[][2] = {
      {"3 nearest; 3.object>2.text", "tree"},
      {"3 nearest; 3.distance>2.text", "5"},
      {"3 nearest object-type=Rock; 3.object>2.text", "near"},
      {"3 nearest object-type=Maker; 3.object>2.text", "nothing"},
      {"3 count; 3.result>2.text", "5"},
      {"3 count object-type=Rock; 3.result>2.text", "3"},
      {"3 get-player; 3.object>2.text", "me"},
      {"3 this-object; 3.object>2.text", "me"},
      {"3 is-type object-type=Maker; 3.result>2.text", "yes"},
      {"3 is-type object-type=Rock; 4 nearest; 4.object>3.object; 3.result>2.text", "no"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text =
        g_strdup_printf(TYPE("Maker", "1 initialise; 2 log; 1.next>2.run; %s") CROWD, rows[i][0]);
    g_autoptr(Play) play = play_new(text);
    expect_log(play, rows[i][1]);
  }
}

static void test_for_each_skips_the_killed_and_the_new_and_can_wait(void) {
  g_autoptr(Play) play = play_new(
      TYPE("Maker",
           "1 initialise; 2 for-each-object object-type=Rock; 3 log; 4 kill;"
           "5 get-object name=near; 6 spawn object-type=Rock; 7 wait time=0; 8 log; 9 once;"
           "1.next>2.run; 2.each>3.run; 2.object>3.text; 3.next>9.run; 9.first>4.run;"
           "5.object>4.object; 4.next>6.run; 6.next>7.run; 2.done>8.run; 2.count>8.text") CROWD);
  expect_log(play, "far");
  expect_log(play_frames(play, 1, 0), "off 2");
}

static void test_the_last_to_be_destroyed_counts_none(void) {
  g_autoptr(Play) play = play_new(MAKER("1 always; 2 kill; 3 destroyed; 4 log; 5 count; "
                                        "1.next>2.run; 3.next>4.run; 5.result>4.text"));
  expect_log(play_frames(play, 1, 0), "0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("objects", the_order_of_a_frame);
  ADD_TEST("objects", a_spawned_object_initialises_at_once_and_runs_from_the_next_frame);
  ADD_TEST("objects", once_is_for_each_object);
  ADD_TEST("objects", a_killed_object_finishes_its_flow_and_no_other);
  ADD_TEST("objects", logic_on_a_destroyed_object_does_nothing_and_warns_once);
  ADD_TEST("objects", the_games_logic_must_be_told_which_object);
  ADD_TEST("objects", spawning_stops_at_the_limit);
  ADD_TEST("objects", an_object_that_spawns_itself_for_ever_is_stopped);
  ADD_TEST("objects", an_inactive_object_stands_still_with_its_waits);
  ADD_TEST("objects", flags_start_as_placed);
  ADD_TEST("objects", finding_and_counting);
  ADD_TEST("objects", for_each_skips_the_killed_and_the_new_and_can_wait);
  ADD_TEST("objects", the_last_to_be_destroyed_counts_none);
  return g_test_run();
}
