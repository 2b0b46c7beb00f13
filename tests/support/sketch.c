#include "tests/support/sketch.h"

#include "nodes/compiler/check.h"
#include "nodes/compiler/words.h"
#include "tests/support/expect.h"

static int id_from(const char *text) {
  return (int)g_ascii_strtoll(text, NULL, 10);
}

void sketch_wire(JwGraph *graph, int from, const char *output, int to, const char *field) {
  JwWire wire = {{from, jw_words_intern(output)}, {to, jw_words_intern(field)}};
  g_array_append_val(graph->wires, wire);
}

static void add_wire(JwGraph *graph, const char *statement, int line) {
  g_auto(GStrv) parts = g_strsplit_set(statement, ".>", -1);
  g_assert_cmpuint(g_strv_length(parts), ==, 4);
  sketch_wire(graph, id_from(parts[0]), parts[1], id_from(parts[2]), parts[3]);
  g_array_index(graph->wires, JwWire, graph->wires->len - 1).line = line;
}

static void add_node(JwGraph *graph, const char *statement, int line) {
  g_auto(GStrv) words = g_strsplit(statement, " ", -1);
  JwNode *node = jw_graph_add_node(graph, id_from(words[0]), words[1]);
  node->line = line;
  for (char **word = words + 2; *word; word++) {
    g_auto(GStrv) pair = g_strsplit(*word, "=", 2);
    jw_node_set(node, pair[0], g_strdelimit(pair[1], "~", ' '));
  }
}

static void add_variable(JwGraph *graph, const char *statement, int line) {
  g_auto(GStrv) pair = g_strsplit(statement, "=", 2);
  g_auto(GStrv) name = g_strsplit(pair[0], ":", 2);
  JwVariable *variable = jw_variables_add(graph->variables, name[0], 0);
  variable->line = line;
  static const char *const types[] = {"number", "yes", "text", "object", "location"};
  FOR_EACH_ROW (i, types)
    if (name[1] && g_str_has_prefix(name[1], types[i]))
      variable->type = (JwValueType)i | (g_str_equal(name[1], types[i]) ? 0 : JW_LIST_OF);
  if (variable->type <= JW_VALUE_TRUTH)
    variable->value = number(pair[1]);
  else if (*pair[1])
    variable->text = g_strdelimit(g_strdup(pair[1]), "~", ' ');
}

JwGraph *sketch(const char *text) {
  JwGraph *graph = jw_graph_new();
  g_auto(GStrv) statements = g_strsplit(text, ";", -1);
  for (int i = 0; statements[i]; i++) {
    const char *statement = g_strstrip(statements[i]);
    if (strchr(statement, '>'))
      add_wire(graph, statement, i + 1);
    else if (g_ascii_isdigit(*statement))
      add_node(graph, statement, i + 1);
    else if (*statement)
      add_variable(graph, statement, i + 1);
  }
  return graph;
}

GArray *sketch_problems(const JwGraph *graph) {
  GArray *problems = jw_problems_new();
  bool sound = jw_graph_check(graph, &(JwScope){0}, 0, problems);
  g_assert_cmpint(sound, ==, jw_problems_count(problems, JW_ERROR) == 0);
  return problems;
}

const JwProblem *only_problem(const GArray *problems, JwSeverity severity, const char *pattern) {
  if (problems->len != 1)
    JW_EACH (const JwProblem, problem, problems)
      g_test_message("Found: %s", problem->message);
  g_assert_cmpuint(problems->len, ==, 1);
  const JwProblem *problem = &g_array_index(problems, JwProblem, 0);
  expect_match(problem->message, pattern);
  g_assert_cmpint(problem->severity, ==, severity);
  return problem;
}

GHashTable *ids_of(const char *digits) {
  GHashTable *ids = g_hash_table_new(NULL, NULL);
  for (; *digits; digits++)
    g_hash_table_add(ids, GINT_TO_POINTER(*digits - '0'));
  return ids;
}
