#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/ports.h"
#include "tests/support/model.h"
#include "tests/support/stage.h"

/* Node 3 is the Formula, whose result is kept in "out" as the object starts. */
static JwGraph *graph_with(const char *formula, const char *more) {
  g_autofree char *text = g_strconcat("out=-77; speed=4; 1 initialise; 2 set-variable variable=out;"
                                      "3 formula; 1.next>2.run; 3.result>2.value;",
                                      more, NULL);
  JwGraph *graph = sketch(text);
  jw_node_set(jw_graph_node(graph, 3), "formula", formula);
  return graph;
}

static Stage *play(JwGraph *graph) {
  return stage_play_graph(".", 30, -40, NULL, graph);
}

static void expect_result(JwGraph *graph, const char *value) {
  g_test_message("%s", jw_node_get(jw_graph_node(graph, 3), "formula"));
  g_autoptr(Stage) stage = play(graph);
  expect_value(stage, "out", value);
}

static void test_signs_bind_as_at_school(void) {
  static const char *const rows[][2] = {
      {"x + speed * 2", "38"},
      {"(1 + 2) * 3", "9"},
      {"[1 + 2] * 3", "9"},
      {"10 - 3 - 2", "5"},
      {"12 / 3 / 2", "2"},
      {"2 ^ 3 ^ 2", "512"},
      {"-2 ^ 2", "-4"},
      {"2 ^ -1", "0.5"},
      {"2 * -3 + 1", "-5"},
      {"-1 % 4", "3"},
      {"--3", "3"},
      {"+3", "3"},
      {"1 + 1 = 2", "1"},
      {"not 1 = 2", "1"},
      {"1 or 1 and 0", "1"},
      {"1 xor 1 or 1", "1"},
      {"not 0 and 0", "0"},
      {"(1 < 2) < 2", "1"},
      {"0.1+.2 == 0.3", "1"},
      {"-2 / 3", "-0.666666"},
      {"2 >= 2", "1"},
      {"2 > 2", "0"},
      {"2 <= 1", "0"},
      {"2 != 1", "1"},
  };
  FOR_EACH_ROW (i, rows)
    expect_result(graph_with(rows[i][0], ""), rows[i][1]);
}

static void test_every_function(void) {
  static const char *const rows[][2] = {
      {"min(3, 1, 2)", "1"},
      {"max(1, 2, 5, 4)", "5"},
      {"abs(y)", "40"},
      {"sign(y)", "-1"},
      {"round(-2.5)", "-3"},
      {"floor(-2.1)", "-3"},
      {"ceiling(2.1)", "3"},
      {"whole(-2.9)", "-2"},
      {"clamp(x, 0, 10)", "10"},
      {"wrap(370, 0, 360)", "10"},
      {"modulo(7, 4)", "3"},
      {"power(3, 2)", "9"},
      {"root(16)", "4"},
      {"lerp(10, 20, 0.25)", "12.5"},
      {"approach(5, 0, 2)", "3"},
      {"random(2.5, 3.5)", "3"},
      {"sine(30)", "0.5"},
      {"cosine(180)", "-1"},
      {"angle(1, 1, 1, 9)", "90"},
      {"distance(0, 0, x, y)", "50"},
      {"1 + mod(7, 4) mod (2)", "2"},
      {"random_fraction(0.25, 0.25)", "0.25"},
  };
  FOR_EACH_ROW (i, rows)
    expect_result(graph_with(rows[i][0], ""), rows[i][1]);
}

static void test_it_is_read_as_people_type_it(void) {
  static const char *const rows[][2] = {
      {"6 × 2 ÷ 4 − 1", "2"},
      {"２＊（３＋４）", "14"},
      {"MAX (1,2) + Sqrt(4)", "4"},
      {"2**3", "8"},
      {"1 AND !0 && YES", "1"},
      {"0,5 * 4", "2"},
      {"min(0,5)", "0"},
      {"min(0,5; 2)", "0.5"},
      {"max((0,5), 0)", "0.5"},
      {"3 ≠ 4 || 1 <> 1", "1"},
      {"\u00a01 +\n\t1 ", "2"},
      {"速さ * größe", "6"},
      {"top  speed * 2", "14"},
      {"not top speed or 0", "0"},
      {"“can-jump” + 'can-jump'", "18"},
      {"X + Y", "-10"},
  };
  FOR_EACH_ROW (i, rows)
    expect_result(graph_with(rows[i][0], "速さ=2; größe=3; top speed=7; can-jump=9"), rows[i][1]);
}

static void test_a_name_is_its_wire_or_number_or_variable_or_position(void) {
  expect_result(graph_with("speed", "4 number value=9; 4.value>3.speed"), "9");
  expect_result(graph_with("x", "x=6"), "6");
  JwGraph *graph = graph_with("speed + x + gap", "");
  jw_node_set(jw_graph_node(graph, 3), "speed", "100");
  jw_node_set(jw_graph_node(graph, 3), "gap", "0.5");
  expect_result(graph, "130.5");
}

static void test_a_name_that_means_nothing_is_0_and_is_pointed_out(void) {
  JwGraph *graph = graph_with("sped + 1", "");
  g_autoptr(GArray) problems = sketch_problems(graph);
  const JwProblem *problem =
      only_problem(problems, JW_SLIP, "Formula (node 3) takes “sped” as 0*Did you mean “speed”?");
  g_assert_cmpstr(problem->place.variable, ==, "sped");
  expect_result(graph, "1");
}

static void expect_fault(JwGraph *taken, const char *pattern) {
  g_autoptr(JwGraph) graph = taken;
  g_autoptr(GArray) problems = sketch_problems(graph);
  g_assert_cmpint(only_problem(problems, JW_ERROR, pattern)->place.item, ==, 3);
}

static void test_a_fault_is_quoted_with_its_place(void) {
  static const char *const rows[][2] = {
      {" ", "Formula (node 3) is empty.*"},
      {"速さ +", "Formula (node 3) has “+” at letter 4, which needs a number or a name after it.*"},
      {"1 + * 2", "*“*” at letter 5, which needs a number or a name before it.*"},
      {"2 speed", "*“speed” at letter 3, which needs a sign before it.*"},
      {"2(3)", "*“(” at letter 2, which needs a sign before it.*"},
      {"(1 + (2)", "*“(” at letter 1, which is never closed.*"},
      {"1)", "*“)” at letter 2, which closes no bracket.*"},
      {"()", "*“)” at letter 2, which needs a number*"},
      {"1, 2", "*“,” at letter 2, which is not between a function's numbers*"},
      {"1,000", "*“1,000” at letter 1, which could be read two ways.*"},
      {"1.2.3", "*“1.2.3” at letter 1, which is not a number.*"},
      {"1000000000001", "*is past the limit.*"},
      {"1 + clmap(1)", "*“clmap(” at letter 5, which is not a function. Did you mean “clamp”?"},
      {"clamp(1, 2)", "*is given 2 numbers. Write it as clamp(value, min, max)."},
      {"abs(1, 2)", "*is given 2 numbers.*"},
      {"min(1)", "*is given 1 number. *"},
      {"random()", "*is given 0 numbers. Write it as random(min, max)."},
      {"1 < 2 < 3", "*“<” at letter 7, which follows another test.*"},
      {"1 $ 2", "*“$” at letter 3, which means nothing in a formula.*"},
      {"1 + \"top", "*at letter 5, which has no closing quote.*"},
      {"''", "*has no name between its quotes.*"},
  };
  FOR_EACH_ROW (i, rows)
    expect_fault(graph_with(rows[i][0], ""), rows[i][1]);
}

static void test_a_text_variable_is_refused(void) {
  JwGraph *graph = graph_with("speed + 1", "");
  jw_variables_find(graph->variables, "speed")->type = JW_VALUE_TEXT;
  expect_fault(graph, "Formula (node 3) uses the variable “speed”, which does not hold a number.*");
}

static void test_the_limits(void) {
  g_autofree char *opening = g_strnfill(499, '('), *closing = g_strnfill(499, ')');
  g_autofree char *deep = g_strconcat(opening, "12", closing, NULL);
  g_autofree char *longer = g_strconcat("-", deep, NULL);
  expect_result(graph_with(deep, ""), "12");
  expect_fault(graph_with(longer, ""), "*longer than the limit of 1000 letters.*");
  expect_result(graph_with("a+b+c+d+e+f+g+h+i+j+k+l+m+n+x+x", ""), "60");
  expect_fault(graph_with("a+b+c+d+e+f+g+h+i+j+k+l+m+n+x+y", ""),
               "*“y” at letter 31, which is past the limit of 15 names.*");
}

static void test_it_warns_once_and_as_itself(void) {
  g_autoptr(Stage) stage = play(graph_with("1 / 0 + 2 / 0 + 3", ""));
  expect_value(stage, "out", "3");
  expect_warning(stage, "*Formula (node 3) in “Player” divided by zero*");
}

static void test_random_numbers_are_drawn_as_by_the_nodes(void) {
  g_autoptr(Stage) nodes = stage_play(
      ".", 0, 0,
      "out=0; 1 initialise; 2 set-variable variable=out; 3 math op=subtract; 4 random max=999999;"
      "5 random max=999; 1.next>2.run; 3.result>2.value; 4.result>3.a; 5.result>3.b");
  expect_result(graph_with("random(1, 999999) - random(1, 999)", ""), stage_read(nodes, 0, "out"));
  expect_result(graph_with("r - r", "4 random max=999999; 4.result>3.r"), "0");
}

static void expect_ports(const char *formula, const char *ports) {
  g_autoptr(JwGraph) graph = graph_with(formula, "");
  g_autoptr(GString) found = g_string_new(NULL);
  for (const JwField *field = jw_graph_node(graph, 3)->type->fields + 1; field->name; field++)
    g_string_append_printf(found, "%s=%s;", field->label, field->name);
  g_assert_cmpstr(found->str, ==, ports);
}

static void test_ports_have_names_that_a_file_can_hold(void) {
  expect_ports("b + a * b", "b=b;a=a;");
  expect_ports("Top Speed + Patrol.gap + 速さ",
               "Top Speed=top-speed;Patrol.gap=patrol-gap;速さ=速さ;");
  expect_ports("id + at + Type + formula",
               "id=port-id;at=port-at;Type=port-type;formula=port-formula;");
  expect_ports("a + A + 'a-2'", "a=a;A=a-2;a-2=a-2-2;");
  expect_ports("'2nd' + '<&>' + xmlns + µ", "2nd=port-2nd;<&>=port;xmlns=port-xmlns;µ=port-2;");
  expect_ports("a + * b", "a=a;b=b;");
}

static void test_a_port_keeps_its_wire_until_its_name_is_gone(void) {
  JwGraph *graph = graph_with("a + b + c", "4 number value=9; 4.value>3.a; 4.value>3.b");
  jw_node_set(jw_graph_node(graph, 3), "c", "5");
  jw_graph_set_field(graph, NULL, 3, "formula", "c * b *");
  g_assert_cmpuint(graph->wires->len, ==, 4);
  jw_graph_set_field(graph, NULL, 3, "formula", "c * b * 2");
  g_assert_cmpuint(graph->wires->len, ==, 3);
  expect_result(graph, "90");
}

static void expect_renamed(const char *formula, const char *name, const char *after) {
  JwGraph *graph = graph_with(formula, "score=3; highscore=50");
  jw_graph_rename_variable(graph, "score", name);
  g_assert_cmpstr(jw_node_get(jw_graph_node(graph, 3), "formula"), ==, after);
  expect_result(graph, "56");
}

static void test_renaming_a_variable_changes_its_name_and_no_other(void) {
  expect_renamed("score+highscore +  score", "points", "points+highscore +  points");
  expect_renamed("score*2+highscore", "my points", "my points*2+highscore");
  expect_renamed("'score'*2+highscore", "pts", "\"pts\"*2+highscore");
  expect_renamed("score*2+highscore", "and", "\"and\"*2+highscore");
  expect_renamed("score*2+highscore", "yes", "\"yes\"*2+highscore");
  expect_renamed("score*2+highscore", "6\" a-b", "\"6\"\" a-b\"*2+highscore");
  expect_renamed("max(score*2,0)+highscore", "max", "max(max*2,0)+highscore");
}

static void test_renaming_takes_wires_along_and_merges_no_ports(void) {
  JwGraph *graph = graph_with("score - gap", "score=3; 4 number value=9; 4.value>3.score");
  jw_node_set(jw_graph_node(graph, 3), "gap", "2");
  jw_graph_rename_variable(graph, "score", "gap");
  g_assert_cmpstr(jw_node_get(jw_graph_node(graph, 3), "formula"), ==, "gap - gap2");
  expect_result(graph, "7");
}

typedef struct {
  char *text;
  JwNumber value;
  int binding; /* Of its outermost sign, by the manual's table. */
} Sum;

enum { OR, XOR, AND, NOT, TEST, SUM, PRODUCT, NEGATION, WHOLE };

static JwNumber model_sign(char sign, JwNumber a, JwNumber b) {
  const JwNumber results[128] = {['+'] = model_limit((Wide)a + b), ['-'] = model_limit((Wide)a - b),
                                 ['*'] = model_multiply(a, b),     ['/'] = model_divide(a, b),
                                 ['%'] = b ? (a % b + b) % b : 0,  ['='] = (a == b) * JW_ONE,
                                 ['<'] = (a < b) * JW_ONE,         ['>'] = (a > b) * JW_ONE,
                                 ['a'] = (a && b) * JW_ONE,        ['o'] = (a || b) * JW_ONE,
                                 ['x'] = (!a != !b) * JW_ONE};
  return results[(int)sign];
}

/* Takes the sum's text, and gives it with brackets only if it would fall apart without. */
static char *held(Sum sum, int binding) {
  g_autofree char *text = sum.text;
  return g_strdup_printf(sum.binding < binding ? "(%s)" : "%s", text);
}

static Sum random_sum(GRand *random, const JwNumber *variables, int depth) {
  static const struct {
    const char *sign;
    int binding;
  } signs[] = {{"+", SUM},     {"-", SUM},  {"*", PRODUCT}, {"/", PRODUCT},
               {"%", PRODUCT}, {"=", TEST}, {"<", TEST},    {">", TEST},
               {"and", AND},   {"or", OR},  {"xor", XOR}};
  int kind = random_in(random, 0, depth ? 15 : 1), which = random_in(random, 0, 2);
  if (kind == 0)
    return (Sum){g_strdup_printf("v%d", which), variables[which], WHOLE};
  if (kind == 1) {
    JwNumber value = which ? random_in(random, 0, 40) * JW_ONE / 4 : llabs(random_number(random));
    return (Sum){g_strdup(jw_number_format(value).text), value, WHOLE};
  }
  Sum a = random_sum(random, variables, depth - 1);
  if (kind <= 3) {
    int binding = kind == 2 ? NEGATION : NOT;
    g_autofree char *text = held(a, binding);
    return (Sum){g_strconcat(kind == 2 ? "-" : "not ", text, NULL),
                 kind == 2 ? -a.value : !a.value * JW_ONE, binding};
  }
  Sum b = random_sum(random, variables, depth - 1);
  if (kind == 4) {
    g_autofree char *first = a.text, *second = b.text;
    return (Sum){g_strdup_printf("%s(%s, %s)", which ? "min" : "max", first, second),
                 which ? MIN(a.value, b.value) : MAX(a.value, b.value), WHOLE};
  }
  which = random_in(random, 0, kind < 13 ? 4 : (int)G_N_ELEMENTS(signs) - 1);
  int binding = signs[which].binding;
  g_autofree char *left = held(a, binding + (binding == TEST)), *right = held(b, binding + 1);
  return (Sum){g_strjoin(" ", left, signs[which].sign, right, NULL),
               model_sign(*signs[which].sign, a.value, b.value), binding};
}

static void test_random_sums_equal_the_models(void) {
  g_autoptr(GRand) random = seeded_random();
  int telling = 0;
  for (int round = 0; round < 1000; round++) {
    const JwNumber variables[] = {random_number(random), random_in(random, -99, 99) * JW_ONE / 8,
                                  random_in(random, -9, 9) * JW_ONE};
    Sum sum = random_sum(random, variables, 4);
    JwGraph *graph = graph_with(sum.text, "v0=0; v1=0; v2=0");
    FOR_EACH_ROW (i, variables)
      g_array_index(graph->variables, JwVariable, 2 + i).value = variables[i];
    g_autoptr(Stage) stage = play(graph);
    if (number(stage_read(stage, 0, "out")) != sum.value)
      g_test_message("%s", sum.text);
    expect_value(stage, "out", jw_number_format(sum.value).text);
    telling += sum.value != 0 && sum.value != JW_ONE;
    g_free(sum.text);
  }
  g_assert_cmpint(telling, >, 400);
}

static void test_any_text_either_plays_or_has_one_fault(void) {
  static const char *const pieces[] = {"1", "0,5", "x",    "é",     " ", "+",    "-", "^",
                                       "<", "=",   " not", " mod ", "(", "min(", ")", ")",
                                       ",", ";",   "\"",   "”",     ".", "abs("};
  g_autoptr(GRand) random = seeded_random();
  int played = 0;
  for (int round = 0; round < 3000; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int count = random_in(random, 1, 6); count; count--)
      g_string_append(text, pieces[random_in(random, 0, G_N_ELEMENTS(pieces) - 1)]);
    g_autoptr(JwFormula) formula = jw_formula_read(text->str);
    if (formula->fault) {
      g_assert_cmpint(formula->fault_start, <=, formula->fault_end);
      g_assert_cmpint(formula->fault_end, <=, g_utf8_strlen(text->str, -1));
    } else {
      stage_free(play(graph_with(text->str, "")));
      played++;
    }
  }
  g_assert_cmpint(played, >, 100);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("formula", signs_bind_as_at_school);
  ADD_TEST("formula", every_function);
  ADD_TEST("formula", it_is_read_as_people_type_it);
  ADD_TEST("formula", a_name_is_its_wire_or_number_or_variable_or_position);
  ADD_TEST("formula", a_name_that_means_nothing_is_0_and_is_pointed_out);
  ADD_TEST("formula", a_fault_is_quoted_with_its_place);
  ADD_TEST("formula", a_text_variable_is_refused);
  ADD_TEST("formula", the_limits);
  ADD_TEST("formula", it_warns_once_and_as_itself);
  ADD_TEST("formula", random_numbers_are_drawn_as_by_the_nodes);
  ADD_TEST("formula", ports_have_names_that_a_file_can_hold);
  ADD_TEST("formula", a_port_keeps_its_wire_until_its_name_is_gone);
  ADD_TEST("formula", renaming_a_variable_changes_its_name_and_no_other);
  ADD_TEST("formula", renaming_takes_wires_along_and_merges_no_ports);
  ADD_TEST("formula", random_sums_equal_the_models);
  ADD_TEST("formula", any_text_either_plays_or_has_one_fault);
  return g_test_run();
}
