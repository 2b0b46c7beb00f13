/* Holds every built-in behaviour to the library's rules, and makes docs/behaviours.md from them.
 * With the argument "write" it formats their files and updates that page. */
#include "editor/drawing/layout.h"
#include "editor/drawing/shape.h"
#include "editor/project/behaviours.h"
#include "editor/project/library.h"
#include "editor/project/reader.h"
#include "editor/project/subgraphs.h"
#include "editor/project/value-text.h"
#include "editor/project/writer.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

#define HOW_TO_UPDATE "build/plain/tests/editor_built_in write"
#define PAGE "docs/behaviours.md"

enum { MOST_NODES = 45 };

static const char INTRODUCTION[] =
    "<!-- Made from data/behaviours. To update it, run " HOW_TO_UPDATE " -->\n"
    "\n"
    "# Built-in behaviours\n"
    "\n"
    "Attach one with **+** beside an object type's **Behaviours**, or with\n"
    "[`jumpwire add-behaviour`](command-line.md#add-behaviour). The game is given\n"
    "[its own copy](reuse.md#built-in-behaviours), which you can open and change.\n"
    "\n"
    "Each name in `code` is a variable. Other logic knows it as `Behaviour.name`.\n";

static void append_cell(GString *page, const char *text) {
  g_autoptr(GString) cell = g_string_new(text);
  g_string_replace(cell, "|", "\\|", 0);
  g_string_append_printf(page, " %s |", cell->str);
}

static char *describe_values(const JwVariable *variable) {
  if (variable->choices) {
    g_auto(GStrv) choices = g_strsplit(variable->choices, "|", -1);
    return g_strjoinv(", ", choices);
  }
  if (variable->names)
    return g_strconcat(jw_keyword_of(JW_NAME_KINDS, variable->names)->label, " name", NULL);
  return g_strdup(variable->unit ? variable->unit
                                 : jw_keyword_of(JW_VARIABLE_TYPES, variable->type)->label);
}

static void append_variables(GString *page, const GArray *variables, bool fields) {
  const char *heading =
      fields ? "\n| field | name | values | default | meaning |\n|---|---|---|---|---|\n"
             : "\n| other variable | values | meaning |\n|---|---|---|\n";
  JW_EACH (const JwVariable, variable, variables) {
    if (variable->is_field != fields || !variable->help)
      continue;
    g_autofree char *values = describe_values(variable), *start = jw_variable_text(variable);
    g_string_append_printf(page, "%s|", heading);
    if (fields)
      g_string_append_printf(page, " %s%s%s |", variable->group ? variable->group : "",
                             variable->group ? ": " : "", variable->label);
    g_string_append_printf(page, " `%s` |", variable->name);
    append_cell(page, values);
    if (fields)
      append_cell(page, start);
    append_cell(page, variable->help);
    g_string_append_c(page, '\n');
    heading = "";
  }
}

static void append_what_comes_with(GString *page, const JwProject *file) {
  static const JwAssetKind kinds[] = {JW_ASSET_ACTION, JW_ASSET_SOUND, JW_ASSET_SUBGRAPH};
  g_autofree char *needs = jw_behaviour_needs_text(jw_library_behaviour(file));
  g_autoptr(GString) list = g_string_new(NULL);
  if (*needs)
    g_string_append_printf(list, "- Needs: %s\n", needs);
  JW_EACH (const JwVariable, variable, jw_project_game(file)->logic->variables)
    g_string_append_printf(list, "- A variable of the game: `%s`\n", variable->name);
  FOR_EACH_ROW (i, kinds) {
    const GPtrArray *assets = file->assets[kinds[i]];
    for (guint j = 0; j < assets->len; j++)
      g_string_append_printf(list, "%s%s%s%s%s", j ? "" : "- ",
                             j ? "" : jw_asset_form(kinds[i])->plural, j ? ", " : ": ",
                             ((const JwAsset *)assets->pdata[j])->name,
                             j + 1 < assets->len ? "" : "\n");
  }
  if (list->len)
    g_string_append_printf(page, "\n%s", list->str);
}

static char *page_text(void) {
  GString *page = g_string_new(INTRODUCTION);
  g_autoptr(GArray) entries = jw_library_list();
  const char *group = NULL;
  JW_EACH (const JwLibraryEntry, entry, entries) {
    if (g_strcmp0(group, entry->group))
      g_string_append_printf(page, "\n## %s\n", group = entry->group);
    g_autoptr(JwProject) file = jw_library_open(entry->name);
    g_string_append_printf(page, "\n### %s\n\n%s\n", entry->name, entry->help);
    append_what_comes_with(page, file);
    append_variables(page, jw_library_behaviour(file)->logic->variables, true);
    append_variables(page, jw_library_behaviour(file)->logic->variables, false);
  }
  return g_string_free(page, FALSE);
}

static bool format_file(const char *path) {
  g_auto(JwReading) reading = jw_read_game_file(path);
  JW_EACH (const JwProblem, problem, reading.problems)
    g_printerr("%s:%d: %s\n", path, problem->place.line, problem->message);
  if (reading.problems->len)
    return false;
  jw_layout_project(reading.project);
  g_autofree char *text = saved_text(reading.project);
  return g_file_set_contents(path, text, -1, NULL);
}

static bool write_all(void) {
  g_autoptr(GDir) folder = g_dir_open("data/behaviours", 0, NULL);
  bool written = folder != NULL;
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *path = g_build_filename("data/behaviours", name, NULL);
    written &= !g_str_has_suffix(name, ".jumpwire") || format_file(path);
  }
  g_autofree char *page = written ? page_text() : NULL;
  return written && g_file_set_contents(PAGE, page, -1, NULL);
}

/* It goes on, so that one run lists every fault. */
#define expect_that(holds, ...) ((holds) ? (void)0 : (g_test_message(__VA_ARGS__), g_test_fail()))

static void check_fields(const JwAsset *behaviour) {
  JW_EACH (const JwVariable, variable, behaviour->logic->variables) {
    expect_that(!variable->is_field || (variable->help && variable->label),
                "%s.%s needs help and a label.", behaviour->name, variable->name);
    expect_that(!variable->is_field || variable->type != JW_VALUE_NUMBER || variable->unit,
                "%s.%s needs a unit.", behaviour->name, variable->name);
  }
}

static void check_graph(const JwAsset *asset) {
  const JwGraph *graph = asset->logic;
  guint notes = 0;
  for (int i = 0; i < (int)graph->nodes->len; i++) {
    const JwNode *node = jw_graph_node_at(graph, i);
    notes += g_str_equal(node->type_name, "note");
    for (int j = 0; j < i && node->placed; j++)
      expect_that(!jw_rects_meet(jw_node_rect(node), jw_node_rect(jw_graph_node_at(graph, j))),
                  "Nodes %d and %d of %s overlap.", jw_graph_node_at(graph, j)->id, node->id,
                  asset->name);
  }
  expect_that(asset->help, "%s needs help.", asset->name);
  expect_that(notes, "%s needs a Note.", asset->name);
  expect_that(graph->nodes->len - notes <= MOST_NODES, "%s has %u nodes. Split it.", asset->name,
              graph->nodes->len - notes);
}

static void test_each_file_is_fit_to_be_read(void) {
  g_autoptr(GArray) entries = jw_library_list();
  g_assert_cmpuint(entries->len, >, 0);
  JW_EACH (const JwLibraryEntry, entry, entries) {
    g_autoptr(JwProject) file = jw_library_open(entry->name);
    if (!file || file->assets[JW_ASSET_BEHAVIOUR]->len != 1)
      g_error("%s must be alone in a file that is named after it.", entry->name);
    g_autoptr(GPtrArray) graphs = jw_subgraphs_within(file, jw_library_behaviour(file));
    expect_that(graphs->len == file->assets[JW_ASSET_SUBGRAPH]->len,
                "%s has a subgraph that it does not use.", entry->name);
    check_fields(jw_library_behaviour(file));
    check_graph(jw_library_behaviour(file));
    JW_EACH_POINTER (const JwAsset, subgraph, graphs)
      check_graph(subgraph);
    jw_layout_project(file);
    g_autoptr(GBytes) kept = jw_library_bytes(entry->name), saved = jw_write_game(file);
    expect_that(g_bytes_equal(kept, saved), "%s is not formatted. Run: " HOW_TO_UPDATE,
                entry->name);
  }
}

static void expect_to_play_quietly(const char *uses) {
  g_autofree char *game = g_strdup_printf(
      "<tile id='1' collision='all'/><object-type name='Thing'>%s</object-type>"
      "<room name='Room' columns='4' rows='3'><layer>0 0 0 0 0 0 0 0 1 1 1 1</layer>"
      "<marker name='Mat'/>"
      "<object name='thing' type='Thing' x='10' y='10' collide-tiles='true'>%s</object></room>",
      uses, strstr(uses, "'Door'") ? "<set variable='Door.marker' value='Mat'/>" : "");
  const char *problems = play_problems(game);
  expect_that(!*problems, "With %s: %s", uses, problems);
  g_autoptr(Play) play = *problems ? NULL : play_frames(play_new(game), 5, 0);
  if (play)
    JW_EACH_POINTER (const char, warning, play_frames(play, 20, RIGHT | JUMP)->warnings)
      expect_that(false, "With %s: %s", uses, warning);
}

static void test_they_play_alone_and_all_together(void) {
  g_autoptr(GArray) entries = jw_library_list();
  g_autoptr(GString) all = g_string_new(NULL), backwards = g_string_new(NULL);
  JW_EACH (const JwLibraryEntry, entry, entries) {
    g_autofree char *use = g_markup_printf_escaped("<use behaviour='%s'/>", entry->name);
    expect_to_play_quietly(use);
    g_string_append(all, use);
    g_string_prepend(backwards, use);
  }
  expect_to_play_quietly(all->str);
  expect_to_play_quietly(backwards->str);
}

static void gather_names(GHashTable *names, const JwGraph *graph) {
  JW_EACH (const JwVariable, variable, graph->variables)
    g_hash_table_add(names, g_strdup(variable->name));
  JW_EACH (const JwNode, node, graph->nodes)
    for (int i = 1; g_str_equal(node->type_name, "formula") && node->type->fields[i].name; i++)
      if (!strchr(node->type->fields[i].label, '.'))
        g_hash_table_add(names, g_strdup(node->type->fields[i].label));
}

/* No built-in holds a list of locations, so any that read one of these would be at fault. */
static void test_a_games_own_variables_may_have_any_of_their_names(void) {
  g_autoptr(GArray) entries = jw_library_list();
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) uses = g_string_new(NULL), logic = g_string_new(NULL);
  JW_EACH (const JwLibraryEntry, entry, entries) {
    g_autoptr(JwProject) file = jw_library_open(entry->name);
    JW_EACH_ASSET (asset, file)
      if (asset->logic)
        gather_names(names, asset->logic);
    g_string_append_printf(uses, "<use behaviour='%s'/>", entry->name);
  }
  g_autoptr(GList) all = g_hash_table_get_keys(names);
  for (const GList *name = all; name; name = name->next)
    g_string_append_printf(logic, "<variable name=\"%s\" type='list-of-locations'/>",
                           (char *)name->data);
  g_autofree char *game =
      g_strdup_printf("<logic>%s</logic><object-type name='Thing'>%s<logic>%s</logic></object-type>"
                      "<room name='Room' columns='1' rows='1'/>",
                      logic->str, uses->str, logic->str);
  g_assert_cmpstr(play_problems(game), ==, "");
}

/* Else a game would get a "Jump 2", and which one that is would depend on the order. */
static void test_what_two_files_share_is_alike(void) {
  g_autoptr(GArray) entries = jw_library_list();
  g_autoptr(JwProject) game = game_of("<room name='Room' columns='1' rows='1'/>");
  JW_EACH (const JwLibraryEntry, entry, entries) {
    g_autoptr(JwProject) file = jw_library_open(entry->name), before = jw_project_copy(file);
    jw_library_import(game, file);
    JW_EACH_ASSET (asset, before)
      expect_that(g_str_equal(asset->name, jw_project_asset(file, asset->id)->name),
                  "%s has a different “%s” from another file's.", entry->name, asset->name);
  }
}

static void test_the_page_is_current(void) {
  g_autofree char *kept = NULL, *made = page_text();
  g_file_get_contents(g_test_get_filename(G_TEST_DIST, "..", PAGE, NULL), &kept, NULL, NULL);
  expect_that(!g_strcmp0(kept, made), PAGE " is out of date. Run: " HOW_TO_UPDATE);
}

int main(int argc, char **argv) {
  if (g_strcmp0(argv[1], "write") == 0)
    return !write_all();
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("built-in", each_file_is_fit_to_be_read);
  ADD_TEST("built-in", they_play_alone_and_all_together);
  ADD_TEST("built-in", a_games_own_variables_may_have_any_of_their_names);
  ADD_TEST("built-in", what_two_files_share_is_alike);
  ADD_TEST("built-in", the_page_is_current);
  return g_test_run();
}
