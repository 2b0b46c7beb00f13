/* Showing pixels that are being drawn. Boxes are in the widget's pixels. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/graphics/surface.h"
#include "editor/project/pixels/bitmap.h"

static inline JwRect jw_pixel_box_rect(JwPixelBox box) {
  return (JwRect){box.x, box.y, box.width, box.height};
}

/* So that what is clear can be told from what is grey. */
void jw_paint_checks(cairo_t *cr, JwRect box, double side);

/* Stretched over the box. Only what is within cairo's clip costs anything. */
void jw_paint_bitmap(cairo_t *cr, const JwBitmap *bitmap, JwRect box);

/* As large as whole pixels allow, in the middle of `within`. */
JwRect jw_fitted_box(double width, double height, JwRect within);
