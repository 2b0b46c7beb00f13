#include "editor/project/picture.h"

#include <glib/gi18n.h>

#include "editor/project/data.h"
#include "editor/project/files.h"
#include "runtime/core/bounds.h"

/* Every PNG starts with these bytes, and then its width and height. */
static const char PNG_START[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
static const char PNG_END[] = "\0\0\0\0IEND";
enum {
  START_SIZE = sizeof PNG_START - 1,
  HEADER_SIZE = START_SIZE + 8,
  END_SIZE = sizeof PNG_END - 1,
};

static int read_whole(const guchar *bytes) {
  guint32 whole;
  memcpy(&whole, bytes, sizeof whole);
  return (int)MIN(GUINT32_FROM_BE(whole), G_MAXINT);
}

static gboolean is_too_large(const JwPicture *picture) {
  return MAX(picture->width, picture->height) > JW_MAX_PICTURE_SIDE;
}

gint64 jw_png_pixel_count(const guchar *png, gsize size) {
  if (size < HEADER_SIZE || memcmp(png, PNG_START, START_SIZE) != 0)
    return 0;
  return (gint64)read_whole(png + START_SIZE) * read_whole(png + START_SIZE + 4);
}

JwPicture *jw_picture_from_base64(const char *text) {
  JwPicture *picture = g_rc_box_new0(JwPicture);
  picture->base64 = jw_base64_plain(text);

  /* The size is read on its own so that a picture past the limit is never unpacked. */
  g_autofree char *start = g_strndup(picture->base64, (gsize)HEADER_SIZE / 3 * 4);
  gsize size = 0;
  g_autofree guchar *header = g_base64_decode(start, &size);
  if (size == HEADER_SIZE && memcmp(header, PNG_START, START_SIZE) == 0) {
    picture->width = read_whole(header + START_SIZE);
    picture->height = read_whole(header + START_SIZE + 4);
  }
  return picture;
}

static char *png_as_base64(GdkPixbuf *pixels) {
  g_autofree char *png = NULL;
  gsize size = 0;
  gdk_pixbuf_save_to_buffer(pixels, &png, &size, "png", NULL, NULL);
  return g_base64_encode((const guchar *)png, size);
}

JwPicture *jw_picture_from_pixels(GdkPixbuf *pixels) {
  g_autofree char *text = png_as_base64(pixels);
  JwPicture *picture = jw_picture_from_base64(text);
  picture->decoded = TRUE;
  picture->pixels = g_object_ref(pixels);
  return picture;
}

JwPicture *jw_picture_from_file(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = jw_file_read(path, error);
  if (!bytes)
    return NULL;
  g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autoptr(JwPicture) picture = jw_picture_from_base64(text);
  if (jw_picture_pixels(picture))
    return g_steal_pointer(&picture);
  if (is_too_large(picture))
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("The picture is %d by %d pixels, and the limit is %d a side. Use a smaller one."),
                picture->width, picture->height, JW_MAX_PICTURE_SIDE);
  else
    g_set_error_literal(
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        picture->width ? _("The picture is damaged. Save it again from your paint program.")
                       : _("This is not a PNG picture. Save it as PNG in your paint program."));
  return NULL;
}

gboolean jw_picture_has_fit_size(const JwPicture *picture) {
  return picture && picture->width && picture->height && !is_too_large(picture);
}

/* GdkPixbuf takes a PNG that is cut short for a whole one, and makes up the rows that it lacks. */
static gboolean has_end(const guchar *png, gsize size) {
  for (; size >= END_SIZE; size--)
    if (memcmp(png + size - END_SIZE, PNG_END, END_SIZE) == 0)
      return TRUE;
  return FALSE;
}

static bool is_unused_chunk(const guchar *name) {
  static const char *const unused[] = {"tEXt", "zTXt", "iTXt", "iCCP"};
  for (size_t i = 0; i < G_N_ELEMENTS(unused); i++)
    if (memcmp(name, unused[i], 4) == 0)
      return true;
  return false;
}

/* A chunk is its size, its name, its contents and a checksum. */
gboolean jw_png_feed(GdkPixbufLoader *loader, const guchar *png, gsize size) {
  enum { FIRST_CHUNK = 8, WRAPPING = 12 };
  gsize fed = 0;
  for (gsize at = FIRST_CHUNK, end = 0; at + WRAPPING <= size; at = end) {
    end = MIN(at + WRAPPING + (gsize)read_whole(png + at), size);
    if (!is_unused_chunk(png + at + 4))
      continue;
    if (!gdk_pixbuf_loader_write(loader, png + fed, at - fed, NULL))
      return FALSE;
    fed = end;
  }
  return gdk_pixbuf_loader_write(loader, png + fed, size - fed, NULL);
}

/* The format is named, as guessing it needs the desktop's MIME database. */
static GdkPixbuf *decode(const guchar *png, gsize size) {
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
  if (!loader || !jw_png_feed(loader, png, size) || !gdk_pixbuf_loader_close(loader, NULL))
    return NULL;
  return gdk_pixbuf_add_alpha(gdk_pixbuf_loader_get_pixbuf(loader), FALSE, 0, 0, 0);
}

static GdkPixbuf *join_patches(const JwPicture *picture) {
  GdkPixbuf *pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, picture->width, picture->height);
  jw_patches_to_rgba(picture->patches, gdk_pixbuf_get_pixels(pixels));
  return pixels;
}

GdkPixbuf *jw_picture_pixels(JwPicture *picture) {
  if (!jw_picture_has_fit_size(picture))
    return NULL;
  if (picture->patches && !picture->pixels) {
    picture->pixels = join_patches(picture);
  } else if (!picture->patches && !picture->decoded && !picture->is_held_back) {
    picture->decoded = TRUE;
    gsize size = 0;
    g_autofree guchar *png = g_base64_decode(picture->base64, &size);
    picture->pixels = has_end(png, size) ? decode(png, size) : NULL;
  }
  return picture->pixels;
}

void jw_picture_rest(JwPicture *picture) {
  if (picture && picture->patches)
    g_clear_object(&picture->pixels);
}

const JwPatches *jw_picture_patches(JwPicture *picture) {
  if (picture && picture->patches)
    return picture->patches;
  GdkPixbuf *pixels = jw_picture_pixels(picture);
  if (!pixels)
    return NULL;
  g_autofree JwBitmap *bitmap = jw_bitmap_new(picture->width, picture->height);
  jw_colours_from_rgba(bitmap->pixels, gdk_pixbuf_read_pixels(pixels),
                       (gsize)picture->width * (gsize)picture->height);
  return picture->patches = jw_patches_new(bitmap, NULL);
}

static JwPicture *drawn_new(int width, int height, JwPatches *patches) {
  JwPicture *picture = g_rc_box_new(JwPicture);
  *picture = (JwPicture){.width = width, .height = height, .patches = patches};
  return picture;
}

JwPicture *jw_picture_from_bitmap(const JwBitmap *bitmap, JwPicture *like) {
  const JwPatches *old = jw_picture_patches(like);
  JwPicture *picture = drawn_new(bitmap->width, bitmap->height, jw_patches_new(bitmap, old));
  if (!old || !jw_patches_equal(old, picture->patches))
    return picture;
  jw_picture_unref(picture);
  return jw_picture_ref(like);
}

JwPicture *jw_picture_with(JwPicture *picture, const JwBitmap *bitmap, JwPixel at) {
  JwPatches *patches = jw_patches_with(jw_picture_patches(picture), bitmap, at);
  return patches ? drawn_new(picture->width, picture->height, patches) : jw_picture_ref(picture);
}

char *jw_picture_text(const JwPicture *picture) {
  if (picture->base64)
    return g_strdup(picture->base64);
  g_autoptr(GdkPixbuf) pixels = join_patches(picture);
  return png_as_base64(pixels);
}

bool jw_picture_equal(const JwPicture *picture, const JwPicture *other) {
  if (picture == other || !picture || !other)
    return picture == other;
  if (picture->width != other->width || picture->height != other->height ||
      (picture->patches && other->patches && !jw_patches_equal(picture->patches, other->patches)))
    return false;
  if (!picture->base64 && !other->base64)
    return true;
  g_autofree char *text = jw_picture_text(picture), *other_text = jw_picture_text(other);
  return g_str_equal(text, other_text);
}

JwPicture *jw_picture_ref(JwPicture *picture) {
  return picture ? g_rc_box_acquire(picture) : NULL;
}

static void clear_picture(gpointer data) {
  JwPicture *picture = data;
  g_free(picture->base64);
  g_clear_object(&picture->pixels);
  g_clear_pointer(&picture->patches, jw_patches_free);
}

void jw_picture_unref(JwPicture *picture) {
  if (picture)
    g_rc_box_release_full(picture, clear_picture);
}
