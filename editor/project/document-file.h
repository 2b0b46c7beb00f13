/* The part of document.h that knows of other programs changing the game's file. */
#pragma once

#include "editor/project/document.h"
#include "editor/project/reader.h"

typedef enum {
  JW_FILE_AS_KNOWN, /* As the document last read or wrote it. So is a file that it does not have. */
  JW_FILE_CHANGED,
  JW_FILE_BROKEN, /* Changed into what cannot be opened, or half written. */
  JW_FILE_GONE
} JwFileState;

/* The game without what a gesture in progress has done. */
const JwProject *jw_document_committed(JwDocument *self);

/* The jw_file_fingerprint of what the document last read or wrote, or NULL if it has done neither.
 */
const char *jw_document_fingerprint(JwDocument *self);
void jw_document_set_fingerprint(JwDocument *self, const char *fingerprint);

/* Reads the file. While that is not as known, the document counts as unsaved, since it may be the
 * only copy of its version. `reading` is filled if the file has changed, and is to be cleared. */
JwFileState jw_document_check_file(JwDocument *self, JwReading *reading);

/* Whether it is unsaved by the maker's own doing. */
bool jw_document_is_edited(JwDocument *self);

/* Takes the changed file's version as one more step, so that Undo goes back to the maker's. */
void jw_document_reload(JwDocument *self, const JwReading *reading);

/* A path for the maker's version beside its file, which nothing has yet. */
char *jw_document_path_for_copy(JwDocument *self);
