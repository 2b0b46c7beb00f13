/* The built-in font as pictures, for font.c alone. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { JW_STRIP_LETTERS = 11, JW_STRIP_ROWS = 9, JW_STRIP_PITCH = 8 };

/* Letters side by side, in the order of their codes. Each is as wide as its dots reach. */
typedef struct {
  uint16_t codes[JW_STRIP_LETTERS + 1];
  char rows[JW_STRIP_ROWS][JW_STRIP_LETTERS * JW_STRIP_PITCH + 1];
} JwFontStrip;

extern const JwFontStrip jw_font_strips[];
extern const size_t jw_font_strip_count;
