#include "editor/import/import.h"

#include <glib/gi18n.h>

#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/files.h"
#include "editor/project/names.h"

enum { LONGEST_NAME = 80 };

JwImportReport *jw_import_report_new(void) {
  JwImportReport *report = g_new(JwImportReport, 1);
  *report = (JwImportReport){g_ptr_array_new_with_free_func(g_free),
                             g_ptr_array_new_with_free_func(g_free), JW_NO_ID};
  return report;
}

void jw_import_report_free(JwImportReport *report) {
  g_ptr_array_unref(report->done);
  g_ptr_array_unref(report->notes);
  g_free(report);
}

static void add_once(GPtrArray *sentences, char *sentence) {
  if (g_ptr_array_find_with_equal_func(sentences, sentence, g_str_equal, NULL))
    g_free(sentence);
  else
    g_ptr_array_add(sentences, sentence);
}

void jw_import_done(JwImportReport *report, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_once(report->done, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void jw_import_note(JwImportReport *report, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_once(report->notes, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

bool jw_path_ends_in(const char *path, const char *suffix) {
  const char *dot = strrchr(path, '.');
  return dot && g_ascii_strcasecmp(dot + 1, suffix) == 0;
}

GBytes *jw_import_read(const char *path, char **refusal) {
  /* A pipe or a device could keep the editor waiting for ever. */
  if (g_file_test(path, G_FILE_TEST_EXISTS) &&
      !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)) {
    *refusal = g_strdup(_("This is not an ordinary file. Choose another."));
    return NULL;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = jw_file_read(path, &error);
  if (bytes && g_bytes_get_size(bytes))
    return g_steal_pointer(&bytes);
  *refusal = g_strdup(error ? error->message : _("The file is empty. Save it again."));
  return NULL;
}

const char *jw_import_source_name(const char *path) {
  g_autofree char *shown = g_filename_display_basename(path), *name = jw_name_clean(shown);
  return g_intern_string(*name ? name : "-");
}

const JwAsset *jw_import_find(const JwProject *project, JwAssetKind kind, const char *source) {
  JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
    if (g_strcmp0(asset->source.file, source) == 0)
      return asset;
  return NULL;
}

char *jw_import_name(const char *text, const char *fallback) {
  g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
  g_autofree char *cut = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), LONGEST_NAME));
  g_autofree char *name = jw_name_clean(g_strdelimit(cut, "|", '-'));
  return g_strdup(*name ? name : fallback);
}

char *jw_import_stem(const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  char *dot = strrchr(name, '.');
  if (dot)
    *dot = '\0';
  return jw_import_name(name, _("Imported"));
}

JwAsset *jw_import_add(JwProject *draft, JwAssetKind kind, const char *name) {
  g_autofree char *fit = jw_import_name(name, _(jw_asset_form(kind)->label));
  g_autofree char *unique = jw_name_for_asset(draft, kind, fit);
  int id = jw_project_add_asset(draft, kind);
  if (id == JW_NO_ID)
    return NULL;
  JwAsset *asset = jw_project_edit_asset(draft, id);
  jw_set_text(&asset->name, unique);
  return asset;
}

char *jw_import_pixels_refusal(const JwProject *draft) {
  if (!jw_project_past_pixel_limit(draft))
    return NULL;
  return g_strdup_printf(_("With this, the game's pictures would pass the limit of %d pixels in "
                           "all. Use a smaller one, or delete some."),
                         JW_MAX_GAME_PIXELS);
}
