/* What the core is given for each kind of thing in a game. */
#include "editor/export/packer.h"
#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/random_edit.h"

/* Takes the project. */
static JwPack *pack_of(JwProject *project, guint warnings) {
  g_autoptr(GArray) problems = jw_problems_new();
  JwPack *pack = jw_pack_from_project(project, problems);
  if (problems->len != warnings)
    JW_EACH (const JwProblem, problem, problems)
      g_test_message("%s", problem->message);
  g_assert_cmpuint(problems->len, ==, warnings);
  jw_project_unref(project);
  return pack;
}

static const char *text_of(const JwPack *pack, JwValue value) {
  return jw_store_text(&pack->store, value).bytes;
}

static JwValue start_of(const JwPackType *type, const JwNumber *slots, const char *name) {
  for (guint i = 0; i < type->variable_count; i++)
    if (g_str_equal(type->variables[i].name, name))
      return slots[JW_SLOT_FIRST_VARIABLE + i];
  g_error("There is no variable %s", name);
}

static const void *held(const JwPack *pack, JwPartKind kind, const char *name) {
  return jw_pack_child(pack, &pack->settings->part, kind, jw_value_of(name));
}

static void test_parts_have_their_settings_and_children(void) {
  g_autoptr(JwPack) pack = pack_of(parts_game(NULL), 0);
  g_assert_cmpstr(text_of(pack, pack->settings->start_screen), ==, "Play");
  JwList keys =
      jw_store_list(&pack->store, ((const JwAction *)held(pack, JW_PART_ACTION, "fire"))->keys);
  g_assert_cmpuint(keys.count, ==, 2);
  g_assert_cmpstr(text_of(pack, keys.items[1]), ==, "mouse-left");

  const JwSprite *bat = held(pack, JW_PART_SPRITE, "Bat");
  g_assert_true(bat->width == 4 && bat->height == 0 && bat->part.look.width == 16);
  const JwAnimation *fly = jw_pack_child(pack, &bat->part, JW_PART_ANIMATION, jw_value_of("fly"));
  JwList frames = jw_store_list(&pack->store, fly->frames);
  g_assert_true(frames.count == 4 && frames.items[2] == number("3"));
  g_assert_true(fly->rate == number("12") && fly->loops);
  const JwCue *flap = jw_pack_child(pack, &fly->part, JW_PART_CUE, jw_value_of("flap"));
  g_assert_cmpint(flap->step, ==, 2);

  /* A WAV's header is 44 bytes, and this one has 16 samples. */
  JwBlob tick = ((const JwPackPart *)held(pack, JW_PART_SOUND, "Tick"))->data;
  g_assert_true(tick.size == 60 && memcmp(tick.bytes, "RIFF", 4) == 0);
  g_assert_true(pack->brush_count == 1 && pack->brushes->layers->cells[1] == 1);
  g_assert_true(pack->rooms->layers->settings->parallax_x == number("0.5"));
  g_assert_cmphex(((const JwScreenPart *)pack->screens->part)->background, ==, 0x80000000);
}

static void test_variables_start_as_their_holders_say(void) {
  g_autoptr(JwPack) pack = pack_of(parts_game(NULL), 0);
  const JwPackType *game = &pack->types[pack->game_type];
  g_assert_cmpstr(text_of(pack, start_of(game, game->slots, "hero")), ==, "Zoë ");
  g_assert_cmpint(start_of(game, game->slots, "home"), ==, jw_value_of("Far Yard"));
  g_assert_cmpint(start_of(game, game->slots, "bag"), ==, 0);
  JwList prices = jw_store_list(&pack->store, start_of(game, game->slots, "prices"));
  g_assert_true(prices.count == 3 && prices.items[1] == number("2.5"));
  g_assert_true(!game->variables[0].is_stored && game->variables[1].is_stored);

  const JwPackType *yard = &pack->types[pack->rooms->logic], *bat = pack->types;
  g_assert_cmpstr(text_of(pack, start_of(yard, pack->locations[0].slots, "sign")), ==, "Welcome");
  g_assert_cmpstr(text_of(pack, start_of(yard, pack->locations[1].slots, "sign")), ==, "Keep out");
  const JwPackObject *objects = pack->rooms->objects;
  g_assert_cmpint(start_of(bat, objects[0].slots, "Count.step"), ==, number("2"));
  g_assert_cmpint(start_of(bat, objects[1].slots, "Count.step"), ==, number("0.25"));
  g_assert_cmpint(start_of(bat, bat->slots, "Count.noise"), ==, jw_value_of("Tune"));
}

static void test_a_setting_that_does_not_apply_is_left_out(void) {
  g_autoptr(JwPack) pack =
      pack_of(parts_game_with("kind='number'", "kind='number' text='Old words' gap='wide'"), 0);
  const JwInstrument *score =
      jw_pack_child(pack, pack->screens->part, JW_PART_INSTRUMENT, jw_value_of("Score"));
  g_assert_true(score->text == 0 && score->gap == 1);
  g_assert_cmpuint(jw_store_text(&pack->store, jw_value_of("Old words")).size, ==, 0);
}

static void test_a_damaged_sound_is_not_taken_for_a_synthesised_one(void) {
  g_autoptr(JwPack) pack = pack_of(parts_game_with("<data>", "<data>?"), 1);
  g_assert_cmpuint(((const JwPackPart *)held(pack, JW_PART_SOUND, "Tick"))->data.size, >, 0);
}

static void test_whatever_passes_the_checks_loads(void) {
  g_autoptr(GRand) random = seeded_random();
  int packed = 0;
  for (int game = 0; game < 40; game++) {
    g_autoptr(JwProject) project = parts_game(NULL);
    for (int edit = 0; edit < 25; edit++) {
      random_edit(project, random, random_in(random, 0, EDIT_KIND_COUNT - 1));
      g_autoptr(GArray) problems = jw_problems_new();
      g_autoptr(GBytes) bytes = jw_pack_write(project, problems);
      if (!bytes)
        break;
      const char *error = NULL;
      g_autoptr(JwPack) pack = jw_pack_load(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                            jw_catalogue_find_call, &error);
      g_assert_nonnull(pack);
      packed++;
    }
  }
  g_assert_cmpint(packed, >, 100);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("packer", parts_have_their_settings_and_children);
  ADD_TEST("packer", variables_start_as_their_holders_say);
  ADD_TEST("packer", a_setting_that_does_not_apply_is_left_out);
  ADD_TEST("packer", a_damaged_sound_is_not_taken_for_a_synthesised_one);
  ADD_TEST("packer", whatever_passes_the_checks_loads);
  return g_test_run();
}
