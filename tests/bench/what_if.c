/* Measures one move of a drag in each example: three seconds played again with another number. */
#include "editor/replay/knob.h"
#include "editor/replay/live-value.h"
#include "editor/replay/trial.h"
#include "runtime/core/objects.h"
#include "tests/bench/clock.h"
#include "tests/support/recorder.h"

enum { FRAMES = 500, MOVES = 50 };

static JwKnob *first_knob(const JwReplay *live) {
  JwKnob *knob = NULL;
  JW_EACH_OBJECT (object, live->game)
    for (uint32_t i = 0; !knob && i < jw_object_type(live->game, object)->variable_count; i++)
      knob =
          jw_knob_new(live->edition, jw_subject_of(live, object),
                      jw_slot_key(jw_object_type(live->game, object), JW_SLOT_FIRST_VARIABLE + i));
  return knob;
}

static void measure(const char *name) {
  JwSample input[FRAMES + 1];
  g_autoptr(Play) play = example_with_input(name, input, FRAMES);
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  for (int frame = 1; frame <= FRAMES; frame++)
    recorder_step(recorder, &input[frame]);
  double start = milliseconds(), slowest = 0;
  g_autoptr(JwKnob) knob = first_knob(&recorder->live);
  g_autoptr(JwTrial) trial =
      jw_trial_new(recorder->history, knob->owner, FRAMES - 3 * play->pack->fps, FRAMES);
  double grab = milliseconds() - start;
  for (int move = 0; move < MOVES; move++) {
    start = milliseconds();
    jw_knob_turn(knob, jw_knob_stepped(knob, knob->start, move, true));
    jw_trial_run(trial, knob->edition);
    slowest = MAX(slowest, milliseconds() - start);
  }
  printf("%s: %.1f ms to take hold, and the slowest move %.1f ms\n", name, grab, slowest);
}

static void measure_all(void) {
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++)
    measure(*name);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/bench/what-if", measure_all);
  return g_test_run();
}
