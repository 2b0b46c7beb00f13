/* The loader, against packs that are written out by hand here. */
#include "nodes/catalogue/catalogue.h"
#include "runtime/core/render.h"
#include "runtime/core/world.h"
#include "tests/support/expect.h"

/* The parts that a test may change. All are 64 bits wide so that one table can address them. */
typedef struct {
  int64_t magic, version, width, height, fps, tile_size, jump_use;
  int64_t tile_count, picture_width, picture_height;
  int64_t hitbox_x, hitbox_y, hitbox_width, hitbox_height, variable;
  int64_t columns, rows, layer_count, cell, object_type, location_room, start_location;
  int64_t room_logic, map_x, draw_order, part_depth;
  const char *call;
} Recipe;

static const Recipe USUAL = {.magic = 0x4B50574A,
                             .version = JW_PACK_VERSION,
                             .width = 64,
                             .height = 48,
                             .fps = 50,
                             .tile_size = 16,
                             .tile_count = 2,
                             .picture_width = 1,
                             .picture_height = 1,
                             .hitbox_width = 12 * JW_ONE,
                             .hitbox_height = 16 * JW_ONE,
                             .variable = 5 * JW_ONE,
                             .columns = 1,
                             .rows = 3,
                             .layer_count = 1,
                             .cell = 1,
                             .room_logic = 2,
                             .call = "move-object"};

static void put(GByteArray *bytes, int64_t value, guint size) {
  guint64 little = GUINT64_TO_LE((guint64)value);
  g_byte_array_append(bytes, (const guint8 *)&little, size);
}

static void put_all(GByteArray *bytes, guint size, const int64_t *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    put(bytes, values[i], size);
}

#define PUT_ALL(bytes, size, ...) \
  put_all(bytes, size, (int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / 8)
#define WORDS(bytes, ...) PUT_ALL(bytes, 4, __VA_ARGS__)
#define NUMBERS(bytes, ...) PUT_ALL(bytes, 8, __VA_ARGS__)

static void put_zeros(GByteArray *bytes, int64_t count) {
  g_byte_array_set_size(bytes, bytes->len + (guint)count);
  memset(bytes->data + bytes->len - count, 0, (size_t)count);
}

static void put_text(GByteArray *bytes, const char *text) {
  put(bytes, (int64_t)strlen(text), 4);
  g_byte_array_append(bytes, (const guint8 *)text, (guint)strlen(text));
}

/* Default settings, but for a type's draw order. The map's may hold others like it. */
static void put_part(GByteArray *bytes, const Recipe *recipe, JwPartKind kind, const char *name) {
  uint32_t count;
  const JwShape *shapes = jw_part_shapes(kind, &count);
  bool is_player = g_str_equal(name, "Player");
  for (int64_t depth = kind == JW_PART_MAP ? recipe->part_depth : 0; depth >= 0; depth--) {
    WORDS(bytes, kind);
    NUMBERS(bytes, jw_value_of(name));
    WORDS(bytes, 0xFF00FF00, is_player * recipe->picture_width, is_player * recipe->picture_height);
    put_zeros(bytes, recipe->picture_width * recipe->picture_height * is_player * 4);
    WORDS(bytes, 0); /* Data. */
    for (uint32_t i = 0; i < count; i++)
      NUMBERS(bytes, is_player && jw_part_offset(i) == offsetof(JwTypePart, draw_order)
                         ? recipe->draw_order
                         : shapes[i].fallback);
    WORDS(bytes, depth > 0);
  }
}

static void put_type_with_no_logic(GByteArray *bytes, const Recipe *recipe) {
  put_part(bytes, recipe, JW_PART_TYPE, "");
  NUMBERS(bytes, 0, 0, 1, 1);
  WORDS(bytes, 0);
  NUMBERS(bytes, 0, 0);
  WORDS(bytes, JW_TRIGGER_REGISTERS, JW_TRIGGER_REGISTERS, 0, 0, 0, 0, 0, 0);
  put_zeros(bytes, INT64_C(4) * JW_EVENT_COUNT);
}

/* Always: fall by the variable. Collided: divide it by 2, if it is above 2. */
static void put_program(GByteArray *bytes, const Recipe *recipe) {
  const JwOperand x = JW_OPERAND(JW_BANK_SLOT, 0), y = JW_OPERAND(JW_BANK_SLOT, 1),
                  fall = JW_OPERAND(JW_BANK_SLOT, 2),
                  sum = JW_OPERAND(JW_BANK_REGISTER, JW_TRIGGER_REGISTERS),
                  two = JW_OPERAND(JW_BANK_CONSTANT, 0), self = JW_OPERAND(JW_BANK_CONSTANT, 1);
  /* Registers, kept registers and memories. */
  WORDS(bytes, JW_TRIGGER_REGISTERS + 1, JW_TRIGGER_REGISTERS, 0);
  WORDS(bytes, 6); /* Instructions, with a site after each. */
  WORDS(bytes, JW_OP_ADD, sum, y, fall, 0);
  WORDS(bytes, JW_OP_CALL, 0, 0, 0, 0);
  WORDS(bytes, JW_OP_END, 0, 0, 0, 0);
  WORDS(bytes, JW_OP_JUMP_UNLESS_GREATER, 5, fall, two, 0);
  WORDS(bytes, JW_OP_DIVIDE, fall, fall, two, 0);
  WORDS(bytes, JW_OP_END, 0, 0, 0, 0);
  WORDS(bytes, 1, 7); /* Sites. */
  put_text(bytes, "Math");
  WORDS(bytes, 0, 0, 0);
  WORDS(bytes, 2); /* Constants. */
  NUMBERS(bytes, 2 * JW_ONE, JW_SELF);
  WORDS(bytes, 1); /* Calls. */
  put_text(bytes, recipe->call);
  WORDS(bytes, 5, x, sum, self, two, two); /* Arguments. */
  for (JwEvent event = 0; event < JW_EVENT_COUNT; event++)
    if (event == JW_EVENT_ALWAYS || event == JW_EVENT_COLLIDED)
      WORDS(bytes, 1, event == JW_EVENT_ALWAYS ? 0 : 3, 1, 0, 0);
    else
      WORDS(bytes, 0);
}

/* The last cell has a top face. */
static void put_room(GByteArray *bytes, const Recipe *recipe) {
  int64_t area = MAX(recipe->columns * recipe->rows, 1);
  put_part(bytes, recipe, JW_PART_ROOM, "");
  WORDS(bytes, recipe->room_logic, recipe->columns, recipe->rows);
  put_zeros(bytes, area - 1);
  put(bytes, JW_FACE_TOP, 1);
  WORDS(bytes, recipe->layer_count);
  for (int64_t layer = 0; layer < recipe->layer_count; layer++) {
    put_part(bytes, recipe, JW_PART_LAYER, "");
    WORDS(bytes, true);
    put_zeros(bytes, 2 * (area - 1));
    put(bytes, recipe->cell, 2);
  }
  WORDS(bytes, 1);
  put_part(bytes, recipe, JW_PART_OBJECT, "player");
  WORDS(bytes, true, recipe->object_type);
  NUMBERS(bytes, 0, 0, recipe->variable);
}

static GByteArray *write_pack(const Recipe *recipe) {
  GByteArray *bytes = g_byte_array_new();
  WORDS(bytes, recipe->magic, recipe->version);
  put_text(bytes, "Hop");
  WORDS(bytes, recipe->width, recipe->height, recipe->fps, recipe->tile_size, 0xFF102030,
        recipe->jump_use);
  WORDS(bytes, 1); /* One text, no lists and no glyphs. */
  put_text(bytes, "fall");
  WORDS(bytes, 0, 0);
  put_part(bytes, recipe, JW_PART_GAME, "");
  WORDS(bytes, recipe->tile_count);
  for (int64_t i = 0; i < recipe->tile_count; i++) {
    WORDS(bytes, 0);
    put_part(bytes, recipe, JW_PART_TILE, "");
    WORDS(bytes, 0);
  }
  WORDS(bytes, 3);
  put_part(bytes, recipe, JW_PART_TYPE, "Player");
  NUMBERS(bytes, recipe->hitbox_x, recipe->hitbox_y, recipe->hitbox_width, recipe->hitbox_height);
  WORDS(bytes, 1);
  NUMBERS(bytes, jw_value_of("fall"));
  WORDS(bytes, JW_VALUE_NUMBER, false);
  NUMBERS(bytes, 0, 0, 0);
  put_program(bytes, recipe);
  put_type_with_no_logic(bytes, recipe);
  put_type_with_no_logic(bytes, recipe);
  WORDS(bytes, 1, 1); /* One object type, and one room. */
  put_room(bytes, recipe);
  WORDS(bytes, 0, 0); /* No screens or brushes. */
  put_part(bytes, recipe, JW_PART_MAP, "");
  WORDS(bytes, 1);
  put_part(bytes, recipe, JW_PART_LOCATION, "");
  NUMBERS(bytes, recipe->map_x, 0);
  WORDS(bytes, recipe->location_room);
  NUMBERS(bytes, 0, 0);
  WORDS(bytes, recipe->start_location);
  return bytes;
}

/* From a copy of just that size, so that the sanitiser sees a read past it or a pointer kept. */
static JwPack *load(const guint8 *bytes, size_t size, const char **error) {
  g_autofree guint8 *copy = g_memdup2(bytes, MAX(size, 1));
  *error = NULL;
  JwPack *pack = jw_pack_load(copy, size, jw_catalogue_find_call, error);
  g_assert_cmpint(pack == NULL, ==, *error != NULL);
  return pack;
}

/* NULL when the pack loads. */
static const char *error_for(const Recipe *recipe) {
  g_autoptr(GByteArray) bytes = write_pack(recipe);
  const char *error;
  jw_pack_free(load(bytes->data, bytes->len, &error));
  return error;
}

static JwGame *play_five_frames(const JwPack *pack) {
  JwGame *game = jw_game_new(pack, (JwListener){0});
  g_assert_nonnull(game);
  for (JwButtons held = 0; held < 5; held++)
    jw_game_step(game, held);
  JwColour pixels[24 * 40] = {0};
  jw_render_game(game, &(JwSurface){24, 40, pixels});
  g_assert_cmphex(pixels[0] >> 24, ==, 0xFF);
  return game;
}

static void test_a_sound_pack_plays(void) {
  g_autoptr(GByteArray) bytes = write_pack(&USUAL);
  const char *error;
  JwPack *pack = load(bytes->data, bytes->len, &error);
  g_assert_cmpstr(error, ==, NULL);
  g_assert_cmpstr(pack->title, ==, "Hop");
  g_assert_cmpuint(pack->fps, ==, 50);
  g_assert_cmpstr(pack->types[0].variables[0].name, ==, "fall");

  /* It falls to 5, 10 and 15, and is then stopped twice at 16. */
  JwGame *game = play_five_frames(pack);
  g_assert_cmpint(jw_world_find(game, jw_value_of("player"))->slots[JW_SLOT_Y], ==, number("16"));
  g_assert_cmpint(jw_world_find(game, jw_value_of("player"))->slots[JW_SLOT_FIRST_VARIABLE], ==,
                  number("1.25"));
  jw_game_free(game);
  jw_pack_free(pack);
}

static void test_foreign_bytes_are_told_apart(void) {
  Recipe foreign = USUAL, newer = USUAL, unknown_call = USUAL;
  foreign.magic++;
  newer.version++;
  unknown_call.call = "teleport";
  expect_match(error_for(&foreign), "This is not a Jumpwire game*");
  expect_match(error_for(&newer), "*another version*");
  expect_match(error_for(&unknown_call), "*damaged*");
}

static void test_each_limit_at_the_edge_and_one_past_it(void) {
  Recipe recipe;
  const int64_t hitbox = 1000000 * JW_ONE, largest = number("1000000000000");
  const struct {
    int64_t *part, edge, step;
  } limits[] = {
      {&recipe.width, 1, -1},
      {&recipe.width, 4096, 1},
      {&recipe.height, 1, -1},
      {&recipe.height, 4096, 1},
      {&recipe.fps, 1, -1},
      {&recipe.fps, 1000, 1},
      {&recipe.tile_size, 1, -1},
      {&recipe.tile_size, 512, 1},
      {&recipe.jump_use, JW_JUMP_IS_READ, 1},
      {&recipe.picture_width, 4096, 1},
      {&recipe.picture_height, 4096, 1},
      {&recipe.hitbox_x, -hitbox, -1},
      {&recipe.hitbox_x, hitbox, 1},
      {&recipe.hitbox_y, -hitbox, -1},
      {&recipe.hitbox_y, hitbox, 1},
      {&recipe.hitbox_width, 1, -1},
      {&recipe.hitbox_width, hitbox, 1},
      {&recipe.hitbox_height, 1, -1},
      {&recipe.hitbox_height, hitbox, 1},
      {&recipe.variable, -largest, -1},
      {&recipe.variable, largest, 1},
      {&recipe.columns, 1, -1},
      {&recipe.columns, 100000, 1},
      {&recipe.rows, 1, -1},
      {&recipe.rows, 100000, 1},
      {&recipe.cell, 2, 1},
      {&recipe.object_type, 0, 1},
      {&recipe.location_room, 0, 1},
      {&recipe.start_location, 0, 1},
      {&recipe.tile_count, 65535, 1},
      {&recipe.room_logic, 2, 1},
      {&recipe.room_logic, 2, -1},
      {&recipe.map_x, 1000000000 * JW_ONE, JW_ONE},
      {&recipe.draw_order, 1000000, 1},
      {&recipe.draw_order, -1000000, -1},
      {&recipe.part_depth, 3, 1},
  };
  FOR_EACH_ROW (i, limits) {
    g_test_message("Limit %zu", i);
    recipe = USUAL;
    *limits[i].part = limits[i].edge;
    g_assert_cmpstr(error_for(&recipe), ==, NULL);
    *limits[i].part += limits[i].step;
    expect_match(error_for(&recipe), "*damaged*");
  }
}

static void test_the_limit_on_a_rooms_cells(void) {
  Recipe recipe = USUAL;
  recipe.layer_count = 0;
  recipe.columns = recipe.rows = 4000;
  g_assert_cmpstr(error_for(&recipe), ==, NULL);
  recipe.columns = 24961; /* With 641 rows, that is 16,000,001 cells. */
  recipe.rows = 641;
  g_assert_cmpint(recipe.columns * recipe.rows, ==, 16000001);
  expect_match(error_for(&recipe), "*damaged*");
}

static void test_every_wrong_length_is_an_error(void) {
  g_autoptr(GByteArray) bytes = write_pack(&USUAL);
  guint whole = bytes->len;
  put(bytes, 0, 1);
  for (guint size = 0; size <= bytes->len; size++) {
    const char *error;
    jw_pack_free(load(bytes->data, size, &error));
    g_assert_cmpint(error == NULL, ==, size == whole);
  }
}

static bool loads_and_plays(const GByteArray *bytes) {
  const char *error;
  JwPack *pack = load(bytes->data, bytes->len, &error);
  if (pack)
    jw_game_free(play_five_frames(pack));
  jw_pack_free(pack);
  return !error;
}

static void test_every_flipped_bit_gives_an_error_or_a_game(void) {
  g_autoptr(GByteArray) bytes = write_pack(&USUAL);
  guint played = 0, bits = bytes->len * 8;
  for (guint bit = 0; bit < bits; bit++) {
    bytes->data[bit / 8] ^= 1U << bit % 8;
    played += loads_and_plays(bytes);
    bytes->data[bit / 8] ^= 1U << bit % 8;
  }
  g_assert_cmpuint(played, >, bits / 10);
  g_assert_cmpuint(played, <, bits * 9 / 10);
}

static void test_random_damage_gives_an_error_or_a_game(void) {
  g_autoptr(GRand) random = seeded_random();
  guint played = 0, rounds = 10000;
  for (guint round = 0; round < rounds; round++) {
    g_autoptr(GByteArray) bytes = write_pack(&USUAL);
    for (int harm = random_in(random, 1, 4); harm > 0; harm--) {
      /* Small values are the ones that can pass for counts, indexes and opcodes. */
      int value = random_in(random, 0, g_rand_boolean(random) ? 12 : 255);
      bytes->data[random_in(random, 8, (int)bytes->len - 1)] = (guint8)value;
    }
    played += loads_and_plays(bytes);
  }
  g_assert_cmpuint(played, >, rounds / 20);
  g_assert_cmpuint(played, <, rounds * 9 / 10);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("pack", a_sound_pack_plays);
  ADD_TEST("pack", foreign_bytes_are_told_apart);
  ADD_TEST("pack", each_limit_at_the_edge_and_one_past_it);
  ADD_TEST("pack", the_limit_on_a_rooms_cells);
  ADD_TEST("pack", every_wrong_length_is_an_error);
  ADD_TEST("pack", every_flipped_bit_gives_an_error_or_a_game);
  ADD_TEST("pack", random_damage_gives_an_error_or_a_game);
  return g_test_run();
}
