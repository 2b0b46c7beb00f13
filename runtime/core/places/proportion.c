#include "runtime/core/places/proportion.h"

#include "runtime/core/places/parts.h"

/* Multiplies and divides a bit at a time, so that nothing is ever more than twice the whole. */
static uint64_t long_proportion(uint64_t size, uint64_t part, uint64_t whole) {
  uint64_t quotient = 0, rest = 0;
  for (int bit = 63; bit >= 0; bit--) {
    quotient = quotient * 2 + rest * 2 / whole;
    rest = rest * 2 % whole + (size >> bit & 1 ? part : 0);
    quotient += rest / whole;
    rest %= whole;
  }
  return quotient;
}

int64_t jw_proportion(int64_t amount, int64_t part, int64_t whole) {
  uint64_t size = jw_magnitude(amount);
  uint64_t share = !size || (uint64_t)part <= UINT64_MAX / size
                       ? size * (uint64_t)part / (uint64_t)whole
                       : long_proportion(size, (uint64_t)part, (uint64_t)whole);
  return amount < 0 ? -(int64_t)share : (int64_t)share;
}

int64_t jw_proportion_eased(int64_t amount, int64_t part, int64_t whole, int64_t easing) {
  if (easing == JW_EASE_NONE)
    return jw_proportion(amount, part, whole);
  /* Slowing down is speeding up, seen from the far end. */
  bool slows = easing == JW_EASE_OUT || (easing == JW_EASE_BOTH && part > whole - part);
  int64_t near = slows ? whole - part : part;
  int64_t steepness = easing == JW_EASE_BOTH ? 2 * near : near;
  int64_t share = jw_proportion(jw_proportion(amount, steepness, whole), near, whole);
  return slows ? amount - share : share;
}
