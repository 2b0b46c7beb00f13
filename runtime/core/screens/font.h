/* Glyphs, from the small built-in font and from the large ones that a pack brings.
 *
 * The core knows next to nothing of Unicode: a pack's glyph says which way it reads, where a line
 * may break and what other forms it has. Those bytes are not verified, so any must be safe. */
#pragma once

#include "runtime/core/part.h"

/* Every glyph is in a square cell. The built-in capitals start at JW_SMALL_TOP. */
enum { JW_GLYPH_SIDE = 16, JW_SMALL_TOP = 7, JW_BASELINE = 14 };

#define JW_UNKNOWN_LETTER UINT32_C(0xFFFD)

typedef enum {
  JW_NEUTRAL,
  JW_LEFT_TO_RIGHT,
  JW_RIGHT_TO_LEFT,
  JW_DIGIT,
  JW_WITHIN_NUMBER, /* Part of a number if it is between digits, as a point is. */
  JW_BESIDE_NUMBER, /* Part of a number that it touches, as a percent sign is. */
} JwDirection;

enum {
  JW_IS_MARK = 1,       /* It is drawn over the letter before it. */
  JW_BREAKS_AROUND = 2, /* Its script has no spaces. */
  JW_NEVER_STARTS = 4,  /* A line. */
  JW_NEVER_ENDS = 8,
};

typedef enum { JW_ALONE, JW_FINAL, JW_INITIAL, JW_MEDIAL, JW_MIRRORED } JwLetterForm;

/* A glyph's key is its letter's code, with the form above that. */
#define JW_GLYPH_KEY(code, form) ((uint32_t)(code) | (uint32_t)(form) << 24)

/* A pack's glyphs are an array of these, by rising key. */
typedef struct {
  uint32_t key;
  uint8_t width, direction, traits, unused;
  uint16_t rows[JW_GLYPH_SIDE]; /* The highest bit is the leftmost pixel. */
} JwGlyph;

/* Each gives false, and leaves the glyph as it was, if there is no such glyph. */
bool jw_font_small(uint32_t code, JwGlyph *glyph);
bool jw_font_large(JwBlob glyphs, uint32_t key, JwGlyph *glyph);

/* Puts a built-in accent on a built-in letter. */
void jw_font_add_accent(JwGlyph *letter, const JwGlyph *accent);

/* Whether it takes no room and draws nothing, in any font. */
bool jw_font_is_unseen(uint32_t code);

/* Reads a letter of UTF-8 and moves `at` past it. A broken one is JW_UNKNOWN_LETTER. */
uint32_t jw_font_next_code(JwText text, uint32_t *at);
