/* The game, screens, locations and objects as owners: their variables, messages and lifetimes. */
#include "tests/support/pieces.h"

#define HEARS(name) "1 on-message message=hi; 2 log text=" name "; 1.next>2.run;"
#define TWO_PLACES                                                                     \
  "<map><location name='West' room='Room'/><location name='East' room='Room' x='900'>" \
  "<set variable='n' value='20'/></location></map>"

static void test_each_send_reaches_its_receivers_at_once(void) {
  static const char *const rows[][2] = {
      {"send-to-object message=hi", "me"},
      {"send-to-object message=hi; 7 get-object name=b; 7.object>4.to", "rock"},
      {"send-to-type message=hi to=Rock", "rock rock"},
      {"send-to-location message=hi", "room"},
      {"send-to-location message=hi to=East", "room"},
      {"send-to-screen message=hi", "play"},
      {"send-to-screen message=hi to=Over", "over"},
      {"send-to-game message=hi", "game"},
      {"send-to-all message=hi", "game play room me rock rock"},
      {"send-to-all message=ho", ""}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strdup_printf(
        "[[" HEARS("game") "]]<screen name='Play'>[[" HEARS(
            "play") "]]</screen>"
                    "<screen name='Over'>[[" HEARS("over") "]]</screen>" TYPE("Rock", HEARS("rock"))
                        TYPE("Me",
                             HEARS("me") "3 always; 5 log text=.; 3.next>4.run; 4.next>5.run; 4 %s")
                            ROOM(PLACED("me", "Me", "") PLACED("a", "Rock", "active='no'") PLACED(
                                "b", "Rock", "") "[[n=0;" HEARS("room") "]]") TWO_PLACES,
        rows[i][0]);
    g_autoptr(Play) play = play_new(text);
    g_autofree char *heard = g_strconcat(rows[i][1], *rows[i][1] ? " ." : ".", NULL);
    expect_log(play_frames(play, 1, 0), heard);
  }
}

static void test_a_message_keeps_its_values_through_a_wait(void) {
  g_autoptr(Play) play = play_new(
      "[[1 on-message; 2 wait time=2 unit=frames; 3 log; 4 join-text; 5 join-text; 1.next>2.run;"
      "2.next>3.run; 1.name>4.a; 1.number>4.b; 1.text>4.c; 1.second>4.d; 4.text>5.a; 1.sender>5.b;"
      "1.object>5.c; 5.text>3.text]]" TYPE(
          "Me", "1 initialise; 2 send-to-game message=hi number=1.5 second=-2 text=and;"
                "1.next>2.run; 3 this-object; 3.object>2.object") ROOM(PLACED("me", "Me", "")));
  expect_log(play_frames(play, 1, 0), "");
  expect_log(play_frames(play, 1, 0), "hi1.5and-2meme");
}

static void test_objects_that_message_each_other_for_ever_are_stopped(void) {
  g_autoptr(Play) play =
      play_new(TYPE("Echo", "n=0; 1 on-message; 2 send-to-all message=hi; 3 send-to-all message=hi;"
                            "4 always; 5 change-variable variable=n by=1; 6 send-to-all message=hi;"
                            "1.next>2.run; 2.next>3.run; 4.next>6.run; 6.next>5.run")
                   ROOM(PLACED("a", "Echo", "") PLACED("b", "Echo", "")));
  expect_play(play_frames(play, 3, 0), "a:n,b:n", "3,3");
  expect_warning(play, "On frame 1, Send to All (node 2) in “Echo” *without end*");
}

static void test_messages_nest_up_to_the_limit(void) {
  for (int depth = 64; depth <= 65; depth++) {
    g_autofree char *text = g_strdup_printf(
        "[[1 initialise; 2 send-to-game message=on number=2; 3 on-message; 4 if test=less b=%d;"
        "5 send-to-game message=on; 6 math b=1; 1.next>2.run; 3.next>4.run; 3.number>4.a;"
        "4.true>5.run; 3.number>6.a; 6.result>5.number]]" ROOM(""),
        depth);
    g_autoptr(Play) play = play_new(text);
    g_assert_cmpuint(play->warnings->len, ==, depth - 64);
  }
}

static void test_variables_of_every_owner(void) {
  g_autoptr(Play) play = play_new(
      "[[n=1; own=1]]<screen name='Play'>[[n=2]]</screen>" TYPE("Door", "n=3; say:text=shut") TYPE(
          "Me", "own=4; 1 always; 2 change-variable variable=n by=100;"
                "3 change-variable variable=own by=100;"
                "4 change-variable-of owner=Play variable=n by=100;"
                "5 change-variable-of owner=Room variable=n by=100;"
                "6 change-variable-of owner=Room variable=n by=200 location=East;"
                "7 set-variable-of owner=Door variable=say value=open;"
                "8 set-variable-of owner=Door variable=n; 9 get-object name=b; 9.object>8.object;"
                "10 get-variable-of owner=Room variable=n location=East; 10.value>8.value;"
                "1.next>2.run; 2.next>3.run; 3.next>4.run; 4.next>5.run; 5.next>6.run;"
                "6.next>7.run; 7.next>8.run")
          ROOM(PLACED("me", "Me", "") PLACED("a", "Door", "") PLACED("b", "Door", "") "[[n=10]]")
              TWO_PLACES);
  expect_play(play, "East:n", "20");
  play_frames(play, 1, 0);
  expect_play(play, "game:n,game:own,me:own,Play:n,West:n,East:n", "101,1,104,102,110,220");
  expect_play(play, "a:say,b:say,a:n,b:n", "open,shut,3,220");
}

static void test_a_variable_that_the_object_lacks_is_a_warning(void) {
  g_autoptr(Play) play = play_new(TYPE("Door", "n:text=") TYPE(
      "Me", "n=4; 1 always; 2 set-variable-of owner=Door variable=n;"
            "3 this-object; 1.next>2.run; 3.object>2.object") ROOM(PLACED("me", "Me", "")));
  expect_play(play_frames(play, 2, 0), "me:n", "4");
  expect_warning(play, "*Set Variable Of*no such variable as “n”*");
}

static void test_an_object_variable_starts_as_the_object_that_it_names(void) {
  g_autoptr(Play) play =
      play_new(TYPE("Lever", "door:object=gate; 1 initialise; 2 kill; 3 get-variable variable=door;"
                             "1.next>2.run; 3.value>2.object") TYPE("Door", "")
                   ROOM(PLACED("lever", "Lever", "") PLACED("gate", "Door", "")
                            PLACED("other", "Door", "")));
  expect_play(play, "gate.x,other.x", ",0");
}

static void go_to(Play *play, int64_t location) {
  jw_world_leave(play->game);
  g_assert_true(jw_world_enter(play->game, location));
  play_frames(play, 1, 0);
}

static void test_what_lasts_when_a_location_is_left(void) {
  g_autoptr(Play) play = play_new(TYPE("A", "1 always; 2 move-by x=1; 1.next>2.run") ROOM(
      PLACED("fresh", "A", "") PLACED("back", "A", "") PLACED("coin", "A", "keep='gone'") PLACED(
          "crate", "A", "keep='all'") PLACED("bird", "A", "on-map='yes'") "[[n=0]]") TWO_PLACES);
  static const char all[] = "fresh.x,back.x,coin.x,crate.x,bird.x";
  play_frames(play, 3, 0);
  JwValue spawned = spawn_object(play->game, 0, 0, 0, 0)->self;
  jw_object_destroy(play->game, play_object(play, "back"));
  jw_object_destroy(play->game, play_object(play, "coin"));
  go_to(play, 1);
  g_assert_null(jw_state_object(&play->game->state, spawned));
  expect_play(play_frames(play, 2, 0), all, "2,2,2,2,5");
  expect_play(play, "bird.location,crate.location", "West,East");
  go_to(play, 0);
  expect_play(play_frames(play, 1, 0), all, "1,1,,4,6");
}

#define LOGS_WHETHER_IT_EXISTS \
  "; 2 log; 3 exists; 4 get-variable variable=it; 1.next>2.run; 4.value>3.object; 3.result>2.text"

static void test_a_named_object_is_found_whenever_there_is_one(void) {
  g_autoptr(Play) play = play_new(
      "[[it:object=gate; 1 initialise" LOGS_WHETHER_IT_EXISTS
      "]]" TYPE("Shot", "it:object=gate; 1 initialise" LOGS_WHETHER_IT_EXISTS) TYPE("Door", "")
          ROOM(PLACED("gate", "Door", "") "[[it:object=gate; 1 room-entered" LOGS_WHETHER_IT_EXISTS
                                          "]]") "<room name='Bare' columns='1' rows='1'/>"
                                                "<map><location name='A' room='Room'/><location "
                                                "name='B' room='Bare' x='900'/></map>");
  spawn_object(play->game, 0, 0, 0, 0);
  expect_log(play, "yes yes yes");
  go_to(play, 1);
  spawn_object(play->game, 0, 1, 0, 0);
  expect_play(play, "game:it", "nothing");
  go_to(play, 0);
  expect_log(play, "no yes");
  expect_play(play, "game:it,A:it", "gate,gate");
}

static void test_messages_that_multiply_through_waits_meet_the_limit_on_waits(void) {
  g_autoptr(Play) play = play_new(
      "[[1 initialise; 2 repeat times=30; 3 spawn object-type=Echo; 4 send-to-all message=hi;"
      "1.next>2.run; 2.each>3.run; 2.done>4.run]]" TYPE(
          "Echo",
          "1 on-message; 2 wait time=0; 3 send-to-all message=hi; 1.next>2.run; 2.next>3.run")
          ROOM(""));
  expect_warning(play_frames(play, 3, 0), "On frame 3, Wait (node 2) in “Echo”*too many flows*");
}

/* A Log is over 2,000 steps, so each object takes over 16,000,000, and the seventh passes the
 * limit. */
static void test_a_frame_that_does_too_much_is_cut_short(void) {
  for (int count = 5; count <= 20; count += 15) {
    g_autoptr(Play) play = play_new(
        TYPE("A", "1 always; 2 repeat times=8000; 3 log; 1.next>2.run; 2.each>3.run") ROOM(""));
    for (int i = 0; i < count; i++)
      spawn_object(play->game, 0, 0, 0, 0);
    g_assert_cmpuint(play_frames(play, 2, 0)->log->len, ==, 8000 * (count == 5 ? 10 : 7));
    if (count == 5)
      g_assert_cmpuint(play->warnings->len, ==, 0);
    else
      expect_warning(play, "On frame 1, Repeat (node 2) in “A” *limit of work*");
  }
}

/* Each of the three flows takes over 16,000,000 steps in each object, so a flow is stopped after
 * every seven runs. The second time, nothing more runs in that frame. */
static void test_a_frame_that_does_too_much_twice_ends_there(void) {
  g_autoptr(Play) play =
      play_new(TYPE("A", "1 always; 4 always; 5 always; 2 repeat times=8000; 3 log; 1.next>2.run;"
                         "4.next>2.run; 5.next>2.run; 2.each>3.run") ROOM(""));
  for (int i = 0; i < 20; i++)
    spawn_object(play->game, 0, 0, 0, 0);
  g_assert_cmpuint(play_frames(play, 1, 0)->log->len, ==, 8000 * 14);
  g_assert_cmpuint(play->warnings->len, ==, 2);
}

static void test_reset_game_keeps_a_screen_that_was_asked_for(void) {
  g_autoptr(Play) play = play_new(
      "[[1 button-pressed; 2 switch-screen screen=Play; 3 reset-game; 1.next>2.run; 2.next>3.run]]"
      "<screen name='Title'/><screen name='Play'/>" ROOM(""));
  expect_play(play_frames(play, 1, JUMP), "game.screen", "Play");
}

#define FALLS TYPE("A", "1 always; 2 move-by y=1; 1.next>2.run")

static void test_pause_holds_the_world_but_not_the_game(void) {
  g_autoptr(Play) play = play_new(
      "[[1 button-pressed; 2 pause mode=toggle; 3 log; 4 is-paused; 1.next>2.run; 2.next>3.run;"
      "4.result>3.text]]" FALLS ROOM(PLACED("a", "A", "")));
  play_frames(play, 1, JUMP);
  expect_play(play_frames(play, 9, 0), "a.y", "1");
  expect_play(play_frames(play, 3, JUMP), "a.y", "3");
  expect_log(play, "yes no");
}

static void test_reset_game_keeps_only_stored_variables(void) {
  g_autoptr(Play) play = play_new(
      "<logic><variable name='best' stored='yes'/><variable name='n'/></logic>"
      "<screen name='Play'/><screen name='Again'/>" TYPE(
          "A", "1 always; 2 move-by y=1; 3 change-variable variable=n by=1; 4 spawn object-type=B;"
               "5 change-variable variable=best by=1; 6 button-pressed; 7 reset-game screen=Again;"
               "1.next>2.run; 2.next>3.run; 3.next>4.run; 4.next>5.run; 6.next>7.run; 8 initialise;"
               "9 log; 10 count; 8.next>9.run; 10.result>9.text") TYPE("B", "")
          ROOM(PLACED("a", "A", "")));
  play_frames(play, 4, 0);
  expect_play(play_frames(play, 1, JUMP), "a.y,game:n,game:best,game.screen", "0,0,5,Again");
  expect_log(play, "1 1");
  expect_play(play_frames(play, 1, JUMP), "a.y,game:n", "1,1");
}

static void test_nothing_runs_after_quit(void) {
  g_autoptr(Play) play =
      play_new("[[1 button-pressed; 2 quit; 1.next>2.run]]" FALLS ROOM(PLACED("a", "A", "")));
  expect_play(play_frames(play_frames(play, 1, JUMP), 5, 0), "a.y", "1");
  g_assert_true(play->game->state.has_quit);
}

static void test_nodes_that_can_do_nothing_where_they_are_are_slips(void) {
  static const char *const rows[][2] = {
      {"1 object-hit; 2 log; 1.next>2.run", "Object Hit (node 1) never starts here*"},
      {"1 always; 2 kill; 1.next>2.run", "Kill (node 2) needs an object*Get Player*"},
      {"1 always; 2 kill; 3 get-player; 1.next>2.run; 3.object>2.object", ""},
      {"1 on-message message=open; 2 send-to-all message=opne; 1.next>2.run",
       "Send to All (node 2) sends “opne”, which nothing listens for. Did you mean “open”?"},
      {"1 on-message; 2 send-to-all message=opne; 1.next>2.run", ""}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strdup_printf(ROOM("[[%s]]"), rows[i][0]);
    expect_match(play_problems(text), rows[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("owners", each_send_reaches_its_receivers_at_once);
  ADD_TEST("owners", a_message_keeps_its_values_through_a_wait);
  ADD_TEST("owners", objects_that_message_each_other_for_ever_are_stopped);
  ADD_TEST("owners", messages_nest_up_to_the_limit);
  ADD_TEST("owners", variables_of_every_owner);
  ADD_TEST("owners", a_variable_that_the_object_lacks_is_a_warning);
  ADD_TEST("owners", an_object_variable_starts_as_the_object_that_it_names);
  ADD_TEST("owners", what_lasts_when_a_location_is_left);
  ADD_TEST("owners", pause_holds_the_world_but_not_the_game);
  ADD_TEST("owners", reset_game_keeps_only_stored_variables);
  ADD_TEST("owners", nothing_runs_after_quit);
  ADD_TEST("owners", nodes_that_can_do_nothing_where_they_are_are_slips);
  ADD_TEST("owners", a_named_object_is_found_whenever_there_is_one);
  ADD_TEST("owners", messages_that_multiply_through_waits_meet_the_limit_on_waits);
  ADD_TEST("owners", a_frame_that_does_too_much_twice_ends_there);
  ADD_TEST("owners", reset_game_keeps_a_screen_that_was_asked_for);
  ADD_TEST("owners", a_frame_that_does_too_much_is_cut_short);
  return g_test_run();
}
