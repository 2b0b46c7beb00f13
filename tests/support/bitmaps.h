/* Bitmaps written as digits, with "/" between rows. "." is clear, and 1 to 9 are shades of blue. */
#pragma once

#include "editor/project/pixels/bitmap.h"

#define SHADE(digit) (0xFF000000U + (digit))

static inline JwBitmap *bitmap_of(const char *digits) {
  int width = (int)strcspn(digits, "/");
  JwBitmap *bitmap = jw_bitmap_new(width, (int)(strlen(digits) + 1) / (width + 1));
  for (JwColour *pixel = bitmap->pixels; *digits; digits++)
    if (*digits != '/')
      *pixel++ = *digits == '.' ? 0 : SHADE((unsigned)(*digits - '0'));
  return bitmap;
}

static inline const char *digits_of(const JwBitmap *bitmap) {
  g_autoptr(GString) digits = g_string_new(NULL);
  for (int at = 0; at < bitmap->width * bitmap->height; at++)
    g_string_append_printf(digits, "%s%c", at && at % bitmap->width == 0 ? "/" : "",
                           bitmap->pixels[at] ? '0' + (int)(bitmap->pixels[at] & 255) : '.');
  return g_intern_string(digits->str);
}

#define expect_bitmap(bitmap, digits) g_assert_cmpstr(digits_of(bitmap), ==, digits)
