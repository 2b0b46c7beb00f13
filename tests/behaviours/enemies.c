/* Stompable, Hazard, and how Health takes a hurt. */
#include "tests/behaviours/level.h"

enum { SWAPS_BEHAVIOURS = 1, SWAPS_OBJECTS = 2, ORDERS = 4 };

/* The enemy is 16 wide, at 100 on the floor. With neither a player, objects go in this order. */
static Play *meeting(int order, Piece hero, int height, const char *stompable) {
  const char *uses = order & SWAPS_BEHAVIOURS ? formatted("Hazard;%s", stompable)
                                              : formatted("%s;Hazard", stompable);
  /* A player takes its turn after the room's objects, unless they are on the map as well. */
  Piece enemy = {"enemy", 100, FLOOR - height, 16, height, uses, "on-map='true'", "stomped"};
  return level(order & SWAPS_OBJECTS ? PIECES(enemy, hero) : PIECES(hero, enemy));
}

static void land_on_enemy(Play *play, int speed, int gap, double x, int top) {
  jw_object_transport(play->game, play_object(play, "hero"), 0, pixels(across(x, 12)),
                      pixels(top - 16 - gap));
  *play_variable(play, "hero", "Platformer.speed y") = pixels(speed);
  *play_variable(play, "hero", "Platformer.top falling speed") = pixels(speed);
  int frames = play_until(play, 0, "enemy:Stompable.beaten", "1");
  g_assert_cmpint(frames, <=, gap / speed + 1);
  expect_at(play, "hero", x, top - 16);
  play_frames(play, 14, 0);
  g_assert_false(play_has(play, "enemy"));
  expect_log(play, "stomped");
  expect_play(play, "hero:Health.health", "3");
}

static void test_landing_at_any_speed_is_one_stomp_and_no_damage(void) {
  for (int order = 0; order < ORDERS; order++)
    for (int height = 6; height <= 16; height += 10) {
      g_autoptr(QuietPlay) play =
          meeting(order, (Piece)HERO(40, 0, "Platformer;Health"), height, "Stompable");
      JwState start = {0};
      g_assert_true(jw_state_copy(&start, &play_frames(play, 1, 0)->game->state));
      for (int speed = 2; speed <= 12; speed++)
        for (int gap = 0; gap < speed; gap += 1 + speed / 3) {
          const double places[] = {88.5, 102, 115.5};
          g_assert_true(jw_state_copy(&play->game->state, &start));
          land_on_enemy(play, speed, gap, places[(speed + gap) % 3], FLOOR - height);
        }
      jw_state_clear(&start);
    }
}

static void test_walking_into_its_side_hurts(void) {
  for (int order = 0; order < ORDERS; order++)
    for (int height = 3; height <= 16; height += 13) {
      g_autoptr(QuietPlay) play = meeting(
          order, (Piece)HERO(70, 176, "Platformer;Health", .hears = "hurt"), height, "Stompable");
      play_until(play, ONWARD, "hero:Health.health", "2");
      g_assert_cmpint(box_of(play, "hero").x, <=, pixels(100 - 12 + 2));
      expect_log(play, "hurt");
    }
}

static void test_jumping_into_it_from_below_hurts(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(100, 176, "Platformer;Health"),
                   {"bat", 100, 150, 16, 8, "Stompable;Hazard", .hears = "stomped"}));
  play_until(play, JUMP, "hero:Health.health", "2");
  expect_log(play, "");
}

static void test_a_falling_player_may_be_a_little_low(void) {
  for (int low = 4; low <= 5; low++) {
    g_autoptr(QuietPlay) play =
        meeting(0, (Piece)HERO(88, 160 + low, "Platformer;Health"), 16, "Stompable");
    expect_play(play_frames(play, 1, ONWARD), "enemy:Stompable.beaten,hero:Health.health",
                low == 4 ? "1,3" : "0,2");
  }
}

static double highest_feet(Play *play, int frames, JwButtons held) {
  JwNumber top = INT64_MAX;
  while (frames--)
    top = MIN(top, box_of(play_frames(play, 1, held), "hero").y);
  return (double)top / JW_ONE + 16;
}

static void test_the_bounce_is_measured_from_its_head(void) {
  for (int held = 0; held < 2; held++) {
    g_autoptr(QuietPlay) play = meeting(0, (Piece)HERO(102, 40, "Platformer;Health"), 16,
                                        "Stompable:variable=hearts,points=50");
    play_until(play, held * JUMP, "enemy:Stompable.beaten", "1");
    g_assert_true(play_is_sounding(play, "Stomp"));
    g_assert_cmpfloat_with_epsilon(highest_feet(play, 40, held * JUMP), 176 - (held ? 56 : 32), 1);
    expect_play(play, "game:hearts", "50");
  }
}

static void test_a_tough_or_solid_enemy_takes_a_stomp_for_each_landing(void) {
  for (int order = 0; order < 2 * ORDERS; order++) {
    g_autoptr(QuietPlay) play =
        meeting(order, (Piece)HERO(102, 100, "Platformer;Health"), 16,
                order < ORDERS ? "Stompable:stomps=3" : "Lift:running=no;Stompable:stomps=3");
    g_assert_cmpint(play_until(play, 0, "enemy:Stompable.beaten", "1"), >, 2 * 20);
    expect_log(play_frames(play, 60, 0), "stomped stomped stomped");
    expect_play(play, "hero:Health.health,hero.y", "3,176");
  }
}

static void test_landing_between_two_enemies_stomps_both(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(110, 40, "Platformer;Health"), {"a", 100, 176, 16, 16, "Hazard;Stompable"},
                   {"b", 116, 176, 16, 16, "Stompable;Hazard"}));
  expect_play(play_frames(play, 90, 0), "hero:Health.health", "3");
  g_assert_false(play_has(play, "a") || play_has(play, "b"));
}

static void test_a_patrolling_enemy_hurts_and_stops_when_squashed(void) {
  const char *const uses[] = {"Platformer;Patrol:starts=%s;Stompable;Hazard",
                              "Hazard;Stompable;Platformer;Patrol:starts=%s"};
  FOR_EACH_ROW (i, uses) {
    g_autoptr(GString) patrol = g_string_new(uses[i]);
    g_string_replace(patrol, "%s", way > 0 ? "left" : "right", 1);
    const Piece enemy = {"enemy", 100, 176, 16, 16, patrol->str};
    g_autoptr(QuietPlay) walked_into = level(PIECES(HERO(80, 176, "Platformer;Health"), enemy));
    play_until(walked_into, 0, "hero:Health.health", "2");

    g_autoptr(QuietPlay) landed_on = level(PIECES(HERO(96, 140, "Health;Platformer"), enemy));
    play_until(landed_on, 0, "enemy:Stompable.beaten", "1");
    JwNumber x = box_of(landed_on, "enemy").x;
    g_assert_cmpint(x, <, pixels(100));
    g_assert_cmpint(box_of(play_frames(landed_on, 10, 0), "enemy").x, ==, x);
    expect_play(play_frames(landed_on, 60, 0), "hero:Health.health", "3");
  }
}

static void test_a_hurt_throws_the_player_back_and_up(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(70, 176, "Platformer;Health:hit points=5,shown in=hearts"),
                   {"spikes", 100, 176, 16, 16, "Hazard:damage=2"}));
  expect_play(play, "game:hearts", "5");
  play_until(play, ONWARD, "game:hearts", "3");
  g_assert_true(play_is_sounding(play, "Hurt"));
  JwNumber x = box_of(play, "hero").x;
  g_assert_cmpfloat_with_epsilon(highest_feet(play, 12, ONWARD), FLOOR - 12, 1);
  g_assert_cmpint(box_of(play, "hero").x, ==, x - pixels(12 * 2));
}

static void test_a_top_down_player_is_thrown_straight_away(void) {
  g_autoptr(QuietPlay) play =
      level(PIECES(HERO(102, 60, "Top-down;Health"), {"spikes", 100, 100, 16, 16, "Hazard"}));
  play_until(play, DOWN, "hero:Health.health", "2");
  JwBox hit = box_of(play, "hero"), after = box_of(play_frames(play, 5, DOWN), "hero");
  g_assert_cmpint(after.x, ==, hit.x);
  g_assert_cmpint(after.y, ==, hit.y - pixels(5 * 2));
}

static void test_safety_blinks_and_a_touch_that_lasts_hurts_again(void) {
  const Piece hazards[] = {{"spikes", 0, 0, 16, 16, "Hazard"},
                           {"spikes", 100, 180, 16, 12, "Hazard"},
                           {"spikes", 100, FLOOR, 16, 12, "Hazard;Lift:running=no"}};
  FOR_EACH_ROW (i, hazards) {
    /* The first is on the tile that has the tag. */
    g_autoptr(QuietPlay) play = level(
        PIECES(HERO(i ? 100 : 2, 176, "Platformer;Health:safe time=0.4,knock-back=0,knock-up=0"),
               hazards[i]));
    const JwObject *hero = play_object(play, "hero");
    int64_t usual = hero->look.tint, faint_frames = 0;
    expect_play(play_frames(play, 1, 0), "hero:Health.health", "2");
    for (int frame = 1; frame < 24; frame++)
      faint_frames += play_object(play_frames(play, 1, 0), "hero")->look.tint != usual;
    g_assert_cmpint(faint_frames, ==, 24 / 2);
    expect_play(play, "hero:Health.health", "2");
    expect_play(play_frames(play, 1, 0), "hero:Health.health", "1");
    g_assert_cmpint(hero->look.tint, ==, usual);
  }
}

static void test_healing_stops_at_full_health(void) {
  g_autoptr(QuietPlay) play = level(PIECES(HERO(70, 176, "Health:hit points=5")));
  tell(play, "hero", "damage", 3);
  tell(play, "hero", "heal", 1);
  expect_play(play, "hero:Health.health", "3");
  tell(play, "hero", "heal", 9);
  expect_play(play, "hero:Health.health", "5");
}

static void test_a_hazard_hurts_only_those_that_its_field_names(void) {
  const char *const rows[][2] = {
      {"the other side", "2,3"}, {"players", "2,3"}, {"all but players", "3,2"}, {"anyone", "2,2"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(QuietPlay) play =
        level(PIECES(HERO(100, 100, "Health"), {"crate", 100, 100, 8, 8, "Health"},
                     {"fire", 100, 100, 16, 16, formatted("Hazard:hurts=%s", rows[i][0])}));
    expect_play(play_frames(play, 3, 0), "hero:Health.health,crate:Health.health", rows[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("stomp", landing_at_any_speed_is_one_stomp_and_no_damage);
  ADD_MIRRORED_TEST("stomp", walking_into_its_side_hurts);
  ADD_TEST("stomp", jumping_into_it_from_below_hurts);
  ADD_MIRRORED_TEST("stomp", a_falling_player_may_be_a_little_low);
  ADD_TEST("stomp", the_bounce_is_measured_from_its_head);
  ADD_TEST("stomp", a_tough_or_solid_enemy_takes_a_stomp_for_each_landing);
  ADD_TEST("stomp", landing_between_two_enemies_stomps_both);
  ADD_MIRRORED_TEST("stomp", a_patrolling_enemy_hurts_and_stops_when_squashed);
  ADD_MIRRORED_TEST("hurt", a_hurt_throws_the_player_back_and_up);
  ADD_TEST("hurt", a_top_down_player_is_thrown_straight_away);
  ADD_TEST("hurt", safety_blinks_and_a_touch_that_lasts_hurts_again);
  ADD_TEST("hurt", healing_stops_at_full_health);
  ADD_TEST("hurt", a_hazard_hurts_only_those_that_its_field_names);
  return g_test_run();
}
