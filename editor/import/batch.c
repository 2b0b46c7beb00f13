#include "editor/import/batch.h"

#include <glib/gi18n.h>

#include "editor/project/files.h"
#include "editor/project/writer.h"

JwImportBatch *jw_import_batch_new(const JwProject *project) {
  JwImportBatch *batch = g_new(JwImportBatch, 1);
  *batch = (JwImportBatch){jw_project_copy(project), jw_project_copy(project),
                           jw_import_report_new(), g_ptr_array_new_with_free_func(g_free)};
  return batch;
}

void jw_import_batch_free(JwImportBatch *batch) {
  jw_project_unref(batch->start);
  jw_project_unref(batch->project);
  jw_import_report_free(batch->report);
  g_ptr_array_unref(batch->refusals);
  g_free(batch);
}

static void refuse(JwImportBatch *batch, const char *path, char *refusal) {
  g_ptr_array_add(batch->refusals,
                  g_strdup_printf(_("“%s”: %s"), jw_import_source_name(path), refusal));
  g_free(refusal);
}

static void swap(JwProject *project, JwProject *other) {
  JwProject held = *project;
  *project = *other;
  *other = held;
}

static void take(JwImportBatch *batch, JwProject *trial, const JwImportReport *report) {
  swap(batch->project, trial);
  JW_EACH_POINTER (const char, sentence, report->done)
    jw_import_done(batch->report, "%s", sentence);
  JW_EACH_POINTER (const char, sentence, report->notes)
    jw_import_note(batch->report, "%s", sentence);
  batch->report->shown = report->shown;
}

void jw_import_batch_add(JwImportBatch *batch, const char *path, JwImporter *import) {
  g_autoptr(JwProject) trial = jw_project_copy(batch->project);
  g_autoptr(JwImportReport) report = jw_import_report_new();
  char *refusal = import(trial, path, report);
  if (refusal)
    refuse(batch, path, refusal);
  else
    take(batch, trial, report);
}

JwArt *jw_import_batch_read_art(JwImportBatch *batch, const char *path) {
  char *refusal = NULL;
  JwArt *art = jw_art_read(path, &refusal);
  if (!art)
    refuse(batch, path, refusal);
  return art;
}

void jw_import_batch_add_art(JwImportBatch *batch, const char *path, const JwArt *art,
                             const JwArtChoice *choice) {
  g_autoptr(JwProject) trial = jw_project_copy(batch->project);
  g_autoptr(JwImportReport) report = jw_import_report_new();
  JwArtChoice chosen = choice ? *choice : jw_art_guess(trial, art);
  if (!choice && chosen.target != JW_NO_ID && !jw_project_asset(batch->start, chosen.target))
    chosen = jw_art_guess(batch->start, art);
  chosen.sets_tile_size &= choice || !trial->assets[JW_ASSET_TILE]->len;
  char *refusal = jw_art_import(trial, art, &chosen, report);
  if (refusal)
    refuse(batch, path, refusal);
  else
    take(batch, trial, report);
}

char *jw_import_batch_deliver(JwImportBatch *batch, JwProject *draft) {
  if (jw_project_game(draft)->id != jw_project_game(batch->start)->id ||
      !jw_project_equal(draft, batch->start))
    return g_strdup(_("The game changed meanwhile, so nothing was imported. Import it again."));
  swap(draft, batch->project);
  return NULL;
}

GStrv jw_import_without_repeats(GStrv paths) {
  g_autoptr(GPtrArray) brought = g_ptr_array_new_with_free_func(g_free);
  for (char **path = paths; *path && paths[1]; path++) {
    g_autofree char *refusal = NULL;
    g_autoptr(JwArt) art = jw_path_ends_in(*path, "json") ? jw_art_read(*path, &refusal) : NULL;
    if (art)
      g_ptr_array_add(brought, g_steal_pointer(&art->picture_path));
  }
  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  for (char **path = paths; *path; path++)
    if (!g_ptr_array_find_with_equal_func(brought, *path, (GEqualFunc)jw_file_is_same, NULL))
      g_strv_builder_add(kept, *path);
  return g_strv_builder_end(kept);
}
