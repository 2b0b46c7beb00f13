/* Makes docs/settings.md, and the end of data/jumpwire.rng, from the forms. With the argument
 * "write" it updates both, and otherwise it tests that they are current. */
#include "editor/project/form.h"
#include "editor/project/value-text.h"
#include "tests/support/expect.h"

#define HOW_TO_UPDATE "build/sanitised/tests/editor_reference write"
#define SCHEMA_MARK \
  "  <!-- The rest is made from runtime/core/parts.h. To update it, run " HOW_TO_UPDATE " -->\n"

static const char INTRODUCTION[] =
    "<!-- Made from runtime/core/parts.h. To update it, run " HOW_TO_UPDATE " -->\n"
    "\n"
    "# Settings\n"
    "\n"
    "The inspector shows these settings, and each name in `code` is what the\n"
    "[file](file-format.md) uses. All are optional, and a file holds only those that differ from\n"
    "their defaults. The file format lists the other attributes of each element.\n";

static JwNumberText bound(const JwShape *shape, gint64 word) {
  return jw_number_format(shape->kind == JW_SETTING_WHOLE ? word * JW_ONE : word);
}

static void append_values(GString *page, const JwSetting *setting) {
  static const char *const kinds[] = {
      [JW_SETTING_NUMBER] = "number",   [JW_SETTING_WHOLE] = "whole number",
      [JW_SETTING_TRUTH] = "yes/no",    [JW_SETTING_CHOICE] = "",
      [JW_SETTING_COLOUR] = "colour",   [JW_SETTING_TEXT] = "text",
      [JW_SETTING_NAME] = "name",       [JW_SETTING_NAMES] = "names",
      [JW_SETTING_NUMBERS] = "numbers",
  };
  const JwShape *shape = &setting->shape;
  if (shape->names)
    g_string_append_printf(page, "%s ", jw_keyword_of(JW_NAME_KINDS, shape->names)->label);
  g_string_append(page, kinds[shape->kind]);
  if (shape->kind <= JW_SETTING_WHOLE || shape->kind == JW_SETTING_NUMBERS)
    g_string_append_printf(page, ", %s to %s", bound(shape, shape->least).text,
                           bound(shape, shape->most).text);
  if (setting->unit)
    g_string_append_printf(page, " %s", setting->unit);
  for (const JwChoice *choice = setting->choices; choice && choice->name; choice++) {
    g_string_append_printf(page, "%s`%s`", choice == setting->choices ? "" : ", ", choice->name);
    if (!g_str_has_prefix(choice->label, choice->name))
      g_string_append_printf(page, " (%s)", choice->label);
  }
}

static void append_condition(GString *page, const char *only_for) {
  g_auto(GStrv) words = g_strsplit_set(only_for, "= ", -1);
  if (g_str_equal(words[0], "holds")) {
    g_string_append(page, g_str_equal(words[1], "track") ? " Only for a tune."
                                                         : " Only for a synthesised effect.");
    return;
  }
  g_string_append_printf(page, " Only when `%s` is", words[0]);
  for (int i = 1; words[i]; i++)
    g_string_append_printf(page, "%s `%s`", i == 1 ? "" : words[i + 1] ? "," : " or", words[i]);
  g_string_append_c(page, '.');
}

static void append_form(GString *page, const JwForm *form) {
  g_string_append_printf(page, "\n## %s\n\n`<%s>`: %s", form->label, form->element, form->help);
  for (const JwForm *const *child = form->children; *child; child++)
    g_string_append_printf(page, "%s`<%s>`%s", child == form->children ? " It holds " : " and ",
                           (*child)->element, child[1] ? "" : ".");
  g_string_append(page, "\n");
  if (form->setting_count)
    g_string_append(page, "\n| setting | name | values | default | meaning |\n"
                          "|---|---|---|---|---|\n");
  JW_EACH_SETTING (setting, form) {
    g_string_append_printf(page, "| %s | `%s` | ", setting->label, setting->attribute);
    append_values(page, setting);
    g_autofree char *fallback = jw_setting_default(setting);
    g_autoptr(GString) help = g_string_new(setting->help);
    g_string_replace(help, "|", "\\|", 0);
    g_string_append_printf(page, " | %s | %s", fallback, help->str);
    if (setting->only_for)
      append_condition(page, setting->only_for);
    g_string_append(page, " |\n");
  }
}

static char *settings_page(const char *kept) {
  GString *page = g_string_new(INTRODUCTION);
  for (int kind = 0; kind < JW_PART_KIND_COUNT; kind++)
    if (jw_form(kind)->setting_count || *jw_form(kind)->children)
      append_form(page, jw_form(kind));
  return g_string_free(page, FALSE);
}

static void append_pattern(GString *schema, const JwSetting *setting) {
  static const char *const patterns[] = {
      [JW_SETTING_TRUTH] = "truth", [JW_SETTING_COLOUR] = "colour-and-opacity",
      [JW_SETTING_TEXT] = "text",   [JW_SETTING_NAME] = "text",
      [JW_SETTING_NAMES] = "text",
  };
  const JwShape *shape = &setting->shape;
  bool is_list = shape->kind == JW_SETTING_NUMBERS;
  if (shape->kind == JW_SETTING_CHOICE) {
    g_string_append(schema, "<choice>");
    for (const JwChoice *choice = setting->choices; choice->name; choice++)
      g_string_append_printf(schema, "<value>%s</value>", choice->name);
    g_string_append(schema, "</choice>");
  } else if (shape->kind <= JW_SETTING_WHOLE || is_list) {
    g_string_append_printf(schema,
                           "%s<data type=\"%s\"><param name=\"minInclusive\">%s</param>"
                           "<param name=\"maxInclusive\">%s</param></data>%s",
                           is_list ? "<list><zeroOrMore>" : "",
                           shape->kind == JW_SETTING_WHOLE ? "long" : "decimal",
                           bound(shape, shape->least).text, bound(shape, shape->most).text,
                           is_list ? "</zeroOrMore></list>" : "");
  } else {
    g_string_append_printf(schema, "<ref name=\"%s\"/>", patterns[shape->kind]);
  }
}

static void append_definition(GString *schema, const JwForm *form) {
  g_string_append_printf(schema, "\n  <define name=\"%s-settings\">\n", form->element);
  JW_EACH_SETTING (setting, form) {
    g_string_append_printf(schema, "    <optional><attribute name=\"%s\">", setting->attribute);
    append_pattern(schema, setting);
    g_string_append(schema, "</attribute></optional>\n");
  }
  for (const JwForm *const *child = form->children; *child; child++)
    g_string_append_printf(
        schema,
        "    <zeroOrMore><element name=\"%s\">%s<ref "
        "name=\"%s-settings\"/></element></zeroOrMore>\n",
        (*child)->element,
        (*child)->names ? "<attribute name=\"name\"><ref name=\"name\"/></attribute>" : "",
        (*child)->element);
  if (!form->setting_count && !*form->children)
    g_string_append(schema, "    <empty/>\n");
  g_string_append(schema, "  </define>\n");
}

static void append_keywords(GString *schema, const char *name, const JwKeyword *keywords) {
  g_string_append_printf(schema, "\n  <define name=\"%s\">\n    <choice>\n", name);
  for (; keywords->name; keywords++)
    g_string_append_printf(schema, "      <value>%s</value>\n", keywords->name);
  g_string_append(schema, "    </choice>\n  </define>\n");
}

static char *schema_text(const char *kept) {
  const char *mark = strstr(kept, SCHEMA_MARK);
  g_assert_nonnull(mark);
  GString *schema = g_string_append(g_string_new_len(kept, mark - kept), SCHEMA_MARK);
  for (int kind = 0; kind < JW_PART_KIND_COUNT; kind++)
    append_definition(schema, jw_form(kind));
  append_keywords(schema, "variable-type", JW_VARIABLE_TYPES);
  append_keywords(schema, "kind-of-name", JW_NAME_KINDS);
  return g_string_free(g_string_append(schema, "</grammar>\n"), FALSE);
}

static const struct {
  const char *path;
  char *(*make)(const char *kept);
} FILES[] = {{"docs/settings.md", settings_page}, {"data/jumpwire.rng", schema_text}};

static char *contents(const char *path) {
  char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static void test_the_page_and_the_schema_are_current(void) {
  FOR_EACH_ROW (i, FILES) {
    g_autofree char *kept = contents(g_test_get_filename(G_TEST_DIST, "..", FILES[i].path, NULL));
    g_autofree char *made = FILES[i].make(kept);
    if (!g_str_equal(kept, made))
      g_test_fail_printf("%s is out of date. Run: " HOW_TO_UPDATE, FILES[i].path);
  }
}

static void test_labels_are_in_sentence_case(void) {
  for (int kind = 0; kind < JW_PART_KIND_COUNT; kind++)
    JW_EACH_SETTING (setting, jw_form(kind))
      if (g_regex_match_simple("^[a-z]| [A-Z][a-z]", setting->label, 0, 0))
        g_test_fail_printf("“%s” is not in sentence case.", setting->label);
}

int main(int argc, char **argv) {
  if (g_strcmp0(argv[1], "write") == 0) {
    bool written = true;
    FOR_EACH_ROW (i, FILES) {
      g_autofree char *kept = contents(FILES[i].path), *made = FILES[i].make(kept);
      written &= g_file_set_contents(FILES[i].path, made, -1, NULL);
    }
    return !written;
  }
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("reference", the_page_and_the_schema_are_current);
  ADD_TEST("reference", labels_are_in_sentence_case);
  return g_test_run();
}
