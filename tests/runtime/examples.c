/* The whole games in projects/, played by their recordings. */
#include "tests/support/example.h"
#include "tests/support/frames.h"

enum { FRAMES_COMPARED = 40, COPIES = 25 };

/* The copy is played by a game that has seen nothing before it, so only the state can carry over.
 */
static void expect_a_copy_to_play_on_alike(Example *example) {
  Play *play = example->play;
  JwGame *copy = jw_game_new(play->pack, (JwListener){0});
  JwScript own = {0};
  g_assert_true(jw_script_parse(&own, copy, example->recording, strlen(example->recording),
                                "recording", stderr));
  while (copy->state.frame < play->game->state.frame) {
    copy->state.has_quit = true; /* Only the script moves on. */
    jw_script_step(&own, copy);
  }
  g_assert_true(jw_state_copy(&copy->state, &play->game->state));
  for (int i = 0; i < FRAMES_COMPARED; i++) {
    example_step(example);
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
  g_autoptr(Example) example = example_new(name);
  Play *play = example->play;
  uint32_t last = example->winning_frame;
  g_assert_cmpstr(play_read(play, "game.screen"), !=, "Ending");
  while (play->game->state.frame < last)
    if (play->game->state.frame + FRAMES_COMPARED < last &&
        random_in(random, 1, (int)last) <= COPIES)
      expect_a_copy_to_play_on_alike(example);
    else
      example_step(example);
  expect_play(play, "game.screen", "Ending");
  g_assert_cmpstr(play->warnings->len ? play->warnings->pdata[0] : NULL, ==, NULL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/examples/adventure", "the-last-lantern",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  g_test_add_data_func("/examples/shooter", "comet-run",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  g_test_add_data_func("/examples/showcase", "rain-check",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  g_test_add_data_func("/examples/ramps", "ramps",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  g_test_add_data_func("/examples/agility", "agility",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  g_test_add_data_func("/examples/coins-and-lifts", "coins-and-lifts",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  g_test_add_data_func("/examples/auto-scroll", "auto-scroll",
                       test_it_is_won_with_no_warning_and_can_be_copied_at_any_frame);
  return g_test_run();
}
