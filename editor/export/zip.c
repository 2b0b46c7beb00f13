/* A zip whose bytes depend on nothing but its files: they have no date and no owner. */
#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "editor/export/parts.h"

static la_ssize_t append(struct archive *zip, void *out, const void *bytes, size_t size) {
  g_string_append_len(out, bytes, (gssize)size);
  return (la_ssize_t)size;
}

/* libarchive only says that a name is UTF-8 when the user's locale is too, and cannot be told so.
 * The offsets are those of the zip format, whose directory is found from the file's end. */
static void mark_names_as_utf8(GString *zip, guint count) {
  enum { END_SIZE = 22, AT_DIRECTORY = 16, ENTRY_SIZE = 46, AT_LENGTHS = 28, AT_LOCAL_HEADER = 42 };
  enum { AT_HIGH_FLAGS = 9, AT_LOCAL_HIGH_FLAGS = 7, UTF8 = 1 << 3 };
  char *entry = zip->str + jw_whole_at(zip->str + zip->len - END_SIZE + AT_DIRECTORY, 4);
  for (guint i = 0; i < count; i++) {
    entry[AT_HIGH_FLAGS] |= UTF8;
    zip->str[jw_whole_at(entry + AT_LOCAL_HEADER, 4) + AT_LOCAL_HIGH_FLAGS] |= UTF8;
    const char *lengths = entry + AT_LENGTHS; /* Of the name, the extra fields and the comment. */
    entry += ENTRY_SIZE + jw_whole_at(lengths, 2) + jw_whole_at(lengths + 2, 2) +
             jw_whole_at(lengths + 4, 2);
  }
}

static gboolean start_file(struct archive *zip, const JwExportFile *file) {
  struct archive_entry *entry = archive_entry_new();
  archive_entry_set_pathname(entry, file->name);
  archive_entry_set_mode(entry, AE_IFREG | (g_str_has_suffix(file->name, ".exe") ? 0755 : 0644));
  archive_entry_set_size(entry, (la_int64_t)g_bytes_get_size(file->bytes));
  int status = archive_write_header(zip, entry);
  archive_entry_free(entry);
  return status == ARCHIVE_OK;
}

static gboolean write_files(struct archive *zip, const GArray *files, JwExportProgress *progress) {
  gsize total = 0, finished = 0;
  JW_EACH (const JwExportFile, file, files)
    total += g_bytes_get_size(file->bytes);
  JW_EACH (const JwExportFile, file, files) {
    gsize size = 0;
    const char *data = g_bytes_get_data(file->bytes, &size);
    if (!start_file(zip, file))
      return FALSE;
    for (gsize done = 0; done < size; done += JW_EXPORT_STEP)
      if (!jw_export_report(progress, finished + done, total, NULL) ||
          archive_write_data(zip, data + done, MIN(size - done, JW_EXPORT_STEP)) < 0)
        return FALSE;
    finished += size;
  }
  return TRUE;
}

GBytes *jw_zip_write(const GArray *files, JwExportProgress *progress, GError **error) {
  g_autoptr(GString) out = g_string_new(NULL);
  struct archive *zip = archive_write_new();
  archive_write_set_format_zip(zip);
  archive_write_set_bytes_per_block(zip, 0);
  gboolean written = archive_write_open(zip, out, NULL, append, NULL) == ARCHIVE_OK &&
                     write_files(zip, files, progress) && archive_write_close(zip) == ARCHIVE_OK;
  if (!written && !g_cancellable_set_error_if_cancelled(progress->cancellable, error))
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                _("The zip could not be made (%s). Close other programs and try again."),
                archive_error_string(zip));
  archive_write_free(zip);
  if (!written)
    return NULL;
  mark_names_as_utf8(out, files->len);
  return g_string_free_to_bytes(g_steal_pointer(&out));
}
