#include "runtime/core/picture/blend.h"

#include <string.h>

#define RED_AND_BLUE UINT32_C(0x00FF00FF)

enum { BLOCK = JW_BLEND_BLOCK };

static JwColour over(JwColour top, JwColour bottom) {
  uint32_t alpha = top >> 24, rest = 255 - alpha;
  if (alpha == 255)
    return top;
  if (alpha == 0)
    return bottom;
  if (bottom >= JW_OPAQUE)
    return JW_OPAQUE |
           jw_halves_over_255((top & RED_AND_BLUE) * alpha + (bottom & RED_AND_BLUE) * rest) |
           jw_halves_over_255((top >> 8 & 255) * alpha + (bottom >> 8 & 255) * rest) << 8;
  uint32_t top_share = alpha * 255, bottom_share = (bottom >> 24) * rest;
  uint32_t total = top_share + bottom_share;
  JwColour blend = (total + 127) / 255 << 24;
  for (int shift = 0; shift < 24; shift += 8) {
    uint32_t sum = (top >> shift & 255) * top_share + (bottom >> shift & 255) * bottom_share;
    blend |= (sum + total / 2) / total << shift;
  }
  return blend;
}

/* Every processor with vectors multiplies halves quickly, which is not so of whole words. */
typedef union {
  JwColour pixels[BLOCK];
  uint16_t halves[2 * BLOCK];
  uint64_t pairs[BLOCK / 2];
} Block;

/* `step` is 1 or -1. */
static inline Block block_at(const JwColour *first, int64_t step) {
  Block block;
  if (step > 0)
    for (int i = 0; i < BLOCK; i++)
      block.pixels[i] = first[i];
  else
    for (int i = 0; i < BLOCK; i++)
      block.pixels[i] = first[-i];
  return block;
}

static inline bool is_opaque(const JwColour *pixels) {
  const uint64_t both = (uint64_t)JW_OPAQUE << 32 | JW_OPAQUE;
  Block block;
  memcpy(&block, pixels, sizeof block);
  return (block.pairs[0] & block.pairs[1] & both) == both;
}

static inline uint16_t mixed(uint16_t top, uint16_t bottom, uint16_t alpha) {
  uint16_t sum = (uint16_t)(top * alpha + bottom * (255 ^ alpha) + 128);
  return (uint16_t)(sum + (sum >> 8)) >> 8;
}

static inline void blend_over_opaque(JwColour *to, Block top) {
  Block bottom = block_at(to, 1), alpha;
  for (int i = 0; i < BLOCK; i++)
    alpha.pixels[i] = top.pixels[i] >> 24 | top.pixels[i] >> 24 << 16;
  for (int i = 0; i < 2 * BLOCK; i++)
    bottom.halves[i] =
        (uint16_t)(mixed(top.halves[i] & 255, bottom.halves[i] & 255, alpha.halves[i]) |
                   mixed(top.halves[i] >> 8, bottom.halves[i] >> 8, alpha.halves[i]) << 8);
  for (int i = 0; i < BLOCK; i++)
    to[i] = bottom.pixels[i] | JW_OPAQUE;
}

static inline void blend_row(JwColour *restrict to, const JwColour *restrict from, int64_t step,
                             int64_t count) {
  int64_t x = 0;
  for (; x + BLOCK <= count && is_opaque(to + x); x += BLOCK)
    blend_over_opaque(to + x, block_at(from + x * step, step));
  for (; x < count; x++)
    to[x] = over(from[x * step], to[x]);
}

/* The bits of the pixels that it leaves are added to `others`. */
static inline void copy_solid_block(JwColour *to, Block top, Block *others) {
  for (int i = 0; i < BLOCK; i++) {
    JwColour solid = top.pixels[i] >> 24 == 255 ? ~(JwColour)0 : 0;
    JwColour left = top.pixels[i] & ~solid;
    to[i] = (to[i] & ~solid) | (top.pixels[i] & solid);
    others->pixels[i] |= left;
  }
}

/* Gives whether the rest were clear. A pixel may be copied twice, or blended after, unharmed. */
static inline bool copy_solid_row(JwColour *restrict to, const JwColour *restrict from,
                                  int64_t step, int64_t count) {
  Block others = {{0}};
  for (int64_t x = 0; x + BLOCK < count; x += BLOCK)
    copy_solid_block(to + x, block_at(from + x * step, step), &others);
  copy_solid_block(to + count - BLOCK, block_at(from + (count - BLOCK) * step, step), &others);
  uint64_t all = others.pairs[0] | others.pairs[1];
  return !((all | all >> 32) & JW_OPAQUE);
}

/* Most art is solid or clear and nothing between, so sums wait until a row shows otherwise. */
void jw_blend(JwBlend blend) {
  int64_t y = 0;
  for (; y < blend.height && blend.width >= BLOCK; y++) {
    JwColour *to = blend.to + y * blend.to_step;
    const JwColour *from = blend.from + y * blend.from_step;
    if (!(blend.is_mirrored ? copy_solid_row(to, from, -1, blend.width)
                            : copy_solid_row(to, from, 1, blend.width)))
      break;
  }
  for (; y < blend.height; y++)
    blend_row(blend.to + y * blend.to_step, blend.from + y * blend.from_step,
              blend.is_mirrored ? -1 : 1, blend.width);
}
