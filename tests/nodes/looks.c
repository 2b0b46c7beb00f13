/* Sprites and colours, from the nodes to the pixels. */
#include "runtime/core/picture/looks.h"

#include "tests/support/pieces.h"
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
    expect_warning(play, cases[i][1]);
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
  ADD_TEST("looks", a_look_made_of_any_words_plays_and_draws);
  return g_test_run();
}
