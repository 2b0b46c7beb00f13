#include "runtime/core/screens/writing.h"

#include "runtime/core/screens/scripts.h"

/* All of a line's shadow is drawn before any of its letters. */
typedef enum { BACK, FRONT } Coat;

/* A row of a glyph, with a spare bit at each side for its outline. */
static uint32_t row_of(const JwGlyph *glyph, int y) {
  return y >= 0 && y < JW_GLYPH_SIDE ? (uint32_t)glyph->rows[y] << 15 : 0;
}

static uint32_t shadow_of(const JwGlyph *glyph, int y, int64_t shadow) {
  if (shadow == JW_SHADOW_DROP)
    return row_of(glyph, y - 1);
  uint32_t near = row_of(glyph, y - 1) | row_of(glyph, y) | row_of(glyph, y + 1);
  return near << 1 | near | near >> 1;
}

/* The place is the corner of the glyph's cell. */
static void paint(const JwEasel *easel, const JwGlyph *glyph, int64_t x, int64_t y, JwInk ink,
                  Coat coat) {
  for (int row = -1; row <= JW_GLYPH_SIDE; row++) {
    uint32_t bits = row_of(glyph, row);
    if (coat == BACK)
      bits = shadow_of(glyph, row, ink.shadow) & ~bits;
    for (int column = -1; bits;) {
      int gap = __builtin_clz(bits), run = __builtin_clz(~(bits << gap));
      jw_draw_box(
          easel,
          (JwArea){x + (column + gap) * ink.scale, y + row * ink.scale, run * ink.scale, ink.scale},
          coat == BACK ? ink.back_colour : ink.colour);
      bits = bits << gap << run;
      column += gap + run;
    }
  }
}

static Coat first_coat(JwInk ink) {
  return ink.shadow == JW_SHADOW_NONE ? FRONT : BACK;
}

/* A letter with all its marks on it. */
static JwGlyph glyph_at(const JwLettering *lettering, uint32_t at) {
  JwGlyph glyph, mark;
  jw_lettering_glyph(lettering, lettering->letters[at].key, &glyph);
  while (++at < lettering->count && lettering->letters[at].traits & JW_IS_MARK) {
    jw_lettering_glyph(lettering, lettering->letters[at].key, &mark);
    if (!jw_lettering_is_large(lettering)) {
      jw_font_add_accent(&glyph, &mark);
      continue;
    }
    int across = (glyph.width - mark.width) / 2;
    for (int y = 0; y < JW_GLYPH_SIDE; y++)
      glyph.rows[y] |= across < 0 ? mark.rows[y] << -across : mark.rows[y] >> across;
  }
  return glyph;
}

void jw_write_line(const JwEasel *easel, const JwLettering *lettering, JwLine line, uint32_t shown,
                   int64_t x, int64_t y, JwInk ink) {
  JwArea sight = jw_easel_sight(easel);
  int64_t top = y - jw_font_top(lettering->glyphs) * ink.scale;
  uint16_t order[JW_MOST_LETTERS];
  uint32_t count = jw_scripts_arrange(lettering, line, order);
  for (Coat coat = first_coat(ink); coat <= FRONT; coat++) {
    int64_t left = x, side = (JW_GLYPH_SIDE + 2) * ink.scale;
    for (uint32_t i = 0; i < count; left += lettering->letters[order[i++]].advance * ink.scale) {
      JwArea reach = {left - ink.scale, top - ink.scale, side, side};
      if (order[i] < shown && !jw_area_is_empty(jw_area_overlap(reach, sight))) {
        JwGlyph glyph = glyph_at(lettering, order[i]);
        paint(easel, &glyph, left, top, ink, coat);
      }
    }
  }
}

void jw_write_symbol(const JwEasel *easel, uint32_t code, int64_t x, int64_t y, JwInk ink) {
  JwGlyph glyph;
  if (jw_font_small(code, &glyph))
    for (Coat coat = first_coat(ink); coat <= FRONT; coat++)
      paint(easel, &glyph, x, y - JW_SMALL_TOP * ink.scale, ink, coat);
}

JwArea jw_write_lines(const JwEasel *easel, const JwLettering *lettering, int64_t x, int64_t y,
                      int64_t width, int64_t align, JwInk ink) {
  int64_t wrap = width ? jw_greatest(width / ink.scale, 1) : 0, widest = 0, count = 0;
  for (uint32_t at = 0; at < lettering->count; count++) {
    JwLine line = jw_lettering_line(lettering, at, wrap);
    if (easel)
      jw_write_line(easel, lettering, line, line.end,
                    jw_aligned(x, width, line.width * ink.scale, align),
                    y + count * jw_font_pitch(lettering->glyphs) * ink.scale, ink);
    widest = jw_greatest(widest, line.width * ink.scale);
    at = line.next;
  }
  return (JwArea){jw_aligned(x, width, widest, align), y, widest,
                  jw_font_height(lettering->glyphs, jw_greatest(count, 1)) * ink.scale};
}
