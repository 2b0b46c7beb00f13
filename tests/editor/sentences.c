/* Flows, read back as plain sentences. */
#include "editor/drawing/sentences.h"

#include "editor/drawing/phrase.h"
#include "tests/support/expect.h"
#include "tests/support/random_graph.h"
#include "tests/support/sketch.h"

static char *read_out(const JwGraph *graph, int selected) {
  g_autoptr(JwScene) scene = jw_scene_new(graph, NULL);
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  if (selected)
    g_hash_table_add(ids, GINT_TO_POINTER(selected));
  g_autoptr(GArray) sentences = jw_scene_sentences(scene, ids);
  return jw_sentences_text(sentences);
}

static void expect_read(const char *sketched, int selected, const char *expected) {
  g_autoptr(JwGraph) graph = sketch(sketched);
  g_autofree char *text = read_out(graph, selected);
  g_assert_cmpstr(text, ==, expected);
}

/* None of a reading's own signs is left, and no output falls back on its node's name. */
static void expect_plain(const JwNodeType *type, const char *words) {
  if (g_regex_match_simple("[][{}|^?;]|  | ,|^ | $|\\(node 1\\)", words, 0, 0))
    g_test_fail_printf("%s reads “%s”", type->name, words);
}

static void expect_every_reading(const JwGraph *graph) {
  g_autoptr(JwScene) scene = jw_scene_new(graph, NULL);
  const JwNodeType *type = jw_graph_node(graph, 1)->type;
  int said = 0;
  for (int output = type->role == JW_ROLE_VALUE && jw_type_output_count(type) ? 0 : -1;
       output < jw_type_output_count(type); output++) {
    g_autofree char *words = jw_phrase_of(scene, scene->links, 0, output);
    if (words)
      expect_plain(type, words);
    said += words && *words;
  }
  g_assert_cmpint(said, >, 0);
}

static void test_every_node_has_a_reading_however_it_is_set_or_wired(void) {
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++) {
    g_test_message("Reading %s", type->name);
    g_assert_nonnull(type->reading);
    g_autoptr(JwGraph) graph = sketch("v=0; 2 get-variable variable=v");
    JwNode *node = jw_graph_add_typed(graph, 1, type);
    for (int round = 0; round < 2; round++) {
      expect_every_reading(graph);
      for (const JwField *field = type->fields; field && field->name; field++) {
        for (const JwChoice *choice = field->choices; choice && choice->name; choice++) {
          jw_node_set(node, field->name, choice->name);
          expect_every_reading(graph);
        }
        if (!round && field->kind == JW_FIELD_INPUT)
          sketch_wire(graph, 2, "value", 1, field->name);
      }
    }
  }
}

static void test_branches_are_indented_and_tests_are_plain(void) {
  expect_read("lives=3; 1 object-hit with=Spike; 2 change-variable variable=lives by=-1;"
              "3 if test=less-or-equal; 4 get-variable variable=lives; 5 kill; 6 wait time=1;"
              "7 reroute-flow; 8 reroute; 1.next>2.run; 2.next>7.run; 7.next>3.run;"
              "4.value>8.value; 8.value>3.a; 3.true>5.run; 3.false>6.run; 1.other>5.object",
              4,
              "When this object hits “Spike”:\n"
              "  Add -1 to lives.\n"
              "  If lives is at most 0:\n"
              "    Destroy the object that it hit.\n"
              "  Otherwise:\n"
              "    Wait 1 second.\n");
}

static void test_statements_are_joined_and_denied(void) {
#define ASKING(rest) "1 always; 2 if " rest "; 3 quit; 1.next>2.run; 4 ground; 5 action-input;"
#define ANSWER(words) "On every frame:\n  " words ":\n    End the game.\n"
  expect_read(ASKING("") "4.on-ground>2.a; 2.true>3.run", 0,
              ANSWER("If this object is not on the ground"));
  expect_read(ASKING("b=yes") "4.on-ground>2.a; 2.false>3.run", 0,
              ANSWER("Unless this object is on the ground"));
  expect_read(ASKING("b=1") "6 and; 7 not; 4.on-ground>6.a; 5.result>7.a; 7.result>6.b;"
                            "6.result>2.a; 2.true>3.run",
              0, ANSWER("If this object is on the ground and “jump” is not held"));
  expect_read(ASKING("") "6 or; 4.on-ground>6.a; 5.result>6.b; 6.result>2.a; 2.true>3.run", 0,
              ANSWER("If it is not true that (this object is on the ground or “jump” is held)"));
}

static void test_a_formula_that_asks_is_a_statement(void) {
  expect_read(ASKING("b=1") "6 formula formula=x<5; 6.result>2.a; 2.true>3.run", 0,
              ANSWER("If x<5"));
  expect_read(ASKING("b=1") "6 formula formula=x+5; 6.result>2.a; 2.true>3.run", 0,
              ANSWER("If x+5 is 1"));
}

static void test_a_variable_does_not_pass_for_a_name(void) {
  expect_read("1 always; 2 play-sound; 3 get-variable variable=sound; 1.next>2.run;"
              "3.value>2.sound",
              0, "On every frame:\n  Play the sound (the value of sound).\n");
}

static void test_sums_loops_failures_and_joins(void) {
  expect_read("1 initialise; 2 repeat; 3 move-by y=2; 4 math op=multiply b=3; 5 math a=1;"
              "6 save-game; 7 log text=No; 8 quit; 9 late disabled=true; 1.next>2.run;"
              "2.each>3.run; 2.count>5.b; 5.result>4.a; 4.result>3.x; 2.done>6.run;"
              "6.failed>7.run; 6.next>8.run; 9.next>8.run",
              0,
              "At the start:\n"
              "  Repeat 3 times:\n"
              "    Move this object across by (1 plus the number of this turn) times 3 and down by "
              "2.\n"
              "  Save the game in slot “1”.\n"
              "  If that fails:\n"
              "    Write “No” in the log.\n"
              "  Otherwise:\n"
              "    End the game.\n"
              "(Disabled) At the end of every frame:\n"
              "  Go on as above, from “End the game”.\n");
}

static void test_nodes_outside_any_flow_are_read_too(void) {
  expect_read("1 always; 2 log text=100%s{x}", 2,
              "No trigger starts this:\n  Write “100%s{x}” in the log.\n");
  expect_read("1 always; 2 random", 2, "A value: a random whole number from 1 to 6.\n");
  expect_read("1 always; 2 random", 1, "On every frame, do nothing.\n");
  g_autoptr(JwGraph) graph = sketch("1 note");
  jw_node_set(jw_graph_node(graph, 1), "text", "Jumping\nIt goes up\nand down");
  g_autofree char *note = read_out(graph, 1);
  g_assert_true(g_str_has_prefix(note, "Note: Jumping. It goes up and down"));
}

static void test_any_graph_reads_in_few_words(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 100; round++) {
    g_autoptr(JwGraph) graph = random_graph(random);
    g_autofree char *text = read_out(graph, 0);
    g_assert_null(strpbrk(text, "{}[]|"));
  }
  /* Each node reads the one before twice, which in full would be 2^60 words. */
  g_autoptr(JwGraph) graph =
      sketch("1 math; 100 math; 101 math; 100.result>101.a; 101.result>100.a");
  for (int id = 2; id <= 60; id++) {
    jw_graph_add_node(graph, id, id % 2 ? "math" : "and");
    sketch_wire(graph, id - 1, "result", id, "a");
    sketch_wire(graph, id - 1, "result", id, "b");
  }
  g_autofree char *doubling = read_out(graph, 60), *circle = read_out(graph, 100);
  g_assert_cmpuint(strlen(doubling) + strlen(circle), <, 4000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("sentences", every_node_has_a_reading_however_it_is_set_or_wired);
  ADD_TEST("sentences", branches_are_indented_and_tests_are_plain);
  ADD_TEST("sentences", statements_are_joined_and_denied);
  ADD_TEST("sentences", a_formula_that_asks_is_a_statement);
  ADD_TEST("sentences", a_variable_does_not_pass_for_a_name);
  ADD_TEST("sentences", sums_loops_failures_and_joins);
  ADD_TEST("sentences", nodes_outside_any_flow_are_read_too);
  ADD_TEST("sentences", any_graph_reads_in_few_words);
  return g_test_run();
}
