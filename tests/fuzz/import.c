/* A Tiled map or an Aseprite sheet is refused, or else makes a game that saves and plays. */
#include "editor/import/import.h"

#include "editor/project/assets.h"
#include "editor/project/files.h"
#include "editor/project/room.h"
#include "editor/project/writer.h"
#include "tests/fuzz/fuzz.h"

#define MAP "fuzz/seeds/input.tmx"
#define SHEET "fuzz/seeds/input.json"

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker's --wrap gives these names. */
__typeof__(jw_file_read) __real_jw_file_read, __wrap_jw_file_read;

static GBytes *input;

/* An input seems to lie among the seeds, and can name no file that is anywhere else. */
GBytes *__wrap_jw_file_read(const char *path, GError **error) {
  g_autofree char *name = g_path_get_basename(path), *folder = tests_path("fuzz/seeds");
  g_autofree char *seed = g_build_filename(folder, name, NULL);
  if (input && g_str_has_prefix(name, "input."))
    return g_bytes_new(g_bytes_get_data(input, NULL), g_bytes_get_size(input));
  return __real_jw_file_read(seed, error);
}
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

static bool import(JwProject *draft, GBytes *file, const char *name) {
  input = file;
  g_autofree char *path = tests_path(name);
  g_autoptr(JwImportReport) report = jw_import_report_new();
  g_autofree char *refusal = jw_import_file(draft, path, report);
  input = NULL;
  if (refusal)
    check_message(refusal);
  JW_EACH_POINTER (const char, sentence, report->done)
    check_message(sentence);
  JW_EACH_POINTER (const char, sentence, report->notes)
    check_message(sentence);
  return !refusal;
}

static JwProject *small_game(void) {
  JwProject *project = jw_project_new_game();
  project->width = project->height = 32;
  return project;
}

static bool try_in_new_game(GBytes *file, const char *name) {
  g_autoptr(JwProject) project = small_game();
  if (!import(project, file, name))
    return false;
  g_assert_true(try_project(project));
  /* An update from the same file changes nothing. */
  g_autoptr(JwProject) updated = jw_project_copy(project);
  g_assert_true(import(updated, file, name));
  g_assert_true(jw_project_equal(project, updated));
  return true;
}

/* Its room came from an earlier map of the input's name, and has since been given a layer. */
static const JwProject *game_with_map(void) {
  static JwProject *project;
  if (project)
    return project;
  project = small_game();
  g_autoptr(GBytes) earlier = tests_file("fuzz/seeds/objects.tmx");
  g_assert_true(import(project, earlier, MAP));
  const JwAsset *room = project->assets[JW_ASSET_ROOM]->pdata[0];
  JwLayer *layer = jw_room_add_layer(jw_project_edit_room(project, room->id));
  jw_set_text(&layer->name, "a");
  jw_layer_set(layer, 1, 0, 1);
  return project;
}

static void gather_maps(Stock *stock) {
  stock_add_files(stock, "fuzz/seeds", "*.tmx");
  stock_learn_seeds(stock);
}

static bool try_map(const guint8 *bytes, gsize size) {
  g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
  if (size % 3)
    return try_in_new_game(file, MAP);
  g_autoptr(JwProject) project = jw_project_copy(game_with_map());
  return import(project, file, MAP) && try_project(project);
}

static void gather_sheets(Stock *stock) {
  stock_add_files(stock, "fuzz/seeds", "*.json");
}

static bool try_sheet(const guint8 *bytes, gsize size) {
  g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
  return try_in_new_game(file, SHEET);
}

const Harness TILED_HARNESS = {"tiled", gather_maps, mutate_xml, try_map, 300};
const Harness ASEPRITE_HARNESS = {"aseprite", gather_sheets, mutate_text, try_sheet, 300};
