#include "editor/ui/pixels/paint.h"

#include <math.h>

void jw_paint_checks(cairo_t *cr, JwRect box, double side) {
  static const guint32 greys[] = {0xFFB4B4B4, 0xFF9C9C9C, 0xFF9C9C9C, 0xFFB4B4B4};
  g_autoptr(cairo_surface_t) checks = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2, 2);
  memcpy(cairo_image_surface_get_data(checks), greys, sizeof greys);
  cairo_surface_mark_dirty(checks);
  cairo_save(cr);
  cairo_rectangle(cr, box.x, box.y, box.width, box.height);
  cairo_translate(cr, box.x, box.y);
  cairo_scale(cr, side, side);
  cairo_set_source_surface(cr, checks, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
  cairo_fill(cr);
  cairo_restore(cr);
}

static guint32 premultiplied(JwColour colour) {
  guint32 alpha = colour >> 24;
  return alpha << 24 | (colour >> 16 & 255) * alpha / 255 << 16 |
         (colour >> 8 & 255) * alpha / 255 << 8 | (colour & 255) * alpha / 255;
}

void jw_paint_bitmap(cairo_t *cr, const JwBitmap *bitmap, JwRect box) {
  double left = 0, top = 0, right = 0, bottom = 0, zoom = box.width / bitmap->width;
  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  int step = (int)ceil(1 / zoom);
  JwPixelBox seen = jw_pixel_box_overlap(
      jw_bitmap_box(bitmap),
      jw_pixel_box_between(
          (JwPixel){(int)((left - box.x) / zoom) / step * step,
                    (int)((top - box.y) / zoom) / step * step},
          (JwPixel){(int)((right - box.x) / zoom), (int)((bottom - box.y) / zoom)}));
  if (!seen.width)
    return;
  int width = (seen.width + step - 1) / step, height = (seen.height + step - 1) / step;
  g_autoptr(cairo_surface_t) part = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixel = (guint32 *)(void *)cairo_image_surface_get_data(part);
  for (int y = 0; y < height; y++) {
    const JwColour *colour = jw_bitmap_at(bitmap, seen.x, seen.y + y * step);
    for (int x = 0; x < seen.width; x += step)
      *pixel++ = !colour[x] || colour[x] >> 24 == 255 ? colour[x] : premultiplied(colour[x]);
  }
  cairo_surface_mark_dirty(part);
  cairo_save(cr);
  cairo_translate(cr, box.x + seen.x * zoom, box.y + seen.y * zoom);
  cairo_rectangle(cr, 0, 0, seen.width * zoom, seen.height * zoom);
  cairo_scale(cr, zoom * step, zoom * step);
  cairo_set_source_surface(cr, part, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_fill(cr);
  cairo_restore(cr);
}

JwRect jw_fitted_box(double width, double height, JwRect within) {
  double scale = fmin(within.width / width, within.height / height);
  scale = scale > 1 ? floor(scale) : scale;
  return (JwRect){within.x + floor((within.width - width * scale) / 2),
                  within.y + floor((within.height - height * scale) / 2), width * scale,
                  height * scale};
}
