/* Replaying play-throughs: what passes, what is offered, and the tester's thread. */
#include "editor/play-throughs/tester.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

/* The walker goes 2 px a frame while Right is held, and each frame adds 1 to `ticks`. The ghost
 * is in another location, and so never in the game. */
static const char GAME[] =
    "<logic><variable name='ticks'/><variable name='done' type='yes-no' value='yes'/>"
    "<variable name='motto' type='text' value='Go on'/>"
    "<variable name='bag' type='list-of-texts' value='key|gem|key'/>"
    "<variable name='marks' type='list-of-numbers' value='1|2.5'/>"
    "<variable name='home' type='location' value='Start'/>"
    "<node id='1' type='always'/><node id='2' type='change-variable' variable='ticks' by='1'/>"
    "<wire from='1.next' to='2.run'/></logic>"
    "<object-type name='Walker'><logic><node id='1' type='always'/>"
    "<node id='2' type='controller-input' right='2'/><node id='3' type='object-position'/>"
    "<node id='4' type='math'/><node id='5' type='move-object'/>"
    "<wire from='1.next' to='5.run'/><wire from='2.right' to='4.a'/><wire from='3.x' to='4.b'/>"
    "<wire from='4.result' to='5.x'/></logic></object-type><object-type name='Ghost'/>"
    "<room name='Here' columns='9' rows='3'><object name='walker' type='Walker'/></room>"
    "<room name='There' columns='1' rows='1'><object name='ghost' type='Ghost'/></room>";

static JwPlayThrough *walk_new(const char *subject, JwRelation relation, const char *value) {
  JwPlayThrough *walk = jw_play_through_new("Walk", "3-7 right", 10);
  jw_play_through_expect(walk, subject, relation, value);
  return walk;
}

static void test_each_type_is_compared_in_each_way(void) {
  static const struct {
    const char *subject;
    JwRelation relation;
    const char *value, *fault;
  } rows[] = {
      {"walker.x", JW_IS, " 10,0 "},
      {"walker.X", JW_AT_LEAST, "10"},
      {"walker.x", JW_AT_MOST, "10"},
      {"walker.x", JW_AT_LEAST, "10.000001",
       "Expected walker’s x to be at least 10.000001, but it is 10."},
      {"game:ticks", JW_AT_MOST, "9", "Expected ticks to be at most 9, but it is 10."},
      {"game:ticks", JW_IS, "ten", "It compares ticks with “ten”, which is not a number*"},
      {"game:ticks", JW_AT_LEAST, "", "*at least nothing*"},
      {"game:done", JW_IS, "ON"},
      {"game:done", JW_AT_LEAST, "no"},
      {"game:done", JW_AT_MOST, "no", "Expected done to be at most no, but it is yes."},
      {"game:motto", JW_IS, "Go on"},
      {"game:motto", JW_IS, "go on", "Expected motto to be “go on”, but it is “Go on”."},
      {"game:motto", JW_AT_LEAST, "on"},
      {"game:motto", JW_AT_MOST, "on", "*at most “on”*"},
      {"game:bag", JW_IS, "key | gem | key"},
      {"game:bag", JW_IS, "key|key|gem", "*but it is “key|gem|key”."},
      {"game:bag", JW_AT_LEAST, "key|key"},
      {"game:bag", JW_AT_LEAST, "gem|gem", "*at least “gem|gem”*"},
      {"game:bag", JW_AT_MOST, "gem|key|map|key"},
      {"game:marks", JW_IS, "1.0|2,5"},
      {"game:home", JW_IS, " Start"},
      {"walker.location", JW_IS, "Cave", "Expected walker’s location to be “Cave”*"},
      {"walker.x", JW_IS, "", "Expected walker’s x to be nothing, but it is 10."},
      {"ghost.x", JW_IS, ""},
      {"ghost.x", JW_AT_MOST, "5", "*to be at most 5, but that object is not in the game."},
  };
  g_autoptr(Play) play = play_new(GAME);
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwPlayThrough) walk = walk_new(rows[i].subject, rows[i].relation, rows[i].value);
    g_autoptr(JwVerdict) verdict = jw_verdict_new(walk, play->pack, false, NULL);
    expect_match(jw_verdict_passes(verdict) ? "passes" : verdict->faults->pdata[0],
                 rows[i].fault ? rows[i].fault : "passes");
  }
}

static void test_a_difference_of_one_frame_is_found_wherever_it_is(void) {
  g_autoptr(Play) play = play_new(GAME);
  g_autoptr(JwPlayThrough) walk = walk_new("walker.x", JW_IS, "10");
  g_autoptr(JwVerdict) first = jw_verdict_new(walk, play->pack, false, NULL);
  g_assert_true(jw_verdict_has_new_trail(first, walk));
  jw_play_through_set_trail(walk, first->trail);
  static const struct {
    const char *input;
    int frame;
  } rows[] = {
      {"3-7 right", JW_NO_DIFFERENCE}, {"2 right\n4-7 right", 2}, {"3-6 right\n8 right", 7}};
  FOR_EACH_ROW (i, rows) {
    jw_set_text(&walk->input, rows[i].input);
    g_autoptr(JwVerdict) verdict = jw_verdict_new(walk, play->pack, false, NULL);
    g_assert_true(jw_verdict_passes(verdict));
    g_assert_cmpint(verdict->differs_at, ==, rows[i].frame);
    g_assert_cmpint(jw_verdict_has_new_trail(verdict, walk), ==, i > 0);
  }
}

static void test_what_changed_is_suggested(void) {
  g_autoptr(Play) play = play_new(GAME);
  g_autoptr(JwPlayThrough) walk = jw_play_through_new("Walk", "3-7 right", 10);
  g_autoptr(JwVerdict) verdict = jw_verdict_new(walk, play->pack, true, NULL);
  g_autoptr(GString) listed = g_string_new(NULL);
  JW_EACH (const JwEndValue, offer, verdict->offers)
    g_string_append_printf(listed, "%s%s=%s ",
                           offer->is_suggested ? "+"
                           : offer->is_main    ? "-"
                                               : "",
                           offer->subject, offer->value);
  g_assert_cmpstr(listed->str, ==,
                  "+game.location=Start -walker.x=10 -walker.y=0 +game:ticks=10 -game:done=true "
                  "-game:motto=Go on -game:bag=key|gem|key -game:marks=1|2.5 -game:home=Start "
                  "ghost.x= ghost.y= ");
}

static const JwVerdict *settled(JwTester *tester, int id) {
  while (jw_tester_is_busy(tester))
    g_main_context_iteration(NULL, TRUE);
  return jw_tester_verdict(tester, id);
}

static JwNode *controller_of(JwProject *project) {
  JwAsset *walker = jw_project_edit_asset(project, id_of(project, JW_ASSET_TYPE, "Walker"));
  return jw_graph_node(walker->logic, 2);
}

static void test_the_tester_replays_only_what_could_differ(void) {
  g_autoptr(Play) play = play_new(GAME);
  JwProject *project = play->project;
  g_autoptr(JwPlayThrough) walk = walk_new("walker.x", JW_IS, "10");
  expect_done(jw_project_put_play_through(project, walk));
  g_autoptr(JwTester) tester = jw_tester_new();
  jw_tester_update(tester, project);
  g_assert_null(jw_tester_verdict(tester, walk->id));
  const JwVerdict *first = settled(tester, walk->id);
  g_assert_true(jw_verdict_passes(first));

  /* A new verdict is made before the old one goes, so it would be somewhere else. */
  controller_of(project)->placed = true;
  jw_tester_update(tester, project);
  g_assert_true(settled(tester, walk->id) == first);

  /* The first of two edits is dropped, however far it has got. */
  jw_node_set(controller_of(project), "right", "3");
  jw_tester_update(tester, project);
  jw_node_set(controller_of(project), "right", "4");
  jw_tester_update(tester, project);
  expect_match(settled(tester, walk->id)->faults->pdata[0], "*but it is 20.");

  jw_set_text(&g_array_index(jw_project_edit_play_through(project, walk->id)->expectations,
                             JwExpectation, 0)
                   .value,
              "20");
  jw_tester_update(tester, project);
  g_assert_true(jw_verdict_passes(settled(tester, walk->id)));

  jw_node_set(controller_of(project), "right", "fast");
  jw_tester_update(tester, project);
  g_assert_null(settled(tester, walk->id));
  g_assert_true(jw_tester_is_blocked(tester));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("verdicts", each_type_is_compared_in_each_way);
  ADD_TEST("verdicts", a_difference_of_one_frame_is_found_wherever_it_is);
  ADD_TEST("verdicts", what_changed_is_suggested);
  ADD_TEST("verdicts", the_tester_replays_only_what_could_differ);
  return g_test_run();
}
