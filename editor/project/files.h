/* Reading and writing whole files. Errors' messages are for the maker, and leave out the name. */
#pragma once

#include <gio/gio.h>

enum { JW_MAX_FILE_MEGABYTES = 256 };

GBytes *jw_file_read(const char *path, GError **error);

/* All or nothing: a failure leaves what was at `path` whole. */
gboolean jw_file_write(const char *path, GBytes *bytes, GError **error);

/* Likewise, and what was at `path` is kept at jw_file_backup_path. */
gboolean jw_file_write_with_backup(const char *path, GBytes *bytes, GError **error);

/* Lets whoever may read the file run it, on disks that know of such a thing. */
void jw_file_make_runnable(const char *path);

char *jw_file_backup_path(const char *path);

/* Stands for the contents of a file. */
char *jw_file_fingerprint(GBytes *bytes);

/* A text that changes when the file is written, replaced or removed, and costs no reading. */
char *jw_file_stamp(const char *path);

/* Whether both paths lead to one file that exists, by whatever links. */
gboolean jw_file_is_same(const char *path, const char *other);
