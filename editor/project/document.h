/* An open game, and the one door that every edit goes through.
 *
 * An edit is jw_document_edit, changes to the draft that it gives, and then jw_document_commit.
 * That yields the undo step, the unsaved mark and the "changed" signal. A gesture edits and calls
 * jw_document_show as often as it likes, and commits once, so it is one step.
 *
 * Any pointer into the project is stale after "changed". A handler of that signal must not edit. */
#pragma once

#include <gio/gio.h>

#include "editor/project/project.h"

#define JW_TYPE_DOCUMENT (jw_document_get_type())
G_DECLARE_FINAL_TYPE(JwDocument, jw_document, JW, DOCUMENT, GObject)

/* Takes a reference to the project. `path` is NULL for a game that has no file. */
JwDocument *jw_document_new(const JwProject *project, const char *path);

/* What to show and play: the draft while there is one. */
const JwProject *jw_document_project(JwDocument *self);

/* The draft, which is begun if there is none. */
JwProject *jw_document_edit(JwDocument *self);

/* A draft without what the gesture has done so far, for one that redoes its work as it moves. */
JwProject *jw_document_edit_afresh(JwDocument *self);

/* Lets the views show the draft as it stands. */
void jw_document_show(JwDocument *self);

/* Ends the edit. `label` is a lasting text such as "Paint". A draft that changed nothing, or none
 * at all, leaves no step. Gives whether there was a change. */
bool jw_document_commit(JwDocument *self, const char *label);

/* Likewise, but an unbroken run of commits with the same key is one step, as for a spin button. */
bool jw_document_commit_run(JwDocument *self, const char *label, const char *key);

/* Drops the draft. */
void jw_document_cancel(JwDocument *self);

bool jw_document_is_editing(JwDocument *self);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *jw_document_undo_label(JwDocument *self);
const char *jw_document_redo_label(JwDocument *self);

/* They do nothing during an edit. Each gives what jw_project_changed_asset does. */
int jw_document_undo(JwDocument *self);
int jw_document_redo(JwDocument *self);

/* JwProblem, for the project as it stands: errors first. Stale after "changed". */
const GArray *jw_document_problems(JwDocument *self);

/* Warnings from reading the file, which are listed with the problems until the next save. */
void jw_document_add_file_warnings(JwDocument *self, const GArray *warnings);

const char *jw_document_path(JwDocument *self);
bool jw_document_is_unsaved(JwDocument *self);

/* For a game that came from a backup, and so is in no file as it stands. */
void jw_document_mark_unsaved(JwDocument *self);

/* On failure the document is as it was, and the error is for the maker. */
bool jw_document_save(JwDocument *self, const char *path, GError **error);
