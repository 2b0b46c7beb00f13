/* Lays pixels over pixels, each channel rounded to the nearest. Nothing here is checked. */
#pragma once

#include "runtime/core/picture/draw.h"

/* Loops over a block have no branches, so that compilers make vector instructions of them. */
enum { JW_BLEND_BLOCK = 4 };

/* Two rectangles of one size, which share no memory. Each pointer is to the first pixel to use. */
typedef struct {
  JwColour *to;
  const JwColour *from;
  int64_t width, height;
  int64_t to_step, from_step; /* From one row to the next. It may be 0, or less. */
  bool is_mirrored;           /* Then each row of `from` is read leftward. */
} JwBlend;

void jw_blend(JwBlend blend);

/* Divides each half of a word by 255, to the nearest. Neither is above 255 * 255. */
static inline uint32_t jw_halves_over_255(uint32_t halves) {
  halves += 0x00800080;
  return (halves + (halves >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
}
