#include "editor/ui/preview/what-if/what-if.h"

#include "editor/project/holders.h"
#include "editor/replay/live-value.h"
#include "runtime/core/input/input.h"
#include "tests/support/games.h"
#include "tests/support/recorder.h"

/* The tutorial's player stands at y = 152, and a jump of n rises (n - 1) + (n - 2) + ... + 1 px. */
enum { GROUND = 152, JUMPS_AT = 31, LAST = 60 };

typedef struct {
  JwDocument *document;
  JwPlayback *playback;
  JwWhatIf *what_if;
} Bench;

static void bench_clear(Bench *bench) {
  g_object_unref(bench->playback);
  g_object_unref(bench->document);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

static void load(const Bench *bench) {
  jw_playback_load(bench->playback, jw_document_project(bench->document));
}

static Bench after_a_jump(int last) {
  g_autoptr(JwProject) project = game_in_file("../projects/simple-platformer.jumpwire");
  Bench bench = {jw_document_new(project, NULL), jw_playback_new()};
  bench.what_if = jw_what_if_of(bench.playback);
  load(&bench);
  for (int frame = 1; frame <= last; frame++) {
    jw_controller_set(jw_playback_controller(bench.playback), JW_KEY_SPACE, frame == JUMPS_AT);
    jw_playback_step(bench.playback);
  }
  return bench;
}

static char *grab(const Bench *bench, const char *name) {
  const JwObject *object = jw_playback_selected(bench->playback);
  uint32_t slot = 0;
  while (!g_str_equal(name, jw_slot_label(jw_playback_game(bench->playback), object, slot)))
    slot++;
  return jw_what_if_grab(bench->what_if, object->self, slot);
}

static JwNumber rise_of(const GArray *path) {
  JwNumber top = GROUND * JW_ONE;
  JW_EACH (const JwWhereabouts, spot, path)
    top = MIN(top, spot->y);
  return GROUND * JW_ONE - top;
}

static void expect_words(const Bench *bench, const char *expected) {
  g_autofree char *words = jw_what_if_words(bench->what_if);
  g_assert_cmpstr(words, ==, expected);
}

static void test_a_dragged_number_is_tried_kept_and_taken(void) {
  g_auto(Bench) bench = after_a_jump(JUMPS_AT + 7);
  const JwState *state = &jw_playback_game(bench.playback)->state;
  uint64_t hash = jw_state_hash(state);
  g_assert_null(jw_what_if_trial(bench.what_if));
  expect_done(grab(&bench, "jump_strength"));
  const JwTrial *trial = jw_what_if_trial(bench.what_if);
  g_assert_cmpuint(trial->first, ==, JUMPS_AT - 11);
  for (int n = 2; n <= 7; n++) {
    jw_what_if_turn(bench.what_if, n * JW_ONE);
    g_assert_cmpint(rise_of(trial->old_path), ==, (6 + 5 + 4 + 3 + 2 + 1) * JW_ONE);
    g_assert_cmpint(rise_of(trial->new_path), ==, n * (n - 1) / 2 * JW_ONE);
  }
  expect_words(&bench, "The path of “player” since frame 20 is the same.");
  jw_what_if_turn(bench.what_if, 8 * JW_ONE);
  jw_what_if_let_go(bench.what_if, NULL);
  g_assert_null(jw_what_if_trial(bench.what_if));
  g_assert_null(jw_document_undo_label(bench.document));
  g_assert_cmphex(jw_state_hash(state), ==, hash);

  expect_done(grab(&bench, "jump_strength"));
  jw_what_if_turn(bench.what_if, 8 * JW_ONE);
  expect_words(&bench, "It rises 28 px instead of 21. It ends 7 px higher.");
  hash = jw_state_hash(&jw_what_if_trial(bench.what_if)->outcome.game->state);
  jw_what_if_let_go(bench.what_if, bench.document);
  load(&bench);
  g_assert_true(jw_what_if_can_adopt(bench.what_if));
  jw_what_if_adopt(bench.what_if);
  g_assert_cmphex(jw_state_hash(&jw_playback_game(bench.playback)->state), ==, hash);
  g_assert_null(jw_what_if_trial(bench.what_if));
  jw_document_undo(bench.document);
  g_assert_null(jw_document_undo_label(bench.document));
  load(&bench);
  g_assert_cmpint(rise_of(jw_what_if_trial(bench.what_if)->new_path), ==, 21 * JW_ONE);
  jw_what_if_start_at(bench.what_if, -5);
  jw_what_if_adopt(bench.what_if);
  g_assert_cmpint(jw_playback_selected(bench.playback)->slots[JW_SLOT_Y], ==, 131 * JW_ONE);
  g_assert_cmpint(jw_history_purity(jw_playback_history(bench.playback), JUMPS_AT + 7), ==,
                  JW_PLAY_IS_PURE);
}

static void test_a_draft_is_tried_as_it_changes(void) {
  g_auto(Bench) bench = after_a_jump(LAST);
  for (int strength = 15; strength >= 5; strength--) {
    JwProject *draft = jw_document_edit(bench.document);
    JwAsset *type = jw_project_edit_asset(draft, id_of(draft, JW_ASSET_TYPE, "Player"));
    jw_variables_find(type->logic->variables, "jump_strength")->value = strength * JW_ONE;
    jw_what_if_consider(bench.what_if, draft);
  }
  while (jw_what_if_is_busy(bench.what_if))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(rise_of(jw_what_if_trial(bench.what_if)->new_path), ==, (4 + 3 + 2 + 1) * JW_ONE);
  g_assert_false(jw_what_if_can_adopt(bench.what_if));
  jw_what_if_withdraw(bench.what_if);
  g_assert_null(jw_what_if_trial(bench.what_if));
  jw_playback_set_paused(bench.playback, false);
  g_assert_null(jw_what_if_trial(bench.what_if));
  jw_what_if_consider(bench.what_if, jw_document_project(bench.document));
  g_assert_false(jw_what_if_is_busy(bench.what_if));
  expect_refusal(grab(&bench, "speed"), "Play a little and pause*");
}

static void test_a_path_may_end_early_or_elsewhere(void) {
  static const char *const rows[][2] = {
      {"type='kill'", "It is gone at frame 5."},
      {"type='move-object' x='-3' y='2'", "It ends 2 px lower and 3 px further left."},
      {"type='quit'", "The game quits at frame 5."},
      {"type='change-location' location='Cave'", "It ends in “Cave”."}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strdup_printf(
        "<object-type name='T'><logic><variable name='wait' value='50'/>"
        "<node id='1' type='always'/><node id='2' type='change-variable' variable='wait' by='-1'/>"
        "<node id='3' type='get-variable' variable='wait'/><node id='4' type='if'/>"
        "<node id='5' %s/><wire from='1.next' to='2.run'/><wire from='2.next' to='4.run'/>"
        "<wire from='3.value' to='4.a'/><wire from='4.true' to='5.run'/>"
        "</logic></object-type><room name='A' columns='4' rows='3'>"
        "<object name='t' type='T' x='0' y='0' player='true'/></room>"
        "<room name='B' columns='4' rows='3'/><map start='Home'><location name='Home' room='A' "
        "x='0' y='0'/><location name='Cave' room='B' x='400' y='0'/></map>",
        rows[i][0]);
    g_autoptr(Play) play = play_new(text);
    g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
    recorder_play(recorder, 8, 0);
    JwSubject subject = jw_subject_of(&recorder->live, jw_world_player(recorder->live.game));
    g_autoptr(JwKnob) knob = jw_knob_new(recorder->live.edition, subject, "wait");
    g_autoptr(JwTrial) trial = jw_trial_new(recorder->history, subject, 0, 8);
    jw_knob_turn(knob, 5 * JW_ONE);
    jw_trial_run(trial, knob->edition);
    g_autofree char *words = jw_trial_words(trial);
    g_assert_cmpstr(words, ==, rows[i][1]);
    /* A plot tells an object that has gone from a variable that has. */
    g_assert_cmpint(jw_whereabouts_of(&subject, &trial->outcome, "renamed").lacks_slot, ==, i > 0);
    if (i > 0)
      continue;
    /* And the other way about: it was destroyed in the play, and now would not be. */
    g_autoptr(JwProject) doomed = jw_project_copy(play->project);
    jw_knob_write(knob, doomed);
    g_autoptr(Recorder) other = recorder_new(doomed, JW_HISTORY_BYTES);
    recorder_play(other, 8, 0);
    g_autoptr(JwCourse) course = jw_course_new(subject, "wait");
    jw_course_cover(course, other->history, 0, 8);
    for (int frame = 0; frame <= 8; frame++)
      g_assert_cmpint(g_array_index(course->spots, JwWhereabouts, frame).is_there, ==, frame < 5);
    g_autoptr(JwTrial) spared = jw_trial_new(other->history, subject, 0, 8);
    jw_trial_run(spared, recorder->live.edition);
    g_autofree char *news = jw_trial_words(spared);
    g_assert_cmpstr(news, ==, "It is still there at the end.");
  }
}

/* A compiler that folded a starting value into code would fail this. */
static void test_a_knob_plays_as_the_edit_that_it_writes(void) {
  static const char *const rows[][3] = {
      {"a", "n", "a"}, {"b", "n", "T"}, {"a", "B.m", "T"}, {"b", "B.m", "b"}};
  g_autoptr(Play) play = play_new(
      "<behaviour name='B'><logic><variable name='m' value='2'/></logic></behaviour>"
      "<object-type name='T'><use behaviour='B'/><logic><variable name='n' value='1'/>"
      "<variable name='sum'/><node id='1' type='always'/><node id='2' type='get-variable' "
      "variable='n'/><node id='3' type='change-variable' variable='sum'/>"
      "<wire from='1.next' to='3.run'/><wire from='2.value' to='3.by'/></logic></object-type>"
      "<room name='A' columns='4' rows='3'><object name='a' type='T' x='0' y='0'/>"
      "<object name='b' type='T' x='20' y='0'/></room>");
  const JwRoom *room = first_room(play->project);
  int a = object_at(room, 0)->id, b = object_at(room, 1)->id;
  expect_done(jw_holder_set_value(play->project, a, "n", "3"));
  expect_done(jw_holder_set_value(play->project, b, "B.m", "4"));
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, 8, 0);
  FOR_EACH_ROW (i, rows) {
    JwSubject subject = {id_of(play->project, JW_ASSET_TYPE, "T"), *rows[i][0] == 'a' ? a : b};
    g_autoptr(JwKnob) knob = jw_knob_new(recorder->live.edition, subject, rows[i][1]);
    g_assert_cmpstr(knob->source, ==, rows[i][2]);
    JwNumber value = jw_knob_stepped(knob, knob->start, 25, true);
    g_assert_cmpint(value, ==, knob->start + 5 * JW_ONE / 2);
    jw_knob_turn(knob, value);
    g_autoptr(JwTrial) trial = jw_trial_new(recorder->history, subject, 3, 8);
    jw_trial_run(trial, knob->edition);
    g_assert_cmpint(jw_whereabouts_of(&subject, &trial->outcome, rows[i][1]).value, ==, value);
    uint64_t hash = jw_state_hash(&trial->outcome.game->state);
    g_autoptr(JwProject) edited = jw_project_copy(play->project);
    jw_knob_write(knob, edited);
    g_autoptr(JwEdition) edition = edition_of(edited);
    jw_trial_run(trial, edition);
    g_assert_cmphex(jw_state_hash(&trial->outcome.game->state), ==, hash);
  }
}

static void test_the_platformers_jump_follows_its_field(void) {
  g_autoptr(Play) play =
      play_new("<tile id='1' name='Floor' collision='top'/>"
               "<object-type name='T'><use behaviour='Platformer'/></object-type>"
               "<room name='A' columns='1' rows='2'><layer name='L'>0\n1</layer>"
               "<object name='t' type='T' x='0' y='0' player='true' collide-tiles='true'/></room>");
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, 30, 0);
  recorder_play(recorder, 60, JUMP);
  JwSubject subject = jw_subject_of(&recorder->live, jw_world_player(recorder->live.game));
  g_autoptr(JwKnob) knob = jw_knob_new(recorder->live.edition, subject, "Platformer.jump height");
  g_autoptr(JwTrial) trial =
      jw_trial_new(recorder->history, subject, jw_trial_natural_start(recorder->history, 90), 90);
  g_assert_cmpuint(trial->first, ==, 20);
  for (int height = 20; height <= 80; height += 30) {
    jw_knob_turn(knob, height * JW_ONE);
    jw_trial_run(trial, knob->edition);
    g_assert_cmpint(ABS(rise_of(trial->new_path) - (GROUND + height) * JW_ONE), <, JW_ONE / 2);
  }
}

static void test_an_unchanged_example_takes_the_same_path(void) {
  enum { FRAMES = 120 };
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++) {
    JwSample input[FRAMES + 1];
    g_autoptr(Play) play = example_with_input(*name, input, FRAMES);
    g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
    for (int frame = 1; frame <= FRAMES; frame++)
      recorder_step(recorder, &input[frame]);
    JwSubject subject = jw_subject_of(&recorder->live, jw_game_owner(recorder->live.game));
    g_autoptr(JwTrial) trial = jw_trial_new(recorder->history, subject, FRAMES / 2, FRAMES);
    jw_trial_run(trial, recorder->live.edition);
    g_assert_false(jw_trial_differs(trial));
    g_assert_cmphex(jw_state_hash(&trial->outcome.game->state), ==,
                    recorder_hash(recorder, FRAMES));
  }
}

static void test_a_course_is_true_for_any_stretch(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Play) play = play_new(
      "<object-type name='T'><logic><variable name='x'/><node id='1' type='always'/>"
      "<node id='2' type='change-variable' variable='x' by='1'/><wire from='1.next' to='2.run'/>"
      "</logic></object-type><room name='A' columns='4' rows='3'>"
      "<object name='t' type='T' x='0' y='0' player='true'/></room>");
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, 400, 0);
  g_autoptr(JwCourse) course =
      jw_course_new(jw_subject_of(&recorder->live, jw_world_player(recorder->live.game)), "x");
  for (int i = 0; i < 40; i++) {
    int first = random_in(random, 0, 400), last = random_in(random, first, 400);
    jw_course_cover(course, recorder->history, first, last);
    g_assert_cmpint(course->spots->len, ==, last - first + 1);
    for (int frame = first; frame <= last; frame++)
      g_assert_cmpint(g_array_index(course->spots, JwWhereabouts, frame - first).value, ==,
                      frame * JW_ONE);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("what-if", a_dragged_number_is_tried_kept_and_taken);
  ADD_TEST("what-if", a_draft_is_tried_as_it_changes);
  ADD_TEST("what-if", a_path_may_end_early_or_elsewhere);
  ADD_TEST("what-if", a_knob_plays_as_the_edit_that_it_writes);
  ADD_TEST("what-if", a_course_is_true_for_any_stretch);
  ADD_TEST("what-if", the_platformers_jump_follows_its_field);
  ADD_TEST("what-if", an_unchanged_example_takes_the_same_path);
  return g_test_run();
}
