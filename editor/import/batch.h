/* Several files that are imported as one edit.
 *
 * The work is done on a copy of the game, so the maker can be asked about each file, and can give
 * up. A file that is refused leaves no trace but its reason. */
#pragma once

#include "editor/import/art-import.h"

typedef struct {
  JwProject *start, *project; /* The game before, and with the files so far. */
  JwImportReport *report;
  GPtrArray *refusals; /* Sentences that start with a file's name. */
} JwImportBatch;

JwImportBatch *jw_import_batch_new(const JwProject *project);
void jw_import_batch_free(JwImportBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwImportBatch, jw_import_batch_free)

void jw_import_batch_add(JwImportBatch *batch, const char *path, JwImporter *import);

/* NULL if it is refused. */
JwArt *jw_import_batch_read_art(JwImportBatch *batch, const char *path);

/* With no choice it guesses, but never has one file overwrite another of the batch. */
void jw_import_batch_add_art(JwImportBatch *batch, const char *path, const JwArt *art,
                             const JwArtChoice *choice);

/* Makes the draft the result, once. It refuses if the game is no longer as it started. */
char *jw_import_batch_deliver(JwImportBatch *batch, JwProject *draft);

/* The paths, less each PNG that one of the JSON files among them brings with it. */
GStrv jw_import_without_repeats(GStrv paths);
