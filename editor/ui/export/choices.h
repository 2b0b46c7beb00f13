/* What the Export dialog remembers: the last target and folder, and each game's own files.
 *
 * A file is remembered only for the game that chose or wrote it, and a suggested name is one that
 * nothing has yet. So one press of Export never replaces anything else. */
#pragma once

#include "editor/export/export.h"
#include "editor/project/document.h"

JwExportKind jw_choices_kind(void);
void jw_choices_set_kind(JwExportKind kind);

/* Where that game's next export of that kind goes. */
char *jw_choices_path(JwDocument *document, JwExportKind kind);
void jw_choices_set_path(JwDocument *document, JwExportKind kind, const char *path);

/* Takes a name from the file chooser, and gives it the ending that the kind needs. Its folder is
 * the one suggested from now on. */
void jw_choices_choose(JwDocument *document, JwExportKind kind, const char *chosen);

/* With no dot. NULL for a kind that needs none. */
const char *jw_choices_extension(JwExportKind kind);
