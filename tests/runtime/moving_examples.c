/* Ramps and Agility: their recordings do what the games are there to show. */
#include <math.h>

#include "runtime/core/picture/view.h"
#include "tests/support/example.h"

enum { TILE = 16, SECOND = 60, PICTURE = 24 };

/* The hero as a frame ends. `x` is its middle, and `across` and `down` are that frame's move. */
typedef struct {
  double x, feet, across, down;
  bool is_on_ground, is_climbing;
  JwArea view;
} Moment;

typedef struct {
  const char *name;
  int feet; /* From the top of the picture. */
  bool climbs;
} Hero;

static const Hero SQUIRREL = {"ramps", 23, false}, CAT = {"agility", 24, true};

static Moment moment_of(const Example *example, const Hero *hero) {
  return (Moment){.x = example_number(example, "hero.x") + PICTURE / 2.0,
                  .feet = example_number(example, "hero.y") + hero->feet,
                  .is_on_ground = example_number(example, "hero:Platformer.on ground"),
                  .is_climbing = hero->climbs && example_number(example, "hero:Ladder.climbing"),
                  .view = jw_view(example->play->game)};
}

static GArray *recorded_moments(Example *example, const Hero *hero) {
  GArray *moments = g_array_new(FALSE, FALSE, sizeof(Moment));
  Moment before = moment_of(example, hero);
  while (example_step(example)) {
    Moment now = moment_of(example, hero);
    now.across = now.x - before.x;
    now.down = now.feet - before.feet;
    g_array_append_val(moments, now);
    before = now;
  }
  return moments;
}

/* From the second on, so that `now[-1]` is always the frame before. */
#define FOR_EACH_MOMENT(now, moments)                     \
  for (const Moment *now = (Moment *)(moments)->data + 1; \
       now < (Moment *)(moments)->data + (moments)->len; now++)

static bool is_near(double a, double b) {
  return fabs(a - b) < 0.01;
}

/* Whether it moved along a line that rises to the right by so many degrees. */
static bool follows(const Moment *now, double degrees) {
  return fabs(now->across) > 0.5 && is_near(-now->down / now->across, tan(degrees * G_PI / 180));
}

/* Plays the recording until the hero stands past that column, and holds Right from there. */
static Example *run_on_from(const Hero *hero, int column, int frames) {
  Example *example = example_new(hero->name);
  while (moment_of(example, hero).x < column * TILE || !moment_of(example, hero).is_on_ground)
    g_assert_true(example_step(example));
  play_frames(example->play, frames, RIGHT);
  return example;
}

/* Ramps */

static const double RUN_SPEED = 2.25, AIR_SPEED = 1.5, ICE = 63.435;

static double height_covered(GArray *moments, double degrees, bool on_foot) {
  double height = 0;
  FOR_EACH_MOMENT(now, moments)
  if (follows(now, degrees) && now->is_on_ground == on_foot && now[-1].is_on_ground == on_foot)
    height += fabs(now->down);
  return height;
}

static void test_the_squirrel_runs_up_and_down_both_ramps_and_slides_on_ice(void) {
  /* How many rows of each the level has. The frames that turn a corner are not counted. */
  static const struct {
    double degrees;
    int rows;
    bool on_foot;
  } slopes[] = {{30, 12, true}, {-30, 4, true}, {45, 7, true}, {-45, 8, true}, {-ICE, 8, false}};
  g_autoptr(Example) example = example_new("ramps");
  g_autoptr(GArray) moments = recorded_moments(example, &SQUIRREL);
  FOR_EACH_ROW (i, slopes)
    g_assert_cmpfloat(height_covered(moments, slopes[i].degrees, slopes[i].on_foot), >,
                      (slopes[i].rows - 1) * TILE);
  expect_play(example->play, "game:acorns", "25");
}

static void test_the_ice_cannot_be_walked_up(void) {
  enum { FOOT_COLUMN = 64, FOOT_ROW = 17, HALF_WIDTH = 4 };
  g_autoptr(Example) example = run_on_from(&SQUIRREL, FOOT_COLUMN - 4, 2 * SECOND);
  Moment end = moment_of(example, &SQUIRREL);
  g_assert_cmpfloat_with_epsilon(end.x, FOOT_COLUMN * TILE - HALF_WIDTH, 0.01);
  g_assert_cmpfloat(end.feet, ==, FOOT_ROW * TILE);
}

static void test_the_squirrel_glances_off_the_roof_of_the_cave(void) {
  /* The roof comes down at 45° from this corner. The hitbox's top right corner touches it. */
  enum { ROOF_X = 81 * TILE, ROOF_Y = 13 * TILE, HALF_WIDTH = 4, HEIGHT = 15 };
  g_autoptr(Example) example = example_new("ramps");
  g_autoptr(GArray) moments = recorded_moments(example, &SQUIRREL);
  double least_room = INFINITY;
  FOR_EACH_MOMENT(now, moments) {
    double along = now->x + HALF_WIDTH - ROOF_X;
    if (along <= 0 || along >= 4 * TILE)
      continue;
    least_room = MIN(least_room, now->feet - HEIGHT - (ROOF_Y + along));
    g_assert_cmpfloat(fabs(now->across) + fabs(now[-1].across), >, 0); /* It does not stick. */
  }
  g_assert_cmpfloat_with_epsilon(least_room, 0, 0.01);
}

static void test_a_jump_keeps_its_speed_and_can_be_steered(void) {
  g_autoptr(Example) example = example_new("ramps");
  g_autoptr(GArray) moments = recorded_moments(example, &SQUIRREL);
  double at_a_run = 0, longest = 0;
  int steered = 0, slowed = 0;
  FOR_EACH_MOMENT(now, moments) {
    bool flies = !now->is_on_ground && !now[-1].is_on_ground;
    at_a_run = flies && is_near(now->across, RUN_SPEED) ? at_a_run + RUN_SPEED : 0;
    longest = MAX(longest, at_a_run);
    steered += flies && is_near(now->across, AIR_SPEED);
    slowed += flies && now->across > 0 && is_near(now->across - now[-1].across, -0.25);
  }
  g_assert_cmpfloat(longest, >, 5 * TILE); /* The widest water. */
  g_assert_cmpint(steered, >, SECOND / 2);
  g_assert_cmpint(slowed, >, 5);
}

static void test_the_view_looks_ahead_and_stays_in_the_room(void) {
  enum { WIDTH = 169 * TILE, HEIGHT = 22 * TILE, LOOK_AHEAD = 56 };
  const double lag = 0.08 * SECOND * RUN_SPEED;
  g_autoptr(Example) example = example_new("ramps");
  g_autoptr(GArray) moments = recorded_moments(example, &SQUIRREL);
  int64_t left = WIDTH, right = 0, bottom = 0;
  int ahead = 0;
  FOR_EACH_MOMENT(now, moments) {
    JwArea view = now->view;
    left = MIN(left, view.x);
    right = MAX(right, view.x + view.width);
    bottom = MAX(bottom, view.y + view.height);
    ahead += fabs((double)view.x + (double)view.width / 2 - now->x - (LOOK_AHEAD - lag)) < 2;
  }
  g_assert_cmpint(ahead, >, 10 * SECOND);
  g_assert_cmpint(left, ==, 0);
  g_assert_cmpint(right, ==, WIDTH);
  g_assert_cmpint(bottom, ==, HEIGHT);
}

/* After a mistake, the hero must be back at that column's checkpoint, and able to move. */
static void expect_a_return_to(Example *example, const Hero *hero, int column) {
  play_frames(example->play, 2 * SECOND, 0);
  g_assert_cmpfloat(moment_of(example, hero).x, ==, (column + 0.5) * TILE);
  play_frames(example->play, SECOND / 4, RIGHT);
  g_assert_cmpfloat(moment_of(example, hero).x, >, (column + 1) * TILE);
  g_assert_cmpuint(example->play->warnings->len, ==, 0);
}

static void test_a_fall_into_the_water_leads_back_to_the_flag(void) {
  g_autoptr(Example) example = run_on_from(&SQUIRREL, 115, SECOND / 3);
  expect_a_return_to(example, &SQUIRREL, 107);
}

/* Agility */

typedef enum { FROM_GROUND, FROM_AIR, FROM_LEFT_WALL, FROM_RIGHT_WALL, FROM_SPRING } Start;

static Start start_of(const Moment *before) {
  enum { SPRING = 30 * TILE + TILE / 2 };
  const double push_off = 2.5; /* Faster than it runs, so nothing else moves it so. */
  if (is_near(fabs(before[1].across), push_off))
    return before[1].across > 0 ? FROM_LEFT_WALL : FROM_RIGHT_WALL;
  if (fabs(before->x - SPRING) < TILE && fabs(before->feet - 20 * TILE) < TILE)
    return FROM_SPRING;
  return before->is_on_ground ? FROM_GROUND : FROM_AIR;
}

static bool takes_off(const Moment *now) {
  return now->down < now[-1].down - 2 && now->down < -2;
}

/* How many rises of that kind went between those heights. */
static int count_rises(GArray *moments, Start start, double least, double most) {
  int count = 0;
  const Moment *from = NULL;
  FOR_EACH_MOMENT(now, moments) {
    if (from && (now->down >= 0 || takes_off(now))) {
      double height = from->feet - now[-1].feet;
      count += start_of(from) == start && height >= least && height <= most;
      from = NULL;
    }
    if (takes_off(now))
      from = now - 1;
  }
  return count;
}

static void test_the_cat_makes_each_kind_of_jump(void) {
  enum { LEAST = 18, FULL = 56, DOUBLE = 44, WALL = 44, SPRING = 164, SPRING_TOP = 10 };
  g_autoptr(Example) example = example_new("agility");
  g_autoptr(GArray) moments = recorded_moments(example, &CAT);
  g_assert_cmpint(count_rises(moments, FROM_GROUND, LEAST, FULL - TILE), >, 0);
  g_assert_cmpint(count_rises(moments, FROM_GROUND, FULL - 1, FULL + 1), >, 0);
  g_assert_cmpint(count_rises(moments, FROM_AIR, DOUBLE - 1, DOUBLE + 1), ==, 1);
  g_assert_cmpint(count_rises(moments, FROM_LEFT_WALL, WALL - 2, WALL + 1), >, 0);
  g_assert_cmpint(count_rises(moments, FROM_RIGHT_WALL, WALL - 2, WALL + 1), >, 0);
  g_assert_cmpint(count_rises(moments, FROM_SPRING, SPRING - 1, SPRING + SPRING_TOP + 1), ==, 1);
  expect_play(example->play, "game:stars", "18");
}

static bool is_in_columns(const Moment *now, int first, int last) {
  return now->x >= first * TILE && now->x < (last + 1) * TILE;
}

static void test_the_cat_squeezes_dashes_climbs_and_drops(void) {
  enum { GROUND = 34 * TILE, PIT_EDGE = 29 * TILE, ROOF = 11 * TILE, LOWER_PLANKS = 15 * TILE };
  g_autoptr(Example) example = example_new("agility");
  g_autoptr(GArray) moments = recorded_moments(example, &CAT);
  double in_the_gap = 0, over_the_pit = 0, climbed = 0;
  int in_the_roof = 0, drops = 0;
  FOR_EACH_MOMENT(now, moments) {
    if (is_in_columns(now, 36, 39) && now->feet == GROUND)
      in_the_gap += now->across;
    if (is_in_columns(now, 57, 59) && now->feet == PIT_EDGE && now->across > 4)
      over_the_pit += now->across;
    if (now->is_climbing)
      climbed -= now->down;
    in_the_roof += now->is_climbing && now->feet > ROOF && now->feet < ROOF + TILE;
    drops += is_in_columns(now, 42, 45) && now[-1].is_on_ground && now->down > 0 &&
             (now[-1].feet == ROOF || now[-1].feet == LOWER_PLANKS);
  }
  g_assert_cmpfloat_with_epsilon(in_the_gap, 4 * TILE, 3);
  g_assert_cmpfloat_with_epsilon(over_the_pit, 3 * TILE, 6);
  g_assert_cmpfloat_with_epsilon(climbed, (4 + 5) * TILE, 4);
  g_assert_cmpint(in_the_roof, >, 0);
  g_assert_cmpint(drops, ==, 2);
}

static void test_spikes_lead_back_to_the_lantern(void) {
  g_autoptr(Example) walked = run_on_from(&CAT, 28, SECOND / 3);
  expect_a_return_to(walked, &CAT, 23);
  g_autoptr(Example) leapt = run_on_from(&CAT, 28, 0);
  play_frames(leapt->play, SECOND / 3, JUMP);
  expect_a_return_to(leapt, &CAT, 23);
  g_autoptr(Example) fell = run_on_from(&CAT, 56, SECOND / 2);
  expect_a_return_to(fell, &CAT, 51);
}

static void test_both_can_be_played_again(void) {
  static const char *const games[][2] = {{"ramps", "game:acorns"}, {"agility", "game:stars"}};
  FOR_EACH_ROW (i, games) {
    g_autoptr(Example) example = example_new(games[i][0]);
    while (example_step(example))
      continue;
    play_frames(play_frames(example->play, SECOND, 0), SECOND / 6, JUMP);
    expect_play(example->play, "game.screen", "Title");
    expect_play(example->play, games[i][1], "0");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("ramps", the_squirrel_runs_up_and_down_both_ramps_and_slides_on_ice);
  ADD_TEST("ramps", the_ice_cannot_be_walked_up);
  ADD_TEST("ramps", the_squirrel_glances_off_the_roof_of_the_cave);
  ADD_TEST("ramps", a_jump_keeps_its_speed_and_can_be_steered);
  ADD_TEST("ramps", the_view_looks_ahead_and_stays_in_the_room);
  ADD_TEST("ramps", a_fall_into_the_water_leads_back_to_the_flag);
  ADD_TEST("agility", the_cat_makes_each_kind_of_jump);
  ADD_TEST("agility", the_cat_squeezes_dashes_climbs_and_drops);
  ADD_TEST("agility", spikes_lead_back_to_the_lantern);
  ADD_TEST("examples", both_can_be_played_again);
  return g_test_run();
}
