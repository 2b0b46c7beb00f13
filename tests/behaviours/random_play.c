/* Seeded keys through seeded rooms of slopes, lifts and ladders, with every add-on attached. */
#include "tests/behaviours/hero.h"
#include "tests/physics/geometry.h"

enum { LINE = YARD_COLUMNS + 1, ROOMS = 16, VISITS = 8, FRAMES = 120 };

static char *cell(char *rows, int column, int row) {
  return &rows[row * LINE + column];
}

/* It is walled in. Floors go across it, and ladders go down through whatever is there. */
static char *random_room(GRand *random) {
  static const char clutter[] = "##--//\\\\abv^";
  char *rows = g_strnfill((gsize)YARD_ROWS * LINE, ' ');
  for (int row = 0; row < YARD_ROWS; row++) {
    bool is_floor = row % 4 == 1 && row > 1, is_edge = row == 0 || row == YARD_ROWS - 1;
    for (int column = 0; column < YARD_COLUMNS; column++) {
      char *here = cell(rows, column, row);
      if (is_edge || !column || column == YARD_COLUMNS - 1 || (is_floor && random_in(random, 0, 2)))
        *here = '#';
      else if (!random_in(random, 0, row % 4 ? 9 : 2))
        *here = clutter[random_in(random, 0, sizeof clutter - 2)];
    }
    *cell(rows, YARD_COLUMNS, row) = '|';
  }
  for (int ladders = 0; ladders < 8; ladders++) {
    int column = random_in(random, 1, YARD_COLUMNS - 2), top = random_in(random, 1, 8);
    for (int row = random_in(random, top, YARD_ROWS - 2); row >= top; row--)
      *cell(rows, column, row) = strchr("#+", *cell(rows, column, row)) ? '+' : 'H';
  }
  return rows;
}

static bool is_in_solid(const Play *play, const char *rows, JwBox box) {
  g_autofree char *all_solid = g_strdelimit(g_strdup(rows), "+", '#');
  return is_in_rock(all_solid, box) || overlap(box, box_of(play, "block"));
}

/* Whether it overlaps or stands on a cell that has a ladder. */
static bool is_on_ladder(char *rows, JwBox box) {
  const JwNumber size = CELL * JW_ONE;
  for (int64_t row = box.y / size; row <= (box.y + box.height) / size; row++)
    for (int64_t column = box.x / size; column <= (box.x + box.width) / size; column++)
      if (strchr("H+", *cell(rows, (int)column, (int)row)))
        return true;
  return false;
}

static void drop_somewhere(GRand *random, Play *const *plays, const char *rows) {
  JwBox box = box_of(plays[0], "hero");
  do {
    box.x = JW_ONE * random_in(random, CELL, (YARD_COLUMNS - 2) * CELL);
    box.y = JW_ONE * random_in(random, CELL, (YARD_ROWS - 2) * CELL);
  } while (is_in_solid(plays[0], rows, box));
  for (int i = 0; i < 2; i++)
    put(plays[i], (double)box.x / JW_ONE, (double)(box.y + box.height) / JW_ONE);
}

static unsigned random_keys(GRand *random) {
  static const unsigned steering[] = {0,  LEFT, RIGHT,     LEFT,       RIGHT,       UP,
                                      UP, DOWN, UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT};
  unsigned keys = steering[random_in(random, 0, G_N_ELEMENTS(steering) - 1)];
  keys |= random_in(random, 0, 2) ? 0 : JUMP;
  return keys | (random_in(random, 0, 9) ? 0 : DASH);
}

static void drive_lifts(GRand *random, Play *const *plays) {
  static const char *const lifts[] = {"block", "lift"};
  FOR_EACH_ROW (i, lifts) {
    /* Each heads for somewhere near the hero. */
    JwBox from = box_of(plays[0], lifts[i]), to = box_of(plays[0], "hero");
    double across = (to.x > from.x ? 0.25 : -0.25) * random_in(random, -2, 8);
    double down = (to.y > from.y ? 0.25 : -0.25) * random_in(random, -2, 8);
    for (int j = 0; j < 2; j++)
      set_speed(plays[j], lifts[i], across, down);
  }
}

/* A climber is never stuck in a floor: with no block to pin it, trying keys gets it out. */
static void expect_way_out(GRand *random, Play *const *plays, const char *rows) {
  for (int i = 0; i < 2; i++)
    play_object(plays[i], "block")->body.solid = JW_SOLID_NOWHERE;
  for (int tries = 0; is_in_solid(plays[0], rows, box_of(plays[0], "hero")); tries++) {
    g_assert_cmpint(tries, <, 500);
    unsigned keys = random_keys(random);
    drive_lifts(random, plays);
    for (int i = 0; i < 2; i++)
      hold(plays[i], 10, keys);
  }
  for (int i = 0; i < 2; i++)
    play_object(plays[i], "block")->body.solid = JW_SOLID_ALL_ROUND;
}

/* Gives in how many frames it was climbing through a floor. */
static int visit(GRand *random, Play *const *plays, char *rows, GString *events) {
  int frames_in_floor = 0;
  unsigned keys = 0;
  bool is_inside = false;
  drop_somewhere(random, plays, rows);
  for (int frame = 0; frame < FRAMES; frame++) {
    if (!random_in(random, 0, 9)) {
      keys = random_keys(random);
      drive_lifts(random, plays);
    }
    expect_play(hold(plays[1], 1, keys), "hero.x,hero.y",
                play_read(hold(plays[0], 1, keys), "hero.x,hero.y"));
    JwBox box = box_of(plays[0], "hero");
    bool was_inside = is_inside;
    is_inside = is_in_solid(plays[0], rows, box);
    /* Only a ladder takes it into a floor, though a lift may then push it along. */
    bool climbs_through = variable(plays[0], "Ladder.climbing") != 0 &&
                          (was_inside || is_on_ladder(rows, box)) &&
                          !overlap(box, box_of(plays[0], "block"));
    if (is_inside && !climbs_through)
      g_error("In frame %d its left is at %f and its feet at %f, in %s",
              (int)plays[0]->game->state.frame, left(plays[0]), feet(plays[0]), rows);
    frames_in_floor += is_inside;
  }
  if (is_inside)
    expect_way_out(random, plays, rows);
  g_string_append(events, play_take_log(plays[0]));
  return frames_in_floor;
}

static void test_it_is_never_in_a_solid_and_the_order_changes_nothing(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(GString) events = g_string_new(NULL);
  int frames_in_floor = 0;
  for (int room = 0; room < ROOMS; room++) {
    g_autofree char *rows = random_room(random);
    const char *platformer = formatted("Platformer: steepest slope=%d, run speed=%d",
                                       room % 2 ? 35 : 50, random_in(random, 1, 5));
    const char *orders[] = {formatted("%s; Double Jump; Wall Jump; Ladder; Dash", platformer),
                            formatted("Dash; Ladder; Wall Jump; Double Jump; %s", platformer)};
    int width = room % 3 ? random_in(random, 5, 20) : 12;
    int height = room % 3 ? random_in(random, 7, 26) : 16;
    Play *plays[2];
    for (int i = 0; i < 2; i++) {
      Thing thing = hero(0, 0, orders[i]);
      thing.width = width;
      thing.height = height;
      Thing spring = mover("spring", 150, 208, "Spring");
      plays[i] = yard(0, rows,
                      THINGS({"block", 100, 100, 24, 12, "yes", true}, thing,
                             {"lift", 200, 100, 32, 6, "top-only", true}, spring));
    }
    for (int i = 0; i < VISITS; i++)
      frames_in_floor += visit(random, plays, rows, events);
    play_free(plays[0]);
    play_free(plays[1]);
  }
  g_assert_cmpint(frames_in_floor, >, 0);
  static const char *const wanted[] = {":ground", ":air", ":wall", ":ladder", "dashed", "landed"};
  FOR_EACH_ROW (i, wanted)
    g_assert_nonnull(strstr(events->str, wanted[i]));
}

static void try_field(Play *play, const char *name) {
  static const double values[] = {0, -3, 100000};
  static const unsigned keys[] = {RIGHT, RIGHT | JUMP, LEFT, JUMP, UP, RIGHT | DASH, JUMP, DOWN};
  double usual = variable(play, name);
  FOR_EACH_ROW (i, values) {
    set_variable(play, name, values[i]);
    put(play, 20, 190);
    FOR_EACH_ROW (j, keys)
      hold(play, 4, keys[j]);
  }
  set_variable(play, name, usual);
}

static void test_no_number_in_a_field_gives_a_warning(void) {
  static const char *const rows[] = {
      "Platformer: steepest slope=35; Double Jump; Wall Jump; Ladder; Dash",
      "Top-down; Dash: cooldown=0", "Patrol; Dash"};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = yard(9, "#H #|#H #|#H /#|#H/##|" FLOOR, THINGS(hero(20, 190, rows[i])));
    int tried = 0;
    JW_EACH_POINTER (const JwAsset, behaviour, play->project->assets[JW_ASSET_BEHAVIOUR])
      JW_EACH (const JwVariable, field, behaviour->logic->variables)
        if (field->is_field && field->type == JW_VALUE_NUMBER &&
            strcmp(field->name, "player") != 0) {
          try_field(play, formatted("%s.%s", behaviour->name, field->name));
          tried++;
        }
    g_assert_cmpint(tried, >, 5);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("random-play", it_is_never_in_a_solid_and_the_order_changes_nothing);
  ADD_TEST("random-play", no_number_in_a_field_gives_a_warning);
  return g_test_run();
}
