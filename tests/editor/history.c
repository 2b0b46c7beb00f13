#include "editor/replay/history.h"

#include "runtime/core/input/input.h"
#include "tests/support/recorder.h"

#define HALL(objects) "<room name='Hall' columns='4' rows='3'>" objects "</room>"

static void expect_rewinds(Recorder *recorder, GRand *random, int tries) {
  g_auto(JwReplay) spare = {0};
  int first = (int)jw_history_first(recorder->history);
  int last = (int)jw_history_last(recorder->history);
  for (int i = 0; i < tries; i++) {
    uint32_t frame = random_in(random, first, last);
    jw_history_seek(recorder->history, &spare, frame);
    g_assert_cmphex(jw_state_hash(&spare.game->state), ==, recorder_hash(recorder, frame));
  }
}

/* The straight play is another game, which has no history. */
static void test_every_example_rewinds_and_replays_to_the_same_hash(void) {
  enum { FRAMES = 400, REWINDS = 2 };
  g_autoptr(GRand) random = seeded_random();
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++) {
    JwSample input[FRAMES + 1];
    g_autoptr(Play) straight = example_with_input(*name, input, FRAMES);
    g_autoptr(Recorder) recorder = recorder_new(straight->project, JW_HISTORY_BYTES);
    uint64_t hashes[FRAMES + 1] = {jw_state_hash(&straight->game->state)};
    for (int frame = 1; frame <= FRAMES; frame++) {
      jw_game_step_sample(straight->game, &input[frame]);
      hashes[frame] = jw_state_hash(&straight->game->state);
    }
    for (int rewinds = 0; rewinds <= REWINDS; rewinds++) {
      int from = rewinds ? random_in(random, 0, (int)jw_history_last(recorder->history)) : 0;
      jw_history_seek(recorder->history, &recorder->live, from);
      jw_history_drop_future(recorder->history, &recorder->live);
      for (int frame = from; frame < (rewinds ? MIN(from + 130, FRAMES) : FRAMES); frame++) {
        g_assert_cmphex(jw_state_hash(&recorder->live.game->state), ==, hashes[frame]);
        recorder_step(recorder, &input[frame + 1]);
      }
      expect_rewinds(recorder, random, rewinds ? 1 : 4);
    }
  }
}

static void test_a_rewind_puts_the_saved_games_back(void) {
  g_autoptr(Play) play =
      play_new("[[1 timer time=130 unit=frames; 2 save-game slot=a; 1.next>2.run]]" HALL(""));
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, 250, 0);
  const JwPool *saves = &recorder->live.game->state.pools[JW_POOL_SAVES];
  jw_history_seek(recorder->history, &recorder->live, 129);
  g_assert_cmpuint(saves->count, ==, 0);
  jw_history_seek(recorder->history, &recorder->live, 130);
  g_assert_cmpuint(saves->count, >, 0);
}

static void test_old_frames_fall_away_at_the_limit(void) {
  enum { LIMIT = 60000, FRAMES = 3000 };
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Play) play = play_new(HALL(""));
  g_autoptr(Recorder) recorder = recorder_new(play->project, LIMIT);
  for (int frame = 1; frame <= FRAMES; frame++) {
    jw_history_mark(recorder->history, frame, JW_MARK_LOG, "tick");
    recorder_play(recorder, 1, frame % 7 < 3 ? RIGHT : 0);
    g_assert_cmpuint(jw_history_size(recorder->history), <=, LIMIT);
  }
  uint32_t first = jw_history_first(recorder->history);
  g_assert_cmpuint(first, >, FRAMES / 2);
  g_assert_cmpuint(first, <, FRAMES - 120);
  g_assert_cmpuint(jw_history_marks(recorder->history)->len, ==, FRAMES - first + 1);
  g_assert_cmpint(jw_history_purity(recorder->history, FRAMES), ==, JW_PLAY_IS_PARTLY_FORGOTTEN);
  expect_rewinds(recorder, random, 30);
}

static void count_line(const JwWarning *line, void *count) {
  ++*(int *)count;
}

static void test_a_frame_is_run_again_for_a_listener(void) {
  g_autoptr(Play) play = play_new(
      "[[1 always; 2 log text=tick; 1.next>2.run; 3 initialise; 4 log text=go; 3.next>4.run]]" HALL(
          ""));
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, 250, JUMP);
  g_auto(JwReplay) spare = {0};
  int lines = 0;
  for (uint32_t frame = 0; frame <= 250; frame += frame < 125 ? 1 : 25) {
    jw_history_rerun(recorder->history, &spare, frame,
                     (JwListener){.data = &lines, .log = count_line});
    g_assert_cmphex(jw_state_hash(&spare.game->state), ==, recorder_hash(recorder, frame));
  }
  g_assert_cmpint(lines, ==, 126 + 5);
}

static void test_a_change_is_replayed_and_spoils_only_what_follows_it(void) {
  g_autoptr(Play) play =
      play_new("[[n=0; 1 always; 2 change-variable variable=n by=1; 1.next>2.run]]" HALL(""));
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  JwHistory *history = recorder->history;
  JwReplay *live = &recorder->live;
  recorder_play(recorder, 10, 0);
  jw_game_owner(live->game)->slots[JW_SLOT_FIRST_VARIABLE] = 100 * JW_ONE;
  jw_history_amend(history, live, JW_PLAY_HAD_VALUE_SET, "set");
  recorder_play(recorder, 10, 0);
  static const int frames_and_counts[][2] = {{9, 9}, {10, 100}, {15, 105},
                                             {3, 3}, {20, 110}, {9, 9}};
  FOR_EACH_ROW (i, frames_and_counts) {
    jw_history_seek(history, live, frames_and_counts[i][0]);
    g_assert_cmpint(jw_game_owner(live->game)->slots[JW_SLOT_FIRST_VARIABLE], ==,
                    frames_and_counts[i][1] * JW_ONE);
  }
  g_assert_cmpint(jw_history_purity(history, 9), ==, JW_PLAY_IS_PURE);
  g_assert_cmpint(jw_history_purity(history, 10), ==, JW_PLAY_HAD_VALUE_SET);
  jw_history_drop_future(history, live);
  recorder_play(recorder, 10, 0);
  g_assert_cmpint(jw_history_purity(history, 19), ==, JW_PLAY_IS_PURE);
  g_assert_cmpuint(jw_history_marks(history)->len, ==, 0);
}

static void test_the_input_becomes_a_script(void) {
  g_autoptr(Play) play = play_new(HALL(""));
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, 2, 0);
  recorder_play(recorder, 3, RIGHT);
  recorder_play(recorder, 4, RIGHT | JUMP);
  JwScript script = {0};
  jw_history_script(recorder->history, 7, &script);
  char *text = jw_script_text(&script, play->game);
  g_assert_cmpstr(text, ==, "3-5 right\n6-7 right jump\n");
  free(text);
  jw_script_clear(&script);
}

static void test_what_happens_is_marked(void) {
  g_autoptr(Play) play =
      play_new("[[1 timer time=5 unit=frames; 2 go-to-location-at x=900 y=0; 1.next>2.run]]"
               "<object-type name='Egg'>[[1 timer time=3 unit=frames; 2 kill; "
               "1.next>2.run]]</object-type>"
               "<object-type name='Rock'/><room name='Yard' columns='1' rows='1'/>" HALL(
                   "<object name='egg' type='Egg' x='0' y='0'/><object name='r' type='Rock' x='0' "
                   "y='0'/>") "<map start='In'><location name='In' room='Hall' x='0' y='0'/>"
                              "<location name='Out' room='Yard' x='900' y='0'/></map>");
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, 8, 0);
  g_autoptr(GString) marks = g_string_new(NULL);
  JW_EACH (const JwPlayMark, mark, jw_history_marks(recorder->history))
    g_string_append_printf(marks, "%u %s;", mark->frame, mark->text);
  g_assert_cmpstr(marks->str, ==, "3 “egg” was destroyed;5 Entered “Out”;");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("history", every_example_rewinds_and_replays_to_the_same_hash);
  ADD_TEST("history", a_rewind_puts_the_saved_games_back);
  ADD_TEST("history", old_frames_fall_away_at_the_limit);
  ADD_TEST("history", a_frame_is_run_again_for_a_listener);
  ADD_TEST("history", a_change_is_replayed_and_spoils_only_what_follows_it);
  ADD_TEST("history", the_input_becomes_a_script);
  ADD_TEST("history", what_happens_is_marked);
  return g_test_run();
}
