/* Collectable, Checkpoint, Door, and Health's lives. */
#include "tests/behaviours/level.h"

/* Both rooms have the marker Mat, for a hero who stands at that x. */
static Play *with_mat(double x, const Piece *pieces) {
  return play_new(
      level_text(pieces, formatted("<marker name='Mat' x='%g' y='176'/>", across(x, 12))));
}

/* It enters its room afresh when told “again”, and saves and loads when told to. */
#define OBEYS                                                                        \
  "1 on-message message=again; 2 change-location; 1.next>2.run;"                     \
  "3 on-message message=save; 4 save-game; 3.next>4.run; 5 on-message message=load;" \
  "6 load-game; 5.next>6.run"

static Play *after(Play *play, const char *message) {
  tell(play, "hero", message, 0);
  return play_frames(play, 1, 0);
}

static void test_a_coin_adds_ten_points_once_with_its_sound(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(60, 176, "Platformer", .hears = "picked up"),
                   {"twin", 60, 176, 12, 16, "Platformer", "player='true'", "picked up"},
                   {"enemy", 100, 176, 16, 16, "Platformer:use controls=no"},
                   {"coin", 100, 180, 8, 8, "Collectable", .hears = "collected"},
                   {"gem", 140, 180, 8, 8, "Collectable:variable=hearts,amount=1,sound="}));
  expect_play(play_frames(play, 5, 0), "game:score", "0");
  play_until(play, ONWARD, "game:score", "10");
  expect_log(play, "collected picked up");
  g_assert_true(play_is_sounding(play, "Coin") && !play_has(play, "coin"));
  play_until(play, ONWARD, "game:score,game:hearts", "10,1");
  g_assert_false(play_is_sounding(play, "Coin"));
}

static void test_a_coin_stays_taken_unless_it_comes_back(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(100, 176, "", .logic = OBEYS), {"coin", 100, 180, 8, 8, "Collectable"},
                   {"gem", 100, 180, 8, 8, "Collectable:amount=1,comes back=yes"}));
  expect_play(play_frames(play, 2, 0), "game:score", "11");
  expect_play(play_frames(after(play, "again"), 2, 0), "game:score", "12");
  expect_play(play_frames(after(after(play, "save"), "load"), 2, 0), "game:score", "13");
}

static void test_a_coin_shares_its_touch_with_other_behaviours(void) {
  const char *const uses[] = {"Collectable;Hazard;Checkpoint", "Checkpoint;Hazard;Collectable"};
  FOR_EACH_ROW (i, uses) {
    g_autoptr(QuietPlay) play = level(
        PIECES(HERO(100, 176, "Health"), {"coin", 100, 180, 8, 8, uses[i], .hears = "reached"}));
    expect_play(play_frames(play, 2, 0), "game:score,hero:Health.health", "10,2");
    expect_log(play, "reached");
  }
}

static void test_a_dead_player_takes_nothing_until_it_is_back(void) {
  g_autoptr(QuietPlay) play = level(PIECES(
      HERO(100, 176, "Platformer;Health", .logic = "1 object-hit; 2 log text=hit; 1.next>2.run"),
      {"coin", 100, 160, 8, 8, "Collectable;Lift:direction=down,distance=20,pause=9,solid=no"}));
  tell(play_frames(play, 1, 0), "hero", "die", 0);
  expect_play(play_frames(play, 25, 0), "game:score,coin.y", "0,180");
  expect_log(play, "");
  play_until(play, 0, "hero:Health.alive", "1");
  expect_play(play_frames(play, 1, 0), "game:score", "10");
  expect_log(play, "hit");
}

static void fall_and_return(Play *play) {
  play_until(play, ONWARD, "hero:Health.alive", "0");
  g_assert_cmpint(play_until(play, 0, "hero:Health.alive", "1"), ==, 30);
}

static void test_a_fall_costs_one_life_and_the_player_starts_again(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(230, 176, "Platformer;Health", .hears = "died|respawned")));
  const JwObject *hero = play_object(play, "hero");
  play_until(play, ONWARD, "game:lives", "2");
  JwBox fallen = box_of(play, "hero");
  g_assert_true(fallen.y > pixels(BOTTOM) && fallen.y <= pixels(BOTTOM + 6));
  g_assert_true(play_is_sounding(play, "Defeat") && !(hero->flags & JW_OBJECT_IS_VISIBLE));
  expect_log(play_frames(play, 29, ONWARD), "died");
  g_assert_cmpint(box_of(play, "hero").y, ==, fallen.y);
  expect_log(play_frames(play, 1, 0), "respawned");
  expect_at(play_frames(play, 5, 0), "hero", 230, 176);
  expect_play(play, "game:lives,hero:Health.health,hero:Health.safe for", "2,3,55");
  g_assert_true(hero->flags & JW_OBJECT_IS_VISIBLE);
}

static void test_falling_into_the_location_below_is_no_fall(void) {
  g_autoptr(GString) text = g_string_new(
      level_text(PIECES(HERO(280, 0, "Platformer:top falling speed=40,gravity=20;Health")), ""));
  g_string_replace(text, "x='1000'", "y='224'", 1);
  g_autoptr(QuietPlay) play = play_frames(play_new(text->str), 30, 0);
  g_assert_cmpstr(location_of(play), ==, "Cave");
  expect_play(play, "game:lives,hero.y", "3,176");
}

static void test_the_last_life_ends_the_game(void) {
  const char *const rows[][3] = {{"Health", "3,1", "died died died game over"},
                                 {"Health:game over=stay gone", "0,0", "died died died game over"},
                                 {"Health:lives in=", "3,1", "died died died"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(QuietPlay) play =
        level(PIECES(HERO(100, 176, rows[i][0], .hears = "died|game over")));
    for (int deaths = 0; deaths < 3; deaths++) {
      tell(play, "hero", "damage", 3);
      play_frames(after(play, "die"), 100, 0);
    }
    expect_play(play, "game:lives,hero:Health.alive", rows[i][1]);
    expect_log(play, rows[i][2]);
  }
}

static void test_the_player_comes_back_at_the_last_checkpoint(void) {
  /* The second flag is a little way into the floor, as one that is placed by eye may be. */
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(60, 176, "Platformer;Health"),
                   {"first", 100, 160, 8, 32, "Checkpoint", .hears = "reached"},
                   {"second", 200, 163, 8, 32, "Checkpoint"}));
  const char *flags = "first:Checkpoint.current,second:Checkpoint.current";
  play_until(play, ONWARD, flags, "1,0");
  g_assert_true(play_is_sounding(play, "Checkpoint"));
  play_until(after(play, "die"), 0, "hero:Health.alive", "1");
  expect_at(play_frames(play, 5, 0), "hero", 98, 176);
  expect_log(play, "reached");
  fall_and_return(play);
  expect_at(play_frames(play, 5, 0), "hero", 198, 176);
  expect_play(play, flags, "0,1");
}

static void test_only_the_current_checkpoint_shows_its_animation(void) {
  g_autoptr(GString) text = g_string_new(level_text(
      PIECES(HERO(80, 176, "Platformer"), {"first", 100, 160, 8, 32, "Checkpoint:animation=up"},
             {"second", 140, 160, 8, 32, "Checkpoint"}),
      ""));
  g_string_replace(text, "<object-type name='first'",
                   "<sprite name='Flag'><animation name='down'/><animation name='up'/></sprite>"
                   "<object-type name='first' sprite='Flag'",
                   1);
  g_autoptr(QuietPlay) play = play_new(text->str);
  play_until(play, ONWARD, "first:Checkpoint.current", "1");
  g_assert_cmpint(play_object(play, "first")->look.animation, ==, jw_value_of("up"));
  play_until(play, ONWARD, "second:Checkpoint.current", "1");
  g_assert_cmpint(play_object(play, "first")->look.animation, ==, jw_value_of("down"));
}

static void test_a_checkpoint_catches_a_player_without_health(void) {
  g_autoptr(QuietPlay) play = level(PIECES(HERO(180, 176, "Platformer", .hears = "respawned"),
                                           {"flag", 200, 160, 8, 32, "Checkpoint"}));
  for (int frames = 0; frames < 200 && !play->log->len; frames++)
    play_frames(play, 1, ONWARD);
  expect_at(play_frames(play, 5, 0), "hero", 198, 176);
  expect_log(play, "respawned");
}

static void test_a_checkpoint_in_another_location_is_gone_back_to(void) {
  g_autoptr(QuietPlay) play = with_mat(
      30, PIECES(HERO(60, 176, "Platformer;Health", .hears = "respawned", .logic = OBEYS),
                 {"flag", 100, 160, 8, 32, "Checkpoint", .hears = "reached"},
                 {"door", 150, 160, 16, 32, "Door:location=Cave,marker=Mat,is checkpoint=no"},
                 {"lava", 80, 176, 16, 16, "Hazard:damage=9", .room = "Cave"}));
  play_until(play, ONWARD, "hero:Health.alive", "0");
  g_assert_cmpstr(location_of(play), ==, "Cave");
  play_until(after(after(play, "save"), "load"), 0, "hero:Health.alive", "1");
  g_assert_cmpstr(location_of(play), ==, "Yard");
  expect_at(play, "hero", 98, 176);
  expect_play(play_frames(play, 5, 0), "game:lives,flag:Checkpoint.current", "2,1");
  expect_log(play, "reached respawned");
}

static void test_coming_back_restarts_the_room_only_if_asked_to(void) {
  for (int restarts = 0; restarts < 2; restarts++) {
    g_autoptr(QuietPlay) play = level(
        PIECES(HERO(230, 176, formatted("Platformer;Health:restarts room=%d", restarts)),
               {"enemy", 280, 100, 16, 16, "Platformer:use controls=no;Health", .hears = "died"}));
    fall_and_return(play);
    expect_log(play, "died");
    g_assert_cmpint(play_has(play, "enemy"), ==, restarts);
    expect_at(play, "hero", 230, 176);
  }
}

/* The far door is over the marker, and leads back. */
static Play *two_doors(const char *room, const char *fields, bool is_far_first) {
  const Piece hero = HERO(60, 176, "Platformer;Health");
  const Piece near = {"near",
                      100,
                      160,
                      16,
                      32,
                      formatted("Door:marker=Mat,location=%s%s", room, fields),
                      .hears = "entered"};
  const Piece far = {"far",
                     200,
                     160,
                     16,
                     32,
                     formatted("Door:marker=Mat,location=Yard%s", fields),
                     .hears = "entered",
                     .room = room};
  return with_mat(202, is_far_first ? PIECES(hero, far, near) : PIECES(hero, near, far));
}

static void test_a_door_goes_to_its_marker_and_does_not_send_the_player_back(void) {
  for (int i = 0; i < 4; i++) {
    const char *room = i & 1 ? "Cave" : "Yard";
    g_autoptr(QuietPlay) play = two_doors(room, "", i & 2);
    play_until(play, ONWARD, "hero.x", formatted("%g", across(202, 12)));
    g_assert_true(play_is_sounding(play, "Door"));
    g_assert_cmpstr(location_of(play), ==, room);
    expect_at(play_frames(play, 20, 0), "hero", 202, 176);
    expect_log(play_frames(play, 20, BACK), "entered");

    play_until(after(play, "die"), 0, "hero:Health.alive", "1");
    expect_at(play_frames(play, 20, 0), "hero", 202, 176);
    g_assert_cmpstr(location_of(play), ==, room);
    expect_log(play_frames(play, 15, BACK), "");
    expect_log(play_frames(play, 22, ONWARD), "entered");
    g_assert_cmpstr(location_of(play), ==, "Yard");
  }
}

static void test_a_door_with_a_button_takes_one_press_once(void) {
  for (int i = 0; i < 4; i++) {
    g_autoptr(QuietPlay) play = two_doors(i & 1 ? "Cave" : "Yard", ",button=up", i & 2);
    expect_log(play_frames(play_frames(play, 3, UP), 22, ONWARD), "");
    expect_log(play_frames(play, 20, UP), "entered");
    expect_at(play, "hero", 202, 176);
    expect_log(play_frames(play_frames(play, 1, 0), 5, UP), "entered");
  }
}

static void test_a_locked_door_says_so_and_can_be_opened_there_and_then(void) {
  const char *key = "1 on-message message=locked; 2 set-variable variable=Door.open value=yes;"
                    "1.next>2.run";
  for (int has_key = 0; has_key < 2; has_key++) {
    g_autoptr(QuietPlay) play =
        with_mat(30, PIECES(HERO(80, 176, "Platformer"),
                            {"enemy", 100, 100, 16, 16, "Platformer:use controls=no"},
                            {"door", 100, 160, 16, 32, "Door:marker=Mat,open=no",
                             .hears = "locked|entered", .logic = has_key ? key : NULL}));
    expect_log(play_frames(play, 25, ONWARD), has_key ? "locked entered" : "locked");
    g_assert_cmpint(box_of(play, "hero").x < pixels(80), ==, has_key);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("coin", a_coin_adds_ten_points_once_with_its_sound);
  ADD_TEST("coin", a_coin_stays_taken_unless_it_comes_back);
  ADD_TEST("coin", a_coin_shares_its_touch_with_other_behaviours);
  ADD_TEST("coin", a_dead_player_takes_nothing_until_it_is_back);
  ADD_TEST("lives", a_fall_costs_one_life_and_the_player_starts_again);
  ADD_TEST("lives", falling_into_the_location_below_is_no_fall);
  ADD_TEST("lives", the_last_life_ends_the_game);
  ADD_TEST("lives", coming_back_restarts_the_room_only_if_asked_to);
  ADD_MIRRORED_TEST("checkpoint", the_player_comes_back_at_the_last_checkpoint);
  ADD_TEST("checkpoint", only_the_current_checkpoint_shows_its_animation);
  ADD_TEST("checkpoint", a_checkpoint_catches_a_player_without_health);
  ADD_MIRRORED_TEST("checkpoint", a_checkpoint_in_another_location_is_gone_back_to);
  ADD_MIRRORED_TEST("door", a_door_goes_to_its_marker_and_does_not_send_the_player_back);
  ADD_TEST("door", a_door_with_a_button_takes_one_press_once);
  ADD_TEST("door", a_locked_door_says_so_and_can_be_opened_there_and_then);
  return g_test_run();
}
