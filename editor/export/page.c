/* The web export: runtime/web/page.html, with each {{name}} filled in and {{Other words}}
 * translated. */
#include <glib/gi18n.h>

#include "editor/export/icon.h"
#include "editor/export/parts.h"

enum { PAGE_ICON_SIDE = 64 };

static char *base64_of(GBytes *bytes) {
  return g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* As unpack in core.js takes it. */
static char *squeeze(GBytes *bytes, JwExportProgress *progress, GError **error) {
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zlib));
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  for (gsize done = 0; done < size; done += JW_EXPORT_STEP)
    if (!jw_export_report(progress, done, size, error) ||
        !g_output_stream_write_all(stream, data + done, MIN(size - done, JW_EXPORT_STEP), NULL,
                                   NULL, error))
      return NULL;
  if (!g_output_stream_close(stream, NULL, error))
    return NULL;
  g_autoptr(GBytes) squeezed =
      g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
  return base64_of(squeezed);
}

static char *read_text(const char *name, GError **error) {
  g_autoptr(GBytes) bytes = jw_player_read(name, error);
  return bytes ? g_utf8_make_valid(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes))
               : NULL;
}

/* Takes the text, and gives whether there is one. */
static gboolean add_filling(GHashTable *fillings, const char *name, char *text) {
  g_hash_table_insert(fillings, (gpointer)name, text);
  return text != NULL;
}

/* In one pass, so that a title with braces in it stays as it is. */
static GBytes *fill(const char *template, GHashTable *fillings) {
  GString *page = g_string_new(NULL);
  for (const char *open, *close; (open = strstr(template, "{{")) && (close = strstr(open, "}}"));
       template = close + 2) {
    g_autofree char *name = g_strndup(open + 2, (gsize)(close - open - 2));
    g_string_append_len(page, template, open - template);
    const char *filling = g_hash_table_lookup(fillings, name);
    g_autofree char *words = filling ? NULL : g_markup_escape_text(gettext(name), -1);
    g_string_append(page, filling ? filling : words);
  }
  return g_string_free_to_bytes(g_string_append(page, template));
}

GBytes *jw_page_write(const JwExportGame *game, JwExportProgress *progress, GError **error) {
  g_autoptr(GBytes) module = jw_player_read("web-player.wasm", error);
  g_autofree char *template = module ? read_text("page.html", error) : NULL;
  g_autofree char *notices = template ? read_text("web-notices.txt", error) : NULL;
  g_autoptr(GBytes) language = notices ? jw_language_write(G_MAXSIZE, error) : NULL;
  g_autoptr(GHashTable) fillings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  if (!language || !add_filling(fillings, "style", read_text("page.css", error)) ||
      !add_filling(fillings, "script", read_text("page.js", error)) ||
      !add_filling(fillings, "module", squeeze(module, progress, error)) ||
      !add_filling(fillings, "pack", squeeze(game->pack, progress, error)))
    return NULL;
  g_autoptr(GBytes) icon = jw_icon_png(game->icon, PAGE_ICON_SIDE);
  add_filling(fillings, "icon", base64_of(icon));
  add_filling(fillings, "language", base64_of(language));
  /* Translators: the code of your language as web pages have it, such as fr or pt-BR. */
  add_filling(fillings, "language code", g_markup_escape_text(C_("language code", "en"), -1));
  add_filling(fillings, "title", g_markup_escape_text(game->title, -1));
  add_filling(fillings, "notices", g_markup_escape_text(notices, -1));
  return fill(template, fillings);
}
