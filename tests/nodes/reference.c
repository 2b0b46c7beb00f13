/* Writes docs/nodes.md from the catalogue when its argument is "print", and otherwise tests that
 * the page is current. */
#include "nodes/catalogue/catalogue.h"
#include "tests/support/expect.h"

#define HOW_TO_UPDATE "build/plain/tests/nodes_reference print >docs/nodes.md"

static const char INTRODUCTION[] =
    "<!-- Made from nodes/catalogue/. To update it, run " HOW_TO_UPDATE " -->\n"
    "\n"
    "# Nodes\n"
    "\n"
    "Each name in `code` is what the [file](file-format.md#logic) uses. An input takes a wire or\n"
    "a typed number; a setting is only typed or chosen. [Rules](rules.md) says when nodes run.\n";

static void append_default(GString *page, const JwField *field) {
  if (field->kind == JW_FIELD_CHOICE)
    g_string_append_printf(page, "`%s`", field->choices->name);
  else if (field->when_unset)
    g_string_append(page, field->when_unset);
  else if (field->kind == JW_FIELD_INPUT || field->kind == JW_FIELD_NUMBER ||
           field->kind == JW_FIELD_COUNT)
    g_string_append(page, jw_number_format(field->fallback).text);
}

static void append_field(GString *page, const JwField *field) {
  const char *kind = field->kind == JW_FIELD_FLOW    ? "flow in"
                     : field->kind == JW_FIELD_INPUT ? "input"
                                                     : "setting";
  g_string_append_printf(page, "| %s | `%s` | %s | ", field->label, field->name, kind);
  append_default(page, field);
  g_string_append_printf(page, " | %s", field->help);
  for (const JwChoice *choice = field->choices; choice && choice->name; choice++) {
    g_string_append_printf(page, "%s`%s`", choice == field->choices ? " One of " : ", ",
                           choice->name);
    if (!g_str_equal(choice->name, choice->label))
      g_string_append_printf(page, " (%s)", choice->label);
  }
  g_string_append(page, field->choices ? ". |\n" : " |\n");
}

static void append_node(GString *page, const JwNodeType *type) {
  g_string_append_printf(page, "\n### %s\n\n`%s`: %s\n\n", type->label, type->name, type->help);
  g_string_append(page, "| part | name | kind | default | meaning |\n|---|---|---|---|---|\n");
  for (int i = 0; i < jw_type_field_count(type); i++)
    append_field(page, &type->fields[i]);
  for (int i = 0; i < jw_type_output_count(type); i++) {
    const JwOutput *output = &type->outputs[i];
    g_string_append_printf(page, "| %s | `%s` | %s |  | %s |\n", output->label, output->name,
                           output->is_flow ? "flow out" : "output", output->help);
  }
}

static char *reference_page(void) {
  GString *page = g_string_new(INTRODUCTION);
  for (size_t i = 0; jw_catalogue_node(i); i++) {
    const JwNodeType *type = jw_catalogue_node(i);
    if (i == 0 || type->category != jw_catalogue_node(i - 1)->category)
      g_string_append_printf(page, "\n## %s\n", jw_catalogue_category(type->category)->label);
    append_node(page, type);
  }
  return g_string_free(page, FALSE);
}

static void test_the_page_is_current(void) {
  g_autofree char *page = reference_page(), *kept = NULL;
  g_file_get_contents(g_test_get_filename(G_TEST_DIST, "../docs/nodes.md", NULL), &kept, NULL,
                      NULL);
  if (g_strcmp0(page, kept) != 0)
    g_test_fail_printf("The node reference is out of date. Run: " HOW_TO_UPDATE);
}

int main(int argc, char **argv) {
  if (g_strcmp0(argv[1], "print") == 0) {
    g_autofree char *page = reference_page();
    return fputs(page, stdout) == EOF;
  }
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("reference", the_page_is_current);
  return g_test_run();
}
