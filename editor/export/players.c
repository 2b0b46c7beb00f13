/* Finds the players afresh each time, so that one built while the editor is open is found. */
#include <glib/gi18n.h>

#include "config.h"
#include "editor/export/parts.h"
#include "editor/project/files.h"

/* From the program's own folder: after ./dev build, in a Meson build, and installed anywhere. */
static const char *const PLACES[] = {"players", "editor/players", ("../" JW_PLAYERS_DIR)};

static char *players_folder(void) {
  const char *chosen = g_getenv("JUMPWIRE_PLAYERS");
  if (chosen && *chosen)
    return g_strdup(chosen);
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *home = program ? g_path_get_dirname(program) : NULL;
  for (size_t i = 0; home && i < G_N_ELEMENTS(PLACES); i++) {
    g_autofree char *folder = g_build_filename(home, PLACES[i], NULL);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
      return g_steal_pointer(&folder);
  }
  return g_canonicalize_filename(JW_PLAYERS_DIR, JW_PREFIX);
}

char *jw_player_path(const char *name, GError **error) {
  g_autofree char *folder = players_folder(), *path = g_build_filename(folder, name, NULL);
  if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return g_steal_pointer(&path);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
              _("This Jumpwire was built without the part that this export needs (%s). To add it, "
                "run “./dev build” in Jumpwire’s source folder."),
              name);
  return NULL;
}

GBytes *jw_player_read(const char *name, GError **error) {
  g_autofree char *path = jw_player_path(name, error);
  GBytes *bytes = path ? jw_file_read(path, error) : NULL;
  if (path && !bytes)
    g_prefix_error(error, _("Jumpwire's own %s is needed. "), path);
  return bytes;
}
