/* Graphs of 10,000 nodes in one chain, through all that walks a graph, on a stack that 10,000 calls
 * of the smallest function would overflow. */
#include <sys/resource.h>

#include "editor/drawing/arrange.h"
#include "editor/drawing/layout.h"
#include "editor/drawing/sentences.h"
#include "editor/project/assets.h"
#include "editor/project/scope.h"
#include "editor/why/why.h"
#include "nodes/compiler/steps.h"
#include "tests/support/games.h"
#include "tests/support/recorder.h"

enum { LENGTH = 10000, STACK_BYTES = 128 << 10 };

/* Node 1 is Always, and `first` has node 2. `link` is for each later one, up to node 10001. */
static Play *play_chain(const char *first, const char *link, const char *last) {
  g_autoptr(GString) text =
      g_string_new("<object-type name='T'><logic><variable name='v'/><node id='1' type='always'/>");
  g_string_append(text, first);
  for (int id = 3; id < 2 + LENGTH; id++) {
    g_autoptr(GString) own = g_string_new(link);
    g_string_replace(own, "THIS", jw_number_format(id * JW_ONE).text, 0);
    g_string_replace(own, "BEFORE", jw_number_format((id - 1) * JW_ONE).text, 0);
    g_string_append(text, own->str);
  }
  g_string_append_printf(text,
                         "%s</logic></object-type><room name='R' columns='1' rows='1'><object "
                         "name='it' type='T'/></room>",
                         last);
  return play_new(text->str);
}

static JwWhyAnswer *ask(const Recorder *recorder, JwQuestion question) {
  g_autoptr(JwWhy) why = jw_why_new();
  JwWhyAnswer *answer = NULL;
  while (!answer)
    answer = jw_why_ask(why, recorder->history, question, G_MAXINT64);
  return answer;
}

static const char *reason(const JwWhyAnswer *answer) {
  return ((const JwReason *)answer->reasons->pdata[0])->text;
}

/* Every node ends up right of the one that leads to it. */
static void expect_arranged(JwGraph *graph, GHashTable *all) {
  jw_layout_graph(graph);
  jw_arrange_align(graph, all, JW_LINE_UP_TOP);
  jw_arrange_straighten(graph, all);
  jw_arrange_tidy(graph, all);
  JW_EACH (const JwWire, wire, graph->wires)
    g_assert_cmpint(jw_graph_node(graph, wire->from.node)->x, <,
                    jw_graph_node(graph, wire->to.node)->x);
}

static void walk(Play *play, const char *value, const char *change, guint sentence_count) {
  expect_play(play_frames(play, 1, 0), "it:v", value);

  int type = id_of(play->project, JW_ASSET_TYPE, "T");
  g_autoptr(Recorder) recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, 1, 0);
  JwValue it = play_object(play, "it")->self;
  g_autoptr(JwWhyAnswer) of_value =
      ask(recorder, (JwQuestion){JW_ASK_VALUE, it, 1, .variable = g_intern_string("v")});
  expect_match(reason(of_value), change);
  g_autoptr(JwWhyAnswer) of_node =
      ask(recorder, (JwQuestion){JW_ASK_NODE, it, 1, .asset = type, .node = 1 + LENGTH});
  expect_match(of_node->title, "When did * run?");

  g_autoptr(JwProject) project = jw_project_copy(play->project);
  JwGraph *graph = jw_project_edit_asset(project, type)->logic;
  g_autoptr(GHashTable) all = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwNode, node, graph->nodes)
    g_hash_table_add(all, GINT_TO_POINTER(node->id));
  expect_arranged(graph, all);
  g_autoptr(JwProject) again = reopened(project);
  expect_saved_alike(again, project);

  g_autoptr(JwProjectScope) scope = jw_project_scope_new(project);
  g_autoptr(JwScene) scene = jw_scene_new(graph, jw_project_scope_for(scope, type));
  g_autoptr(GArray) sentences = jw_scene_sentences(scene, all);
  g_assert_cmpuint(sentences->len, ==, sentence_count);
  g_autofree char *text = jw_sentences_text(sentences);
  g_assert_cmpuint(strlen(text), <, 3000 + 200 * sentence_count);
}

static void test_a_chain_of_actions(void) {
  g_autoptr(Play) play = play_chain(
      "<node id='2' type='change-variable' variable='v' by='1'/><wire from='1.next' to='2.run'/>",
      "<node id='THIS' type='change-variable' variable='v' by='1'/><wire from='BEFORE.next' "
      "to='THIS.run'/>",
      "");
  walk(play, "10000", "*changed v from 9999 to 10000.", 1 + LENGTH);
}

#define SET_AT_END                                                                          \
  "<node id='20000' type='set-variable' variable='v'/><wire from='1.next' to='20000.run'/>" \
  "<wire from='10001.result' to='20000.value'/>"

static void test_a_chain_of_values(void) {
  g_autoptr(Play) play = play_chain(
      "<node id='2' type='random' min='1' max='1'/>",
      "<node id='THIS' type='math' b='1'/><wire from='BEFORE.result' to='THIS.a'/>", SET_AT_END);
  walk(play, "10000", "*changed v from 0 to 10000.", 2);
}

/* Each reads the one before twice, so 2 to the power of 9,999 paths lead from the first. */
static void test_a_chain_of_diamonds(void) {
  g_autoptr(Play) play = play_chain(
      "<node id='2' type='random' min='1' max='1'/>",
      "<node id='THIS' type='formula' formula='a*b'/><wire from='BEFORE.result' to='THIS.a'/>"
      "<wire from='BEFORE.result' to='THIS.b'/>",
      SET_AT_END);
  walk(play, "1", "*changed v from 0 to 1.", 2);
}

static void test_tests_within_tests(void) {
  g_autoptr(Play) play =
      play_chain("<node id='2' type='if'/><wire from='1.next' to='2.run'/>",
                 "<node id='THIS' type='if'/><wire from='BEFORE.true' to='THIS.run'/>",
                 "<node id='20000' type='set-variable' variable='v' value='7'/><wire "
                 "from='10001.true' to='20000.run'/>");
  walk(play, "7", "*changed v from 0 to 7.", 2 + LENGTH);
}

/* Two actions that each read a diamond of three values, and their trigger. */
static void test_a_value_is_one_step_for_each_action_that_reads_it(void) {
  g_autoptr(JwProject) project = game_of(
      "<logic><node id='1' type='always'/><node id='2' type='log'/><node id='3' type='log'/>"
      "<node id='4' type='math'/><node id='5' type='math'/><node id='6' type='math'/><node id='7' "
      "type='math'/>"
      "<wire from='1.next' to='2.run'/><wire from='2.next' to='3.run'/>"
      "<wire from='4.result' to='5.a'/><wire from='4.result' to='6.a'/><wire from='5.result' "
      "to='6.b'/>"
      "<wire from='6.result' to='2.text'/><wire from='6.result' to='3.text'/></logic><room "
      "name='R' columns='1' rows='1'/>");
  g_autoptr(JwLinks) links = jw_links_new(jw_project_game(project)->logic, JW_NO_ID, NULL);
  g_assert_cmpint(jw_links_count_steps(links, 100), ==, 1 + 2 * (1 + 3));
  g_assert_cmpint(jw_links_count_steps(links, 3), ==, 4);
}

static void test_pictures_past_the_limit_wait_until_there_is_room(void) {
  g_autoptr(JwProject) project = game_of("<room name='R' columns='1' rows='1'/>");
  g_autoptr(JwPicture) drawn = plain_picture(1, 1, 0xFF0000FF);
  g_autofree char *png = jw_picture_text(drawn);
  JwPicture *pictures[5];
  for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++) {
    pictures[i] = jw_project_append(project, JW_ASSET_SPRITE, "S")->picture =
        jw_picture_from_base64(png);
    if (i < 4) /* They count by their stated size. */
      pictures[i]->width = pictures[i]->height = 4000;
  }
  jw_project_settle(project);
  g_assert_null(jw_picture_pixels(pictures[4]));
  g_ptr_array_remove_index(project->assets[JW_ASSET_SPRITE], 0);
  jw_project_settle(project);
  g_assert_nonnull(jw_picture_pixels(pictures[4]));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_assert_no_errno(setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, STACK_BYTES}));
  ADD_TEST("large", a_chain_of_actions);
  ADD_TEST("large", a_chain_of_values);
  ADD_TEST("large", a_chain_of_diamonds);
  ADD_TEST("large", tests_within_tests);
  ADD_TEST("large", a_value_is_one_step_for_each_action_that_reads_it);
  ADD_TEST("large", pictures_past_the_limit_wait_until_there_is_room);
  return g_test_run();
}
