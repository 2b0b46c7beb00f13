/* A layer's cells, in each of Tiled's encodings. No more is unpacked than the layer has room for.
 */
#include <archive.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

#include "editor/import/tiled/reader.h"
#include "editor/project/check.h"
#include "editor/project/room.h"

/* Each decoder fills up to `room` cells, and gives how many there were, or this. */
enum { DAMAGED = -1 };

static gint64 from_elements(JwTmxReader *reader, const xmlNode *node, guint32 *cells, gint64 room) {
  gint64 count = 0;
  JW_TMX_EACH (tile, node, "tile")
    if (count < room)
      cells[count++] = (guint32)jw_tmx_whole(reader, tile, "gid", 0, G_MAXUINT32, 0);
  return count;
}

static gint64 from_csv(const char *text, guint32 *cells, gint64 room) {
  gint64 count = 0;
  while (*(text += strspn(text, ", \t\r\n")) && count < room) {
    char *end = NULL;
    guint64 gid = g_ascii_strtoull(text, &end, 10);
    if (!g_ascii_isdigit(*text) || gid > G_MAXUINT32)
      return DAMAGED;
    cells[count++] = (guint32)gid;
    text = end;
  }
  return count;
}

/* These two give a count of bytes. */
static gint64 inflate(const guchar *packed, gsize size, void *out, gsize room) {
  bool is_gzip = size && *packed == 0x1F;
  g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(
      is_gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  gsize read = 0, written = 0;
  GConverterResult result = g_converter_convert(G_CONVERTER(zlib), packed, size, out, room,
                                                G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
  return result == G_CONVERTER_FINISHED || written == room ? (gint64)written : DAMAGED;
}

static gint64 unpack_zstd(const guchar *packed, gsize size, void *out, gsize room) {
  struct archive *archive = archive_read_new();
  struct archive_entry *entry = NULL;
  archive_read_support_format_raw(archive);
  /* Anything but ARCHIVE_OK from the first means that another program would be run. */
  bool opened = archive_read_support_filter_zstd(archive) == ARCHIVE_OK &&
                archive_read_open_memory(archive, packed, size) == ARCHIVE_OK &&
                archive_read_next_header(archive, &entry) == ARCHIVE_OK &&
                archive_filter_code(archive, 0) == ARCHIVE_FILTER_ZSTD;
  gint64 written = opened ? archive_read_data(archive, out, room) : DAMAGED;
  archive_read_free(archive);
  return MAX(written, DAMAGED);
}

static gint64 from_base64(const char *text, const char *compression, guint32 *cells, gint64 room) {
  gsize size = 0, most = (gsize)room * sizeof *cells;
  g_autofree guchar *bytes = g_base64_decode(text, &size);
  gint64 written = (gint64)MIN(size, most);
  if (!compression)
    memcpy(cells, bytes, (gsize)written);
  else if (size)
    written = (g_str_equal(compression, "zstd") ? unpack_zstd : inflate)(bytes, size, cells, most);
  for (gint64 i = 0; i < written / 4; i++)
    cells[i] = GUINT32_FROM_LE(cells[i]);
  return written % 4 ? DAMAGED : written / 4;
}

static bool is_one_of(const char *text, const char *const *choices) {
  return !text || g_strv_contains(choices, text);
}

/* `holder` is the <data> itself or a <chunk> in it, and `sized` says how large that is. */
static void read_chunk(JwTmxReader *reader, const xmlNode *data, const xmlNode *holder,
                       const xmlNode *sized, GArray *chunks) {
  int far = JW_TMX_FARTHEST;
  JwTmxChunk chunk = {(int)jw_tmx_whole(reader, sized, "x", -far, far, 0),
                      (int)jw_tmx_whole(reader, sized, "y", -far, far, 0),
                      (int)jw_tmx_whole(reader, sized, "width", 1, far, reader->map->columns),
                      (int)jw_tmx_whole(reader, sized, "height", 1, far, reader->map->rows)};
  gint64 wanted = (gint64)chunk.columns * chunk.rows;
  g_autofree char *too_large = jw_room_size_refusal(chunk.columns, chunk.rows);
  if (too_large)
    jw_tmx_refuse(reader, sized, _("This layer is too large. %s"), too_large);
  if ((reader->cells += wanted) > JW_MAX_GAME_CELLS)
    jw_tmx_refuse(reader, sized,
                  _("The layers pass the limit of %d cells in all. Merge some, or split the map."),
                  JW_MAX_GAME_CELLS);
  if (reader->refusal)
    return;

  /* The spare cell shows whether there are too many. */
  chunk.cells = g_new(guint32, wanted + 1);
  g_array_append_val(chunks, chunk);
  const char *encoding = jw_tmx_get(data, "encoding");
  xmlChar *text = xmlNodeGetContent(holder);
  gint64 count = 0;
  if (!encoding)
    count = from_elements(reader, holder, chunk.cells, wanted + 1);
  else if (g_str_equal(encoding, "csv"))
    count = from_csv((const char *)text, chunk.cells, wanted + 1);
  else
    count =
        from_base64((const char *)text, jw_tmx_get(data, "compression"), chunk.cells, wanted + 1);
  xmlFree(text);
  if (count == wanted)
    return;
  g_autofree char *name = jw_import_name(jw_tmx_get(data->parent, "name"), "");
  g_autofree char *fault =
      count == DAMAGED ? g_strdup(_("its cells cannot be read"))
      : count > wanted
          ? g_strdup_printf(_("it has more cells than fit %d by %d"), chunk.columns, chunk.rows)
          : g_strdup_printf(_("it has too few cells to fill %d by %d"), chunk.columns, chunk.rows);
  jw_tmx_refuse(reader, holder,
                _("The layer “%s” is damaged: %s. Save the map again in Tiled, or use another "
                  "copy."),
                name, fault);
}

void jw_tmx_read_cells(JwTmxReader *reader, const xmlNode *layer, GArray *chunks) {
  const xmlNode *data = jw_tmx_child(layer, "data");
  if (!data)
    return;
  const char *encoding = jw_tmx_get(data, "encoding"), *packing = jw_tmx_get(data, "compression");
  bool is_known = is_one_of(encoding, (const char *[]){"csv", "base64", NULL});
  if (!is_known || !is_one_of(packing, (const char *[]){"gzip", "zlib", "zstd", NULL})) {
    g_autofree char *shown = jw_import_name(is_known ? packing : encoding, "");
    jw_tmx_refuse(reader, data,
                  _("The layer format “%s” is unknown. In Tiled's map properties, set Tile Layer "
                    "Format to CSV."),
                  shown);
  }
  JW_TMX_EACH (chunk, data, "chunk")
    read_chunk(reader, data, chunk, chunk, chunks);
  if (chunks->len)
    return;
  /* An infinite map's empty layer has no chunk. */
  bool is_empty = !data->children || (!data->children->next && xmlIsBlankNode(data->children));
  if (!reader->map->is_infinite || !is_empty)
    read_chunk(reader, data, data, layer, chunks);
}
