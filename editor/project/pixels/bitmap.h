/* Pixels to work on, as 0xAARRGGBB. Every clear pixel is 0, so that clear ones compare equal. */
#pragma once

#include <glib.h>

#include "runtime/core/part.h"

typedef struct {
  int x, y;
} JwPixel;

typedef struct {
  int x, y, width, height;
} JwPixelBox;

/* The box that has both as corners. */
JwPixelBox jw_pixel_box_between(JwPixel a, JwPixel b);

/* All 0 if they do not meet. */
JwPixelBox jw_pixel_box_overlap(JwPixelBox a, JwPixelBox b);

static inline bool jw_pixel_box_has(JwPixelBox box, JwPixel pixel) {
  return pixel.x >= box.x && pixel.x < box.x + box.width && pixel.y >= box.y &&
         pixel.y < box.y + box.height;
}

/* It is one block, for g_free. */
typedef struct {
  int width, height;
  JwColour pixels[];
} JwBitmap;

/* Every pixel starts clear. */
JwBitmap *jw_bitmap_new(int width, int height);

static inline JwPixelBox jw_bitmap_box(const JwBitmap *bitmap) {
  return (JwPixelBox){0, 0, bitmap->width, bitmap->height};
}

static inline JwColour *jw_bitmap_at(const JwBitmap *bitmap, int x, int y) {
  return (JwColour *)&bitmap->pixels[(gsize)y * (gsize)bitmap->width + (gsize)x];
}

/* A copy of a box. Whatever of it is outside the bitmap is clear. */
JwBitmap *jw_bitmap_cut(const JwBitmap *bitmap, JwPixelBox box);

/* Copies a box of `from` to a place in `to`, as far as both reach. */
void jw_bitmap_put(JwBitmap *to, JwPixel at, const JwBitmap *from, JwPixelBox box);

/* Likewise for all of `from`, whose clear pixels leave what is beneath them. */
void jw_bitmap_lay(JwBitmap *to, JwPixel at, const JwBitmap *from);

void jw_bitmap_paint(JwBitmap *bitmap, JwPixelBox box, JwColour colour);

/* A flip across or down, or a quarter turn. */
typedef enum { JW_BITMAP_ACROSS, JW_BITMAP_DOWN, JW_BITMAP_RIGHT, JW_BITMAP_LEFT } JwBitmapTurn;

JwBitmap *jw_bitmap_turned(const JwBitmap *bitmap, JwBitmapTurn turn);

/* With no smoothing. */
JwBitmap *jw_bitmap_stretched(const JwBitmap *bitmap, int width, int height);

/* To and from the bytes red, green, blue and alpha. */
void jw_colours_to_rgba(guint8 *rgba, const JwColour *colours, gsize count);
void jw_colours_from_rgba(JwColour *colours, const guint8 *rgba, gsize count);
