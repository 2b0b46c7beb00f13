/* Quoting a maker's own text in a message. */
#pragma once

#include <stddef.h>

/* How many bytes of the UTF-8 text to show: at most `most`, and never part of a character. */
static inline int jw_quotable_length(const char *text, size_t length, int most) {
  if (length <= (size_t)most)
    return (int)length;
  while (most > 0 && (text[most] & 0xC0) == 0x80)
    most--;
  return most;
}
