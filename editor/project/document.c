#include "editor/project/document.h"

#include <glib/gi18n.h>

#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/document-file.h"
#include "editor/project/files.h"
#include "editor/project/writer.h"

enum { MOST_STEPS = 1000 };

typedef struct {
  JwProject *project;
  const char *label; /* Of the edit that led to it. */
} Step;

struct _JwDocument {
  GObject parent;
  GArray *steps;
  guint current;
  char *run_key; /* Of the last commit, while more may join it. */
  JwProject *draft;
  bool draft_was_shown;
  JwProject *saved;
  char *path, *fingerprint;
  bool file_differs; /* From `saved`, by another program's doing. */
  GArray *file_warnings;
  GArray *problems; /* NULL until asked for. */
};

G_DEFINE_FINAL_TYPE(JwDocument, jw_document, G_TYPE_OBJECT)

static guint changed_signal;

static Step *step_at(JwDocument *self, guint index) {
  return &g_array_index(self->steps, Step, index);
}

static void clear_step(gpointer step) {
  jw_project_unref(((Step *)step)->project);
}

static void announce(JwDocument *self) {
  g_clear_pointer(&self->problems, g_array_unref);
  g_signal_emit(self, changed_signal, 0);
}

/* Or every step would keep its pictures unpacked. */
static void rest_pictures(const JwProject *left, const JwProject *shown) {
  JW_EACH_ASSET (asset, left) {
    const JwAsset *now = asset->picture ? jw_project_asset(shown, asset->id) : asset;
    if (!now || now->picture != asset->picture)
      jw_picture_rest(asset->picture);
  }
}

JwDocument *jw_document_new(const JwProject *project, const char *path) {
  JwDocument *self = g_object_new(JW_TYPE_DOCUMENT, NULL);
  g_array_append_vals(self->steps, &(Step){jw_project_ref(project)}, 1);
  self->saved = jw_project_ref(project);
  self->path = g_strdup(path);
  return self;
}

const JwProject *jw_document_project(JwDocument *self) {
  return self->draft ? self->draft : step_at(self, self->current)->project;
}

JwProject *jw_document_edit(JwDocument *self) {
  if (!self->draft)
    self->draft = jw_project_copy(step_at(self, self->current)->project);
  return self->draft;
}

JwProject *jw_document_edit_afresh(JwDocument *self) {
  g_clear_pointer(&self->draft, jw_project_unref);
  return jw_document_edit(self);
}

void jw_document_show(JwDocument *self) {
  self->draft_was_shown = self->draft != NULL;
  announce(self);
}

void jw_document_cancel(JwDocument *self) {
  bool was_shown = self->draft_was_shown;
  self->draft_was_shown = false;
  g_clear_pointer(&self->draft, jw_project_unref);
  if (was_shown)
    announce(self);
}

bool jw_document_commit_run(JwDocument *self, const char *label, const char *key) {
  if (self->draft)
    jw_project_settle(self->draft);
  if (!self->draft || jw_project_equal(self->draft, step_at(self, self->current)->project)) {
    jw_document_cancel(self);
    return false;
  }
  rest_pictures(step_at(self, self->current)->project, self->draft);
  bool joins_run = key && g_strcmp0(key, self->run_key) == 0;
  g_array_set_size(self->steps, joins_run ? self->current : self->current + 1);
  /* A run that comes back to where it began has changed nothing. */
  bool came_back =
      joins_run && jw_project_equal(self->draft, step_at(self, self->current - 1)->project);
  if (!came_back)
    g_array_append_vals(self->steps, &(Step){jw_project_ref(self->draft), label}, 1);
  if (self->steps->len > MOST_STEPS + 1)
    g_array_remove_index(self->steps, 0);
  self->current = self->steps->len - 1;
  jw_set_text(&self->run_key, came_back ? NULL : key);
  g_clear_pointer(&self->draft, jw_project_unref);
  self->draft_was_shown = false;
  announce(self);
  return true;
}

bool jw_document_commit(JwDocument *self, const char *label) {
  return jw_document_commit_run(self, label, NULL);
}

bool jw_document_is_editing(JwDocument *self) {
  return self->draft != NULL;
}

const char *jw_document_undo_label(JwDocument *self) {
  return self->current ? step_at(self, self->current)->label : NULL;
}

const char *jw_document_redo_label(JwDocument *self) {
  return self->current + 1 < self->steps->len ? step_at(self, self->current + 1)->label : NULL;
}

static int go_to_step(JwDocument *self, guint index) {
  if (self->draft || index >= self->steps->len)
    return JW_NO_ID;
  int changed = jw_project_changed_asset(step_at(self, index)->project,
                                         step_at(self, self->current)->project);
  rest_pictures(step_at(self, self->current)->project, step_at(self, index)->project);
  self->current = index;
  g_clear_pointer(&self->run_key, g_free);
  announce(self);
  return changed;
}

int jw_document_undo(JwDocument *self) {
  return self->current ? go_to_step(self, self->current - 1) : JW_NO_ID;
}

int jw_document_redo(JwDocument *self) {
  return go_to_step(self, self->current + 1);
}

static int gravest_first(gconstpointer a, gconstpointer b) {
  return jw_compare(((const JwProblem *)b)->severity, ((const JwProblem *)a)->severity);
}

const GArray *jw_document_problems(JwDocument *self) {
  if (!self->problems) {
    self->problems = jw_problems_new();
    /* If the draft is dropped, its problems must go too. */
    self->draft_was_shown |= self->draft != NULL;
    jw_copy_problems(self->problems, self->file_warnings, JW_SLIP);
    jw_project_check(jw_document_project(self), self->problems);
    g_array_sort(self->problems, gravest_first);
  }
  return self->problems;
}

void jw_document_add_file_warnings(JwDocument *self, const GArray *warnings) {
  jw_copy_problems(self->file_warnings, warnings, JW_SLIP);
  announce(self);
}

const char *jw_document_path(JwDocument *self) {
  return self->path;
}

const JwProject *jw_document_committed(JwDocument *self) {
  return step_at(self, self->current)->project;
}

bool jw_document_is_edited(JwDocument *self) {
  return self->saved != jw_document_committed(self);
}

bool jw_document_is_unsaved(JwDocument *self) {
  return self->file_differs || jw_document_is_edited(self);
}

void jw_document_mark_unsaved(JwDocument *self) {
  g_clear_pointer(&self->saved, jw_project_unref);
  announce(self);
}

/* The file holds `bytes`, and they are the game as it stands. */
static void match_file(JwDocument *self, GBytes *bytes) {
  g_clear_pointer(&self->saved, jw_project_unref);
  self->saved = jw_project_ref(jw_document_committed(self));
  g_free(self->fingerprint);
  self->fingerprint = jw_file_fingerprint(bytes);
  self->file_differs = false;
  g_clear_pointer(&self->run_key, g_free);
  g_array_set_size(self->file_warnings, 0);
}

bool jw_document_save(JwDocument *self, const char *path, GError **error) {
  g_autoptr(GBytes) bytes = jw_write_game(jw_document_committed(self));
  if (!jw_write_game_bytes(jw_document_committed(self), bytes, path, error))
    return false;
  jw_set_text(&self->path, path);
  match_file(self, bytes);
  announce(self);
  return true;
}

const char *jw_document_fingerprint(JwDocument *self) {
  return self->fingerprint;
}

void jw_document_set_fingerprint(JwDocument *self, const char *fingerprint) {
  jw_set_text(&self->fingerprint, fingerprint);
}

static JwFileState file_state(JwDocument *self, JwReading *reading) {
  if (self->path && !g_file_test(self->path, G_FILE_TEST_EXISTS))
    return JW_FILE_GONE;
  /* Reading a pipe again would wait for ever. */
  if (!self->path || !g_file_test(self->path, G_FILE_TEST_IS_REGULAR))
    return JW_FILE_AS_KNOWN;
  g_autoptr(GBytes) bytes = jw_file_read(self->path, NULL);
  if (!bytes)
    return JW_FILE_BROKEN;
  g_autofree char *fingerprint = jw_file_fingerprint(bytes);
  if (g_strcmp0(fingerprint, self->fingerprint) == 0)
    return JW_FILE_AS_KNOWN;
  *reading = jw_read_game(bytes);
  reading->bytes = g_steal_pointer(&bytes);
  return reading->project ? JW_FILE_CHANGED : JW_FILE_BROKEN;
}

JwFileState jw_document_check_file(JwDocument *self, JwReading *reading) {
  JwFileState state = file_state(self, reading);
  if (self->file_differs != (state != JW_FILE_AS_KNOWN)) {
    self->file_differs = !self->file_differs;
    announce(self);
  }
  return state;
}

void jw_document_reload(JwDocument *self, const JwReading *reading) {
  g_clear_pointer(&self->draft, jw_project_unref);
  self->draft = jw_project_copy(reading->project);
  jw_document_commit(self, _("Load the Changed File"));
  match_file(self, reading->bytes);
  jw_document_add_file_warnings(self, reading->problems);
}

char *jw_document_path_for_copy(JwDocument *self) {
  g_autofree char *stem = g_strdup(self->path);
  if (g_str_has_suffix(stem, ".jumpwire"))
    *strrchr(stem, '.') = '\0';
  char *path = g_strdup_printf(_("%s (my version).jumpwire"), stem);
  for (int number = 2; g_file_test(path, G_FILE_TEST_EXISTS); number++) {
    g_free(path);
    path = g_strdup_printf(_("%s (my version %d).jumpwire"), stem, number);
  }
  return path;
}

static void jw_document_finalize(GObject *object) {
  JwDocument *self = JW_DOCUMENT(object);
  g_array_unref(self->steps);
  g_array_unref(self->file_warnings);
  g_clear_pointer(&self->problems, g_array_unref);
  g_clear_pointer(&self->draft, jw_project_unref);
  g_clear_pointer(&self->saved, jw_project_unref);
  g_free(self->run_key);
  g_free(self->path);
  g_free(self->fingerprint);
  G_OBJECT_CLASS(jw_document_parent_class)->finalize(object);
}

static void jw_document_class_init(JwDocumentClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_document_finalize;
  changed_signal = g_signal_new("changed", JW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void jw_document_init(JwDocument *self) {
  self->steps = jw_array_new(sizeof(Step), clear_step);
  self->file_warnings = jw_problems_new();
}
