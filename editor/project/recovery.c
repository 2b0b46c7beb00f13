#include "editor/project/recovery.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "editor/project/document-file.h"
#include "editor/project/files.h"
#include "editor/project/system/lock.h"
#include "editor/project/writer.h"

#define GAME "draft.jumpwire"
#define FACTS "facts.ini"
#define GROUP "Draft"

static char *path_in(const JwRecovery *self, const char *name) {
  return g_build_filename(self->folder, name, NULL);
}

char *jw_recovery_home(void) {
  return g_build_filename(g_get_user_state_dir(), "jumpwire", "drafts", NULL);
}

char *jw_recovery_game_path(const JwRecovery *self) {
  return path_in(self, GAME);
}

void jw_recovery_leave(JwRecovery *self) {
  if (self->lock >= 0)
    g_close(self->lock, NULL);
  g_clear_pointer(&self->written, g_date_time_unref);
  g_free(self->folder);
  g_free(self->title);
  g_free(self->path);
  g_free(self->fingerprint);
  g_free(self);
}

/* The game goes first, so that no other editor can find half a draft. A crash in the middle of
 * writing leaves files of other names. */
void jw_recovery_discard(JwRecovery *self) {
  g_autofree char *game = path_in(self, GAME);
  g_remove(game);
  g_autoptr(GDir) entries = g_dir_open(self->folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *path = path_in(self, name);
    g_remove(path);
  }
  g_rmdir(self->folder);
  jw_recovery_leave(self);
}

/* NULL if an editor has it. */
static JwRecovery *claim(const char *folder) {
  JwRecovery *self = g_new0(JwRecovery, 1);
  self->folder = g_strdup(folder);
  g_autofree char *path = path_in(self, "lock");
  if (jw_lock_take(path, &self->lock))
    return self;
  jw_recovery_leave(self);
  return NULL;
}

JwRecovery *jw_recovery_new(const char *home, GError **error) {
  g_autofree char *name = g_uuid_string_random(), *folder = g_build_filename(home, name, NULL);
  JwRecovery *self = g_mkdir_with_parents(folder, 0700) == 0 ? claim(folder) : NULL;
  if (!self)
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("No folder could be made."));
  return self;
}

bool jw_recovery_write(JwRecovery *self, JwDocument *document, GError **error) {
  const JwProject *project = jw_document_committed(document);
  g_autoptr(GKeyFile) facts = g_key_file_new();
  g_key_file_set_string(facts, GROUP, "title", project->title);
  if (jw_document_path(document)) {
    /* A path need not be UTF-8, as a key file must. */
    g_autofree char *path = g_uri_escape_string(jw_document_path(document), "/", FALSE);
    g_key_file_set_string(facts, GROUP, "file", path);
  }
  if (jw_document_fingerprint(document))
    g_key_file_set_string(facts, GROUP, "fingerprint", jw_document_fingerprint(document));
  gsize size = 0;
  char *text = g_key_file_to_data(facts, &size, NULL);
  g_autoptr(GBytes) facts_bytes = g_bytes_new_take(text, size), game = jw_write_game(project);
  g_autofree char *facts_path = path_in(self, FACTS), *game_path = path_in(self, GAME);
  return jw_file_write(facts_path, facts_bytes, error) && jw_file_write(game_path, game, error);
}

static GDateTime *time_written(const char *folder) {
  g_autoptr(GFile) game = g_file_new_build_filename(folder, GAME, NULL);
  g_autoptr(GFileInfo) info =
      g_file_query_info(game, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_file_info_get_modification_date_time(info) : NULL;
}

/* Without its facts it is still a game, though one with no file. */
static void read_facts(JwRecovery *self) {
  g_autofree char *facts_path = path_in(self, FACTS);
  g_autoptr(GKeyFile) facts = g_key_file_new();
  g_key_file_load_from_file(facts, facts_path, G_KEY_FILE_NONE, NULL);
  g_autofree char *title = g_key_file_get_string(facts, GROUP, "title", NULL);
  g_autofree char *path = g_key_file_get_string(facts, GROUP, "file", NULL);
  self->title = g_strdup(title ? title : _("Untitled Game"));
  self->path = g_uri_unescape_string(path, NULL);
  self->fingerprint = g_key_file_get_string(facts, GROUP, "fingerprint", NULL);
}

static int newest_first(gconstpointer a, gconstpointer b) {
  return g_date_time_compare((*(JwRecovery *const *)b)->written,
                             (*(JwRecovery *const *)a)->written);
}

static void leave_any(gpointer recovery) {
  jw_recovery_leave(recovery);
}

GPtrArray *jw_recovery_claim_left_over(const char *home) {
  GPtrArray *found = g_ptr_array_new_with_free_func(leave_any);
  g_autoptr(GDir) entries = g_dir_open(home, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *folder = g_build_filename(home, name, NULL);
    /* One with no game may be so new that its editor has yet to lock it. */
    g_autoptr(GDateTime) written = time_written(folder);
    JwRecovery *recovery = written ? claim(folder) : NULL;
    if (!recovery)
      continue;
    recovery->written = g_steal_pointer(&written);
    read_facts(recovery);
    g_ptr_array_add(found, recovery);
  }
  g_ptr_array_sort(found, newest_first);
  return found;
}

JwDocument *jw_recovery_open(const JwRecovery *self) {
  g_autofree char *path = path_in(self, GAME);
  g_auto(JwReading) reading = jw_read_game_file(path);
  if (!reading.project)
    return NULL;
  JwDocument *document = jw_document_new(reading.project, self->path);
  jw_document_set_fingerprint(document, self->fingerprint);
  jw_document_mark_unsaved(document);
  return document;
}
