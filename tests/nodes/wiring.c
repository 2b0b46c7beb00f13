#include "nodes/compiler/wiring.h"
#include "tests/support/expect.h"
#include "tests/support/sketch.h"

/* "2.next>" is an output and ">3.run" an input. */
static JwPort port_named(const JwGraph *graph, const char *text) {
  bool is_output = *text != '>';
  g_auto(GStrv) parts = g_strsplit_set(text + !is_output, ".>", -1);
  int node = jw_graph_node_index(graph, (int)g_ascii_strtoll(parts[0], NULL, 10));
  const JwNodeType *type = jw_graph_node_at(graph, node)->type;
  return (JwPort){node, is_output,
                  is_output ? jw_type_find_output(type, parts[1])
                            : jw_type_find_field(type, parts[1])};
}

static const char *refusal(const JwGraph *graph, JwPort anchor, JwPort other) {
  g_autoptr(JwLinks) links = jw_links_new(graph, 0, NULL);
  g_autoptr(JwTypes) types = jw_types_new(links, NULL);
  g_autoptr(JwWiring) wiring = jw_wiring_new(links, anchor);
  jw_wiring_respect(wiring, types);
  return jw_wiring_refusal(wiring, other);
}

static const char GRAPH[] = "1 always; 2 if; 3 if; 4 math; 5 math; 6 collided; 7 if; 8 if; 9 if;"
                            "1.next>2.run; 2.true>3.run; 4.result>5.a; 5.result>3.a;"
                            "6.next>7.run; 6.sides>9.a; 8.true>9.run";

static void test_a_refusal_says_why_from_either_end(void) {
  static const char *const rows[][3] = {
      {"1.next>", "4.result>", "Both ends are outputs*"},
      {">2.a", ">4.b", "Both ends are inputs*"},
      {"3.true>", ">4.b", "This wire carries *, not *"},
      {"4.result>", ">4.b", "*wired to itself*"},
      {"5.result>", ">4.a", "*circle*"},
      {"3.false>", ">2.run", "*circle*"},
      {"6.down>", ">2.a", "A trigger's values*"},
      {"6.down>", ">4.a", "A trigger's values*"},
      {"3.true>", ">8.run", "A trigger's values*"},
  };
  g_autoptr(JwGraph) graph = sketch(GRAPH);
  FOR_EACH_ROW (i, rows) {
    JwPort one = port_named(graph, rows[i][0]), other = port_named(graph, rows[i][1]);
    expect_match(refusal(graph, one, other), rows[i][2]);
    expect_match(refusal(graph, other, one), rows[i][2]);
  }
}

static void test_a_wire_may_take_the_place_of_another(void) {
  g_autoptr(JwGraph) graph = sketch(GRAPH);
  g_assert_null(refusal(graph, port_named(graph, "4.result>"), port_named(graph, ">3.a")));
  g_assert_null(refusal(graph, port_named(graph, "1.next>"), port_named(graph, ">3.run")));
}

static void test_a_new_node_is_wired_by_its_first_port_that_fits(void) {
  static const char *const rows[][3] = {{"3.true>", "move-object", "run"},
                                        {"3.true>", "math", NULL},
                                        {"3.true>", "always", NULL},
                                        {"4.result>", "set-variable", "value"},
                                        {"4.result>", "number", NULL},
                                        {">2.a", "object-position", "x"},
                                        {">2.a", "collided", NULL},
                                        {">8.a", "collided", "sides"},
                                        {">2.a", "if", NULL},
                                        {">2.run", "always", "next"},
                                        {">8.run", "always", NULL},
                                        {">8.run", "if", "true"},
                                        {">2.a", "note", NULL}};
  g_autoptr(JwGraph) graph = sketch(GRAPH);
  g_autoptr(JwLinks) links = jw_links_new(graph, 0, NULL);
  FOR_EACH_ROW (i, rows) {
    JwPort anchor = port_named(graph, rows[i][0]);
    g_autoptr(JwWiring) wiring = jw_wiring_new(links, anchor);
    const JwNodeType *type = jw_catalogue_find(rows[i][1]);
    int fit = jw_wiring_fit(wiring, type);
    const char *name = NULL;
    if (fit >= 0)
      name = anchor.is_output ? type->fields[fit].name : type->outputs[fit].name;
    g_assert_cmpstr(name, ==, rows[i][2]);
  }
}

static JwPort random_port(GRand *random, const JwGraph *graph, bool is_output) {
  for (;;) {
    int node = random_in(random, 0, (int)graph->nodes->len - 1);
    const JwNodeType *type = jw_graph_node_at(graph, node)->type;
    int count = is_output ? jw_type_output_count(type) : jw_type_field_count(type);
    int index = random_in(random, 0, count - 1);
    if (is_output || jw_field_takes_wire(&type->fields[index]))
      return (JwPort){node, is_output, index};
  }
}

static bool port_is_full(const JwGraph *graph, JwPort from, JwPort to) {
  g_autoptr(JwLinks) links = jw_links_new(graph, 0, NULL);
  return (jw_port_is_flow(graph, from) && jw_links_output(links, from.node, from.index)) ||
         (!jw_port_is_flow(graph, to) && jw_links_input(links, to.node, to.index));
}

static void test_a_wire_is_refused_just_when_it_would_be_an_error(void) {
  g_autoptr(GRand) random = seeded_random();
  guint made = 0, refused = 0;
  for (int round = 0; round < 200; round++) {
    g_autoptr(JwGraph) graph = sketch("1 collided; 2 if; 3 math; 4 if; 5 always; 6 math; 7 if;"
                                      "8 collided; 9 not; 10 move-object; 11 if");
    for (int attempt = 0; attempt < 80; attempt++) {
      JwPort from = random_port(random, graph, true), to = random_port(random, graph, false);
      if (port_is_full(graph, from, to))
        continue;
      bool allowed = !refusal(graph, from, to);
      g_assert_cmpint(allowed, ==, !refusal(graph, to, from));
      JwWire wire = {jw_port_pin(graph, from), jw_port_pin(graph, to)};
      g_array_append_val(graph->wires, wire);
      g_autoptr(GArray) problems = sketch_problems(graph);
      g_assert_cmpint(allowed, ==, jw_problems_count(problems, JW_ERROR) == 0);
      if (!allowed)
        g_array_set_size(graph->wires, graph->wires->len - 1);
      made += allowed;
      refused += !allowed;
    }
  }
  g_assert_cmpuint(MIN(made, refused), >, 1000);
}

static void test_an_actions_value_is_offered_to_the_flows_that_run_it(void) {
  g_autoptr(JwGraph) graph = sketch("1 always; 2 late; 3 timer; 4 store-value; 5 repeat; 6 move-by;"
                                    "7 move-by; 1.next>4.run; 4.next>5.run; 2.next>5.run;"
                                    "5.each>6.run; 3.next>7.run");
  g_assert_null(refusal(graph, port_named(graph, "5.count>"), port_named(graph, ">6.x")));
  g_assert_null(refusal(graph, port_named(graph, "4.value>"), port_named(graph, ">6.x")));
  expect_match(refusal(graph, port_named(graph, "4.value>"), port_named(graph, ">7.x")),
               "An action's value lasts only for its own flow*");
}

static void test_a_value_goes_only_where_its_type_fits(void) {
  static const char *const rows[][3] = {
      {"1.text>", ">3.a", "This wire would bring a text to a port that takes a number.*"},
      {"2.value>", ">1.text", ""},
      {"1.text>", ">4.a", ""}, /* It takes the place of the wire that made that a number. */
      {"1.text>", ">4.b", "*takes a number.*"},
      {"1.text>", ">5.value", "*takes an object.*"},
      {"2.value>", ">6.list", "*takes a list. Put it in a list first."},
      {"7.value>", ">6.list", ""},
      {"7.value>", ">6.item", "*takes a single value.*"},
      {"8.value>", ">5.value", ""},
  };
  g_autoptr(JwGraph) graph = sketch(
      "who:object=; ns:numbers=; 1 text; 2 number; 3 math; 4 compare; 5 set-variable variable=who;"
      "6 find-item; 7 get-variable variable=ns; 8 get-variable variable=unknown; 2.value>4.a");
  FOR_EACH_ROW (i, rows) {
    JwPort one = port_named(graph, rows[i][0]), other = port_named(graph, rows[i][1]);
    const char *reason = refusal(graph, one, other);
    expect_match(reason ? reason : "", rows[i][2]);
    g_assert_true(refusal(graph, other, one) == reason);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("wiring", a_refusal_says_why_from_either_end);
  ADD_TEST("wiring", a_wire_may_take_the_place_of_another);
  ADD_TEST("wiring", a_new_node_is_wired_by_its_first_port_that_fits);
  ADD_TEST("wiring", a_wire_is_refused_just_when_it_would_be_an_error);
  ADD_TEST("wiring", an_actions_value_is_offered_to_the_flows_that_run_it);
  ADD_TEST("wiring", a_value_goes_only_where_its_type_fits);
  return g_test_run();
}
