/* A frame allocates nothing once the game has reached its size. The linker brings every allocation
 * that the core and the nodes make through here. */
#include "runtime/core/input/input.h"
#include "runtime/core/render.h"
#include "tests/support/recorder.h"

static guint allocations;

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names. */
#define COUNTED(name, parameters, arguments) \
  void *__real_##name parameters;            \
  void *__wrap_##name parameters;            \
  void *__wrap_##name parameters {           \
    allocations++;                           \
    return __real_##name arguments;          \
  }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *memory, size_t size), (memory, size))
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

/* Steps the frames from `first` to `last`, and draws every tenth. */
static guint allocations_in(JwGame *game, const JwSample *input, int first, int last) {
  g_autofree JwColour *pixels = g_new(JwColour, (gsize)game->pack->width * game->pack->height);
  guint before = allocations;
  for (int frame = first; frame <= last; frame++) {
    jw_game_step_sample(game, input ? &input[frame] : &(JwSample){0});
    if (frame % 10 == 0)
      jw_render_game(game, &(JwSurface){game->pack->width, game->pack->height, pixels});
  }
  return allocations - before;
}

static void test_the_loads_settle_to_none(void) {
  static const char *const loads[] = {"cases/bounce.jumpwire", "cases/swarm.jumpwire",
                                      "bench/games/crowd.jumpwire"};
  FOR_EACH_ROW (i, loads) {
    g_autofree char *text = contents_of(loads[i], NULL);
    guint before = allocations;
    g_autoptr(Play) play = play_new(strstr(text, "<game"));
    g_assert_cmpuint(allocations, >, before);
    allocations_in(play->game, NULL, 1, 300);
    int64_t made = play->game->state.last_generation;
    g_assert_cmpuint(allocations_in(play->game, NULL, 1, 300), ==, 0);
    if (strstr(loads[i], "crowd"))
      g_assert_cmpint(play->game->state.last_generation - made, >, 20);
  }
}

/* The second time through, all that the first made room for is there. */
static void test_an_example_played_again_makes_none(void) {
  enum { FRAMES = 400 };
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++) {
    g_autofree JwSample *input = g_new0(JwSample, FRAMES + 1);
    g_autoptr(Play) play = example_with_input(*name, input, FRAMES);
    JwGame *game = jw_game_new(play->pack, (JwListener){0});
    JwState start = {0};
    g_assert_true(jw_state_copy(&start, &game->state));
    allocations_in(game, input, 1, FRAMES);
    g_assert_true(jw_state_copy(&game->state, &start));
    g_assert_cmpuint(allocations_in(game, input, 1, FRAMES), ==, 0);
    jw_state_clear(&start);
    jw_game_free(game);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("steady", the_loads_settle_to_none);
  ADD_TEST("steady", an_example_played_again_makes_none);
  return g_test_run();
}
