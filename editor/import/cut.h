/* Cutting a sheet into pieces. All pixels here are 8-bit RGBA. */
#pragma once

#include "editor/project/project.h"

/* How many whole pieces lie across and down. Both are 0 if not even one fits. */
typedef struct {
  int columns, rows;
} JwCutGrid;

JwCutGrid jw_cut_grid(JwCut cut, const GdkPixbuf *sheet);

/* Where the piece at that place along either side starts. */
static inline int jw_cut_start(JwCut cut, int size, int place) {
  return cut.margin + place * (size + cut.spacing);
}

/* A view of the sheet's own pixels. */
GdkPixbuf *jw_cut_piece(JwCut cut, GdkPixbuf *sheet, int column, int row);

/* Whether anything is drawn beyond the last whole piece and the gap after it. */
bool jw_cut_loses_pixels(JwCut cut, GdkPixbuf *sheet);

/* The likeliest cut, from the file's name, the gaps and seams in the sheet, and the game's tiles.
 */
JwCut jw_cut_guess(GdkPixbuf *sheet, const char *name, int tile_size);

/* Whether most pieces reach their edges, as tiles do and figures do not. */
bool jw_cut_looks_like_tiles(JwCut cut, GdkPixbuf *sheet);

/* Every pixel starts clear. */
GdkPixbuf *jw_pixels_new(int width, int height);

bool jw_pixels_are_clear(const GdkPixbuf *pixels);

/* The same for pictures that look the same. */
char *jw_pixels_digest(const GdkPixbuf *pixels);

/* Gives the asset a copy of the pixels, unless it shows just those. Gives whether it changed. */
bool jw_import_set_pixels(JwProject *draft, const JwAsset *asset, GdkPixbuf *pixels);

/* As 0xAABBGGRR, and 0 for any that is clear. */
static inline guint32 jw_pixel_in(const guint8 *row, int x) {
  const guint8 *at = row + (gsize)x * 4;
  return at[3] ? (guint32)at[3] << 24 | at[2] << 16 | at[1] << 8 | at[0] : 0;
}

static inline const guint8 *jw_pixels_row(const GdkPixbuf *pixels, int y) {
  return gdk_pixbuf_read_pixels(pixels) + (gsize)y * gdk_pixbuf_get_rowstride(pixels);
}
