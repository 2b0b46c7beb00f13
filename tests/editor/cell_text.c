/* A layer's text, whose commonest words are read by a quicker way than the rest. */
#include "editor/project/reader.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

/* The quick way remembers ids by their remainder, so these take each other's places. */
#define TILES "<tile id='1'/><tile id='256'/><tile id='257'/><tile id='16777215'/>"

static void test_any_mix_of_words_and_gaps_gives_its_cells(void) {
  enum { COLUMNS = 7, ROWS = 300 };
  const struct {
    const char *word;
    JwCell cell;
  } words[] = {{"0", 0},
               {"1", 1},
               {"001", 1},
               {"256", 256},
               {"257", 257},
               {"16777215", 16777215},
               {"1h", jw_cell(1, JW_TURN_MIRROR)}};
  const char *gaps[] = {" ", " ", "   ", ",", ", ", "\n", ",\n  ", "\t", ";", "\u00A0"};
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(GString) text = g_string_new(TILES "<room name='Room' columns='7' rows='300'><layer>");
  JwCell expected[COLUMNS * ROWS];
  FOR_EACH_ROW (i, expected) {
    int word = random_in(random, 0, G_N_ELEMENTS(words) - 1);
    expected[i] = words[word].cell;
    g_string_append(text, gaps[random_in(random, 0, G_N_ELEMENTS(gaps) - 1)]);
    g_string_append(text, words[word].word);
  }
  g_autoptr(JwProject) project = game_of(g_string_append(text, "</layer></room>")->str);
  const JwLayer *layer = &g_array_index(first_room(project)->layers, JwLayer, 0);
  for (int i = 0; i < COLUMNS * ROWS; i++)
    g_assert_cmpuint(jw_layer_get(layer, i % COLUMNS, i / COLUMNS), ==, expected[i]);
}

static const char *refusal_of(const char *elements) {
  char *text = g_strconcat("<game>", elements, "</game>", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_auto(JwReading) reading = jw_read_game(bytes);
  g_assert_null(reading.project);
  return lasting(g_array_index(reading.problems, JwProblem, 0).message);
}

static void test_an_id_is_not_taken_for_another(void) {
  expect_match(
      refusal_of(TILES "<room name='R' columns='3' rows='1'><layer>1 513 1 </layer></room>"),
      "*A cell holds 513, but no tile has that id*");
}

static void test_cells_past_the_last_row_are_counted(void) {
  expect_match(
      refusal_of(TILES "<room name='R' columns='2' rows='1'><layer>1 1 1 1 1 </layer></room>"),
      "*This layer has 5 cells*needs 2*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("cell_text", any_mix_of_words_and_gaps_gives_its_cells);
  ADD_TEST("cell_text", an_id_is_not_taken_for_another);
  ADD_TEST("cell_text", cells_past_the_last_row_are_counted);
  return g_test_run();
}
