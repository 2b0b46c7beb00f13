/* How long Why? takes to look back through ten minutes of each example, in processor time. */
#include "editor/why/why.h"

#include "tests/bench/clock.h"
#include "tests/support/recorder.h"

enum { FRAMES = 36000, SLICE = 8 * G_TIME_SPAN_MILLISECOND };

static void time_question(JwWhy *why, const JwHistory *history, JwQuestion question) {
  g_autoptr(JwWhyAnswer) answer = NULL;
  double start = milliseconds(), longest = 0;
  while (!answer) {
    double before = milliseconds();
    answer = jw_why_ask(why, history, question, g_get_monotonic_time() + SLICE);
    double taken = milliseconds() - before;
    longest = MAX(longest, taken);
  }
  g_print(" %8.0f %8.1f", milliseconds() - start, longest);
}

static void time_the_examples(void) {
  g_auto(GStrv) names = example_names();
  g_autofree JwSample *input = g_new0(JwSample, FRAMES + 1);
  g_print("%-20s %8s %8s %8s %8s\n", "ms", "first", "longest", "next", "longest");
  for (char **name = names; *name; name++) {
    g_autoptr(Play) play = example_with_input(*name, input, FRAMES);
    g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
    const JwGame *game = recorder->live.game;
    for (int frame = 1; frame <= FRAMES && !game->state.has_quit; frame++)
      recorder_step(recorder, &input[frame]);
    const JwObject *object = jw_world_player(game) ? jw_world_player(game) : jw_game_owner(game);
    g_autoptr(JwWhy) why = jw_why_new();
    JwQuestion question = {JW_ASK_WHAT, object->self, game->state.frame};
    g_print("%-20s", *name);
    time_question(why, recorder->history, question);
    question.ask = JW_ASK_VALUE;
    question.variable = g_intern_string(JW_Y_KEY);
    time_question(why, recorder->history, question);
    g_print("  (%u frames)\n", game->state.frame);
  }
}

/* The examples can be found only from within a test case. */
int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/bench/why", time_the_examples);
  return g_test_run();
}
