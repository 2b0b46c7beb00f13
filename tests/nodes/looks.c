/* Sprites, colours and the view, from the nodes to the pixels. */
#include "runtime/core/picture/looks.h"

#include "runtime/core/picture/view.h"
#include "tests/support/pixels.h"

/* Frames of one pixel. The game runs at 10 frames a second. */
#define SPRITES                                                                       \
  "<sprite name='S' width='1'>{rgbw}<animation name='walk' frames='1 2 3' rate='10'>" \
  "<event name='left' step='1'/><event name='right' step='3'/></animation>"           \
  "<animation name='hit' frames='4 3' rate='5' loop='false'/>"                        \
  "<animation name='slow' rate='3'/></sprite>"                                        \
  "<sprite name='Still' width='1' height='1'>{yg/bw}</sprite>"

static Play *animated(const char *logic) {
  return play_drawn(1, 1,
                    SPRITES
                    "<object-type name='T' sprite='S'>[[%s]]</object-type>"
                    "<room name='R' columns='1' rows='1'><object name='o' type='T'/></room>",
                    logic);
}

#define ONCE(node) "1 initialise; 2 " node "; 1.next>2.run;"
#define ALWAYS(node) "1 always; 2 " node "; 1.next>2.run;"

static void test_sprite_animation_plays_what_it_is_asked_to(void) {
  static const char *const cases[][2] = {
      {"", "r g b r g b r g"},
      {ONCE("sprite-animation animation=hit"), "w w b b b b b b"},
      {ONCE("sprite-animation animation=slow"), "r r r r g g g b"},
      {ONCE("sprite-animation speed=0.5"), "r r g g b b r r"},
      {ONCE("sprite-animation speed=2"), "r b g r b g r b"},
      {ONCE("sprite-animation speed=-1"), "r r r r r r r r"},
      {ONCE("sprite-animation step=3 restart=1"), "b r g b r g b r"},
      {ONCE("sprite-animation step=9 restart=1 speed=0"), "b b b b b b b b"},
      {ONCE("sprite-animation sprite=Still"), "y y y y y y y y"},
      {ALWAYS("sprite-animation sprite=Still step=3"), "r b b b b b b b"},
      {ALWAYS("sprite-animation animation=walk sprite=S"), "r g b r g b r g"},
      {ALWAYS("sprite-animation animation=hit"), "r w w b b b b b"},
      {ALWAYS("sprite-animation animation=hit restart=1"), "r w w w w w w w"},
      /* At the limit of speed there are 30 steps to a frame, which is 2 more than 7 rounds. */
      {ONCE("sprite-animation animation=slow speed=100"), "r b r b r b r b"},
      {ONCE("sprite-animation animation=slow speed=101"), "r b r b r b r b"},
  };
  FOR_EACH_ROW (i, cases) {
    g_test_message("%s", cases[i][0]);
    g_autoptr(Play) play = animated(cases[i][0]);
    expect_film(play, 8, cases[i][1]);
    g_assert_cmpuint(play->warnings->len, ==, 0);
  }
}

static void test_speed_and_rate_together_stop_at_the_highest_rate(void) {
  /* A second of 999, 1,000 and 1,001 steps, on a sheet of four frames. */
  static const char *const cases[][2] = {{"0.999", "w"}, {"1", "r"}, {"1.001", "r"}};
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play =
        play_drawn(1, 1,
                   "<sprite name='S' width='1'>{rgbw}<animation name='a' rate='1000'/></sprite>"
                   "<object-type name='T' sprite='S'>[[" ONCE(
                       "sprite-animation speed=%s") "]]</object-type>"
                                                    "<room name='R' columns='1' rows='1'><object "
                                                    "name='o' type='T'/></room>",
                   cases[i][0]);
    expect_frame(play_frames(play, 10, 0), cases[i][1]);
  }
}

static void test_a_type_starts_with_its_own_animation_order_and_frame_sized_hitbox(void) {
  g_autoptr(Play) play = play_drawn(
      1, 1,
      SPRITES "<object-type name='T' sprite='S' animation='hit' draw-order='1'/>"
              "<object-type name='U' sprite='Still'/><room name='R' columns='1' rows='1'>"
              "<object name='o' type='T'/><object name='u' type='U'/></room>");
  expect_film(play, 3, "w w b");
  g_assert_cmpint(jw_object_hitbox(play_object(play, "o")).width, ==, JW_ONE);
}

static void test_an_animation_begun_by_another_object_shows_its_first_step(void) {
  g_autoptr(Play) play = play_drawn(
      1, 1,
      SPRITES
      "<object-type name='T' sprite='Still'/><object-type name='Boss'>"
      "[[1 always; 2 sprite-animation sprite=S; 3 get-object name=o; 1.next>2.run;"
      "3.object>2.object]]</object-type><room name='R' columns='1' rows='1'>"
      "<object name='boss' type='Boss' visible='false'/><object name='o' type='T'/></room>");
  expect_film(play, 4, "y r g b");
}

static void test_a_name_of_nothing_warns_and_changes_nothing(void) {
  static const char *const cases[][2] = {
      {"animation", "*Sprite Animation*no animation called “fly” in the sprite*"},
      {"sprite", "*Sprite Animation*no sprite called “fly”*"},
  };
  FOR_EACH_ROW (i, cases) {
    g_autofree char *logic = g_strdup_printf(
        "t:text=fly;" ALWAYS("sprite-animation speed=0") "3 get-variable variable=t; 3.value>2.%s",
        cases[i][0]);
    g_autoptr(Play) play = animated(logic);
    expect_film(play, 4, "r g b r");
    g_assert_cmpuint(play->warnings->len, ==, 1);
    expect_match(play->warnings->pdata[0], cases[i][1]);
  }
}

#define LOG_EVENTS(filter) "5 animation-event" filter "; 6 log; 5.next>6.run; 5.event>6.text;"
#define COUNT_EVENTS "n=0; 5 animation-event; 6 change-variable variable=n by=1; 5.next>6.run;"

static void test_animation_events_come_at_their_steps(void) {
  g_autoptr(Play) all = animated(LOG_EVENTS(""));
  expect_log(play_frames(all, 1, 0), "left");
  expect_log(play_frames(all, 1, 0), "right");
  expect_log(play_frames(all, 1, 0), "left");
  expect_log(play_frames(all, 1, 0), "");
  g_autoptr(Play) one = animated(LOG_EVENTS(" event=right"));
  expect_log(play_frames(one, 5, 0), "right right");
}

static void test_no_event_is_skipped_at_a_high_rate(void) {
  g_autoptr(Play) play = animated(ONCE("sprite-animation speed=6") LOG_EVENTS(""));
  expect_log(play_frames(play, 1, 0), "left right left right left");
  /* 300 steps are 100 rounds, after the very first event. */
  g_autoptr(Play) fastest = animated(ONCE("sprite-animation speed=100") COUNT_EVENTS);
  expect_play(play_frames(fastest, 3, 0), "o:n", "201");
}

static void test_an_event_that_changes_the_animation_ends_the_old_ones_events(void) {
  g_autoptr(Play) play = animated(ONCE("sprite-animation speed=9") LOG_EVENTS(
      "") "7 animation-event event=right; 8 sprite-animation animation=hit; 7.next>8.run");
  expect_film(play, 4, "r w w b");
  expect_log(play, "left right");
}

#define LOG_FINISHED(filter) \
  "5 animation-finished" filter "; 6 log; 5.next>6.run; 5.animation>6.text;"

static void test_animation_finished_comes_once_after_the_last_steps_time(void) {
  g_autoptr(Play) play = animated(ONCE("sprite-animation animation=hit") LOG_FINISHED(""));
  expect_log(play_frames(play, 3, 0), "");
  expect_log(play_frames(play, 1, 0), "hit");
  expect_log(play_frames(play, 9, 0), "");
  g_autoptr(Play) other =
      animated(ONCE("sprite-animation animation=hit") LOG_FINISHED(" animation=walk"));
  expect_log(play_frames(other, 9, 0), "");
  g_autoptr(Play) chained = animated(ONCE("sprite-animation animation=hit") LOG_FINISHED(
      " animation=hit") "7 sprite-animation animation=walk; 6.next>7.run");
  expect_film(chained, 7, "w w b b r g b");
}

static void test_current_animation_gives_the_name_step_and_end(void) {
  g_autoptr(Play) play = animated(
      ONCE("sprite-animation animation=hit") "a:text=; s:text=; n=0; f=0; 3 always;"
                                             "4 current-animation; 5 set-variable variable=a; 6 "
                                             "set-variable variable=n;"
                                             "7 set-variable variable=f; 8 set-variable "
                                             "variable=s; 3.next>5.run; 5.next>6.run;"
                                             "6.next>7.run; 7.next>8.run; 4.animation>5.value; "
                                             "4.step>6.value; 4.finished>7.value;"
                                             "4.sprite>8.value");
  expect_play(play_frames(play, 1, 0), "o:s,o:a,o:n,o:f", "S,hit,1,0");
  expect_play(play_frames(play, 2, 0), "o:n,o:f", "2,0");
  expect_play(play_frames(play, 1, 0), "o:n,o:f", "2,1");
}

static void test_has_animation_asks_the_sprite_that_shows(void) {
  g_autoptr(Play) play =
      animated("1 always; 2 has-animation animation=hit; 3 log; 4 sprite-animation sprite=Still;"
               "1.next>3.run; 2.result>3.text; 3.next>4.run");
  expect_log(play_frames(play, 2, 0), "yes no");
}

static void test_an_animation_never_drifts_and_holds_in_a_pause(void) {
  g_autoptr(Play) play = animated(ONCE("sprite-animation animation=slow speed=0.333333"));
  const JwLookState *look = &play_object(play, "o")->look;
  for (int64_t frame = 1; frame <= 20000; frame++) {
    play_frames(play, 1, 0);
    g_assert_cmpint(look->step, ==, frame * 999999 / 10000000 % 4);
  }
  play->game->state.is_paused = true;
  play_frames(play, 15, 0);
  g_assert_cmpint(look->step, ==, 3);
}

/* An object at 2,1, with a picture of 2 by 2. */
static Play *square(const char *logic) {
  return play_drawn(
      6, 4,
      "<object-type name='T'>{rg/b }[[%s]]</object-type>"
      "<room name='R' columns='1' rows='1'><object name='o' type='T' x='2' y='1'/></room>",
      logic);
}

static void test_mirror_and_set_scale_work_about_the_middle(void) {
  static const char *const cases[][2] = {
      {ALWAYS("mirror"), "....../..gr../...b../......"},
      {ALWAYS("mirror mirrored=0 upside-down=1"), "....../..b.../..rg../......"},
      {ALWAYS("set-scale scale=2"), ".rrgg./.rrgg./.bb.../.bb..."},
      {ALWAYS("set-scale scale=3 scale-y=1"), "....../rrrggg/bbb.../......"},
      {ALWAYS("set-scale scale=-2 scale-y=1"), "....../.ggrr./...bb./......"},
      {ALWAYS("set-scale scale=-1 scale-y=1") "3 mirror; 2.next>3.run",
       "....../..rg../..b.../......"},
      {ALWAYS("set-scale scale=0"), "....../....../....../......"},
      {ALWAYS("set-scale scale=1000000000000"), "rrrggg/rrrggg/bbb.../bbb..."},
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = square(cases[i][0]);
    expect_frame(play_frames(play, 2, 0), cases[i][1]);
  }
  for (int scale = JW_MAX_SCALE; scale <= JW_MAX_SCALE + 1; scale++) {
    g_autofree char *logic = g_strdup_printf(ONCE("set-scale scale=%d"), scale);
    g_autoptr(Play) play = square(logic);
    g_assert_cmpint(jw_looks_figure(play->game, play_object(play, "o")).area.width, ==, 2000);
  }
}

/* A white dot, over a blue one that comes before it. */
static Play *dots(const char *logic) {
  return play_drawn(1, 1,
                    "<object-type name='T'>{w}[[%s]]</object-type><object-type name='U' "
                    "colour='#00f'/><room name='R' columns='1' rows='1'>"
                    "<object name='u' type='U'/><object name='o' type='T'/></room>",
                    logic);
}

static void test_set_colour_changes_only_what_is_set(void) {
  static const struct {
    const char *logic;
    JwColour colour;
  } cases[] = {
      {ONCE("set-colour tint=#ff8000"), 0xFFFF8000},
      {ONCE("set-colour opacity=20"), 0xFF3333FF},
      {ONCE("set-colour opacity=-5"), 0xFF0000FF},
      {ONCE("set-colour opacity=900"), 0xFFFFFFFF},
      {ONCE("set-colour opacity=20") "3 set-colour tint=#ff0000; 2.next>3.run", 0xFF3300CC},
      {ONCE("set-colour tint=#ff0000") "3 set-colour opacity=20; 2.next>3.run", 0xFF3300CC},
      {ONCE("set-colour opacity=20 flash=1 flash-colour=#000000"), 0xFF0000CC},
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = dots(cases[i].logic);
    g_assert_cmphex(first_pixel(play), ==, cases[i].colour);
  }
}

static void test_a_flash_lasts_its_time_and_keeps_the_outline(void) {
  g_autoptr(Play) play = dots(ONCE("set-colour tint=#00ff00 flash=0.3 flash-colour=#ff0000"));
  expect_film(play, 5, "r r r g g");
  g_autoptr(Play) shaped = square(ONCE("set-colour flash=0.001"));
  expect_film(shaped, 2, "....../..ww../..w.../...... ....../..rg../..b.../......");
}

static void test_set_draw_order_puts_an_object_behind(void) {
  g_autoptr(Play) play = dots(ALWAYS("set-draw-order order=-0.5"));
  expect_film(play, 2, "w b");
}

/* A window of 10 by 6 onto a room of 100 by 40, and an object of 2 by 2 at 50,20. */
static Play *wide(bool is_player, const char *logic) {
  return play_drawn(10, 6,
                    "<object-type name='T'>{ww/ww}[[%s]]</object-type>"
                    "<room name='R' columns='50' rows='20'>"
                    "<object name='o' type='T' x='50' y='20' player='%s'/></room>",
                    logic, is_player ? "true" : "false");
}

static const char *corner(const Play *play) {
  JwArea view = jw_view(play->game);
  g_autofree char *text = g_strdup_printf("%d,%d", (int)view.x, (int)view.y);
  return g_intern_string(text);
}

#define expect_corner(play, text) g_assert_cmpstr(corner(play), ==, text)

static void test_the_view_follows_the_player_inside_the_room(void) {
  static const char *const cases[][2] = {
      {"", "46,18"},
      {ONCE("transport x=3 y=39"), "0,34"},
      {ONCE("transport x=99 y=1"), "90,0"},
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = wide(true, cases[i][0]);
    expect_corner(play, cases[i][1]);
  }
  g_autoptr(Play) nobody = wide(false, "");
  expect_corner(nobody, "0,0");
  g_autoptr(Play) small = square("");
  play_object(small, "o")->flags |= JW_OBJECT_IS_PLAYER;
  expect_corner(play_frames(small, 1, 0), "0,0");
}

static void test_the_view_stays_where_the_player_was_destroyed(void) {
  g_autoptr(Play) play = wide(true, ALWAYS("kill"));
  expect_corner(play_frames(play, 2, 0), "46,18");
}

static void test_a_followed_player_never_jitters(void) {
  static const char *const cases[] = {
      ALWAYS("move-by x=1.3 y=0.5"),
      ALWAYS("move-by x=-1.3 y=-0.5"),
      ALWAYS("move-by x=1.3 y=0.5") "3 late; 4 set-view mode=centre; 5 object-position;"
                                    "3.next>4.run; 5.x>4.x; 5.y>4.y",
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = wide(true, cases[i]);
    const char *first = frame_letters(play_frames(play, 1, 0));
    g_assert_nonnull(strstr(first, "ww"));
    for (int frame = 0; frame < 20; frame++)
      expect_frame(play_frames(play, 1, 0), first);
  }
}

static void test_set_view_takes_the_view_and_hands_it_back(void) {
  static const char *const cases[][2] = {
      {ONCE("set-view x=7.9 y=3"), "7,3"},
      {ONCE("set-view x=7"), "7,18"},
      {ONCE("set-view mode=centre y=10"), "46,7"},
      {ONCE("set-view x=-2.5 y=99"), "0,34"},
      {ONCE("set-view x=-2.5 y=99 inside=0"), "-3,99"},
      {ONCE("set-view x=7") "3 set-view mode=follow; 2.next>3.run", "46,18"},
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = wide(true, cases[i][0]);
    expect_corner(play_frames(play, 2, 0), cases[i][1]);
  }
}

static void test_view_position_sees_a_move_at_once(void) {
  g_autoptr(Play) play = wide(
      true, ALWAYS("move-by x=3") "x=0; y=0; w=0; h=0; 3 view-position; 4 set-variable variable=x;"
                                  "5 set-variable variable=y; 6 set-variable variable=w; 7 "
                                  "set-variable variable=h;"
                                  "2.next>4.run; 4.next>5.run; 5.next>6.run; 6.next>7.run;"
                                  "3.x>4.value; 3.y>5.value; 3.width>6.value; 3.height>7.value");
  expect_play(play_frames(play, 1, 0), "o:x,o:y,o:w,o:h", "49,18,10,6");
  JwNumber x = number("1.5"), y = number("2");
  jw_view_screen_to_room(play->game, &x, &y);
  g_assert_cmpint(x, ==, number("50.5"));
  g_assert_cmpint(y, ==, number("20"));
}

static void test_is_on_screen_needs_a_pixel_in_the_view_or_its_margin(void) {
  static const char *const cases[][2] = {
      {"x=9.9 y=5; 3 is-on-screen", "1"},         {"x=10 y=0; 3 is-on-screen", "0"},
      {"x=-1 y=-1; 3 is-on-screen", "1"},         {"x=0 y=-1.5; 3 is-on-screen", "0"},
      {"x=12 y=0; 3 is-on-screen margin=3", "1"}, {"x=13 y=0; 3 is-on-screen margin=3", "0"},
      {"x=9 y=2; 3 is-on-screen margin=-1", "0"},
  };
  FOR_EACH_ROW (i, cases) {
    g_autofree char *logic = g_strdup_printf(
        ONCE("transport %s") "n=9; 4 set-variable variable=n; 2.next>4.run; 3.result>4.value",
        cases[i][0]);
    g_autoptr(Play) play = wide(false, logic);
    expect_play(play, "o:n", cases[i][1]);
  }
}

static void test_a_look_made_of_any_words_plays_and_draws(void) {
  static const int64_t words[] = {INT64_MIN, -JW_ONE, -1, 0, 1, 2, 3, JW_ONE, INT64_MAX};
  g_autoptr(Play) play = animated(COUNT_EVENTS);
  g_autoptr(GRand) random = seeded_random();
  JwLookState *look = &play_object(play, "o")->look, sound = *look;
  for (int round = 0; round < 3000; round++) {
    *look = sound;
    for (int i = 0; i < 4; i++)
      ((int64_t *)look)[random_in(random, 0, sizeof *look / sizeof(int64_t) - 1)] =
          words[random_in(random, 0, G_N_ELEMENTS(words) - 1)];
    g_assert_cmphex(first_pixel(play_frames(play, 1, 0)) & JW_OPAQUE, ==, JW_OPAQUE);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("looks", sprite_animation_plays_what_it_is_asked_to);
  ADD_TEST("looks", speed_and_rate_together_stop_at_the_highest_rate);
  ADD_TEST("looks", a_type_starts_with_its_own_animation_order_and_frame_sized_hitbox);
  ADD_TEST("looks", an_animation_begun_by_another_object_shows_its_first_step);
  ADD_TEST("looks", a_name_of_nothing_warns_and_changes_nothing);
  ADD_TEST("looks", animation_events_come_at_their_steps);
  ADD_TEST("looks", no_event_is_skipped_at_a_high_rate);
  ADD_TEST("looks", an_event_that_changes_the_animation_ends_the_old_ones_events);
  ADD_TEST("looks", animation_finished_comes_once_after_the_last_steps_time);
  ADD_TEST("looks", current_animation_gives_the_name_step_and_end);
  ADD_TEST("looks", has_animation_asks_the_sprite_that_shows);
  ADD_TEST("looks", an_animation_never_drifts_and_holds_in_a_pause);
  ADD_TEST("looks", mirror_and_set_scale_work_about_the_middle);
  ADD_TEST("looks", set_colour_changes_only_what_is_set);
  ADD_TEST("looks", a_flash_lasts_its_time_and_keeps_the_outline);
  ADD_TEST("looks", set_draw_order_puts_an_object_behind);
  ADD_TEST("looks", the_view_follows_the_player_inside_the_room);
  ADD_TEST("looks", the_view_stays_where_the_player_was_destroyed);
  ADD_TEST("looks", a_followed_player_never_jitters);
  ADD_TEST("looks", set_view_takes_the_view_and_hands_it_back);
  ADD_TEST("looks", view_position_sees_a_move_at_once);
  ADD_TEST("looks", is_on_screen_needs_a_pixel_in_the_view_or_its_margin);
  ADD_TEST("looks", a_look_made_of_any_words_plays_and_draws);
  return g_test_run();
}
