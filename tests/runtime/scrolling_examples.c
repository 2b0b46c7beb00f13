/* Coins and Lifts, and Auto-scroll: their recordings do what the games are there to show. */
#include <math.h>

#include "tests/support/example.h"

enum { VIEW_WIDTH = 320, VIEW_HEIGHT = 176, SECOND = 60 };

/* Both heroes' hitboxes, from their positions. */
enum { HERO_LEFT = 7, HERO_RIGHT = 17, HERO_HEAD = 6, HERO_FEET = 24 };

static double part_of(const Example *example, const char *object, const char *part) {
  g_autofree char *watched = g_strconcat(object, part, NULL);
  return example_number(example, watched);
}

static bool reads(const Example *example, const char *watched, const char *text) {
  return g_str_equal(play_read(example->play, watched), text);
}

/* How many of NAME_1 to NAME_count have gone. */
static int count_gone(const Example *example, const char *name, int count) {
  int gone = 0;
  for (int i = 1; i <= count; i++) {
    g_autofree char *numbered = g_strdup_printf("%s_%d", name, i);
    gone += !play_has(example->play, numbered);
  }
  return gone;
}

/* For as long as a finger would, so that the press lasts into the next screen. */
static Play *press_jump(Play *play) {
  return play_frames(play_frames(play, SECOND / 6, JUMP), 1, 0);
}

static Example *past_the_title(const char *name) {
  Example *example = example_new(name);
  expect_play(example->play, "game.screen", "Title");
  expect_play(press_jump(example->play), "game.screen", "Play");
  return example;
}

static void expect_game_over_and_a_new_start(Example *example, const char *watched,
                                             const char *fresh) {
  expect_play(example->play, "game.screen", "Game Over");
  press_jump(play_frames(example->play, 2 * SECOND, 0));
  expect_play(example->play, "game.screen", "Play");
  expect_play(example->play, watched, fresh);
  g_assert_cmpuint(example->play->warnings->len, ==, 0);
}

/* Coins and Lifts */

typedef struct {
  const char *lift;
  double x, y;         /* Where it was a frame ago. */
  double across, down; /* How far it has gone with the fox aboard, either way. */
} Ride;

static void follow_ride(const Example *example, Ride *ride) {
  enum { LIFT_WIDTH = 48 };
  double x = part_of(example, ride->lift, ".x"), y = part_of(example, ride->lift, ".y");
  double along = example_number(example, "fox.x") - x;
  if (fabs(example_number(example, "fox.y") + HERO_FEET - y) < 0.01 && along + HERO_RIGHT > 0 &&
      along + HERO_LEFT < LIFT_WIDTH) {
    ride->across += fabs(x - ride->x);
    ride->down += fabs(y - ride->y);
  }
  ride->x = x;
  ride->y = y;
}

static bool step_on_the_islands(Example *example) {
  return example_step(example) && reads(example, "game.location", "Islands");
}

static void test_the_fox_rides_every_lift_and_the_view_keeps_between_the_markers(void) {
  enum { LEAST_X = 32, MOST_X = 1728 - VIEW_WIDTH, LEAST_Y = 16, MOST_Y = 288 - VIEW_HEIGHT };
  g_autoptr(Example) example = example_new("coins-and-lifts");
  const JwViewState *view = &example->play->game->state.view;
  Ride ferry = {"ferry"}, hoist = {"hoist"}, glider = {"glider"};
  int64_t least_x = INT64_MAX, most_x = 0, least_y = INT64_MAX, most_y = 0;
  while (step_on_the_islands(example)) {
    if (!reads(example, "game.screen", "Play"))
      continue;
    follow_ride(example, &ferry);
    follow_ride(example, &hoist);
    follow_ride(example, &glider);
    least_x = MIN(least_x, view->shown_x);
    most_x = MAX(most_x, view->shown_x);
    least_y = MIN(least_y, view->shown_y);
    most_y = MAX(most_y, view->shown_y);
  }
  /* Most of each way: 80 across, 96 up, and a path that goes 144 across, 36 up and 68 down. */
  g_assert_true(ferry.across > 60 && ferry.down == 0);
  g_assert_true(hoist.across == 0 && hoist.down > 72);
  g_assert_true(glider.across > 108 && glider.down > 78);
  g_assert_cmpint(least_x, ==, LEAST_X);
  g_assert_cmpint(most_x, ==, MOST_X);
  g_assert_cmpint(least_y, >=, LEAST_Y);
  g_assert_cmpint(most_y, ==, MOST_Y);
}

static void test_a_stone_crumbles_and_the_fall_costs_a_life_and_leads_back_to_the_flag(void) {
  enum { ROOM_HEIGHT = 320, FLAG_HEIGHT = 32 };
  g_autoptr(Example) example = example_new("coins-and-lifts");
  while (!reads(example, "slab_1:Crumbling Platform.gone", "1"))
    g_assert_true(step_on_the_islands(example));
  expect_play(example->play, "game:lives,flag:Checkpoint.current", "3,1");
  g_assert_cmpfloat_with_epsilon(example_number(example, "fox.x"),
                                 example_number(example, "slab_1.x"), 24);

  while (reads(example, "game:lives", "3"))
    g_assert_true(step_on_the_islands(example));
  g_assert_cmpfloat(example_number(example, "fox.y") + HERO_FEET, >, ROOM_HEIGHT);

  while (!reads(example, "fox:Health.alive", "1"))
    g_assert_true(step_on_the_islands(example));
  g_assert_cmpfloat(example_number(example, "fox.y") + HERO_FEET, ==,
                    example_number(example, "flag.y") + FLAG_HEIGHT);
  g_assert_cmpfloat_with_epsilon(example_number(example, "fox.x"),
                                 example_number(example, "flag.x"), 16);

  while (example_step(example))
    expect_play(example->play, "game:lives", "2");
}

static void test_the_score_is_the_coins_the_stomps_and_the_star_behind_the_door(void) {
  enum { ISLAND_COINS = 23, TOWER_COINS = 6, COIN = 10, STOMP = 50, STAR = 500 };
  g_autoptr(Example) example = example_new("coins-and-lifts");
  int coins = 0, stomps = 0;
  while (step_on_the_islands(example)) {
    coins = count_gone(example, "coin", ISLAND_COINS);
    stomps = count_gone(example, "beetle", 3) + !play_has(example->play, "bee");
  }
  g_assert_cmpint(coins, >, ISLAND_COINS / 2);
  g_assert_cmpint(stomps, ==, 4);
  int score = coins * COIN + stomps * STOMP;
  expect_play(example->play, "game.location", "Tower");
  g_assert_cmpfloat(example_number(example, "game:score"), ==, score);

  while (example_step(example))
    continue;
  g_assert_cmpfloat(example_number(example, "game:score"), ==, score + TOWER_COINS * COIN + STAR);
}

static void test_three_lives_lost_to_blind_running_end_the_game(void) {
  enum { LAST_STEP = 432 }; /* Of the first island. The fox hops that far, and then only runs. */
  g_autoptr(Example) example = past_the_title("coins-and-lifts");
  for (int i = 0; i < 60 && reads(example, "game.screen", "Play"); i++) {
    bool hops = example_number(example, "fox.x") < LAST_STEP;
    play_frames(play_frames(example->play, SECOND / 2, RIGHT | (hops ? JUMP : 0)), 1, RIGHT);
  }
  expect_play(example->play, "game:lives", "0");
  expect_game_over_and_a_new_start(example, "game:lives,game:score,fox.x", "3,0,76");
}

/* Auto-scroll */

enum { FIRST_LEFT = 16, LAST_LEFT = 2000 - VIEW_WIDTH };

static double camera_left(const Example *example) {
  return example_number(example, "drill:Camera.left");
}

static void expect_the_miner_in_view(const Example *example) {
  double x = example_number(example, "miner.x") - camera_left(example);
  double y = example_number(example, "miner.y") - example_number(example, "drill:Camera.top");
  g_assert_true(x + HERO_LEFT >= 0 && x + HERO_RIGHT <= VIEW_WIDTH);
  g_assert_true(y + HERO_HEAD >= 0 && y + HERO_FEET <= VIEW_HEIGHT);
}

static bool has_one_of_type(const JwGame *game, const char *type) {
  for (int64_t i = 0; i < game->state.object_count; i++) {
    const JwObject *object = game->state.objects[i];
    if (object->self && g_str_equal(jw_object_type(game, object)->name, type))
      return true;
  }
  return false;
}

static void test_the_chase_runs_steadily_from_the_first_move_to_the_end(void) {
  g_autoptr(Example) example = example_new("auto-scroll");
  const JwGame *game = example->play->game;
  int waited = 0, scrolled = 0, held_back = 0, shaken = 0, under_fire = 0, under_rocks = 0;
  while (example_step(example)) {
    if (!reads(example, "game.screen", "Play") || !game->state.has_arrived)
      continue;
    if (scrolled || !reads(example, "miner.x,miner.y", "128,136"))
      scrolled++;
    else
      waited++;
    double left = camera_left(example);
    g_assert_cmpfloat(left, ==, MIN(FIRST_LEFT + scrolled, LAST_LEFT));
    g_assert_cmpint(play_has(example->play, "rubble_1"), ==, left < LAST_LEFT);
    expect_the_miner_in_view(example);
    held_back += example_number(example, "miner.x") + HERO_RIGHT == left + VIEW_WIDTH;
    shaken += (double)game->state.view.shown_x != left;
    under_fire += has_one_of_type(game, "Fireball");
    under_rocks += has_one_of_type(game, "Falling Rock");
  }
  g_assert_cmpint(waited, >, SECOND / 2);
  g_assert_cmpint(FIRST_LEFT + scrolled, >, LAST_LEFT + SECOND / 2);
  g_assert_true(held_back && shaken && under_fire && under_rocks);
  expect_play(example->play, "game:hearts,game:gems", "3,26");
}

static void test_the_drill_waits_for_a_move_and_then_catches_whoever_stands_still(void) {
  g_autoptr(Example) example = past_the_title("auto-scroll");
  play_frames(example->play, 3 * SECOND, 0);
  g_assert_cmpfloat(camera_left(example), ==, FIRST_LEFT);
  play_frames(example->play, 1, LEFT);
  for (int i = 0; i < 10 * SECOND && reads(example, "miner:Health.alive", "1"); i++) {
    expect_the_miner_in_view(example);
    play_frames(example->play, 1, 0);
  }
  play_frames(example->play, SECOND, 0);
  expect_game_over_and_a_new_start(example, "game:hearts,drill:Camera.left", "3,16");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("coins", the_fox_rides_every_lift_and_the_view_keeps_between_the_markers);
  ADD_TEST("coins", a_stone_crumbles_and_the_fall_costs_a_life_and_leads_back_to_the_flag);
  ADD_TEST("coins", the_score_is_the_coins_the_stomps_and_the_star_behind_the_door);
  ADD_TEST("coins", three_lives_lost_to_blind_running_end_the_game);
  ADD_TEST("chase", the_chase_runs_steadily_from_the_first_move_to_the_end);
  ADD_TEST("chase", the_drill_waits_for_a_move_and_then_catches_whoever_stands_still);
  return g_test_run();
}
