/* Running, jumping and steering, on level ground. */
#include <math.h>

#include "tests/behaviours/hero.h"

/* Its floor is at 208. */
static Play *on_the_flat(const char *behaviours) {
  return yard(13, FLOOR, THINGS(hero(100, 208, behaviours)));
}

static void test_it_is_grounded_from_the_first_frame(void) {
  g_autoptr(Play) still = on_the_flat("Platformer"), keen = on_the_flat("Platformer");
  g_assert_true(on_ground(hold(still, 1, 0)));
  expect_at(hold(still, 30, 0), "hero", 100, 192);
  expect_log(still, "");
  g_assert_cmpfloat(descent(keen, JUMP), <, 0);
  expect_log(keen, "jumped:ground");
}

static void test_it_speeds_up_brakes_and_follows_the_held_keys(void) {
  g_autoptr(Play) play = on_the_flat("Platformer: run speed=3, acceleration=0.8, braking=1.25");
  static const struct {
    unsigned keys;
    double pace;
  } frames[] = {{RIGHT, 0.8}, {RIGHT, 1.6},         {RIGHT, 2.4},        {RIGHT, 3},
                {RIGHT, 3},   {RIGHT | LEFT, 1.75}, {RIGHT | LEFT, 0.5}, {RIGHT | LEFT, 0},
                {LEFT, -0.8}, {LEFT, -1.6},         {RIGHT, -0.35},      {RIGHT, 0.9},
                {0, 0}};
  FOR_EACH_ROW (i, frames)
    expect_near(pace(play, frames[i].keys), frames[i].pace);
  g_assert_cmpint(facing(play), ==, 1);
  g_assert_cmpint(facing(hold(hold(play, 1, LEFT), 5, 0)), ==, -1);
}

static void test_it_falls_by_its_gravity_up_to_its_top_speed(void) {
  g_autoptr(Play) play =
      yard(13, FLOOR, THINGS(hero(100, 20, "Platformer: gravity=0.75, top falling speed=4")));
  for (int frame = 1; frame < 10; frame++)
    expect_near(descent(play, 0), MIN(0.75 * frame, 4));
  land(play, 0);
  expect_near(feet(hold(play, 10, 0)), 208);
  expect_log(play, "landed");
}

static void test_a_jump_reaches_its_height_in_its_time(void) {
  static const double heights[] = {1, 5.5, 16, 48, 52, 133, 600};
  static const int times[] = {1, 2, 3, 7, 21, 60, 150};
  g_autoptr(Play) play = on_the_flat("Platformer");
  FOR_EACH_ROW (i, heights)
    FOR_EACH_ROW (j, times) {
      set_variable(play, "Platformer.jump height", heights[i]);
      set_variable(play, "Platformer.time to top", times[j] / 60.0);
      put(play, 100, 208);
      hold(play, times[j] - 1, JUMP);
      g_assert_cmpfloat(descent(play, JUMP), <, 0);
      double top = feet(play);
      expect_height(208 - top, heights[i]);
      g_assert_cmpfloat_with_epsilon(peak(play, JUMP), top, 0.01);
    }
}

static void test_times_are_seconds_at_any_frame_rate(void) {
  g_autoptr(GString) text =
      g_string_new(yard_text(13, FLOOR, THINGS(hero(100, 208, "Platformer: time to top=0.4"))));
  g_string_replace(text, "<game", "<game fps='25'", 1);
  g_autoptr(Play) play = play_new(text->str);
  g_assert_cmpfloat(descent(hold(play, 9, JUMP), JUMP), <, 0);
  expect_height(208 - feet(play), 52);
}

static void test_height_follows_how_long_the_button_is_held(void) {
  static const double rows[][2] = {{18, 52}, {8, 40}, {30, 150}, {40, 40}, {60, 40}};
  g_autoptr(Play) play = on_the_flat("Platformer");
  FOR_EACH_ROW (i, rows) {
    double least = MIN(rows[i][0], rows[i][1]), greatest = rows[i][1], before = 0;
    set_variable(play, "Platformer.least jump height", rows[i][0]);
    set_variable(play, "Platformer.jump height", greatest);
    for (int held = 1; held <= 21; held++) {
      put(play, 100, 208);
      double height = 208 - peak(hold(play, held, JUMP), 0);
      if (held == 1 || held == 21 || least == greatest)
        expect_height(height, held == 1 ? least : greatest);
      else
        g_assert_cmpfloat(height, >, before);
      before = height;
    }
  }
}

static void test_a_jump_can_be_higher_at_a_run(void) {
  g_autoptr(Play) play = on_the_flat("Platformer: extra height=20");
  expect_height(208 - peak(play, JUMP), 52);
  put(play, 20, 208);
  expect_height(208 - peak(hold(play, 10, RIGHT), RIGHT | JUMP), 72);
  put(play, 20, 208);
  /* Its fourth frame of running is at half speed. */
  expect_height(208 - peak(hold(play, 3, RIGHT), RIGHT | JUMP), 62);
}

static void test_with_no_height_it_cannot_jump_but_still_falls(void) {
  g_autoptr(Play) play = on_the_flat("Platformer: jump height=0, run speed=0, time to top=0");
  expect_at(hold(play, 5, JUMP | RIGHT), "hero", 100, 192);
  tell_hero(play, "launch", 30, 0);
  expect_height(208 - peak(play, 0), 30);
  land(play, 0);
  expect_log(play, "landed");
}

static void test_a_held_button_jumps_and_lands_once(void) {
  g_autoptr(Play) play = on_the_flat("Platformer");
  expect_log(hold(play, 200, JUMP), "jumped:ground landed");
  expect_log(hold(hold(play, 1, 0), 200, JUMP), "jumped:ground landed");
}

static void test_the_air_keeps_momentum(void) {
  g_autoptr(Play) play = on_the_flat("Platformer: run speed=4, acceleration=4, air speed=1.6");
  hold(play, 1, RIGHT | JUMP);
  static const struct {
    unsigned keys;
    double pace;
  } frames[] = {{RIGHT, 4},   {RIGHT, 4},   {0, 4},       {0, 4}, {RIGHT, 4},
                {LEFT, -1.6}, {LEFT, -1.6}, {RIGHT, 1.6}, {0, 0}};
  FOR_EACH_ROW (i, frames)
    expect_near(pace(play, frames[i].keys | JUMP), frames[i].pace);

  put(play, 100, 208);
  set_variable(play, "Platformer.air acceleration", 0.5);
  expect_near(pace(hold(play, 1, RIGHT | JUMP), JUMP), 4);
  for (int frame = 1; frame < 15; frame++)
    expect_near(pace(play, LEFT | JUMP), MAX(4 - 0.5 * frame, -1.6));

  put(play, 100, 208);
  set_variable(play, "Platformer.air braking", 0.3);
  hold(play, 1, RIGHT | JUMP);
  for (int frame = 1; frame < 16; frame++)
    expect_near(pace(play, JUMP), MAX(4 - 0.3 * frame, 0));
}

static void test_a_jump_against_a_wall_mounts_its_ledge(void) {
  static const char *const rows[] = {"", ", air speed=0", ", air acceleration=0.1"};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play =
        yard(10, "     #####|     #####|     #####|" FLOOR,
             THINGS(hero(60, 208, formatted("Platformer: jump height=48%s", rows[i]))));
    expect_near(left(hold(play, 20, RIGHT)), 68);
    land(play, RIGHT | JUMP);
    expect_near(feet(play), 160);
  }
}

static void test_coyote_time_lasts_just_so_long(void) {
  g_autoptr(Play) play = yard(5, "#####", THINGS(hero(0, 80, "Platformer")));
  for (int allowed = 0; allowed <= 6; allowed += 3)
    for (int late = 1; late < 9; late++) {
      set_variable(play, "Platformer.coyote time", allowed / 60.0);
      put(play, 70, 80);
      while (left(play) < 80)
        hold(play, 1, RIGHT);
      hold(hold(play, late - 1, RIGHT), 1, JUMP);
      expect_log(play, late <= allowed ? "jumped:ground" : "");
    }
  put(play, 20, 80);
  expect_log(hold(hold(hold(play, 1, JUMP), 1, 0), 1, JUMP), "jumped:ground");
}

static void test_an_early_press_is_kept_just_so_long(void) {
  g_autoptr(Play) play = on_the_flat("Platformer");
  put(play, 100, 150);
  int fall = land(play, 0);
  for (int allowed = 0; allowed <= 6; allowed += 3)
    for (int early = 1; early < 9; early++) {
      set_variable(play, "Platformer.jump buffer", allowed / 60.0);
      put(play, 100, 150);
      hold(hold(hold(play, fall - early, 0), 1, JUMP), early, 0);
      expect_log(play, early <= allowed ? "landed jumped:ground" : "landed");
      expect_height(208 - peak(play, 0) + 0.01, early <= allowed ? 18 : 0);
    }
}

static void test_its_head_slips_past_a_corner(void) {
  static const double rows[][2] = {{69, 68}, {72, 68}, {72.5, 0}, {91.5, 0}, {92, 96}, {96, 96}};
  g_autoptr(Play) play = yard(10, "     #|||" FLOOR, THINGS(hero(0, 208, "Platformer")));
  FOR_EACH_ROW (i, rows) {
    put(play, rows[i][0], 208);
    double top = peak(play, JUMP);
    expect_near(left(play), rows[i][1] ? rows[i][1] : rows[i][0]);
    expect_height(208 - top + 0.01, rows[i][1] ? 52 : 16);
  }
  /* It does not hang under the ceiling. */
  put(play, 82, 208);
  g_assert_cmpint(land(play, JUMP), <=, 4 + (int)ceil(sqrt(2 * 16 / 0.35)));
}

static void test_it_picks_animations_by_name(void) {
  static const char *const rows[][2] = {
      {"hit,idle,run,jump,fall,climb", "idle run jump fall idle climb"},
      {"hit,idle,run,jump", "idle run jump jump idle idle"},
      {"hit,idle,run", "idle run run idle idle idle"},
      {"walk", "walk walk walk walk walk walk"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = animated_yard(11, "HHHHHHHHHHHH|HHHHHHHHHHHH|" FLOOR,
                                         THINGS(hero(20, 208, "Platformer; Ladder")), rows[i][0]);
    const char *seen = animation_of(hold(play, 1, 0));
    seen = formatted("%s %s", seen, animation_of(hold(play, 3, RIGHT)));
    seen = formatted("%s %s", seen, animation_of(hold(play, 1, RIGHT | JUMP)));
    seen = formatted("%s %s", seen, animation_of(hold(hold(play, 1, LEFT), 14, 0)));
    seen = formatted("%s %s", seen, animation_of(hold(play, 60, 0)));
    seen = formatted("%s %s", seen, animation_of(hold(play, 3, UP)));
    g_assert_cmpstr(seen, ==, rows[i][1]);
  }
}

static void test_another_animation_plays_to_its_end(void) {
  Thing thing = hero(20, 208, "Platformer: idle animation=stand");
  thing.logic = formatted("%s; 1 on-message message=ouch; 2 sprite-animation animation=hit;"
                          "1.next>2.run",
                          thing.logic);
  g_autoptr(Play) play = animated_yard(13, FLOOR, THINGS(thing), "run,stand,hit");
  tell_hero(hold(play, 1, 0), "ouch", 0, 0);
  g_assert_cmpstr(animation_of(hold(play, 9, 0)), ==, "hit"); /* It has 2 steps of 5 frames. */
  g_assert_cmpstr(animation_of(hold(play, 2, 0)), ==, "stand");
  tell_hero(play, "ouch", 0, 0);
  tell_hero(play, "knock back", 2, -2);
  g_assert_cmpstr(animation_of(hold(play, 9, 0)), ==, "hit");
  tell_hero(hold(play, 60, 0), "ouch", 0, 0);
  hold(play, 1, 0);
  g_assert_cmpstr(animation_of(hold(play, 1, RIGHT)), ==, "run");
  hold(play, 9, 0);
  set_variable(play, "Platformer.animates", false);
  g_assert_cmpstr(animation_of(hold(play, 5, RIGHT)), ==, "stand");
}

static void test_an_animation_that_starts_on_an_event_is_seen(void) {
  static const char *const events[] = {"jumped", "landed"};
  FOR_EACH_ROW (i, events) {
    Thing thing = hero(20, 208, "Platformer");
    thing.logic = formatted("%s; 1 on-message message=%s; 2 sprite-animation animation=hit;"
                            "1.next>2.run",
                            thing.logic, events[i]);
    g_autoptr(Play) play = animated_yard(13, FLOOR, THINGS(thing), "fall,idle,jump,hit");
    hold(hold(play, 1, 0), 1, JUMP);
    if (i)
      land(play, JUMP);
    g_assert_cmpstr(animation_of(hold(play, 8, JUMP)), ==, "hit");
    g_assert_cmpstr(animation_of(hold(play, 3, JUMP)), ==, i ? "idle" : "jump");
  }
}

static void test_the_press_that_leaves_a_title_screen_is_no_jump(void) {
  g_autoptr(GString) text = g_string_new(yard_text(13, FLOOR, THINGS(hero(9, 208, "Platformer"))));
  g_string_replace(text, "</game>",
                   "<screen name='Title' game-window='none'>[[1 button-pressed; 1.next>2.run;"
                   "2 switch-screen screen=Play]]</screen><screen name='Play'/></game>",
                   1);
  g_autoptr(Play) play = play_new(text->str);
  expect_log(hold(hold(play, 3, 0), 8, JUMP), "");
  expect_log(hold(hold(play, 1, 0), 1, JUMP), "jumped:ground");
}

static void test_what_the_keys_drive_is_a_player(void) {
  static const struct {
    const char *behaviours;
    bool is_player;
  } rows[] = {{"Platformer", true},
              {"Top-down", true},
              {"Platformer: use controls=no", false},
              {"Top-down: use controls=no", false},
              {"Platformer: becomes player=no", false},
              {"Top-down: becomes player=no", false},
              {"Platformer; Patrol", false},
              {"Patrol; Platformer", false}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = on_the_flat(rows[i].behaviours);
    g_assert_cmpint(!!(play_object(play, "hero")->flags & JW_OBJECT_IS_PLAYER), ==,
                    rows[i].is_player);
  }
}

static void test_it_plays_its_sounds(void) {
  g_autoptr(GString) text = g_string_new(
      yard_text(13, FLOOR, THINGS(hero(9, 208, "Platformer: jump sound=Up, landing sound=Thud"))));
  g_string_replace(text, "</game>", "<sound name='Up'/><sound name='Thud'/></game>", 1);
  g_autoptr(Play) play = play_new(text->str);
  g_assert_true(play_is_sounding(hold(play, 1, JUMP), "Up") && !play_is_sounding(play, "Thud"));
  land(play, JUMP);
  g_assert_true(play_is_sounding(play, "Thud") && !play_is_sounding(play, "Up"));
}

static void test_logic_drives_it_as_the_keys_do(void) {
  const char *rows = "#    H             #|#    H  --     /####|#    H        /#####|" FLOOR;
  const char *add_ons = "Double Jump; Wall Jump; Ladder";
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Play) keyed =
      yard(10, rows, THINGS(hero(82, 208, formatted("Platformer;%s", add_ons))));
  g_autoptr(Play) driven =
      yard(10, rows, THINGS(hero(82, 208, formatted("Platformer: use controls=no;%s", add_ons))));
  for (int span = 0; span < 100; span++) {
    unsigned keys = (unsigned)random_in(random, 0, 31);
    int frames = random_in(random, 1, 12);
    set_variable(driven, "Platformer.across", way * (!!(keys & RIGHT) - !!(keys & LEFT)));
    set_variable(driven, "Platformer.down", !!(keys & DOWN) - !!(keys & UP));
    set_variable(driven, "Platformer.jump", !!(keys & JUMP));
    expect_play(hold(driven, frames, keys ^ 31), "hero.x,hero.y",
                play_read(hold(keyed, frames, keys), "hero.x,hero.y"));
  }
  expect_match(play_take_log(driven), "*jumped:ground*");
}

static void test_the_manuals_enemy_hops_over_a_wall(void) {
  g_autofree char *manual = contents_of("../docs/platformer.md", NULL);
  char *type = strstr(manual, "<object-type");
  *strstr(type, "```") = '\0';
  g_autoptr(Play) play = play_new(
      formatted("%s<tile id='1' collision='all'/><room name='R' columns='9' rows='3'><layer>"
                "0 0 0 0 0 0 0 0 0  0 0 0 1 1 1 1 1 1  1 1 1 1 1 1 1 1 1</layer>"
                "<object name='hero' type='Hopper' y='10'/></room>",
                type));
  g_assert_cmpfloat(left(hold(play, 42, LEFT)), >, 40);
  g_assert_cmpfloat(feet(play), <=, 10);
}

static void test_the_usual_jump_clears_a_gap_of_five_tiles(void) {
  for (int gap = 5; gap <= 7; gap += 2) {
    g_autoptr(Play) play =
        yard(8, formatted("###%*s###", gap, ""), THINGS(hero(0, 128, "Platformer")));
    while (left(play) < 45)
      hold(play, 1, RIGHT);
    g_assert_cmpint(on_ground(hold(play, 45, RIGHT | JUMP)), ==, gap == 5);
  }
}

static void test_its_own_logic_can_add_a_glide_and_hear_of_the_landing(void) {
  Thing thing = hero(100, 150, "Platformer");
  thing.logic = "1 on-message message=before~move; 1.next>2.run;"
                "2 set-variable variable=Platformer.fall~limit value=0.5;"
                "3 on-message message=landed; 4 log; 3.next>4.run; 3.number>4.text";
  g_autoptr(Play) play = yard(13, FLOOR, THINGS(thing));
  expect_near(descent(hold(play, 9, 0), 0), 0.5);
  land(play, 0);
  expect_log(play, "0.5");
}

static void test_each_player_has_its_own_keys(void) {
  g_autoptr(GString) text = g_string_new(yard_text(
      13, FLOOR,
      THINGS(hero(100, 208, "Platformer: player=2; Dash"), mover("one", 9, 208, "Platformer"))));
  g_string_replace(text, "<game", "<game players='2'", 1);
  g_autoptr(Play) play = play_new(text->str);
  expect_at(hold(play, 1, RIGHT | DASH), "one", 9.25, 192);
  expect_at(play, "hero", 100, 192);
}

static void test_other_logic_throws_it_about(void) {
  g_autoptr(Play) play = on_the_flat("Platformer");
  static const struct {
    double least, greatest;
    unsigned keys;
    double height;
  } rows[] = {{3, 0, 0, 3}, {90, 0, 0, 90}, {90, 0, JUMP, 90}, {30, 70, 0, 30}, {30, 70, JUMP, 70}};
  FOR_EACH_ROW (i, rows) {
    put(play, 100, 208);
    tell_hero(play, "launch", rows[i].least, rows[i].greatest);
    expect_height(208 - peak(play, rows[i].keys), rows[i].height);
    expect_log(play, "");
  }
  put(play, 100, 208);
  tell_hero(hold(play, 1, RIGHT), "knock back", way * -3, -4);
  for (int frame = 0; frame < 15; frame++)
    expect_near(pace(play, RIGHT), -3);
  g_assert_cmpfloat(feet(play), <, 208);
  g_assert_cmpint(facing(play), ==, 1);
  expect_near(pace(play, RIGHT), 2);
}

static void test_other_logic_stops_and_steers_it(void) {
  g_autoptr(Play) play = on_the_flat("Platformer");
  tell_hero(hold(play, 10, RIGHT | JUMP), "freeze", 0, 0);
  const char *place = play_read(play, "hero.x,hero.y");
  tell_hero(play, "launch", 50, 0);
  expect_play(hold(play, 20, RIGHT | JUMP), "hero.x,hero.y", place);
  tell_hero(play, "unfreeze", 0, 0);
  expect_near(descent(play, 0), 0.35);

  put(play, 100, 208);
  tell_hero(play, "steer", way * -0.5, 0);
  expect_near(pace(hold(play, 10, RIGHT | JUMP), RIGHT), -1);
  tell_hero(play, "use controls", 0, 0);
  expect_near(pace(hold(play, 20, RIGHT), RIGHT), 2);
  expect_log(play, "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("platformer", it_is_grounded_from_the_first_frame);
  ADD_MIRRORED_TEST("platformer", it_speeds_up_brakes_and_follows_the_held_keys);
  ADD_TEST("platformer", it_falls_by_its_gravity_up_to_its_top_speed);
  ADD_TEST("platformer", a_jump_reaches_its_height_in_its_time);
  ADD_TEST("platformer", times_are_seconds_at_any_frame_rate);
  ADD_TEST("platformer", height_follows_how_long_the_button_is_held);
  ADD_MIRRORED_TEST("platformer", a_jump_can_be_higher_at_a_run);
  ADD_TEST("platformer", with_no_height_it_cannot_jump_but_still_falls);
  ADD_TEST("platformer", a_held_button_jumps_and_lands_once);
  ADD_MIRRORED_TEST("platformer", the_air_keeps_momentum);
  ADD_MIRRORED_TEST("platformer", a_jump_against_a_wall_mounts_its_ledge);
  ADD_MIRRORED_TEST("platformer", coyote_time_lasts_just_so_long);
  ADD_TEST("platformer", an_early_press_is_kept_just_so_long);
  ADD_MIRRORED_TEST("platformer", its_head_slips_past_a_corner);
  ADD_TEST("platformer", it_picks_animations_by_name);
  ADD_TEST("platformer", another_animation_plays_to_its_end);
  ADD_TEST("platformer", an_animation_that_starts_on_an_event_is_seen);
  ADD_TEST("platformer", the_press_that_leaves_a_title_screen_is_no_jump);
  ADD_TEST("platformer", what_the_keys_drive_is_a_player);
  ADD_TEST("platformer", it_plays_its_sounds);
  ADD_MIRRORED_TEST("platformer", logic_drives_it_as_the_keys_do);
  ADD_TEST("platformer", the_manuals_enemy_hops_over_a_wall);
  ADD_MIRRORED_TEST("platformer", the_usual_jump_clears_a_gap_of_five_tiles);
  ADD_TEST("platformer", its_own_logic_can_add_a_glide_and_hear_of_the_landing);
  ADD_TEST("platformer", each_player_has_its_own_keys);
  ADD_MIRRORED_TEST("platformer", other_logic_throws_it_about);
  ADD_MIRRORED_TEST("platformer", other_logic_stops_and_steers_it);
  return g_test_run();
}
