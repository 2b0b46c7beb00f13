/* Asks what art should become, and how it is cut. */
#pragma once

#include "editor/import/art-import.h"
#include "editor/ui/widgets/common.h"

typedef enum { JW_IMPORT_CANCEL, JW_IMPORT_SKIP, JW_IMPORT_THIS, JW_IMPORT_ALL } JwImportAnswer;

typedef void JwArtAnswered(gpointer window, JwImportAnswer answer, const JwArt *art,
                           const JwArtChoice *choice);

/* It takes the art, and answers once. `waiting` is how many files come after this one. */
void jw_art_dialog_present(gpointer window, const JwProject *project, JwArt *art, guint waiting,
                           JwArtAnswered *answered);
