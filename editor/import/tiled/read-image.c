/* A tile set's pictures. A sheet may be longer than a game's own pictures, as it is cut up. */
#include <glib/gi18n.h>

#include "editor/import/tiled/reader.h"
#include "editor/project/check.h"
#include "editor/project/picture.h"

/* The format is named, as guessing it needs the desktop's MIME database. GdkPixbuf takes a file
 * that is cut short for a whole one, so its end is looked for too. */
typedef struct {
  const char *name, *start, *end;
} Format;

static const Format FORMATS[] = {{"png", "\x89PNG", "IEND"},
                                 {"jpeg", "\xFF\xD8", "\xFF\xD9"},
                                 {"gif", "GIF8", ";"},
                                 {"bmp", "BM", ""}};

static const Format *format_of(const char *bytes, gsize size) {
  for (size_t i = 0; size > 4 && i < G_N_ELEMENTS(FORMATS); i++)
    if (memcmp(bytes, FORMATS[i].start, strlen(FORMATS[i].start)) == 0)
      return &FORMATS[i];
  return NULL;
}

static bool holds(const char *bytes, gsize size, const char *piece) {
  for (gsize length = strlen(piece); size >= length; size--)
    if (memcmp(bytes + size - length, piece, length) == 0)
      return true;
  return false;
}

static void on_size(GdkPixbufLoader *loader, int width, int height, JwTmxReader *reader) {
  reader->pixels += (gint64)width * height;
  if (reader->pixels > JW_MAX_GAME_PIXELS)
    gdk_pixbuf_loader_set_size(loader, 0, 0); /* Stops it before it is unpacked. */
}

/* The loader of PNG inflates every row even when it is stopped, so it is never started. */
static bool feed(JwTmxReader *reader, GdkPixbufLoader *loader, const Format *format,
                 const guchar *bytes, gsize size) {
  if (g_str_equal(format->name, "png")) {
    gint64 count = jw_png_pixel_count(bytes, size);
    return count && (reader->pixels += count) <= JW_MAX_GAME_PIXELS &&
           jw_png_feed(loader, bytes, size);
  }
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), reader);
  return gdk_pixbuf_loader_write(loader, bytes, size, NULL);
}

static GdkPixbuf *decode(JwTmxReader *reader, GBytes *file, char **fault) {
  gsize size = 0;
  const char *bytes = g_bytes_get_data(file, &size);
  const Format *format = format_of(bytes, size);
  g_autoptr(GdkPixbufLoader) loader =
      format ? gdk_pixbuf_loader_new_with_type(format->name, NULL) : NULL;
  if (!loader) {
    *fault = g_strdup(
        _("It is not a PNG, JPEG, GIF or BMP picture. Save it as PNG in your paint program."));
    return NULL;
  }
  bool is_whole = feed(reader, loader, format, (const guchar *)bytes, size);
  is_whole &= gdk_pixbuf_loader_close(loader, NULL) && holds(bytes, size, format->end);
  GdkPixbuf *pixels = is_whole ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  if (reader->pixels > JW_MAX_GAME_PIXELS)
    *fault = g_strdup_printf(_("With it, the map's pictures have more pixels than a game can hold: "
                               "the limit is %d. Use smaller ones."),
                             JW_MAX_GAME_PIXELS);
  else if (!pixels)
    *fault = g_strdup(_("It is damaged. Save it again from your paint program."));
  return *fault ? NULL : gdk_pixbuf_add_alpha(pixels, FALSE, 0, 0, 0);
}

/* As in Tiled, a pixel of that colour stays if it is partly clear already. */
static void clear_colour(GdkPixbuf *picture, JwColour colour) {
  const guchar key[] = {colour >> 16 & 255, colour >> 8 & 255, colour & 255, 255};
  guint size = 0;
  guchar *pixels = gdk_pixbuf_get_pixels_with_length(picture, &size);
  for (guint i = 0; i < size; i += sizeof key)
    if (memcmp(pixels + i, key, sizeof key) == 0)
      memset(pixels + i, 0, sizeof key);
}

static GBytes *embedded_file(const xmlNode *data) {
  xmlChar *text = xmlNodeGetContent(data);
  gsize size = 0;
  guchar *bytes = g_base64_decode(text ? (const char *)text : "", &size);
  xmlFree(text);
  return g_bytes_new_take(bytes, size);
}

GdkPixbuf *jw_tmx_read_image(JwTmxReader *reader, const xmlNode *image) {
  /* Tiled heeds a transparent colour only on a sheet, and not in a collection. */
  JwColour clear =
      jw_tmx_is(image->parent, "tileset") ? jw_tmx_colour(reader, image, "trans", 0) : 0;
  if (reader->refusal)
    return NULL;
  const char *source = jw_tmx_get(image, "source");
  g_autofree char *path = source ? jw_tmx_beside(reader, source) : NULL, *fault = NULL;
  g_autoptr(GBytes) file =
      source ? jw_tmx_read_file(reader, path, &fault) : embedded_file(jw_tmx_child(image, "data"));
  GdkPixbuf *pixels = file ? decode(reader, file, &fault) : NULL;
  if (pixels && clear)
    clear_colour(pixels, clear);
  if (!pixels && source)
    jw_tmx_refuse(reader, image, _("The picture “%s” cannot be used. %s"), source, fault);
  else if (!pixels)
    jw_tmx_refuse(reader, image, _("The picture that is kept here cannot be used. %s"), fault);
  return pixels;
}
