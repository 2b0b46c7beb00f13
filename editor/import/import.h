/* Bringing other programs' files into a game.
 *
 * An importer changes a draft, and tells what it did in a report. It gives NULL, or else a refusal
 * for the maker, without the file's name; the caller then drops the draft. */
#pragma once

#include "editor/project/project.h"

typedef struct {
  GPtrArray *done;  /* Sentences that tell what was added or updated. */
  GPtrArray *notes; /* Sentences that tell what could not be carried over, or needs a look. */
  int shown;        /* The asset to show afterwards, or JW_NO_ID. */
} JwImportReport;

JwImportReport *jw_import_report_new(void);
void jw_import_report_free(JwImportReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwImportReport, jw_import_report_free)

/* A sentence that is there already is not added again. */
void jw_import_done(JwImportReport *report, const char *format, ...) G_GNUC_PRINTF(2, 3);
void jw_import_note(JwImportReport *report, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef char *JwImporter(JwProject *draft, const char *path, JwImportReport *report);

/* Runs the importer that suits the file, with its best guesses. */
JwImporter jw_import_file;

/* The endings of the files that can be imported, with spaces between them. */
char *jw_import_suffixes(void);

/* For importers. */

/* In any letter case. The suffix has no dot. */
bool jw_path_ends_in(const char *path, const char *suffix);

/* The whole of an ordinary file. Otherwise NULL, with the reason in `refusal`. */
GBytes *jw_import_read(const char *path, char **refusal);

/* What a JwImportSource calls the file: its name, without its folder. */
const char *jw_import_source_name(const char *path);

/* The first asset of that kind that came from the file so called, or NULL. */
const JwAsset *jw_import_find(const JwProject *project, JwAssetKind kind, const char *source);

/* Any text, made fit to be a name. `fallback` serves if nothing is left. */
char *jw_import_name(const char *text, const char *fallback);

/* Likewise for a file's name without its folder and its ending. */
char *jw_import_stem(const char *path);

/* As jw_project_add_asset, named as nearly as can be. NULL past the limit on tiles. */
JwAsset *jw_import_add(JwProject *draft, JwAssetKind kind, const char *name);

/* NULL unless the draft's pictures pass the limit on them all. */
char *jw_import_pixels_refusal(const JwProject *draft);
