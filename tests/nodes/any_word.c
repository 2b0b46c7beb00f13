/* A wire or a damaged pack can give a call any word. The sanitisers see what comes of that. */
#include "runtime/core/render.h"
#include "tests/support/model.h"
#include "tests/support/play.h"

enum { GAMES = 20, CALLS = 1500, CALLS_IN_FRAME = 10 };

static JwValue any_word(GRand *random, const JwGame *game, const GArray *names) {
  const JwState *state = &game->state;
  switch (random_in(random, 0, 6)) {
  case 0:
    return random_in(random, -1, 1);
  case 1:
    return random_in(random, -2, 9) * JW_ONE;
  case 2:
    return state->objects[random_in(random, 0, (int)state->object_count - 1)]->self;
  case 3:
    return random_number(random);
  default:
    return g_array_index(names, JwValue, random_in(random, 0, (int)names->len - 1));
  }
}

/* A warning needs an instruction to blame. */
static JwObject *any_caller(GRand *random, const JwGame *game) {
  for (int tries = 0; tries < 100; tries++) {
    JwObject *object = game->state.objects[random_in(random, 0, (int)game->state.object_count - 1)];
    if (object->self && jw_object_type(game, object)->program.code_count)
      return object;
  }
  return NULL;
}

static void make_any_call(GRand *random, JwGame *game, const GArray *names, const JwCall *call) {
  JwValue arguments[JW_MAX_ARGUMENTS], results[JW_MAX_ARGUMENTS] = {0};
  for (uint32_t i = 0; i < call->argument_count; i++)
    arguments[i] = any_word(random, game, names);
  JwObject *self = any_caller(random, game);
  g_assert_nonnull(self);
  call->run(
      &(JwCallContext){game, self, arguments, results, jw_object_type(game, self)->program.code});
  for (uint32_t i = 0; i < call->result_count; i++)
    if (results[i] != jw_number_limit(results[i]))
      g_test_fail_printf("%s gave a result past the range", call->name);
}

static void test_every_call_takes_any_word(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autofree char *text = contents_of("formats/format-1-parts.jumpwire", NULL);
  int call_count = 0;
  while (jw_catalogue_call((size_t)call_count))
    call_count++;
  g_assert_cmpint(call_count, >, 100);
  for (int round = 0; round < GAMES; round++) {
    g_autoptr(Play) play = play_new(strstr(text, "<game"));
    g_autoptr(GArray) names = jw_array_new(sizeof(JwValue), NULL);
    uint32_t at = 0;
    for (JwValue value; (value = jw_store_next(&play->pack->store, &at));)
      g_array_append_val(names, value);
    for (int i = 1; i <= CALLS; i++) {
      make_any_call(random, play->game, names,
                    jw_catalogue_call((size_t)random_in(random, 0, call_count - 1)));
      if (i % CALLS_IN_FRAME)
        continue;
      play->game->state.has_quit = false;
      jw_game_step(play->game, (JwButtons)random_in(random, 0, 31));
      JwColour pixels[32 * 16];
      jw_render_game(play->game, &(JwSurface){32, 16, pixels});
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("any-word", every_call_takes_any_word);
  return g_test_run();
}
