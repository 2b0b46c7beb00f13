/* What a save holds, and what becomes of it when the game is updated or the save is damaged. */
#include <string.h>

#include "runtime/core/picture/looks.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/saves/saves.h"
#include "runtime/core/saves/storage.h"
#include "runtime/core/texts.h"
#include "tests/support/play.h"

/* Whatever was last written, under any key. */
static GBytes *the_save;

static JwBlob read_save(void *data, const char *key) {
  if (!the_save || g_str_has_suffix(key, "stored"))
    return (JwBlob){0};
  return (JwBlob){g_bytes_get_data(the_save, NULL), (uint32_t)g_bytes_get_size(the_save)};
}

static bool write_save(void *data, const char *key, JwBlob bytes) {
  if (g_str_has_suffix(key, "stored"))
    return true;
  g_clear_pointer(&the_save, g_bytes_unref);
  the_save = g_bytes_new(bytes.bytes, bytes.size);
  return true;
}

static const JwStorage STORAGE = {read_save, write_save};

static GString *fixture(const char *name) {
  gsize size = 0;
  g_autofree char *bytes = contents_of(formatted("formats/saves/%s", name), &size);
  return g_string_new_len(bytes, (gssize)size);
}

/* `changes` is pairs of a text of the game's file and what replaces it, or NULL. */
static Play *play_keep(const char *const *changes) {
  g_autoptr(GString) text = fixture("keep.jumpwire");
  for (; changes && *changes; changes += 2)
    g_assert_cmpuint(g_string_replace(text, changes[0], changes[1], 0), >, 0);
  return play_with_storage(strstr(text->str, "<game"), &STORAGE);
}

static int64_t location_of(const Play *play, const char *name) {
  return jw_pack_find_location(play->pack, jw_value_of(name));
}

static void go_to(Play *play, const char *name) {
  jw_object_transport(play->game, jw_world_player(play->game), location_of(play, name), 20 * JW_ONE,
                      15 * JW_ONE / 2);
  jw_world_leave(play->game);
  jw_world_enter(play->game, location_of(play, name));
  play_frames(play, 1, 0);
}

static void set(Play *play, JwObject *owner, const char *variable, JwValue value) {
  *jw_game_variable(play->game, owner, jw_value_of(variable), NULL) = value;
}

static JwValue text(Play *play, const char *letters) {
  return jw_game_make_text(play->game, letters, strlen(letters));
}

/* Changes one of everything, ends in East and saves. */
static void play_and_save(void) {
  g_autoptr(Play) play = play_keep(NULL);
  JwGame *game = play->game;
  game->state.screen = jw_pack_find_screen(play->pack, jw_value_of("Play"));
  play_frames(play, 1, 0);
  set(play, NULL, "score", number("-12.5"));
  set(play, NULL, "best", number("99"));
  set(play, NULL, "won", JW_ONE);
  set(play, NULL, "name", text(play, "Zoë"));
  set(play, NULL, "checkpoint", jw_value_of("West"));
  set(play, NULL, "friend", play_object(play, "cat")->self);
  set(play, NULL, "bag",
      jw_game_make_list(game, (JwValue[]){text(play, "rope"), 0, text(play, "鍵")}, 3));
  set(play, NULL, "times", jw_game_make_list(game, (JwValue[]){JW_NUMBER_MAX, 1}, 2));
  set(play, jw_screen_owner(game, game->state.screen), "hint", number("2"));
  set(play, play_object(play, "hero"), "health", number("4"));
  play_object(play, "cat")->flags &= ~JW_OBJECT_IS_VISIBLE;
  jw_object_transport(game, play_object(play, "cat"), location_of(play, "West"), number("30"),
                      number("1"));
  JwObject *chest = play_object(play, "chest");
  set(play, chest, "gold", 0);
  jw_looks_play(game, chest, 0, jw_value_of("Open"), 0, true);
  chest->look.is_mirrored = true;
  jw_object_destroy(game, play_object(play, "key"));
  JwCellChange hole = {jw_value_of("Gate"), jw_value_of("Ground"), jw_value_of("Rubble"), 1, 2,
                       .tint = 0xFF102030};
  g_assert_true(jw_cells_restore(game, &hole));
  g_assert_true(
      jw_cells_restore(game, &(JwCellChange){hole.location, .column = 1, 2, true, JW_FACE_TOP}));
  play_frames(play, 10, 0);

  go_to(play, "East");
  set(play, jw_location_owner(game, game->state.location), "lamps", number("6"));
  set(play, play_object(play, "rat"), "gold", number("8"));
  jw_object_destroy(game, play_object(play, "coin"));
  spawn_object(game, 1, game->state.location, 0, 0);
  g_assert_cmpint(jw_saves_save(game, 0), ==, JW_SAVED);
}

static Play *load_keep(const char *const *changes) {
  Play *play = play_keep(changes);
  g_assert_cmpint(jw_saves_load(play->game, 0), ==, JW_SAVE_IS_SOUND);
  return play_frames(play, 1, 0);
}

/* The objects that take turns, in order. */
static const char *cast_of(const Play *play) {
  g_autoptr(GString) names = g_string_new(NULL);
  JW_EACH_OBJECT (object, play->game)
    g_string_append_printf(names, " %s", jw_game_text(play->game, object->name).bytes);
  return g_intern_string(names->str + (names->len > 0));
}

static int count_changed_cells(const Play *play) {
  int count = 0;
  JwCellChange change;
  for (uint32_t at = 0; jw_cells_next_change(play->game, &at, &change); count++) {
    g_assert_cmpint(change.column, ==, 1);
    g_assert_cmpint(change.row, ==, 2);
    if (change.is_faces)
      g_assert_cmpuint(change.faces, ==, JW_FACE_TOP);
    else
      g_assert_true(change.tile == jw_value_of("Rubble") && change.tint == 0xFF102030);
  }
  return count;
}

static void expect_all_as_saved(void) {
  g_autoptr(Play) play = load_keep(NULL);
  expect_play(play, "game.screen,game.location,Play:hint,East:lamps,West:lamps", "Play,East,2,6,0");
  expect_play(play,
              "game:score,game:lives,game:best,game:won,game:name,game:checkpoint,game:friend",
              "-12.5,3,0,1,Zoë,West,cat");
  expect_play(play, "game:bag", "rope, , 鍵");
  expect_play(play, "game:times", "1000000000000, 0.000001");
  expect_play(play, "hero.location,hero.x,hero.y,hero:health,rat:gold", "East,20,7.5,4,1");
  expect_play(play, "cat.location,cat.x,cat.y", "West,30,1");
  g_assert_false(play_object(play, "cat")->flags & JW_OBJECT_IS_VISIBLE);
  g_assert_cmpstr(cast_of(play), ==, "rat hero cat");
  g_assert_cmpint(count_changed_cells(play), ==, 2);
  go_to(play, "West");
  g_assert_cmpstr(cast_of(play), ==, "rat coin hero cat");
  go_to(play, "Gate");
  g_assert_cmpstr(cast_of(play), ==, "chest hero cat");
  expect_play(play, "chest:gold,chest.x", "0,5");
  const JwLookState *look = &play_object(play, "chest")->look;
  g_assert_true(look->animation == jw_value_of("Open") && look->is_finished && look->is_mirrored);
  g_assert_cmpint(look->step, ==, 2);
}

static void test_everything_comes_back(void) {
  play_and_save();
  expect_all_as_saved();
}

static void test_a_save_of_a_loaded_game_loses_nothing(void) {
  play_and_save();
  g_autoptr(Play) play = load_keep(NULL);
  jw_saves_save(play->game, 0);
  expect_all_as_saved();
}

static void use_bytes(const GString *bytes) {
  write_save(NULL, "", (JwBlob){(const uint8_t *)bytes->str, (uint32_t)bytes->len});
}

/* The file is what play_and_save wrote in the first release with saves. It must never be remade. */
static void test_the_first_version_still_loads(void) {
  g_autoptr(GString) save = fixture("version-1.save");
  use_bytes(save);
  expect_all_as_saved();
}

static void test_an_update_keeps_what_still_fits(void) {
  static const struct {
    const char *changes[7], *watched, *row, *cast;
  } rows[] = {
      {{"<variable name=\"score\"", "<variable name=\"new\" value=\"7\"/><variable name=\"score\"",
        "<location name=\"Gate\"",
        "<location name=\"Attic\" room=\"Cell\" y=\"500\"/><location name=\"Gate\"",
        "<object name=\"rat\"", "<object name=\"bat\" type=\"Thing\"/><object name=\"rat\""},
       "game:new,game:score,game.location,East:lamps",
       "7,-12.5,East,6",
       "bat rat hero cat"},
      {{"\"score\"", "\"points\"", "\"name\" type=\"text\"", "\"name\" value=\"8\""},
       "game:points,game:name,game:won",
       "0,8,1"},
      {{"\"lives\" value=\"3\"", "\"lives\" value=\"9\"", "\"health\" value=\"5\"",
        "\"health\" value=\"9\""},
       "game:lives,hero:health",
       "9,4"},
      {{"\"score\" value=\"0\"", "\"score\" stored=\"true\""}, "game:score", "0"},
      {{"\"West\"", "\"Left\""}, "game:checkpoint,cat.location,cat.x", ",Gate,3"},
      {{"\"East\"", "\"Right\""},
       "game.location,hero.location,hero.x,hero:health,Right:lamps",
       "Gate,Gate,1,4,0",
       "chest hero cat"},
      {{"\"Gate\"", "\"Door\""}, "hero.location,hero:health,game:friend", "East,4,cat"},
      {{"\"hero\"", "\"knight\""}, "knight.location,knight.x,knight:health", "East,20,4"},
      {{"\"hero\"", "\"knight\"", "on-map=", "player="},
       "game.location,knight.x,knight:health",
       "Gate,1,5"},
      {{"\"cat\"", "\"dog\""}, "game:friend,dog.location", "nothing,Gate"},
      {{"y=\"12\" keep=\"gone\"", "y=\"12\""}, "coin.x", "11", "rat coin hero cat"},
      {{"\"Play\"", "\"Game\"", "\"Title\"", "\"Title\" game-window=\"none\""},
       "game.screen,Game:hint",
       "Game,0"},
  };
  play_and_save();
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = load_keep(rows[i].changes);
    expect_play(play, rows[i].watched, rows[i].row);
    if (rows[i].cast)
      g_assert_cmpstr(cast_of(play), ==, rows[i].cast);
  }
  g_autoptr(Play) play = load_keep((const char *[]){"\"Rubble\"", "\"Dust\"", "\"Open\"",
                                                    "\"Ajar\"", "x=\"5\"", "x=\"25\"", NULL});
  go_to(play, "Gate");
  expect_play(play, "chest:gold,chest.x", "0,25");
  g_assert_true(play_object(play, "chest")->look.animation == jw_value_of("Shut"));
  g_assert_cmpint(count_changed_cells(play), ==, 1);
}

/* Replaces the sum at its end with the right one. */
static void use_with_sum(GString *save) {
  uint64_t sum = GUINT64_TO_LE(jw_storage_sum(save->str, save->len - sizeof sum));
  memcpy(save->str + save->len - sizeof sum, &sum, sizeof sum);
  use_bytes(save);
}

static void test_unknown_records_are_passed_over_and_a_newer_version_is_refused(void) {
  g_autoptr(GString) save = fixture("version-1.save");
  use_with_sum(g_string_insert_len(save, 8, "?\3\0\0\0new", 8));
  expect_all_as_saved();
  save->str[4] = 2;
  use_with_sum(save);
  g_autoptr(Play) play = play_keep(NULL);
  g_assert_cmpint(jw_saves_load(play->game, 0), ==, JW_SAVE_IS_NEWER);
}

static void test_damage_is_noticed_and_nonsense_is_harmless(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Play) play = play_keep(NULL);
  for (int round = 0; round < 2000; round++) {
    g_autoptr(GString) save = fixture("version-1.save");
    int at = random_in(random, 8, (int)save->len - 9);
    if (round % 4)
      save->str[at] = (char)(save->str[at] ^ (round % 2 ? 1 << random_in(random, 0, 7)
                                                        : random_in(random, 1, 255)));
    else
      g_string_erase(save, at, random_in(random, 1, (int)save->len - 8 - at));
    use_bytes(save);
    g_assert_cmpint(jw_saves_load(play->game, 0), ==, JW_SAVE_IS_DAMAGED);
    use_with_sum(save);
    g_assert_cmpint(jw_saves_load(play->game, 0), ==, JW_SAVE_IS_SOUND);
    g_assert_false(play_frames(play, 3, 0)->game->state.has_quit);
    g_assert_cmpint(jw_saves_save(play->game, 0), ==, JW_SAVED);
  }
}

static void test_a_save_may_fill_its_limit_and_no_more(void) {
  g_autoptr(Play) play = play_keep(NULL);
  jw_saves_save(play->game, 0);
  /* Each text of a list is its size and its bytes. */
  enum { EACH = 50000 };
  size_t room = JW_MAX_SAVE_SIZE - g_bytes_get_size(the_save), count = room / EACH;
  g_autofree char *letters = g_strnfill(2 * EACH, 'x');
  g_autofree JwValue *items = g_new(JwValue, count);
  for (size_t i = 0; i < count; i++)
    items[i] = i ? items[0] : jw_game_make_text(play->game, letters, EACH - 4);
  set(play, NULL, "bag", jw_game_make_list(play->game, items, count));
  for (size_t more = 0; more < 2; more++) {
    set(play, NULL, "name", jw_game_make_text(play->game, letters, room % EACH + more));
    g_assert_cmpint(jw_saves_save(play->game, 0), ==, more ? JW_SAVE_IS_TOO_LARGE : JW_SAVED);
    g_assert_cmpuint(g_bytes_get_size(the_save), ==, JW_MAX_SAVE_SIZE);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("saved-world", everything_comes_back);
  ADD_TEST("saved-world", a_save_of_a_loaded_game_loses_nothing);
  ADD_TEST("saved-world", the_first_version_still_loads);
  ADD_TEST("saved-world", an_update_keeps_what_still_fits);
  ADD_TEST("saved-world", unknown_records_are_passed_over_and_a_newer_version_is_refused);
  ADD_TEST("saved-world", damage_is_noticed_and_nonsense_is_harmless);
  ADD_TEST("saved-world", a_save_may_fill_its_limit_and_no_more);
  return g_test_run();
}
