#include "runtime/core/physics/interior.h"
#include "tests/support/model.h"
#include "tests/support/stage.h"

enum { MOST_CELLS = 64 };

typedef struct {
  JwGrid grid;
  uint8_t faces[MOST_CELLS];
  JwBox box;
  JwNumber x, y;
} Move;

typedef struct {
  JwNumber x, y;
  unsigned sides;
} Stop;

static Stop sweep(Move move) {
  move.grid.faces = move.faces;
  unsigned sides = jw_sweep(&move.grid, &move.box, move.x, move.y);
  return (Stop){move.box.x, move.box.y, sides};
}

static uint8_t swap_bits(unsigned bits, unsigned one, unsigned other) {
  return (uint8_t)((bits & ~(one | other)) | (bits & one ? other : 0) | (bits & other ? one : 0));
}

static uint8_t mirror_bits(unsigned bits, bool across, bool down) {
  bits = across ? swap_bits(bits, JW_SIDE_LEFT, JW_SIDE_RIGHT) : bits;
  return down ? swap_bits(bits, JW_SIDE_UP, JW_SIDE_DOWN) : (uint8_t)bits;
}

static void expect_mirrored(const Move *move, Stop expected, bool across, bool down) {
  uint32_t columns = move->grid.columns, rows = move->grid.rows;
  Move image = *move;
  for (uint32_t row = 0; row < rows; row++)
    for (uint32_t column = 0; column < columns; column++)
      image.faces[(down ? rows - 1 - row : row) * columns +
                  (across ? columns - 1 - column : column)] =
          mirror_bits(move->faces[row * columns + column], across, down);
  if (across) {
    JwNumber far = JW_ONE * columns * move->grid.tile_size - move->box.width;
    image.box.x = far - image.box.x;
    image.x = far - image.x;
    expected.x = far - expected.x;
  }
  if (down) {
    JwNumber far = JW_ONE * rows * move->grid.tile_size - move->box.height;
    image.box.y = far - image.box.y;
    image.y = far - image.y;
    expected.y = far - expected.y;
  }
  Stop stop = sweep(image);
  g_assert_cmpint(stop.x, ==, expected.x);
  g_assert_cmpint(stop.y, ==, expected.y);
  g_assert_cmpuint(stop.sides, ==, mirror_bits(expected.sides, across, down));
}

static void expect_in_every_mirror(const Move *move, Stop expected) {
  for (int mirror = 0; mirror < 4; mirror++)
    expect_mirrored(move, expected, mirror & 1, mirror & 2);
}

/* For a 12x16 box among 16 px tiles. `path` is the start, the target and the stop, each as x y. */
static void expect_stop(const char *cells, const char *path, unsigned sides) {
  g_autoptr(Stage) stage = stage_new(cells);
  g_auto(GStrv) at = g_strsplit_set(path, ", ", -1);
  Move move = {.grid = stage->room.grid,
               .box = {number(at[0]), number(at[1]), 12 * JW_ONE, 16 * JW_ONE},
               .x = number(at[2]),
               .y = number(at[3])};
  memcpy(move.faces, move.grid.faces, move.grid.columns * move.grid.rows);
  expect_in_every_mirror(&move, (Stop){number(at[4]), number(at[5]), sides});
}

static void test_stops_flush_at_the_first_face(void) {
  expect_stop("././#/./#", "2,0.5 2,100 2,16", 2);
  expect_stop("..#.#", "0.25,0 100,0 20,0", 8);
}

static void test_arriving_flush_is_no_collision(void) {
  expect_stop("././#", "0,3 0,16 0,16", 0);
  expect_stop("..#", "3,0 20,0 20,0", 0);
}

static void test_pushing_on_from_flush_is_one(void) {
  expect_stop("././#", "0,16 0,16.000001 0,16", 2);
  expect_stop("..#", "20,0 20.000001,0 20,0", 8);
}

static void test_touching_is_not_overlapping(void) {
  expect_stop("../../.#", "4,0 4,40 4,40", 0);
  expect_stop("../../.#", "4.000001,0 4.000001,40 4.000001,16", 2);
  expect_stop("..../####", "0,0 50,0 50,0", 0);
}

static void test_faces_it_starts_beyond_are_ignored(void) {
  expect_stop("././#/./#", "0,16.000001 0,100 0,48", 2);
}

static void test_a_face_stops_only_one_direction(void) {
  expect_stop("././T/./.", "0,60 0,0 0,0", 0);
  expect_stop("././T/./.", "0,0 0,60 0,16", 2);
  expect_stop("..T..", "0,0 60,0 60,0", 0);
  expect_stop("..L..", "60,0 0,0 0,0", 0);
}

static void test_x_comes_before_y(void) {
  expect_stop("../.#", "0,0 16,16 16,0", 2);
  expect_stop("..#/.../###", "0,0 40,40 20,16", 10);
}

static void test_nothing_is_skipped_at_any_speed(void) {
  expect_stop("./T/.", "0,-999999999000 0,999999999000 0,0", 2);
  expect_stop(".L.", "-999999999000,0 999999999000,0 4,0", 8);
}

static void test_there_are_no_cells_outside_the_room(void) {
  expect_stop("##/##", "-12,-50 -12,100 -12,100", 0);
  expect_stop("##/##", "-50,32 100,32 100,32", 0);
}

/* Mostly on a cell's boundary or a millionth from it, where the faults are. */
static JwNumber random_length(GRand *random, uint32_t tile_size, int least, int most) {
  JwNumber cell = tile_size * JW_ONE, length = random_in(random, least, most) * cell;
  if (g_rand_boolean(random))
    return length + random_in(random, -1, 1);
  return length + cell * random_in(random, 0, 7) / 8;
}

/* Gives whether the move is one that it takes. */
static bool expect_same_from_interior(const Move *move, JwBox expected) {
  JwInterior interior = jw_interior_of(&move->grid);
  if (!jw_interior_holds(&interior, move->box, move->x, move->y))
    return false;
  const JwBox hitbox = {0, 0, move->box.width, move->box.height};
  JwNumber at[] = {move->box.x, move->box.y};
  uint64_t steps = 0;
  at[0] = move->x - jw_interior_shortfall(&interior, at, &hitbox, true, move->x - at[0], &steps);
  at[1] = move->y - jw_interior_shortfall(&interior, at, &hitbox, false, move->y - at[1], &steps);
  g_assert_cmpint(at[0], ==, expected.x);
  g_assert_cmpint(at[1], ==, expected.y);
  return true;
}

/* The error of multiplying in place of dividing is greatest at the far end, just before a line. */
static void test_the_interior_finds_the_right_line_at_every_tile_size(void) {
  for (uint32_t size = 1; size <= JW_MAX_TILE_SIZE; size++) {
    JwInterior interior = jw_interior_of(&(JwGrid){JW_MAX_ROOM_SIDE, 1, size});
    JwNumber cell = size * JW_ONE;
    g_assert_cmpint(interior.width, >=, 8000 * JW_ONE);
    const JwNumber places[] = {
        0, cell - 1, cell, interior.width - cell - 1, interior.width - cell, interior.width - 1};
    FOR_EACH_ROW (i, places)
      g_assert_cmpint(jw_interior_line(&interior, places[i]), ==, places[i] / cell);
  }
}

static void test_agrees_with_brute_force(void) {
  g_autoptr(GRand) random = seeded_random();
  unsigned outcomes[16] = {0}, stops_inside = 0;
  for (int round = 0; round < 60000; round++) {
    Move move = {0};
    move.grid.columns = random_in(random, 1, 8);
    move.grid.rows = random_in(random, 1, 8);
    uint32_t size = move.grid.tile_size = random_in(random, 1, 20);
    move.grid.faces = move.faces;
    FOR_EACH_ROW (i, move.faces)
      move.faces[i] = random_in(random, 0, 2) ? 0 : random_in(random, 1, 15);
    JwNumber *places[] = {&move.box.x, &move.box.y, &move.x, &move.y};
    FOR_EACH_ROW (i, places)
      *places[i] = random_length(random, size, -2, 9);
    move.box.width = jw_greatest(random_length(random, size, 0, 3), 1);
    move.box.height = jw_greatest(random_length(random, size, 0, 3), 1);

    JwBox box = move.box;
    unsigned sides = model_sweep(&move.grid, &box, move.x, move.y);
    expect_in_every_mirror(&move, (Stop){box.x, box.y, sides});
    outcomes[sides]++;
    stops_inside += expect_same_from_interior(&move, box) && sides;
  }
  g_assert_cmpuint(stops_inside, >, 200);
  static const unsigned possible[] = {0, 1, 2, 4, 5, 6, 8, 9, 10};
  FOR_EACH_ROW (i, possible)
    g_assert_cmpuint(outcomes[possible[i]], >, 50);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("sweep", stops_flush_at_the_first_face);
  ADD_TEST("sweep", arriving_flush_is_no_collision);
  ADD_TEST("sweep", pushing_on_from_flush_is_one);
  ADD_TEST("sweep", touching_is_not_overlapping);
  ADD_TEST("sweep", faces_it_starts_beyond_are_ignored);
  ADD_TEST("sweep", a_face_stops_only_one_direction);
  ADD_TEST("sweep", x_comes_before_y);
  ADD_TEST("sweep", nothing_is_skipped_at_any_speed);
  ADD_TEST("sweep", there_are_no_cells_outside_the_room);
  ADD_TEST("sweep", the_interior_finds_the_right_line_at_every_tile_size);
  ADD_TEST("sweep", agrees_with_brute_force);
  return g_test_run();
}
