#include "tests/support/model.h"

#include "tests/support/expect.h"

static const JwNumber MILLION = 1000000, LIMIT = 1000000000000000000;

JwNumber model_limit(Wide millionths) {
  return (JwNumber)CLAMP(millionths, -LIMIT, LIMIT);
}

JwNumber model_multiply(JwNumber a, JwNumber b) {
  return model_limit((Wide)a * b / MILLION);
}

JwNumber model_divide(JwNumber a, JwNumber b) {
  return b ? model_limit((Wide)a * MILLION / b) : 0;
}

static bool overlaps(JwNumber start, JwNumber size, JwNumber other_start, JwNumber other_size) {
  return start < other_start + other_size && other_start < start + size;
}

/* Each face that is in the way pulls the target back, so the nearest has the last word. */
unsigned model_sweep(const JwGrid *grid, JwBox *box, JwNumber x, JwNumber y) {
  JwNumber size = grid->tile_size * MILLION;
  unsigned sides = 0;
  for (uint32_t i = 0; i < grid->columns * grid->rows; i++) {
    JwNumber left = i % grid->columns * size, right = left + size, top = i / grid->columns * size;
    if (!overlaps(box->y, box->height, top, size))
      continue;
    if (grid->faces[i] & JW_FACE_LEFT && box->x + box->width <= left && x + box->width > left) {
      x = left - box->width;
      sides |= 8;
    }
    if (grid->faces[i] & JW_FACE_RIGHT && box->x >= right && x < right) {
      x = right;
      sides |= 4;
    }
  }
  box->x = x;
  for (uint32_t i = 0; i < grid->columns * grid->rows; i++) {
    JwNumber top = i / grid->columns * size, bottom = top + size, left = i % grid->columns * size;
    if (!overlaps(box->x, box->width, left, size))
      continue;
    if (grid->faces[i] & JW_FACE_TOP && box->y + box->height <= top && y + box->height > top) {
      y = top - box->height;
      sides |= 2;
    }
    if (grid->faces[i] & JW_FACE_BOTTOM && box->y >= bottom && y < bottom) {
      y = bottom;
      sides |= 1;
    }
  }
  box->y = y;
  return sides;
}

JwNumber random_number(GRand *random) {
  /* Where the core changes from one way of working to another. */
  const JwNumber edges[] = {
      0, MILLION, UINT32_MAX, MILLION * MILLION, (JwNumber)(UINT64_MAX / (uint64_t)MILLION), LIMIT};
  Wide size = (Wide)g_rand_int(random) << 28;
  size ^= g_rand_int(random);
  size >>= random_in(random, 0, 59);
  if (random_in(random, 0, 3) == 0) {
    size = edges[random_in(random, 0, G_N_ELEMENTS(edges) - 1)];
    size += random_in(random, -2, 2);
  }
  return model_limit(g_rand_boolean(random) ? size : -size);
}
