/* The maker's translations of what a player says, as runtime/shell/language.h describes them. */
#include "runtime/shell/language.h"

#include <glib/gi18n.h>

#include "editor/export/parts.h"

GBytes *jw_language_write(gsize room, GError **error) {
  g_autoptr(GBytes) list = jw_player_read("texts", error);
  if (!list)
    return NULL;
  gsize size = 0;
  const char *english = g_bytes_get_data(list, &size), *end = english + size;
  GString *table = g_string_new(NULL);
  for (const char *zero; english < end && (zero = memchr(english, 0, (gsize)(end - english)));
       english = zero + 1) {
    const char *translation = *english ? gettext(english) : english;
    gsize english_size = strlen(english) + 1, translation_size = strlen(translation) + 1;
    if (g_str_equal(translation, english) || table->len + english_size + translation_size >= room)
      continue;
    g_string_append_len(table, english, (gssize)english_size);
    g_string_append_len(table, translation, (gssize)translation_size);
  }
  return g_string_free_to_bytes(g_string_append_c(table, 0));
}

gboolean jw_language_fill_room(GString *program, GError **error) {
  g_autoptr(GBytes) table = jw_language_write(JW_LANGUAGE_ROOM, error);
  static const char empty[] = "\0" JW_LANGUAGE_MARK;
  for (gsize at = 0; table && at + JW_LANGUAGE_ROOM <= program->len; at++)
    if (program->str[at + 1] == empty[1] && memcmp(program->str + at, empty, sizeof empty) == 0) {
      memcpy(program->str + at, g_bytes_get_data(table, NULL), g_bytes_get_size(table));
      break;
    }
  return table != NULL;
}
