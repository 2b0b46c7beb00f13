/* Writes docs/nodes.md from the catalogue when its argument is "print", and otherwise tests that
 * the page is current. */
#include "nodes/catalogue/catalogue.h"
#include "tests/support/expect.h"

#define HOW_TO_UPDATE "build/sanitised/tests/nodes_reference print >docs/nodes.md"

static const char INTRODUCTION[] =
    "<!-- Made from nodes/catalogue/. To update it, run " HOW_TO_UPDATE " -->\n"
    "\n"
    "# Nodes\n"
    "\n"
    "Each name in `code` is what the [file](file-format.md#logic) uses. An input takes a wire or\n"
    "a typed [value](values.md); a setting is only typed or chosen. A node's ports that hold\n"
    "*any* all hold the same type. [Rules](rules.md) says when nodes run. A *folded* port\n"
    "is behind the arrow at the foot of its node until it is wired or set.\n";

static const char *const NAMED[JW_NAMES_COUNT] = {[JW_NAMES_TYPE] = "object type",
                                                  [JW_NAMES_ROOM] = "room",
                                                  [JW_NAMES_SCREEN] = "screen",
                                                  [JW_NAMES_OWNER] = "owner",
                                                  [JW_NAMES_SPRITE] = "sprite",
                                                  [JW_NAMES_ANIMATION] = "animation",
                                                  [JW_NAMES_SOUND] = "sound",
                                                  [JW_NAMES_TILE] = "tile",
                                                  [JW_NAMES_BRUSH] = "brush",
                                                  [JW_NAMES_LAYER] = "layer",
                                                  [JW_NAMES_MARKER] = "marker",
                                                  [JW_NAMES_PATH] = "path",
                                                  [JW_NAMES_OBJECT] = "object",
                                                  [JW_NAMES_INSTRUMENT] = "screen item",
                                                  [JW_NAMES_ACTION] = "action",
                                                  [JW_NAMES_KEY] = "key",
                                                  [JW_NAMES_PAD_BUTTON] = "gamepad button",
                                                  [JW_NAMES_SUBGRAPH] = "subgraph",
                                                  [JW_NAMES_MESSAGE] = "message",
                                                  [JW_NAMES_TAG] = "tag",
                                                  [JW_NAMES_EVENT] = "event"};

static void append_type(GString *page, JwValueType type) {
  static const char *const words[] = {"number",   "yes/no", "text", "object",
                                      "location", "any",    "any"};
  g_string_append_printf(page, "%s%s", words[jw_item_type(type)], type & JW_LIST_OF ? " list" : "");
}

static void append_what_it_holds(GString *page, const JwField *field) {
  if (NAMED[field->names])
    g_string_append_printf(page, "%s name", NAMED[field->names]);
  else if (field->is_colour)
    g_string_append(page, "colour");
  else if (field->kind != JW_FIELD_FLOW && field->kind != JW_FIELD_CHOICE &&
           field->kind != JW_FIELD_TEXT)
    append_type(page, field->type);
  g_string_append(page, field->kind == JW_FIELD_VARIABLE ? " variable | " : " | ");
}

/* A bar would end the cell. */
static void append_words(GString *page, const char *words) {
  for (; *words; words++)
    g_string_append_c(*words == '|' ? g_string_append_c(page, '\\') : page, *words);
}

static void append_default(GString *page, const JwField *field) {
  if (field->kind == JW_FIELD_CHOICE)
    g_string_append_printf(page, "`%s`", field->choices->name);
  else if (field->when_unset)
    g_string_append(page, field->when_unset);
  else if (field->is_required)
    g_string_append(page, "required");
  else if (field->text)
    append_words(page, field->text);
  else if (field->is_colour)
    g_string_append_printf(page, "#%06x", (unsigned)jw_number_whole(field->fallback));
  else if (field->type == JW_VALUE_TRUTH)
    g_string_append(page, field->fallback ? "yes" : "no");
  else if ((field->type == JW_VALUE_NUMBER || field->type == JW_VALUE_SHARED) &&
           field->kind >= JW_FIELD_INPUT && field->kind <= JW_FIELD_COUNT)
    g_string_append(page, jw_number_format(field->fallback).text);
}

static void append_field(GString *page, const JwField *field) {
  const char *kind = field->kind == JW_FIELD_FLOW    ? "flow in"
                     : field->kind == JW_FIELD_INPUT ? "input"
                                                     : "setting";
  g_string_append_printf(page, "| %s | `%s` | %s | ", field->label, field->name, kind);
  append_what_it_holds(page, field);
  append_default(page, field);
  append_words(g_string_append(page, field->is_rare ? " | *Folded.* " : " | "), field->help);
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
  g_string_append(
      page, "| part | name | kind | holds | default | meaning |\n|---|---|---|---|---|---|\n");
  for (int i = 0; i < jw_type_field_count(type); i++)
    append_field(page, &type->fields[i]);
  for (int i = 0; i < jw_type_output_count(type); i++) {
    const JwOutput *output = &type->outputs[i];
    g_string_append_printf(page, "| %s | `%s` | %s | ", output->label, output->name,
                           output->is_flow ? "flow out" : "output");
    if (!output->is_flow)
      append_type(page, output->type);
    append_words(g_string_append(page, output->is_rare ? " |  | *Folded.* " : " |  | "),
                 output->help);
    g_string_append(page, " |\n");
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
  g_autofree char *page = reference_page(), *kept = contents_of("../docs/nodes.md", NULL);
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
