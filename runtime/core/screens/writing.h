/* Draws lettering. A place is the top left of a line, which is the top of built-in capitals. */
#pragma once

#include "runtime/core/picture/draw.h"
#include "runtime/core/screens/lettering.h"
#include "runtime/core/screens/parts.h"

typedef struct {
  JwColour colour, back_colour;
  int64_t shadow; /* A JW_SHADOW_. */
  int64_t scale;  /* From 1. */
} JwInk;

/* Only the letters before `shown` are drawn, each where it is in the whole line. */
void jw_write_line(const JwEasel *easel, const JwLettering *lettering, JwLine line, uint32_t shown,
                   int64_t x, int64_t y, JwInk ink);

/* One of the built-in font's symbols. */
void jw_write_symbol(const JwEasel *easel, uint32_t code, int64_t x, int64_t y, JwInk ink);

/* Where something starts that is aligned within `width` from x, or about x if that is 0. */
static inline int64_t jw_aligned(int64_t x, int64_t width, int64_t own_width, int64_t align) {
  return x + jw_floor_divide((width - own_width) * align, JW_ALIGN_RIGHT);
}

/* Every line, wrapped at `width` and aligned. Gives what they cover. With no easel it only
 * measures. */
JwArea jw_write_lines(const JwEasel *easel, const JwLettering *lettering, int64_t x, int64_t y,
                      int64_t width, int64_t align, JwInk ink);
