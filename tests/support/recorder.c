#include "tests/support/recorder.h"

#include "runtime/core/input/input.h"
#include "tests/support/example.h"

JwEdition *edition_of(const JwProject *project) {
  g_autoptr(GArray) problems = jw_problems_new();
  JwEdition *edition = jw_edition_new(project, problems);
  JW_EACH (const JwProblem, problem, problems)
    if (problem->severity >= JW_ERROR)
      g_error("%s", problem->message);
  return edition;
}

static void note_hash(Recorder *recorder) {
  const JwState *state = &recorder->live.game->state;
  g_array_set_size(recorder->hashes, state->frame + 1);
  g_array_index(recorder->hashes, uint64_t, state->frame) = jw_state_hash(state);
}

Recorder *recorder_new(const JwProject *project, size_t most_bytes) {
  Recorder *recorder = g_new0(Recorder, 1);
  g_autoptr(JwEdition) edition = edition_of(project);
  recorder->history = jw_history_new(most_bytes);
  recorder->hashes = jw_array_new(sizeof(uint64_t), NULL);
  jw_history_start(recorder->history, &recorder->live, edition, &(JwPool){0}, (JwStartPlace){0},
                   (JwListener){0});
  note_hash(recorder);
  return recorder;
}

void recorder_free(Recorder *recorder) {
  jw_history_free(recorder->history);
  jw_replay_clear(&recorder->live);
  g_array_unref(recorder->hashes);
  g_free(recorder);
}

void recorder_step(Recorder *recorder, const JwSample *sample) {
  jw_game_step_sample(recorder->live.game, sample);
  jw_history_record(recorder->history, &recorder->live);
  note_hash(recorder);
}

void recorder_play(Recorder *recorder, int frames, JwButtons held) {
  JwSample sample = jw_sample_of_buttons(held);
  while (frames--)
    recorder_step(recorder, &sample);
}

static int by_name(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv example_names(void) {
  g_autoptr(GDir) folder =
      g_dir_open(g_test_get_filename(G_TEST_DIST, "../projects", NULL), 0, NULL);
  GPtrArray *names = g_ptr_array_new();
  for (const char *file; (file = g_dir_read_name(folder));)
    if (g_str_has_suffix(file, ".jumpwire"))
      g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(".jumpwire")));
  g_assert_cmpuint(names->len, >, 0);
  g_ptr_array_sort(names, by_name);
  g_ptr_array_add(names, NULL);
  return (GStrv)g_ptr_array_free(names, FALSE);
}

Play *example_with_input(const char *name, JwSample *input, uint32_t frames) {
  g_autoptr(Example) example = example_new(name);
  uint32_t frame = 1;
  for (; frame <= MIN(frames, example->winning_frame); frame++)
    input[frame] = *jw_script_play(&example->script, frame);
  Play *play = example->play;
  example->play = play_new("<room name='None' columns='1' rows='1'/>");
  g_autoptr(GRand) random = seeded_random();
  for (JwButtons held = 0; frame <= frames; frame++) {
    held = random_in(random, 0, 9) ? held : (JwButtons)random_in(random, 0, 2 * JUMP - 1);
    input[frame] = jw_sample_of_buttons(held);
  }
  return play;
}
