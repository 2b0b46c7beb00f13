/* Whether a box is inside a yard's tiles, worked out with none of the code under test. */
#pragma once

#include <string.h>

#include "tests/physics/yard.h"

static inline bool overlap(JwBox a, JwBox b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* Both are measured from the cell's corner. Each slope here is exact at whole millionths. */
static inline bool is_in_cell(char letter, JwBox box) {
  static const char letters[] = "#/\\abv^";
  static const int heights[][2] = {{16, 16}, {0, 16}, {16, 0}, {0, 8}, {8, 16}, {0, 16}, {16, 0}};
  const JwNumber size = CELL * JW_ONE;
  const char *found = strchr(letters, letter);
  if (!found || !overlap(box, (JwBox){0, 0, size, size}))
    return false;
  const int *ends = heights[found - letters];
  JwNumber depth = strchr("v^", letter) ? box.y : size - box.y - box.height;
  for (int edge = 0; edge < 2; edge++) {
    JwNumber x = CLAMP(box.x + edge * box.width, 0, size);
    if (depth * CELL < ends[0] * (size - x) + ends[1] * x)
      return true;
  }
  return false;
}

/* `rows` has every cell of the yard. A floor that a ladder crosses does not count. */
static inline bool is_in_rock(const char *rows, JwBox box) {
  const JwNumber size = CELL * JW_ONE;
  for (int row = 0; row < YARD_ROWS; row++)
    for (int column = 0; column < YARD_COLUMNS; column++)
      if (is_in_cell(rows[row * (YARD_COLUMNS + 1) + column],
                     (JwBox){box.x - column * size, box.y - row * size, box.width, box.height}))
        return true;
  return false;
}
