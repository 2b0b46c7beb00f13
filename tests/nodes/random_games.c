/* Random games, packed as the editor packs them and played, against the plain walker. */
#include "editor/export/packer.h"
#include "editor/project/map.h"
#include "editor/project/room.h"
#include "runtime/core/game.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/random_graph.h"
#include "tests/support/twin.h"
#include "tests/support/walker.h"

enum { GAMES = 1500, FRAMES = 25, OBJECTS = 3, LAYERS = 3, SIDE = 5, TILE_SIZE = 16 };

typedef struct {
  guint collisions, collisions_within_collided, sides_read, warnings, waits_within_loops, breaks;
} Coverage;

/* A tile's number is its faces. The first layer is a solid border, and the last is decoration. */
static void paint_layer(GRand *random, JwLayer *layer, int index, uint8_t *solid_faces) {
  layer->solid = index != LAYERS - 1;
  for (int i = 0; i < SIDE * SIDE; i++) {
    int column = i % SIDE, row = i / SIDE;
    bool border = index == 0 && (row % (SIDE - 1) == 0 || column % (SIDE - 1) == 0);
    if (!border && random_in(random, 0, 4))
      continue;
    unsigned faces = border ? JW_FACES_ALL : random_in(random, 1, JW_FACES_ALL);
    JwCell cell = faces;
    if (!border && g_rand_boolean(random)) {
      faces = random_in(random, 0, JW_FACES_ALL);
      cell = jw_cell_with_faces(cell, faces);
    }
    jw_layer_set(layer, column, row, cell);
    solid_faces[i] |= layer->solid ? faces : 0;
  }
}

static JwRoom *add_room(GRand *random, JwProject *project, uint8_t *solid_faces) {
  for (int faces = 1; faces <= JW_FACES_ALL; faces++) {
    g_autofree char *name = g_strdup_printf("Tile %d", faces);
    JwTile *tile = (JwTile *)jw_project_append(project, JW_ASSET_TILE, name);
    tile->number = faces;
    tile->faces = faces;
  }
  JwRoom *room = (JwRoom *)jw_project_append(project, JW_ASSET_ROOM, "Room");
  room->columns = room->rows = SIDE;
  for (int i = 0; i < LAYERS; i++)
    paint_layer(random, jw_room_add_layer(room), i, solid_faces);
  jw_project_append_location(project, "Start", room->asset.id);
  return room;
}

static JwNumber random_pixels(GRand *random, int least, int most) {
  return random_in(random, least * 2, most * 2) * JW_ONE / 2;
}

static void expect_same_state(const JwState *state, const Walker *walkers) {
  for (int i = 0; i < OBJECTS; i++) {
    const JwNumber *slots = state->objects[state->pools[JW_POOL_TURNS].words[i]]->slots;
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

static const JwObjectType *add_type(GRand *random, JwProject *project) {
  JwObjectType *type = (JwObjectType *)jw_project_append(project, JW_ASSET_TYPE, "Thing");
  jw_graph_free(type->logic);
  type->logic = random_graph(random);
  type->has_hitbox = true;
  type->hitbox.x = random_pixels(random, -4, 4);
  type->hitbox.y = random_pixels(random, -4, 4);
  type->hitbox.width = random_pixels(random, 1, 20);
  type->hitbox.height = random_pixels(random, 1, 20);
  return type;
}

/* With no grid the object does not collide. Each starts with its own value in one variable. */
static Walker add_object(GRand *random, JwRoom *room, const JwObjectType *type,
                         const JwGrid *grid) {
  Walker walker = {.graph = type->logic,
                   .grid = grid,
                   .hitbox = type->hitbox,
                   .variables = jw_variables_copy(type->logic->variables)};
  walker.x = random_pixels(random, 16, 48);
  walker.y = random_pixels(random, 16, 48);
  JwPlacedObject *object = jw_room_add_object(room, type, walker.x, walker.y);
  object->collides_with_tiles = grid != NULL;
  int index = random_in(random, 0, (int)walker.variables->len - 1);
  JwVariable *own = &g_array_index(walker.variables, JwVariable, index);
  own->value = random_pixels(random, -5, 5);
  set_own_number(object, own->name, own->value);
  return walker;
}

static void play_one(GRand *random, Coverage *coverage) {
  g_autoptr(JwProject) project = jw_project_new();
  project->tile_size = TILE_SIZE;
  uint8_t faces[SIDE * SIDE] = {0};
  const JwGrid grid = {SIDE, SIDE, TILE_SIZE, faces};
  JwRoom *room = add_room(random, project, faces);
  const JwObjectType *type = add_type(random, project);

  /* The walkers go first on each frame, so that the game's warnings find them expected. */
  g_autoptr(GHashTable) warnings = g_hash_table_new(NULL, NULL);
  Walker walkers[OBJECTS];
  for (int i = 0; i < OBJECTS; i++) {
    walkers[i] = add_object(random, room, type, i == 1 ? NULL : &grid);
    walkers[i].divided_by_zero = warnings;
    walker_initialise(&walkers[i]);
  }
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwPack) pack = jw_pack_from_project(project, problems);
  JW_EACH (const JwProblem, problem, problems)
    g_assert_cmpstr(problem->severity >= JW_ERROR ? problem->message : NULL, ==, NULL);
  JwGame *game = jw_game_new(pack, (JwListener){strike_off_warning, warnings});
  JwGame *twin = twin_new(pack);
  expect_same_state(&game->state, walkers);
  JwButtons held = 0;
  for (int frame = 1; frame <= FRAMES; frame++) {
    held ^= g_rand_int(random) % 32;
    for (int i = 0; i < OBJECTS; i++)
      walker_step(&walkers[i], held);
    jw_game_step(game, held);
    expect_same_state(&game->state, walkers);
    jw_game_step(twin, held);
    expect_twins(game, twin);
  }
  jw_game_free(twin);
  jw_game_free(game);

  g_autoptr(GList) still_expected = g_hash_table_get_values(warnings);
  for (const GList *item = still_expected; item; item = item->next)
    g_assert_null(item->data);
  coverage->warnings += g_hash_table_size(warnings);
  for (int i = 0; i < OBJECTS; i++) {
    coverage->collisions += walkers[i].collisions;
    coverage->collisions_within_collided += walkers[i].collisions_within_collided;
    coverage->sides_read += walkers[i].sides_read;
    coverage->waits_within_loops += walkers[i].waits_within_loops;
    coverage->breaks += walkers[i].breaks;
    walker_clear(&walkers[i]);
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
  g_assert_cmpuint(coverage.waits_within_loops, >, 200);
  g_assert_cmpuint(coverage.breaks, >, 200);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("random_games", compiled_graphs_agree_with_the_walker);
  return g_test_run();
}
