/* Projectile, alone and with Hazard. */
#include "tests/behaviours/level.h"

#define SHOOTS "1 on-message message=fire; 2 spawn object-type=shot; 1.next>2.run"
#define FACES_ONWARD formatted(SHOOTS "; 3 initialise; 4 mirror mirrored=%d; 3.next>4.run", way < 0)

static Piece shot(const char *uses) {
  return (Piece){"shot", 0, 0, 4, 4, uses, .hears = "hit wall|hit target", .room = "none"};
}

/* A spawned object has no name, so it is given one. */
static Play *fire(Play *play, const char *shooter) {
  tell(play, shooter, "fire", 0);
  JW_EACH_OBJECT (object, play->game)
    object->name = object->name ? object->name : jw_value_of("shot");
  return play;
}

static void test_a_shot_leaves_the_shooters_middle_and_ends_at_a_wall(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(100, 20, "Health", .logic = FACES_ONWARD), shot("Projectile;Hazard")));
  expect_at(fire(play, "hero"), "shot", 104, 26);
  expect_at(play_frames(play, 25, 0), "shot", 204, 26);
  expect_log(play_frames(play, 1, 0), "hit wall");
  g_assert_false(play_has(play, "shot"));
  expect_play(play, "hero:Health.health", "3");
}

static void test_a_shot_ends_off_screen_or_at_its_range(void) {
  const struct {
    const char *uses;
    int last_frame;
  } rows[] = {{"Projectile:stops at walls=no", (WIDTH + 16 - 104) / 4 - 1},
              {"Projectile:range=30", 7},
              {"Projectile:stops at walls=no,ends off screen=no,range=400", 99}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(QuietPlay) play =
        level(PIECES(HERO(100, 20, "", .logic = FACES_ONWARD), shot(rows[i].uses)));
    g_assert_true(play_has(play_frames(fire(play, "hero"), rows[i].last_frame, 0), "shot"));
    g_assert_false(play_has(play_frames(play, 1, 0), "shot"));
    expect_log(play, "");
  }
}

static void test_a_shot_is_aimed_at_the_player_by_a_message_or_in_an_arc(void) {
  const Piece gun = {"gun", 100, 100, 4, 4, "", .logic = FACES_ONWARD};
  g_autoptr(QuietPlay) aimed =
      level(PIECES(HERO(96 - 40, 94 + 30, ""), gun, shot("Projectile:aim=at the player,speed=5")));
  JwBox box = box_of(play_frames(fire(aimed, "gun"), 10, 0), "shot");
  g_assert_cmpfloat_with_epsilon((double)box.x, (double)pixels(60), JW_ONE / 100.0);
  g_assert_cmpfloat_with_epsilon((double)box.y, (double)pixels(130), JW_ONE / 100.0);

  g_autoptr(QuietPlay) turned = level(PIECES(gun, shot("Projectile")));
  tell(fire(turned, "gun"), "shot", "aim", 270);
  expect_at(play_frames(turned, 5, 0), "shot", 100, 80);
  tell(turned, "shot", "freeze", 0);
  tell(play_frames(turned, 5, 0), "shot", "unfreeze", 0);
  expect_at(play_frames(turned, 1, 0), "shot", 100, 76);

  g_autoptr(QuietPlay) thrown = level(PIECES(gun, shot("Projectile:gravity=0.5,angle=-60")));
  box = box_of(play_frames(fire(thrown, "gun"), 4, 0), "shot");
  g_assert_cmpint(box.x, ==, pixels(100 + 4 * 2));
  g_assert_cmpfloat_with_epsilon((double)box.y, (double)pixels(100 - 16 * 0.866 + 5),
                                 JW_ONE / 100.0);
}

static void test_a_bullet_hurts_the_first_foe_on_its_line_at_any_speed(void) {
  const char *const rows[][2] = {{"Projectile;Hazard", "3,2,3,3"},
                                 {"Hazard;Projectile:speed=300", "3,2,3,3"},
                                 {"Projectile:speed=300;Hazard", "3,2,3,3"},
                                 {"Projectile:pierces=yes;Hazard", "3,2,2,3"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(QuietPlay) play =
        level(PIECES(HERO(100, 20, "Health", .logic = FACES_ONWARD), shot(rows[i][0]),
                     {"coin", 120, 24, 8, 8, "Collectable"}, {"far", 180, 20, 2, 16, "Health"},
                     {"near", 150, 20, 2, 16, "Health"}, {"hidden", 230, 20, 2, 16, "Health"}));
    expect_play(play_frames(fire(play, "hero"), 40, 0),
                "hero:Health.health,near:Health.health,far:Health.health,hidden:Health.health",
                rows[i][1]);
    expect_log(play, i < 3 ? "hit target" : "hit target hit target hit wall");
    g_assert_true(play_has(play, "coin") && !play_has(play, "shot"));
  }
}

static void test_an_enemys_bullet_passes_its_friends_and_throws_the_player_onward(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES({"gun", 40, 176, 16, 16, "Health;Lift:running=no", .logic = FACES_ONWARD},
                   {"friend", 70, 176, 16, 16, "Health"}, HERO(120, 176, "Platformer;Health"),
                   shot("Projectile:speed=29;Hazard")));
  play_until(fire(play, "gun"), 0, "gun:Health.health,friend:Health.health,hero:Health.health",
             "3,3,2");
  g_assert_cmpint(box_of(play_frames(play, 3, 0), "hero").x, ==, pixels(120 + 3 * 2));
}

static void test_a_bullet_kills_an_enemy_even_a_solid_one(void) {
  const char *const uses[] = {"Health:hit points=1", "Health:hit points=1;Lift:running=no"};
  FOR_EACH_ROW (i, uses) {
    g_autoptr(QuietPlay) play =
        level(PIECES(HERO(100, 100, "Health", .logic = FACES_ONWARD), shot("Projectile;Hazard"),
                     {"enemy", 150, 100, 16, 16, uses[i], .hears = "hurt|died"}));
    expect_log(play_frames(fire(play, "hero"), 20, 0), "died hit target");
    g_assert_false(play_has(play, "enemy"));
    expect_play(play, "game:lives", "3");
  }
}

static void test_a_shot_ends_at_a_slope(void) {
  g_autoptr(GString) text =
      g_string_new(level_text(PIECES(HERO(100, 54, "", .logic = SHOOTS), shot("Projectile")), ""));
  g_string_replace(text, "id='1'", "id='1' slope='floor'", 1);
  g_autoptr(QuietPlay) play = fire(play_new(text->str), "hero");
  expect_log(play_frames(play, 26, 0), "hit wall");
}

static void test_a_shot_that_is_spawned_in_a_wall_goes_no_further(void) {
  const char *logic = formatted(
      "1 on-message message=fire; 2 spawn object-type=shot x=%g; 1.next>2.run", across(210, 4));
  g_autoptr(QuietPlay) play = level(PIECES(HERO(196, 20, "", .logic = logic), shot("Projectile")));
  expect_log(play_frames(fire(play, "hero"), 1, 0), "hit wall");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("shot", a_shot_leaves_the_shooters_middle_and_ends_at_a_wall);
  ADD_MIRRORED_TEST("shot", a_shot_ends_off_screen_or_at_its_range);
  ADD_MIRRORED_TEST("shot", a_shot_is_aimed_at_the_player_by_a_message_or_in_an_arc);
  ADD_MIRRORED_TEST("shot", a_bullet_hurts_the_first_foe_on_its_line_at_any_speed);
  ADD_MIRRORED_TEST("shot", an_enemys_bullet_passes_its_friends_and_throws_the_player_onward);
  ADD_TEST("shot", a_bullet_kills_an_enemy_even_a_solid_one);
  ADD_TEST("shot", a_shot_ends_at_a_slope);
  ADD_TEST("shot", a_shot_that_is_spawned_in_a_wall_goes_no_further);
  return g_test_run();
}
