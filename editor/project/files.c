#include "editor/project/files.h"

#include <glib/gi18n.h>

enum { LARGEST_FILE = JW_MAX_FILE_MEGABYTES << 20, CHUNK = 1 << 16, MOST_LINKS = 40 };

#define FACTS "standard::type,standard::size,standard::symlink-target,access::can-write,unix::mode"

/* GLib's messages end in the system's own words for the cause. */
static const char *cause_of(const GError *error) {
  const char *colon = g_strrstr(error->message, ": ");
  return colon ? colon + 2 : error->message;
}

static void explain_reading(GError **error, const GError *cause) {
  if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_set_error(error, cause->domain, cause->code, _("There is no such file. Check its name."));
  else if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    g_set_error(error, cause->domain, cause->code, _("This is a folder. Choose a file in it."));
  else
    g_set_error(error, cause->domain, cause->code,
                _("The file cannot be read (%s). Check that you may open it."), cause_of(cause));
}

GBytes *jw_file_read(const char *path, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) cause = NULL;
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &cause);
  g_autoptr(GFileInfo) info =
      stream ? g_file_input_stream_query_info(stream, FACTS, NULL, NULL) : NULL;
  gboolean too_large = info && g_file_info_get_size(info) > LARGEST_FILE;

  /* A pipe has no size, so the limit is also kept while reading. */
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  for (gssize count = 1; stream && count > 0 && !too_large;) {
    guint8 chunk[CHUNK];
    count = g_input_stream_read(G_INPUT_STREAM(stream), chunk, CHUNK, NULL, &cause);
    g_byte_array_append(bytes, chunk, (guint)MAX(count, 0));
    too_large = bytes->len > LARGEST_FILE;
  }
  if (cause)
    explain_reading(error, cause);
  else if (too_large)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                _("The file is larger than the limit of %d MB. Check that it is the right one."),
                JW_MAX_FILE_MEGABYTES);
  else
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
  return NULL;
}

/* Writing replaces a file, so a link is followed first, or the link itself would be replaced. */
static char *follow_links(const char *path) {
  char *target = g_strdup(path);
  for (int i = 0; i < MOST_LINKS; i++) {
    g_autofree char *link = g_file_read_link(target, NULL);
    if (!link)
      break;
    g_autofree char *folder = g_path_get_dirname(target);
    g_free(target);
    target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
  }
  return target;
}

char *jw_file_backup_path(const char *path) {
  g_autofree char *target = follow_links(path);
  return g_strconcat(target, "~", NULL);
}

static gboolean stream_to(GFile *file, GBytes *bytes, GError **error) {
  g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_NONE, NULL, error);
  return stream && g_output_stream_write_all(G_OUTPUT_STREAM(stream), g_bytes_get_data(bytes, NULL),
                                             g_bytes_get_size(bytes), NULL, NULL, error);
}

/* `old` is the file whose permissions it takes, or NULL. */
static gboolean replace(const char *path, GBytes *bytes, GFileInfo *old, GError **error) {
  guint32 mode = old ? g_file_info_get_attribute_uint32(old, "unix::mode") & 0777 : 0;
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  if (!g_file_set_contents_full(path, size ? data : "", (gssize)size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                mode ? (int)mode : 0666, error))
    return FALSE;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  if (mode) /* The umask may have narrowed it. */
    g_file_set_attribute_uint32(file, "unix::mode", mode, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return TRUE;
}

static gboolean write_file(const char *path, GBytes *bytes, gboolean backup, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) old = g_file_query_info(file, FACTS, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (old && g_file_info_get_file_type(old) != G_FILE_TYPE_REGULAR &&
      g_file_info_get_file_type(old) != G_FILE_TYPE_SYMBOLIC_LINK)
    return stream_to(file, bytes, error);
  if (old && g_file_info_has_attribute(old, "access::can-write") &&
      g_file_info_get_file_type(old) == G_FILE_TYPE_REGULAR &&
      !g_file_info_get_attribute_boolean(old, "access::can-write")) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, _("it is read-only"));
    return FALSE;
  }

  g_autofree char *target = follow_links(path);
  if (!g_file_test(target, G_FILE_TEST_IS_REGULAR))
    return replace(target, bytes, NULL, error);
  if (backup) {
    g_autoptr(GBytes) previous = jw_file_read(target, error);
    g_autofree char *backup_path = jw_file_backup_path(target);
    /* Saving twice must not turn the backup into a second copy of the same version. */
    if (previous && g_bytes_equal(previous, bytes))
      return TRUE;
    if (!previous || !replace(backup_path, previous, old, error))
      return FALSE;
  }
  return replace(target, bytes, old, error);
}

static gboolean write_or_explain(const char *path, GBytes *bytes, gboolean backup, GError **error) {
  g_autoptr(GError) cause = NULL;
  if (write_file(path, bytes, backup, &cause))
    return TRUE;
  g_assert(cause);
  gboolean full = g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOSPC);
  g_set_error(error, cause->domain, cause->code,
              full ? _("The file could not be written (%s). Make room, or choose another disk.")
                   : _("The file could not be written (%s). Choose another name or folder."),
              cause_of(cause));
  return FALSE;
}

gboolean jw_file_write(const char *path, GBytes *bytes, GError **error) {
  return write_or_explain(path, bytes, FALSE, error);
}

gboolean jw_file_write_with_backup(const char *path, GBytes *bytes, GError **error) {
  return write_or_explain(path, bytes, TRUE, error);
}

void jw_file_make_runnable(const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info = g_file_query_info(file, FACTS, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (!info || g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
    return;
  guint32 mode = g_file_info_get_attribute_uint32(info, "unix::mode") & 0777;
  g_file_set_attribute_uint32(file, "unix::mode", mode | (mode & 0444) >> 2, G_FILE_QUERY_INFO_NONE,
                              NULL, NULL);
}

char *jw_file_fingerprint(GBytes *bytes) {
  return g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
}

char *jw_file_stamp(const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info = g_file_query_info(file, "etag::value,standard::size,unix::inode",
                                                G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (!info)
    return g_strdup("");
  return g_strdup_printf("%s %" G_GOFFSET_FORMAT " %" G_GUINT64_FORMAT, g_file_info_get_etag(info),
                         g_file_info_get_size(info),
                         g_file_info_get_attribute_uint64(info, "unix::inode"));
}

static char *identity_of(const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

gboolean jw_file_is_same(const char *path, const char *other) {
  g_autofree char *identity = identity_of(path), *other_identity = identity_of(other);
  return identity && g_strcmp0(identity, other_identity) == 0;
}
