/* A project to a standalone game: a player that was built with Jumpwire, joined to the game's pack.
 *
 * The same game gives the same bytes, wherever and whenever it is exported. Errors' messages are
 * for the maker. */
#pragma once

#include <gio/gio.h>

#include "editor/project/project.h"

typedef enum {
  JW_EXPORT_PAGE,
  JW_EXPORT_PAGE_ZIP,
  JW_EXPORT_LINUX,
  JW_EXPORT_WINDOWS,
  JW_EXPORT_KIND_COUNT
} JwExportKind;

static inline bool jw_export_is_zip(JwExportKind kind) {
  return kind == JW_EXPORT_PAGE_ZIP || kind == JW_EXPORT_WINDOWS;
}

/* All that an export needs of a project. It shares nothing that changes, so any thread may use it.
 */
typedef struct {
  char *title;
  GBytes *pack;
  GdkPixbuf *icon; /* At its own size. */
} JwExportGame;

/* All that jw_project_check finds is added to `problems`. With an error the result is NULL. */
JwExportGame *jw_export_game_new(const JwProject *project, GArray *problems);

void jw_export_game_free(JwExportGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwExportGame, jw_export_game_free)

/* Shared between an export and the thread that watches it. All zeros is a good start. */
typedef struct {
  GCancellable *cancellable;
  int percent; /* Atomic. */
} JwExportProgress;

/* Whether this build of Jumpwire has the player for that kind. */
gboolean jw_export_is_possible(JwExportKind kind, GError **error);

/* All or nothing: a failure leaves what was at `path` whole. Gives the size, or -1. */
gssize jw_export_write(const JwExportGame *game, JwExportKind kind, const char *path,
                       JwExportProgress *progress, GError **error);

/* Writes what would be in the zip into a folder, and gives the path of the file that starts it. */
char *jw_export_unzipped(const JwExportGame *game, JwExportKind kind, const char *folder,
                         GError **error);

/* The title as a file name that is safe on every system, with no extension. */
char *jw_export_safe_name(const char *title);
