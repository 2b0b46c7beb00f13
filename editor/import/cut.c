#include "editor/import/cut.h"

#include "editor/project/assets.h"

static int count_along(JwCut cut, int size, int length) {
  return size > 0 ? MAX(0, (length - cut.margin + cut.spacing) / (size + cut.spacing)) : 0;
}

JwCutGrid jw_cut_grid(JwCut cut, const GdkPixbuf *sheet) {
  JwCutGrid grid = {count_along(cut, cut.width, gdk_pixbuf_get_width(sheet)),
                    count_along(cut, cut.height, gdk_pixbuf_get_height(sheet))};
  return grid.columns && grid.rows ? grid : (JwCutGrid){0};
}

GdkPixbuf *jw_cut_piece(JwCut cut, GdkPixbuf *sheet, int column, int row) {
  return gdk_pixbuf_new_subpixbuf(sheet, jw_cut_start(cut, cut.width, column),
                                  jw_cut_start(cut, cut.height, row), cut.width, cut.height);
}

bool jw_cut_loses_pixels(JwCut cut, GdkPixbuf *sheet) {
  JwCutGrid grid = jw_cut_grid(cut, sheet);
  int gap = MAX(cut.margin, cut.spacing) - cut.spacing;
  int right = jw_cut_start(cut, cut.width, grid.columns) + gap;
  int bottom = jw_cut_start(cut, cut.height, grid.rows) + gap;
  int width = gdk_pixbuf_get_width(sheet), height = gdk_pixbuf_get_height(sheet);
  for (int y = 0; y < height; y++) {
    const guint8 *row = jw_pixels_row(sheet, y);
    for (int x = y < bottom ? right : 0; x < width; x++)
      if (jw_pixel_in(row, x))
        return true;
  }
  return false;
}

GdkPixbuf *jw_pixels_new(int width, int height) {
  GdkPixbuf *pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  gdk_pixbuf_fill(pixels, 0);
  return pixels;
}

bool jw_pixels_are_clear(const GdkPixbuf *pixels) {
  int width = gdk_pixbuf_get_width(pixels), height = gdk_pixbuf_get_height(pixels);
  for (int y = 0; y < height; y++) {
    const guint8 *row = jw_pixels_row(pixels, y);
    for (int x = 0; x < width; x++)
      if (jw_pixel_in(row, x))
        return false;
  }
  return true;
}

char *jw_pixels_digest(const GdkPixbuf *pixels) {
  int width = gdk_pixbuf_get_width(pixels), height = gdk_pixbuf_get_height(pixels);
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  g_autofree guint32 *line = g_new(guint32, width);
  for (int y = 0; y < height; y++) {
    const guint8 *row = jw_pixels_row(pixels, y);
    for (int x = 0; x < width; x++)
      line[x] = jw_pixel_in(row, x);
    g_checksum_update(sum, (const guchar *)line, (gssize)(width * sizeof *line));
  }
  return g_strdup_printf("%d %s", width, g_checksum_get_string(sum));
}

bool jw_import_set_pixels(JwProject *draft, const JwAsset *asset, GdkPixbuf *pixels) {
  const GdkPixbuf *shown = jw_picture_pixels(asset->picture);
  if (shown) {
    g_autofree char *old = jw_pixels_digest(shown), *now = jw_pixels_digest(pixels);
    if (g_str_equal(old, now))
      return false;
  }
  int width = gdk_pixbuf_get_width(pixels), height = gdk_pixbuf_get_height(pixels);
  g_autoptr(GdkPixbuf) copy = jw_pixels_new(width, height);
  gdk_pixbuf_copy_area(pixels, 0, 0, width, height, copy, 0, 0);
  g_autoptr(JwPicture) picture = jw_picture_from_pixels(copy);
  jw_project_set_picture(draft, asset->id, picture);
  return true;
}
