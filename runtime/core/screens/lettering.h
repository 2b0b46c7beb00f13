/* A text made ready to draw: its letters, their forms, and where its lines break.
 *
 * Any bytes are safe. A text is in the built-in font if that has all its letters, and else wholly
 * in the pack's glyphs, so that no word mixes two sizes. Sizes are in pixels before scaling, and
 * nothing here allocates. */
#pragma once

#include "runtime/core/screens/font.h"

enum { JW_MOST_LETTERS = 4000 }; /* The rest of a longer text is left out. */

typedef struct {
  uint32_t key;
  uint8_t advance, direction, traits;
  uint8_t level : 2;      /* Runs of an odd level read from right to left. */
  uint8_t base_level : 1; /* Its paragraph's. */
} JwLetter;

/* It is large, so leave it unset until jw_lettering_set. */
typedef struct {
  JwBlob glyphs; /* Empty for the built-in font. */
  uint32_t count;
  JwLetter letters[JW_MOST_LETTERS];
} JwLettering;

typedef struct {
  uint32_t start, end; /* Its letters, without the spaces or the break at its end. */
  uint32_t next;       /* Where the next line starts. After the last, that is the count. */
  int64_t width;
} JwLine;

/* The font that a text needs: a pack's glyphs, or none for the built-in one. */
JwBlob jw_lettering_font(JwBlob glyphs, JwText text);

void jw_lettering_set(JwLettering *lettering, JwBlob font, JwText text);

/* As much from `start` as fits the width, and at least one letter. A width of 0 has no end. */
JwLine jw_lettering_line(const JwLettering *lettering, uint32_t start, int64_t width);

/* A letter's picture, or that of JW_UNKNOWN_LETTER. Gives whether it is from the pack. */
bool jw_lettering_glyph(const JwLettering *lettering, uint32_t key, JwGlyph *glyph);

static inline bool jw_lettering_is_large(const JwLettering *lettering) {
  return lettering->glyphs.size != 0;
}

/* From the top of one line to the top of the next. */
static inline int64_t jw_font_pitch(JwBlob font) {
  return font.size ? JW_GLYPH_SIDE + 1 : 11;
}

/* The row of a glyph's cell that is at the top of its line. Accents may reach above it. */
static inline int64_t jw_font_top(JwBlob font) {
  return font.size ? 0 : JW_SMALL_TOP;
}

static inline int64_t jw_font_height(JwBlob font, int64_t lines) {
  return (lines - 1) * jw_font_pitch(font) + JW_GLYPH_SIDE - jw_font_top(font);
}

static inline bool jw_line_is_right_to_left(const JwLettering *lettering, JwLine line) {
  return line.start < line.end && lettering->letters[line.start].base_level;
}
