/* Roots, powers and angles of exact decimals, worked out with whole numbers alone.
 *
 * Angles are in degrees, clockwise from the right, as y grows downward. As with every result,
 * digits past the sixth place are dropped. */
#pragma once

#include "runtime/core/number.h"

/* `number` is not below 0. */
JwNumber jw_maths_root(JwNumber number);

/* `x` and `y`, here and below, may be the difference of two numbers, and so twice their range. */
JwNumber jw_maths_length(int64_t x, int64_t y);

/* From 0 up to 360. With no length there is no angle, and it is 0. */
JwNumber jw_maths_angle(int64_t x, int64_t y);

JwNumber jw_maths_sine(JwNumber degrees);
JwNumber jw_maths_cosine(JwNumber degrees);

/* False where there is no answer: a fractional power of a number below 0, or 1 / 0. */
bool jw_maths_power(JwNumber base, JwNumber exponent, JwNumber *result);

/* What is left after dividing and rounding down, so it has the sign of `divisor`. That is not 0. */
static inline int64_t jw_maths_modulo(int64_t dividend, int64_t divisor) {
  int64_t rest = dividend % divisor;
  return rest && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}
