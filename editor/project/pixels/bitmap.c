#include "editor/project/pixels/bitmap.h"

JwPixelBox jw_pixel_box_between(JwPixel a, JwPixel b) {
  return (JwPixelBox){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

JwPixelBox jw_pixel_box_overlap(JwPixelBox a, JwPixelBox b) {
  int left = MAX(a.x, b.x), right = MIN(a.x + a.width, b.x + b.width);
  int top = MAX(a.y, b.y), bottom = MIN(a.y + a.height, b.y + b.height);
  return left < right && top < bottom ? (JwPixelBox){left, top, right - left, bottom - top}
                                      : (JwPixelBox){0};
}

JwBitmap *jw_bitmap_new(int width, int height) {
  JwBitmap *bitmap = g_malloc0(sizeof *bitmap + (gsize)width * (gsize)height * sizeof(JwColour));
  bitmap->width = width;
  bitmap->height = height;
  return bitmap;
}

JwBitmap *jw_bitmap_cut(const JwBitmap *bitmap, JwPixelBox box) {
  JwBitmap *cut = jw_bitmap_new(box.width, box.height);
  jw_bitmap_put(cut, (JwPixel){0}, bitmap, box);
  return cut;
}

void jw_bitmap_put(JwBitmap *to, JwPixel at, const JwBitmap *from, JwPixelBox box) {
  JwPixel shift = {at.x - box.x, at.y - box.y};
  box = jw_pixel_box_overlap(jw_pixel_box_overlap(box, jw_bitmap_box(from)),
                             (JwPixelBox){-shift.x, -shift.y, to->width, to->height});
  for (int y = box.y; y < box.y + box.height; y++)
    memcpy(jw_bitmap_at(to, box.x + shift.x, y + shift.y), jw_bitmap_at(from, box.x, y),
           (gsize)box.width * sizeof(JwColour));
}

void jw_bitmap_lay(JwBitmap *to, JwPixel at, const JwBitmap *from) {
  JwPixelBox box =
      jw_pixel_box_overlap((JwPixelBox){at.x, at.y, from->width, from->height}, jw_bitmap_box(to));
  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++) {
      JwColour colour = *jw_bitmap_at(from, x - at.x, y - at.y);
      if (colour)
        *jw_bitmap_at(to, x, y) = colour;
    }
}

void jw_bitmap_paint(JwBitmap *bitmap, JwPixelBox box, JwColour colour) {
  box = jw_pixel_box_overlap(box, jw_bitmap_box(bitmap));
  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      *jw_bitmap_at(bitmap, x, y) = colour;
}

JwBitmap *jw_bitmap_turned(const JwBitmap *bitmap, JwBitmapTurn turn) {
  int width = bitmap->width, height = bitmap->height;
  bool swaps = turn == JW_BITMAP_RIGHT || turn == JW_BITMAP_LEFT;
  JwBitmap *turned = jw_bitmap_new(swaps ? height : width, swaps ? width : height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      int across = turn == JW_BITMAP_ACROSS || turn == JW_BITMAP_LEFT ? width - 1 - x : x;
      int down = turn == JW_BITMAP_DOWN || turn == JW_BITMAP_RIGHT ? height - 1 - y : y;
      *jw_bitmap_at(turned, swaps ? down : across, swaps ? across : down) =
          *jw_bitmap_at(bitmap, x, y);
    }
  return turned;
}

JwBitmap *jw_bitmap_stretched(const JwBitmap *bitmap, int width, int height) {
  JwBitmap *stretched = jw_bitmap_new(width, height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      *jw_bitmap_at(stretched, x, y) =
          *jw_bitmap_at(bitmap, x * bitmap->width / width, y * bitmap->height / height);
  return stretched;
}

void jw_colours_to_rgba(guint8 *rgba, const JwColour *colours, gsize count) {
  for (gsize i = 0; i < count; i++) {
    guint32 bytes = GUINT32_TO_BE(colours[i] << 8 | colours[i] >> 24);
    memcpy(rgba + 4 * i, &bytes, sizeof bytes);
  }
}

void jw_colours_from_rgba(JwColour *colours, const guint8 *rgba, gsize count) {
  for (gsize i = 0; i < count; i++, rgba += 4)
    colours[i] = rgba[3] ? (JwColour)rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2] : 0;
}
