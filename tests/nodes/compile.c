#include "nodes/compiler/compile.h"
#include "tests/support/disassemble.h"
#include "tests/support/stage.h"

static void expect_listing(const char *text, const char *listing) {
  g_autoptr(JwGraph) graph = sketch(text);
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwCompiled) compiled = jw_compile(graph, &(JwScope){0}, 0, problems);
  g_autofree char *disassembly = compiled ? disassemble(compiled) : NULL;
  g_assert_cmpstr(disassembly, ==, listing);
}

static void test_the_listing_shows_operands_calls_and_nodes(void) {
  expect_listing("fall=1; 1 always; 2 object-position; 3 get-variable variable=fall; 4 math;"
                 "5 seed-random; 1.next>5.run; 2.y>4.a; 3.value>4.b; 4.result>5.seed",
                 "0: ADD r10 slot1 slot2 ; node 4\n"
                 "1: CALL seed-random r10 ; node 5\n"
                 "2: END ; node 5\n");
}

static void test_the_listing_shows_jumps_and_results(void) {
  expect_listing("n=0; 1 always; 2 if test=greater; 3 modulo a=7;"
                 "4 set-variable variable=n value=2; 1.next>2.run; 3.result>2.a; 2.true>4.run",
                 "0: CALL modulo 7 2 -> r10 ; node 3\n"
                 "1: JUMP_UNLESS_GREATER @3 r10 0 ; node 2\n"
                 "2: COPY slot2 2 ; node 4\n"
                 "3: END ; node 4\n");
}

static void test_what_no_trigger_reaches_is_left_out(void) {
  expect_listing("1 move-object; 2 math; 2.result>1.x", "");
}

static void test_a_graph_with_an_error_gives_nothing(void) {
  expect_listing("1 always; 2 math a=lots", NULL);
}

/* Always, then `actions` that each set n to the end of one chain of `links` nodes after n itself.
 * Each link adds the one before to 1, or to itself if `doubling`. */
static JwGraph *chain(int links, int actions, bool doubling) {
  JwGraph *graph = sketch("n=1; 1 always; 2 get-variable variable=n");
  int last = 2 + links;
  for (int id = 3; id <= last; id++) {
    jw_node_set(jw_graph_add_node(graph, id, "math"), "b", "1");
    sketch_wire(graph, id - 1, id == 3 ? "value" : "result", id, "a");
    if (doubling)
      sketch_wire(graph, id - 1, id == 3 ? "value" : "result", id, "b");
  }
  for (int id = last + 1; id <= last + actions; id++) {
    jw_node_set(jw_graph_add_node(graph, id, "set-variable"), "variable", "n");
    sketch_wire(graph, id == last + 1 ? 1 : id - 1, "next", id, "run");
    sketch_wire(graph, last, links ? "result" : "value", id, "value");
  }
  return graph;
}

static Stage *after_one_frame(JwGraph *graph) {
  return after_frames(stage_play_graph(".", 0, 0, NULL, graph), 1);
}

static void test_a_value_is_worked_out_once_however_many_paths_lead_to_it(void) {
  g_autoptr(Stage) stage = after_one_frame(chain(39, 1, true));
  expect_value(stage, "n", "549755813888");
  g_assert_cmpuint(stage->types[0].program.code_count, ==, 39 + 2);
}

static void test_a_chain_of_values_may_be_any_length(void) {
  g_autoptr(Stage) stage = after_one_frame(chain(100000, 1, false));
  expect_value(stage, "n", "100001");
}

static void test_a_chain_of_actions_may_be_any_length(void) {
  g_autoptr(Stage) stage = after_one_frame(chain(1, 100000, false));
  expect_value(stage, "n", "100001");
}

static void test_the_limit_on_steps(void) {
  /* Each of 1,999 actions takes itself, 1,999 links and n. With the trigger that is 4,000,000. */
  g_autoptr(JwGraph) graph = chain(1999, 1999, true);
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwCompiled) at_the_edge = jw_compile(graph, &(JwScope){0}, 0, problems);
  g_assert_nonnull(at_the_edge);

  jw_graph_add_node(graph, 9000, "always");
  g_assert_null(jw_compile(graph, &(JwScope){0}, 0, problems));
  only_problem(problems, JW_ERROR, "*limit of 4000000 steps*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("compile", the_listing_shows_operands_calls_and_nodes);
  ADD_TEST("compile", the_listing_shows_jumps_and_results);
  ADD_TEST("compile", what_no_trigger_reaches_is_left_out);
  ADD_TEST("compile", a_graph_with_an_error_gives_nothing);
  ADD_TEST("compile", a_value_is_worked_out_once_however_many_paths_lead_to_it);
  ADD_TEST("compile", a_chain_of_values_may_be_any_length);
  ADD_TEST("compile", a_chain_of_actions_may_be_any_length);
  ADD_TEST("compile", the_limit_on_steps);
  return g_test_run();
}
