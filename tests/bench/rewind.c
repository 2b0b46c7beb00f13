/* Plays each example for ten minutes with a history, and measures its memory and its seeks. */
#include <malloc.h>

#include "editor/replay/carry.h"
#include "runtime/core/input/input.h"
#include "tests/bench/clock.h"
#include "tests/support/recorder.h"

enum { SECONDS = 600, MOST_FPS = 60, SEEKS = 300, MEGABYTE = 1000000 };

static size_t heap(void) {
  return mallinfo2().uordblks + mallinfo2().hblkhd;
}

static void measure(const char *name) {
  g_autofree JwSample *input = g_new0(JwSample, SECONDS * MOST_FPS + 1);
  g_autoptr(Play) play = example_with_input(name, input, SECONDS * MOST_FPS);
  uint32_t frames = SECONDS * MIN(play->pack->fps, MOST_FPS);
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  size_t before = heap();
  for (uint32_t frame = 1; frame <= frames; frame++) {
    jw_game_step_sample(recorder->live.game, &input[frame]);
    jw_history_record(recorder->history, &recorder->live);
  }
  size_t held = heap() - before;
  double slowest = 0;
  /* Going backwards, each starts from a copy. The frame before a copy is the furthest from one. */
  for (uint32_t i = SEEKS; i > 0; i--) {
    double start = milliseconds();
    jw_history_seek(recorder->history, &recorder->live,
                    MAX(frames / SEEKS * i - 1, jw_history_first(recorder->history)));
    slowest = MAX(slowest, milliseconds() - start);
  }
  double start = milliseconds();
  g_autoptr(JwEdition) edition = edition_of(play->project);
  jw_replay_carry(&recorder->live, edition, (JwListener){0});
  printf("| %s | %u | %.1f | %.1f | %.1f | %.0f |\n", name,
         frames - jw_history_first(recorder->history),
         (double)jw_history_size(recorder->history) / MEGABYTE, (double)held / MEGABYTE, slowest,
         milliseconds() - start);
}

static void measure_all(void) {
  puts("| example | frames kept | counted, MB | heap, MB | slowest seek, ms | an edit, ms |");
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++)
    measure(*name);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/bench/rewind", measure_all);
  return g_test_run();
}
