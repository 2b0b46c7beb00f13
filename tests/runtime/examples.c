/* The whole games in projects/, played by their recordings. */
#include "runtime/core/render.h"
#include "runtime/shell/script.h"
#include "tests/support/play.h"

enum { FRAMES_COMPARED = 40, COPIES = 25 };

static char *example_file(const char *name, const char *extension) {
  g_autofree char *file = g_strconcat(name, extension, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "../projects", file, NULL),
                                    &text, NULL, NULL));
  return text;
}

static uint32_t load_recording(JwScript *script, const JwGame *game, const char *text) {
  g_assert_true(jw_script_parse(script, game, text, strlen(text), "recording", stderr));
  g_assert_true(g_str_has_prefix(text, "# Wins on frame "));
  return (uint32_t)g_ascii_strtoull(text + strlen("# Wins on frame "), NULL, 10);
}

static GBytes *picture_of(const JwGame *game) {
  size_t count = (size_t)game->pack->width * game->pack->height;
  JwSurface surface = {game->pack->width, game->pack->height, g_new(JwColour, count)};
  jw_render_game(game, &surface);
  return g_bytes_new_take(surface.pixels, count * sizeof(JwColour));
}

/* The copy is played by a game that has seen nothing before it, so only the state can carry over.
 */
static void expect_a_copy_to_play_on_alike(Play *play, JwScript *script, const char *recording) {
  JwGame *copy = jw_game_new(play->pack, (JwListener){0});
  JwScript own = {0};
  load_recording(&own, copy, recording);
  while (copy->state.frame < play->game->state.frame) {
    copy->state.has_quit = true; /* Only the script moves on. */
    jw_script_step(&own, copy);
  }
  g_assert_true(jw_state_copy(&copy->state, &play->game->state));
  for (int i = 0; i < FRAMES_COMPARED; i++) {
    jw_script_step(script, play->game);
    jw_script_step(&own, copy);
    g_assert_cmpuint(jw_state_hash(&copy->state), ==, jw_state_hash(&play->game->state));
  }
  g_autoptr(GBytes) picture = picture_of(play->game);
  g_autoptr(GBytes) copied = picture_of(copy);
  g_assert_true(g_bytes_equal(picture, copied));
  jw_script_clear(&own);
  jw_game_free(copy);
}

static void test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame(gconstpointer name) {
  g_autoptr(GRand) random = seeded_random();
  g_autofree char *text = example_file(name, ".jumpwire"),
                  *recording = example_file(name, ".input");
  g_autoptr(Play) play = play_new(strstr(text, "<game"));
  JwScript script = {0};
  uint32_t last = load_recording(&script, play->game, recording);
  g_assert_cmpstr(play_read(play, "game.screen"), !=, "Ending");
  while (play->game->state.frame < last)
    if (play->game->state.frame + FRAMES_COMPARED < last &&
        random_in(random, 1, (int)last) <= COPIES)
      expect_a_copy_to_play_on_alike(play, &script, recording);
    else
      jw_script_step(&script, play->game);
  expect_play(play, "game.screen", "Ending");
  g_assert_cmpstr(play->warnings->len ? play->warnings->pdata[0] : NULL, ==, NULL);
  jw_script_clear(&script);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/examples/adventure", "the-last-lantern",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  g_test_add_data_func("/examples/shooter", "comet-run",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  return g_test_run();
}
