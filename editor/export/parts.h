/* What the parts of the exporter give each other. */
#pragma once

#include "editor/export/export.h"

/* A list of files is a GArray of these, with the one that starts the game first. */
typedef struct {
  char *name;
  GBytes *bytes;
} JwExportFile;

/* Takes the bytes. */
void jw_export_add_file(GArray *files, const char *name, const char *suffix, GBytes *bytes);

/* Compressing is nearly all of an export's time, so it is done, and reported, in steps of this. */
enum { JW_EXPORT_STEP = 1 << 18 };

/* False if the export has been cancelled. */
gboolean jw_export_report(JwExportProgress *progress, gsize done, gsize total, GError **error);

/* players.c: one of the files that editor/players builds. */
char *jw_player_path(const char *name, GError **error);
GBytes *jw_player_read(const char *name, GError **error);

/* language.c: a table of at most that many bytes. What a game says if it cannot start is first. */
GBytes *jw_language_write(gsize room, GError **error);

/* Puts such a table into the room that a desktop player has for one. */
gboolean jw_language_fill_room(GString *program, GError **error);

/* page.c */
GBytes *jw_page_write(const JwExportGame *game, JwExportProgress *progress, GError **error);

/* desktop.c */
GBytes *jw_linux_write(const JwExportGame *game, GError **error);
gboolean jw_windows_add_files(GArray *files, const JwExportGame *game, GError **error);

/* windows-icon.c: the program with that icon, or NULL if it is not a Windows program. */
GBytes *jw_windows_set_icon(GBytes *program, GdkPixbuf *icon);

/* zip.c */
GBytes *jw_zip_write(const GArray *files, JwExportProgress *progress, GError **error);

static inline void jw_append_bytes(GString *out, GBytes *bytes) {
  g_string_append_len(out, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

/* Little-endian, as in every format here. */
static inline void jw_append_whole(GString *out, guint64 value, int size) {
  for (int i = 0; i < size; i++)
    g_string_append_c(out, (char)(value >> 8 * i & 0xFF));
}

static inline guint32 jw_whole_at(const char *bytes, int size) {
  guint32 value = 0;
  for (int i = 0; i < size; i++)
    value |= (guint32)(guchar)bytes[i] << 8 * i;
  return value;
}

static inline void jw_set_whole_at(char *bytes, guint32 value, int size) {
  for (int i = 0; i < size; i++)
    bytes[i] = (char)(value >> 8 * i & 0xFF);
}
