/* The Linux and Windows exports. Bundles are written as runtime/shell/bundle.h describes. */
#include <glib/gi18n.h>

#include "editor/export/icon.h"
#include "editor/export/parts.h"
#include "runtime/shell/bundle.h"

static gboolean append_bundle(GString *out, const JwExportGame *game, GBytes *notices,
                              GError **error) {
  g_autoptr(GBytes) language = jw_language_write(G_MAXSIZE, error);
  if (!language)
    return FALSE;
  g_autoptr(GdkPixbuf) square = jw_icon_at_size(game->icon, JW_ICON_SIDE);
  g_autoptr(GBytes) icon = gdk_pixbuf_read_pixel_bytes(square);
  GBytes *parts[JW_PART_COUNT] = {[JW_PART_PACK] = game->pack,
                                  [JW_PART_ICON] = icon,
                                  [JW_PART_NOTICES] = notices,
                                  [JW_PART_LANGUAGE] = language};
  gsize start = out->len;
  for (int part = 0; part < JW_PART_COUNT; part++)
    jw_append_bytes(out, parts[part]);
  guint32 checksum = jw_bundle_checksum((const guint8 *)out->str + start, out->len - start);
  for (int part = 0; part < JW_PART_COUNT; part++)
    jw_append_whole(out, g_bytes_get_size(parts[part]), 4);
  jw_append_whole(out, checksum, 4);
  g_string_append(out, JW_BUNDLE_MAGIC);
  return TRUE;
}

static GBytes *read_player(const char *name, GError **error) {
  g_autoptr(GBytes) player = jw_player_read(name, error);
  if (!player)
    return NULL;
  g_autoptr(GString) program = g_string_new(NULL);
  jw_append_bytes(program, player);
  return jw_language_fill_room(program, error) ? g_string_free_to_bytes(g_steal_pointer(&program))
                                               : NULL;
}

GBytes *jw_linux_write(const JwExportGame *game, GError **error) {
  g_autoptr(GBytes) player = read_player("linux-player", error);
  g_autoptr(GBytes) notices = player ? jw_player_read("linux-notices.txt", error) : NULL;
  if (!notices)
    return NULL;
  g_autoptr(GString) program = g_string_new(NULL);
  jw_append_bytes(program, player);
  return append_bundle(program, game, notices, error)
             ? g_string_free_to_bytes(g_steal_pointer(&program))
             : NULL;
}

gboolean jw_windows_add_files(GArray *files, const JwExportGame *game, GError **error) {
  g_autoptr(GBytes) player = read_player("windows-player.exe", error);
  g_autoptr(GBytes) notices = player ? jw_player_read("windows-notices.txt", error) : NULL;
  g_autoptr(GString) bundle = g_string_new(NULL);
  if (!notices || !append_bundle(bundle, game, notices, error))
    return FALSE;
  GBytes *program = jw_windows_set_icon(player, game->icon);
  if (!program) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("Jumpwire's Windows player is damaged. Install Jumpwire again."));
    return FALSE;
  }
  g_autofree char *name = jw_export_safe_name(game->title);
  jw_export_add_file(files, name, ".exe", program);
  jw_export_add_file(files, name, ".pack", g_string_free_to_bytes(g_steal_pointer(&bundle)));
  jw_export_add_file(files, "Licences", ".txt", g_bytes_ref(notices));
  return TRUE;
}
