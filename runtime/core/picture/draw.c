#include "runtime/core/picture/draw.h"

#include "runtime/core/picture/blend.h"

/* Beyond any position that a game can have, and near enough that no sum or product overflows. */
#define FAR (INT64_C(1) << 44)

enum { BLOCK = JW_BLEND_BLOCK, RUN = 64 };

static int64_t tame(int64_t coordinate) {
  return jw_greatest(-FAR, jw_least(coordinate, FAR));
}

static JwArea tame_area(JwArea area) {
  return (JwArea){tame(area.x), tame(area.y), tame(area.width), tame(area.height)};
}

static JwArea overlap(JwArea a, JwArea b) {
  int64_t left = jw_greatest(a.x, b.x), right = jw_least(a.x + a.width, b.x + b.width);
  int64_t top = jw_greatest(a.y, b.y), bottom = jw_least(a.y + a.height, b.y + b.height);
  return right > left && bottom > top ? (JwArea){left, top, right - left, bottom - top}
                                      : (JwArea){0};
}

JwArea jw_area_overlap(JwArea a, JwArea b) {
  return overlap(tame_area(a), tame_area(b));
}

static JwArea on_surface(const JwEasel *easel, JwArea area) {
  area = tame_area(area);
  return (JwArea){area.x + easel->x, area.y + easel->y, area.width, area.height};
}

JwEasel jw_easel_of(const JwSurface *surface) {
  return (JwEasel){*surface, {0, 0, surface->width, surface->height}};
}

JwEasel jw_easel_moved(const JwEasel *easel, int64_t x, int64_t y) {
  return (JwEasel){easel->surface, easel->clip, tame(easel->x + tame(x)), tame(easel->y + tame(y))};
}

JwEasel jw_easel_within(const JwEasel *easel, JwArea area) {
  JwEasel inner = jw_easel_moved(easel, area.x, area.y);
  inner.clip = overlap(easel->clip, on_surface(easel, area));
  return inner;
}

JwArea jw_easel_sight(const JwEasel *easel) {
  const JwArea *clip = &easel->clip;
  return (JwArea){clip->x - easel->x, clip->y - easel->y, clip->width, clip->height};
}

static JwColour *pixel_at(const JwEasel *easel, int64_t x, int64_t y) {
  return &easel->surface.pixels[y * easel->surface.width + x];
}

/* Lays the same row of pixels over each row of an area. */
static void repeat_row(const JwEasel *easel, JwArea area, const JwColour *row) {
  jw_blend((JwBlend){pixel_at(easel, area.x, area.y), row, area.width, area.height,
                     easel->surface.width});
}

void jw_draw_box(const JwEasel *easel, JwArea area, JwColour colour) {
  JwArea shown = overlap(easel->clip, on_surface(easel, area));
  JwColour run[RUN];
  for (int i = 0; i < RUN; i++)
    run[i] = colour;
  for (int64_t x = 0; x < shown.width; x += RUN)
    repeat_row(easel, (JwArea){shown.x + x, shown.y, jw_least(RUN, shown.width - x), shown.height},
               run);
}

static inline JwColour tinted(JwColour colour, JwColour tint) {
  uint32_t red = (colour >> 16 & 255) * (tint >> 16 & 255), blue = (colour & 255) * (tint & 255);
  uint32_t alpha = (colour >> 24) * (tint >> 24), green = (colour >> 8 & 255) * (tint >> 8 & 255);
  return jw_halves_over_255(red << 16 | blue) | jw_halves_over_255(alpha << 16 | green) << 8;
}

static inline JwColour styled(JwColour colour, JwStyle style) {
  JwColour replaced = style.flash ? ~JW_OPAQUE : 0;
  return (tinted(colour, style.tint) & ~replaced) | (style.flash & replaced);
}

/* Which of `source` pixels is under the middle of pixel `at` of `size`. */
static int64_t sample(int64_t at, int64_t size, int64_t source, bool is_reversed) {
  if (is_reversed)
    at = size - 1 - at;
  return size == source ? at : (2 * at + 1) * source / (2 * size);
}

/* Draws a strip of at most RUN columns, so that each column's source is worked out only once. */
static void draw_strip(const JwEasel *easel, const JwPackLook *look, JwArea from, JwArea to,
                       JwArea strip, JwStyle style) {
  uint32_t columns[RUN];
  JwColour run[RUN] = {0};
  int64_t column_step = 1, row_step = look->width;
  if (style.is_diagonal) {
    from = (JwArea){from.y, from.x, from.height, from.width};
    column_step = look->width;
    row_step = 1;
  }
  for (int i = 0; i < strip.width; i++)
    columns[i] = (from.x + sample(strip.x + i - to.x, to.width, from.width, style.is_mirrored)) *
                 column_step;
  const JwColour *last = NULL;
  for (int64_t y = strip.y; y < strip.y + strip.height; y++) {
    int64_t row = from.y + sample(y - to.y, to.height, from.height, style.is_flipped);
    const JwColour *source = &look->pixels[row * row_step];
    if (source != last) {
      for (int i = 0; i < strip.width; i++)
        run[i] = source[columns[i]];
      if (style.tint != JW_NO_TINT || style.flash)
        for (JwColour *block = run; block < run + strip.width; block += BLOCK)
          for (int i = 0; i < BLOCK; i++)
            block[i] = styled(block[i], style);
    }
    last = source;
    repeat_row(easel, (JwArea){strip.x, y, strip.width, 1}, run);
  }
}

static bool is_inside(JwArea part, const JwPackLook *look) {
  return !jw_area_is_empty(part) && part.x >= 0 && part.y >= 0 &&
         part.width <= look->width - part.x && part.height <= look->height - part.y;
}

void jw_draw_look(const JwEasel *easel, const JwPackLook *look, JwArea from, JwArea to,
                  JwStyle style) {
  if (!look->pixels) {
    jw_draw_box(easel, to, styled(look->colour | JW_OPAQUE, style));
    return;
  }
  to = on_surface(easel, to);
  JwArea shown = overlap(easel->clip, to);
  if (jw_area_is_empty(shown) || !is_inside(from, look) || !(style.tint >> 24))
    return;
  if (style.tint == JW_NO_TINT && !style.flash && !style.is_diagonal && to.width == from.width &&
      to.height == from.height) {
    int64_t column = from.x + sample(shown.x - to.x, to.width, from.width, style.is_mirrored);
    int64_t row = from.y + sample(shown.y - to.y, to.height, from.height, style.is_flipped);
    int64_t step = look->width;
    jw_blend((JwBlend){pixel_at(easel, shown.x, shown.y), &look->pixels[row * step + column],
                       shown.width, shown.height, easel->surface.width,
                       style.is_flipped ? -step : step, style.is_mirrored});
    return;
  }
  for (int64_t x = 0; x < shown.width; x += RUN)
    draw_strip(easel, look, from, to,
               (JwArea){shown.x + x, shown.y, jw_least(RUN, shown.width - x), shown.height}, style);
}
