/* What every node's definition must have, since the editor and the manual derive from it. */
#include "nodes/catalogue/catalogue.h"
#include "tests/support/stage.h"

#define FOR_EACH_TYPE(type)                                                      \
  for (size_t type##_index = 0; jw_catalogue_node(type##_index); type##_index++) \
    for (const JwNodeType *type = jw_catalogue_node(type##_index); type; type = NULL)

static void expect_described(const char *name, const char *label, const char *help) {
  g_test_message("Checking %s", name);
  g_assert_true(g_regex_match_simple("^[a-z]+(-[a-z]+)*$", name, 0, 0));
  expect_match(label, "?*");
  expect_match(help, "?*.");
  g_assert_null(strchr(help, '\n'));
  g_assert_cmpint(g_utf8_strlen(help, -1), <=, 100);
}

static void test_every_node_field_and_output_has_one_line_of_help(void) {
  FOR_EACH_TYPE (type) {
    expect_described(type->name, type->label, type->help);
    expect_match(type->search_words, "?*");
    for (const JwField *field = type->fields; field && field->name; field++)
      expect_described(field->name, field->label, field->help);
    for (const JwOutput *output = type->outputs; output && output->name; output++)
      expect_described(output->name, output->label, output->help);
  }
}

static void test_every_name_finds_its_own_entry(void) {
  FOR_EACH_TYPE (type) {
    g_assert_true(jw_catalogue_find(type->name) == type);
    g_assert_true(!type->call.name || jw_catalogue_find_call(type->call.name) == &type->call);
    for (int i = 0; i < jw_type_field_count(type); i++)
      g_assert_cmpint(jw_type_find_field(type, type->fields[i].name), ==, i);
    for (int i = 0; i < jw_type_output_count(type); i++)
      g_assert_cmpint(jw_type_find_output(type, type->outputs[i].name), ==, i);
  }
  g_assert_null(jw_catalogue_find("teleport"));
  g_assert_null(jw_catalogue_find_call("teleport"));
  g_assert_cmpint(jw_type_find_field(NULL, "run"), ==, -1);
  g_assert_cmpint(jw_type_find_output(NULL, "next"), ==, -1);
}

static void test_ports_fit_the_role_and_the_compilers_room(void) {
  FOR_EACH_TYPE (type) {
    bool is_expanded = type->category == JW_CATEGORY_REUSE || g_str_equal(type->name, "formula") ||
                       type->shape == JW_NODE_POINT;
    int fields = jw_type_field_count(type), outputs = jw_type_output_count(type);
    g_assert_cmpint(MAX(fields, outputs), <=, JW_MAX_ARGUMENTS);
    g_assert_cmpuint(type->call.argument_count, <=, JW_MAX_ARGUMENTS);
    g_assert_cmpint(fields && type->fields[0].kind == JW_FIELD_FLOW, ==,
                    type->role == JW_ROLE_ACTION);
    if (outputs)
      g_assert_cmpint(type->outputs[0].is_flow, ==, type->role != JW_ROLE_VALUE);
    if (type->role == JW_ROLE_TRIGGER)
      g_assert_cmpint(outputs - 1, <=, JW_TRIGGER_REGISTERS);
    if (type->role == JW_ROLE_ACTION || type->role == JW_ROLE_VALUE)
      g_assert_true(type->compile || type->call.run || is_expanded);
    for (int i = 0; i < fields; i++) {
      g_assert_cmpint(type->fields[i].kind == JW_FIELD_CHOICE, ==, type->fields[i].choices != NULL);
      /* These are the node element's own attributes in a file. */
      g_assert_false(
          g_strv_contains((const char *[]){"id", "type", "at", NULL}, type->fields[i].name));
    }
  }
}

static void test_the_palette_goes_category_by_category(void) {
  int category = 0;
  FOR_EACH_TYPE (type) {
    g_assert_cmpint((int)type->category, >=, category);
    g_assert_cmpint((int)type->category, <, JW_CATEGORY_COUNT);
    category = (int)type->category;
    expect_match(jw_catalogue_category(type->category)->label, "?*");
  }
  g_assert_cmpint(category, ==, JW_CATEGORY_COUNT - 1);
}

static void test_the_core_nodes_have_the_names_that_files_use(void) {
  static const char *const rows[][3] = {
      {"initialise", "order", "next"},
      {"always", "order skip", "next"},
      {"collided", "order", "next sides up down left right"},
      {"if", "test run a b", "true false"},
      {"set-variable", "variable run value", "next"},
      {"change-variable", "variable run by", "next"},
      {"move-object", "run x y", "next"},
      {"number", "value", "value"},
      {"get-variable", "variable", "value"},
      {"object-position", "", "x y"},
      {"controller-input", "mode left right up down jump", "left right up down jump"},
      {"math", "op a b", "result"},
      {"compare", "test a b", "result"},
      {"and", "mode a b", "result"},
      {"or", "mode a b", "result"},
      {"not", "mode a", "result"},
      {"clamp", "value min max", "result"},
  };
  FOR_EACH_ROW (i, rows) {
    const JwNodeType *type = jw_catalogue_find(rows[i][0]);
    g_auto(GStrv) fields = g_strsplit(rows[i][1], " ", -1);
    g_auto(GStrv) outputs = g_strsplit(rows[i][2], " ", -1);
    for (char **name = fields; *name; name++)
      g_assert_cmpint(jw_type_find_field(type, *name), >=, 0);
    for (char **name = outputs; *name; name++)
      g_assert_cmpint(jw_type_find_output(type, *name), >=, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("catalogue", every_node_field_and_output_has_one_line_of_help);
  ADD_TEST("catalogue", every_name_finds_its_own_entry);
  ADD_TEST("catalogue", ports_fit_the_role_and_the_compilers_room);
  ADD_TEST("catalogue", the_palette_goes_category_by_category);
  ADD_TEST("catalogue", the_core_nodes_have_the_names_that_files_use);
  return g_test_run();
}
