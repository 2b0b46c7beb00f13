#include "editor/export/export.h"

#include <glib/gi18n.h>

#include "editor/export/icon.h"
#include "editor/export/packer.h"
#include "editor/export/parts.h"
#include "editor/project/files.h"

/* In bytes. It leaves room for a suffix, and for the folders in Windows' short paths. */
enum { LONGEST_NAME = 100 };

static const char *const PLAYERS[JW_EXPORT_KIND_COUNT] = {
    [JW_EXPORT_PAGE] = "web-player.wasm",
    [JW_EXPORT_PAGE_ZIP] = "web-player.wasm",
    [JW_EXPORT_LINUX] = "linux-player",
    [JW_EXPORT_WINDOWS] = "windows-player.exe",
};

JwExportGame *jw_export_game_new(const JwProject *project, GArray *problems) {
  GBytes *pack = jw_pack_write(project, problems);
  if (!pack)
    return NULL;
  JwExportGame *game = g_new(JwExportGame, 1);
  *game = (JwExportGame){g_strdup(project->title), pack, jw_icon_of(project)};
  return game;
}

void jw_export_game_free(JwExportGame *game) {
  g_free(game->title);
  g_bytes_unref(game->pack);
  g_object_unref(game->icon);
  g_free(game);
}

gboolean jw_export_is_possible(JwExportKind kind, GError **error) {
  g_autofree char *path = jw_player_path(PLAYERS[kind], error);
  return path != NULL;
}

gboolean jw_export_report(JwExportProgress *progress, gsize done, gsize total, GError **error) {
  g_atomic_int_set(&progress->percent, (int)((guint64)done * 100 / MAX(total, 1)));
  return !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}

static void clear_file(gpointer data) {
  JwExportFile *file = data;
  g_free(file->name);
  g_bytes_unref(file->bytes);
}

void jw_export_add_file(GArray *files, const char *name, const char *suffix, GBytes *bytes) {
  JwExportFile file = {g_strconcat(name, suffix, NULL), bytes};
  g_array_append_val(files, file);
}

static GArray *make_files(const JwExportGame *game, JwExportKind kind, JwExportProgress *progress,
                          GError **error) {
  g_autoptr(GArray) files = jw_array_new(sizeof(JwExportFile), clear_file);
  if (kind == JW_EXPORT_WINDOWS)
    return jw_windows_add_files(files, game, error) ? g_steal_pointer(&files) : NULL;
  GBytes *bytes =
      kind == JW_EXPORT_LINUX ? jw_linux_write(game, error) : jw_page_write(game, progress, error);
  if (!bytes)
    return NULL;
  jw_export_add_file(files, "index", kind == JW_EXPORT_LINUX ? "" : ".html", bytes);
  return g_steal_pointer(&files);
}

gssize jw_export_write(const JwExportGame *game, JwExportKind kind, const char *path,
                       JwExportProgress *progress, GError **error) {
  g_autoptr(GArray) files = make_files(game, kind, progress, error);
  if (!files)
    return -1;
  g_autoptr(GBytes) bytes = jw_export_is_zip(kind)
                                ? jw_zip_write(files, progress, error)
                                : g_bytes_ref(g_array_index(files, JwExportFile, 0).bytes);
  if (!bytes || !jw_export_report(progress, 1, 1, error) || !jw_file_write(path, bytes, error))
    return -1;
  if (kind == JW_EXPORT_LINUX)
    jw_file_make_runnable(path);
  return (gssize)g_bytes_get_size(bytes);
}

char *jw_export_unzipped(const JwExportGame *game, JwExportKind kind, const char *folder,
                         GError **error) {
  g_autoptr(GArray) files = make_files(game, kind, &(JwExportProgress){0}, error);
  if (!files)
    return NULL;
  g_mkdir_with_parents(folder, 0700); /* If it fails, so does the first write, and that says why. */
  JW_EACH (const JwExportFile, file, files) {
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    if (!jw_file_write(path, file->bytes, error))
      return NULL;
  }
  return g_build_filename(folder, g_array_index(files, JwExportFile, 0).name, NULL);
}

static char *replace_all(const char *pattern, const char *text, const char *replacement) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
  return g_regex_replace_literal(regex, text, -1, 0, replacement, 0, NULL);
}

char *jw_export_safe_name(const char *title) {
  /* What some system forbids, and the marks that would show a name's end in another place. */
  g_autofree char *spaced = replace_all(
      "[<>:\"/\\\\|?*\\p{Cc}\\p{Z}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]+", title, " ");
  if (strlen(spaced) > LONGEST_NAME)
    *g_utf8_find_prev_char(spaced, spaced + LONGEST_NAME + 1) = '\0';
  /* A leading dot hides a file, a dash reads as an option, and Windows drops a trailing dot. */
  g_autofree char *trimmed = replace_all("^[ .-]+|[ .]+$", spaced, "");
  if (!*trimmed)
    return g_strdup("Game");
  /* To Windows these are devices, whatever extension follows. */
  return replace_all("^(?=(con|conin\\$|conout\\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\\.|$))",
                     trimmed, "_");
}
