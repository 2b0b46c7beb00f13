/* Random graphs, compiled and played in random rooms, against the plain walker. */
#include "tests/support/random_graph.h"
#include "tests/support/stage.h"
#include "tests/support/walker.h"

enum { GAMES = 1500, FRAMES = 25, OBJECTS = 3, SIDE = 5 };

typedef struct {
  guint collisions, collisions_within_collided, sides_read, warnings;
} Coverage;

static Stage *random_room(GRand *random) {
  g_autoptr(GString) cells = g_string_new(NULL);
  for (int row = 0; row < SIDE; row++) {
    for (int column = 0; column < SIDE; column++) {
      bool border = row % (SIDE - 1) == 0 || column % (SIDE - 1) == 0;
      g_string_append_c(cells, border ? '#' : "#TBLR......."[random_in(random, 0, 11)]);
    }
    g_string_append_c(cells, '/');
  }
  return stage_new(cells->str);
}

static JwNumber random_pixels(GRand *random, int least, int most) {
  return random_in(random, least * 2, most * 2) * JW_ONE / 2;
}

static void expect_same_state(const JwState *state, const Walker *walkers) {
  for (int i = 0; i < OBJECTS; i++) {
    const JwNumber *slots = jw_state_slots(state, &state->objects[i]);
    g_assert_cmpint(slots[JW_SLOT_X], ==, walkers[i].x);
    g_assert_cmpint(slots[JW_SLOT_Y], ==, walkers[i].y);
    slots += JW_SLOT_FIRST_VARIABLE;
    JW_EACH (const JwVariable, variable, walkers[i].variables)
      g_assert_cmpint(*slots++, ==, variable->value);
  }
}

static void strike_off_warning(const JwWarning *warning, void *expected) {
  gpointer id = GUINT_TO_POINTER(warning->site->node_id);
  g_assert_cmpuint(GPOINTER_TO_UINT(g_hash_table_lookup(expected, id)), ==, 1 + warning->frame);
  g_hash_table_insert(expected, id, NULL);
}

static Walker place_object(Stage *stage, GRand *random, bool collides, GHashTable *warnings) {
  JwNumber x = random_pixels(random, 16, 48), y = random_pixels(random, 16, 48);
  stage_place(stage, "thing", 0, x, y)->collides_with_tiles = collides;
  return (Walker){.graph = stage->graphs[0],
                  .grid = collides ? &stage->room.grid : NULL,
                  .hitbox = stage->types[0].hitbox,
                  .x = x,
                  .y = y,
                  .variables = jw_variables_copy(stage->graphs[0]->variables),
                  .divided_by_zero = warnings};
}

static void play_one(GRand *random, Coverage *coverage) {
  g_autoptr(Stage) stage = random_room(random);
  JwBox *hitbox = &stage->types[stage_add_type(stage, "Thing", random_graph(random))].hitbox;
  hitbox->x = random_pixels(random, -4, 4);
  hitbox->y = random_pixels(random, -4, 4);
  hitbox->width = random_pixels(random, 1, 20);
  hitbox->height = random_pixels(random, 1, 20);

  /* The walkers go first on each frame, so that the game's warnings find them expected. */
  g_autoptr(GHashTable) warnings = g_hash_table_new(NULL, NULL);
  Walker walkers[OBJECTS];
  for (int i = 0; i < OBJECTS; i++) {
    walkers[i] = place_object(stage, random, i != 1, warnings);
    walker_initialise(&walkers[i]);
  }
  stage->game = jw_game_new(&stage->pack, (JwListener){strike_off_warning, warnings});
  expect_same_state(&stage->game->state, walkers);
  JwButtons held = 0;
  for (int frame = 1; frame <= FRAMES; frame++) {
    held ^= g_rand_int(random) % 32;
    for (int i = 0; i < OBJECTS; i++)
      walker_step(&walkers[i], held);
    jw_game_step(stage->game, held);
    expect_same_state(&stage->game->state, walkers);
  }

  g_autoptr(GList) still_expected = g_hash_table_get_values(warnings);
  for (const GList *item = still_expected; item; item = item->next)
    g_assert_null(item->data);
  coverage->warnings += g_hash_table_size(warnings);
  for (int i = 0; i < OBJECTS; i++) {
    coverage->collisions += walkers[i].collisions;
    coverage->collisions_within_collided += walkers[i].collisions_within_collided;
    coverage->sides_read += walkers[i].sides_read;
    g_array_unref(walkers[i].variables);
  }
}

static void test_compiled_graphs_agree_with_the_walker(void) {
  g_autoptr(GRand) random = seeded_random();
  Coverage coverage = {0};
  for (int game = 0; game < GAMES; game++)
    play_one(random, &coverage);
  g_test_message("%u collisions, %u within Collided, %u sides read, %u warnings",
                 coverage.collisions, coverage.collisions_within_collided, coverage.sides_read,
                 coverage.warnings);
  g_assert_cmpuint(coverage.collisions, >, 1000);
  g_assert_cmpuint(coverage.collisions_within_collided, >, 200);
  g_assert_cmpuint(coverage.sides_read, >, 1000);
  g_assert_cmpuint(coverage.warnings, >, 50);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("random_games", compiled_graphs_agree_with_the_walker);
  return g_test_run();
}
