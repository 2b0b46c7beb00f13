#include "runtime/core/number.h"

static const uint64_t ONE = JW_ONE;

static JwNumber with_sign(uint64_t size, bool negative) {
  JwNumber limited = size > (uint64_t)JW_NUMBER_MAX ? JW_NUMBER_MAX : (JwNumber)size;
  return negative ? -limited : limited;
}

JwNumber jw_number_multiply_large(JwNumber a, JwNumber b) {
  uint64_t x = jw_magnitude(a), y = jw_magnitude(b);
  bool negative = (a < 0) != (b < 0);
  /* Whole parts and fractions are multiplied apart, which keeps each product within 64 bits. */
  uint64_t x_whole = x / ONE, x_fraction = x % ONE, y_whole = y / ONE, y_fraction = y % ONE;
  if (x_whole && y_whole > (uint64_t)JW_WHOLE_MAX / x_whole)
    return with_sign(UINT64_MAX, negative);
  return with_sign(x_whole * y_whole * ONE + x_whole * y_fraction + x_fraction * y_whole +
                       x_fraction * y_fraction / ONE,
                   negative);
}

JwNumber jw_number_divide(JwNumber a, JwNumber b) {
  if (b == 0)
    return 0;
  uint64_t x = jw_magnitude(a), y = jw_magnitude(b);
  bool negative = (a < 0) != (b < 0);
  if (x <= UINT64_MAX / ONE)
    return with_sign(x * ONE / y, negative);

  /* Long division: ten times a remainder is below 10^19, which still fits. */
  uint64_t quotient = x / y, remainder = x % y;
  if (quotient > (uint64_t)JW_WHOLE_MAX)
    return with_sign(UINT64_MAX, negative);
  for (uint64_t place = 1; place < ONE; place *= 10) {
    quotient = quotient * 10 + remainder * 10 / y;
    remainder = remainder * 10 % y;
  }
  return with_sign(quotient, negative);
}

JwNumberText jw_number_format(JwNumber number) {
  JwNumberText out = {{0}};
  char *next = out.text;
  if (number < 0)
    *next++ = '-';

  uint64_t rest = jw_magnitude(number), place = ONE;
  while (place <= rest / 10)
    place *= 10;
  for (; place >= ONE || rest; place /= 10) {
    if (place == ONE / 10)
      *next++ = '.';
    *next++ = (char)('0' + rest / place);
    rest %= place;
  }
  return out;
}
