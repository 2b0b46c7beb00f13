#include "runtime/core/maths.h"

/* A count of 2^-62, so below 4. */
typedef uint64_t Fixed;

enum { POINT = 62 };
static const Fixed UNIT = UINT64_C(1) << POINT;
static const Fixed HALF_PI = UINT64_C(0x6487ED5110B4611A),
                   LOG_OF_TWO = UINT64_C(0x2C5C85FDF473DE6B);
/* More than a series falls short by, so that the sine of 30 is not cut to 0.499999. */
static const Fixed SHORTFALL = 1024;
static const JwNumber RIGHT_ANGLE = 90 * JW_ONE;

typedef struct {
  uint64_t high, low;
} Wide;

static Wide wide_product(uint64_t a, uint64_t b) {
  uint64_t a_low = a & UINT32_MAX, a_high = a >> 32, b_low = b & UINT32_MAX, b_high = b >> 32;
  uint64_t middle = a_high * b_low + (a_low * b_low >> 32);
  uint64_t other_middle = a_low * b_high + (middle & UINT32_MAX);
  return (Wide){a_high * b_high + (middle >> 32) + (other_middle >> 32), a * b};
}

/* The low 64 bits that are left by a shift of at least 1. */
static uint64_t shifted_down(Wide wide, int64_t shift) {
  if (shift >= 64)
    return shift < 128 ? wide.high >> (shift - 64) : 0;
  return wide.high << (64 - shift) | wide.low >> shift;
}

static uint64_t times(Fixed a, uint64_t b) {
  return shifted_down(wide_product(a, b), POINT);
}

/* The answer must be below 2, and the divisor no more than 2^63. */
static Fixed ratio(uint64_t dividend, uint64_t divisor) {
  enum { DIGIT_BITS = POINT / 2 };
  /* Most divisors are short once the zeros that both end in are gone, and take just two digits. */
  int zeros = __builtin_ctzll(dividend | divisor);
  if (!(divisor >> zeros >> DIGIT_BITS)) {
    uint64_t top = dividend >> zeros << DIGIT_BITS, bottom = divisor >> zeros;
    return (top / bottom << DIGIT_BITS) + (top % bottom << DIGIT_BITS) / bottom;
  }
  Fixed quotient = 0;
  for (int bit = 0; bit <= POINT; bit++) {
    bool fits = dividend >= divisor;
    quotient = quotient << 1 | fits;
    dividend = (fits ? dividend - divisor : dividend) << 1;
  }
  return quotient;
}

static JwNumber wide_root(Wide square) {
  uint64_t root = 0;
  for (uint64_t bit = UINT64_C(1) << (square.high ? 61 : 31); bit; bit >>= 1) {
    Wide trial = wide_product(root | bit, root | bit);
    if (trial.high < square.high || (trial.high == square.high && trial.low <= square.low))
      root |= bit;
  }
  return jw_number_limit((int64_t)root);
}

JwNumber jw_maths_root(JwNumber number) {
  return wide_root(wide_product((uint64_t)number, JW_ONE));
}

JwNumber jw_maths_length(int64_t x, int64_t y) {
  Wide across = wide_product(jw_magnitude(x), jw_magnitude(x));
  Wide down = wide_product(jw_magnitude(y), jw_magnitude(y));
  uint64_t low = across.low + down.low;
  return wide_root((Wide){across.high + down.high + (low < across.low), low});
}

/* In right angles, for a slope of at most 1. Each term of Euler's series is under half the last. */
static Fixed arc_tangent(Fixed slope) {
  Fixed square = times(slope, slope), shrink = ratio(square, UNIT + square);
  Fixed sum = 0, term = ratio(slope, UNIT + square);
  for (uint64_t odd = 3; term; odd += 2) {
    sum += term;
    term = times(term, shrink);
    term -= term / odd;
  }
  return ratio(sum, HALF_PI);
}

JwNumber jw_maths_angle(int64_t x, int64_t y) {
  uint64_t across = jw_magnitude(x), down = jw_magnitude(y);
  if (!across && !down)
    return 0;
  Fixed turn =
      down <= across ? arc_tangent(ratio(down, across)) : UNIT - arc_tangent(ratio(across, down));
  turn = x < 0 ? 2 * UNIT - turn : turn;
  /* Four right angles are 2^64, so this wraps as an angle does. */
  turn = y < 0 ? 0 - turn : turn;
  return (JwNumber)times(turn + SHORTFALL, (uint64_t)RIGHT_ANGLE);
}

JwNumber jw_maths_sine(JwNumber degrees) {
  JwNumber turn = jw_maths_modulo(degrees, 4 * RIGHT_ANGLE), half = turn % (2 * RIGHT_ANGLE);
  JwNumber acute = jw_least(half, 2 * RIGHT_ANGLE - half);
  Fixed angle = times(ratio((uint64_t)acute, (uint64_t)RIGHT_ANGLE), HALF_PI);
  Fixed square = times(angle, angle), series = UNIT;
  for (uint64_t even = 24; even; even -= 2)
    series = UNIT - times(square, series) / (even * (even + 1));
  JwNumber size = (JwNumber)times(times(angle, series) + SHORTFALL, JW_ONE);
  return turn == half ? size : -size;
}

JwNumber jw_maths_cosine(JwNumber degrees) {
  return jw_maths_sine(degrees + RIGHT_ANGLE);
}

/* `digits`, from 1 up to 2, times two to the `scale`. */
typedef struct {
  Fixed digits;
  int64_t scale;
} Scaled;

static Scaled scaled(Fixed digits, int64_t scale) {
  int over = 63 - POINT - __builtin_clzll(digits);
  return (Scaled){over > 0 ? digits >> over : digits << -over, scale + over};
}

static Scaled scaled_ratio(uint64_t dividend, uint64_t divisor) {
  Scaled top = scaled(dividend, 0), bottom = scaled(divisor, 0);
  return scaled(ratio(top.digits, bottom.digits), top.scale - bottom.scale);
}

static Scaled scaled_product(Scaled a, Scaled b) {
  return scaled(times(a.digits, b.digits), a.scale + b.scale);
}

static Scaled whole_power(Scaled base, uint64_t exponent) {
  Scaled power = {UNIT, 0};
  for (; exponent; exponent >>= 1) {
    if (exponent & 1)
      power = scaled_product(power, base);
    base = scaled_product(base, base);
  }
  return power;
}

/* To base two, of a number from 1 up to 2. Each squaring shows one more binary digit. */
static Fixed logarithm(Fixed number) {
  Fixed sum = 0;
  for (Fixed bit = UNIT >> 1; bit; bit >>= 1) {
    Scaled square = scaled(times(number, number), 0);
    sum |= square.scale ? bit : 0;
    number = square.digits;
  }
  return sum;
}

/* The exponent is from 0 up to 1, in millionths. */
static Scaled fractional_power(Scaled base, JwNumber exponent) {
  JwNumber from_scale = base.scale * exponent;
  Fixed doublings = ratio((uint64_t)jw_maths_modulo(from_scale, JW_ONE), JW_ONE) +
                    times(logarithm(base.digits), ratio((uint64_t)exponent, JW_ONE));
  Fixed natural = times(doublings % UNIT, LOG_OF_TWO), series = UNIT;
  for (uint64_t count = 20; count; count--)
    series = UNIT + times(natural, series) / count;
  return scaled(series, jw_floor_divide(from_scale, JW_ONE) + (int64_t)(doublings / UNIT));
}

/* What falls short of a millionth by under 1 part in 1,024 reaches it, so that 0.1 ^ 2 is 0.01. */
static JwNumber scaled_to_number(Scaled number) {
  enum { PAST_THE_RANGE = 40, SPARE_BITS = 10, ALL_SPARE = (1 << SPARE_BITS) - 1 };
  if (number.scale >= PAST_THE_RANGE)
    return JW_NUMBER_MAX;
  Wide millionths = wide_product(number.digits, JW_ONE);
  int64_t shift = POINT - number.scale;
  bool nearly = (shifted_down(millionths, shift - SPARE_BITS) & ALL_SPARE) == ALL_SPARE;
  return jw_number_limit((int64_t)(shifted_down(millionths, shift) + nearly));
}

bool jw_maths_power(JwNumber base, JwNumber exponent, JwNumber *result) {
  JwNumber fraction = jw_maths_modulo(exponent, JW_ONE);
  int64_t whole = jw_floor_divide(exponent, JW_ONE);
  *result = jw_number_from_truth(exponent == 0);
  if (base == 0)
    return exponent >= 0;
  if (base < 0 && fraction)
    return false;
  Scaled size = scaled_ratio(jw_magnitude(base), JW_ONE);
  Scaled power =
      whole_power(whole < 0 ? scaled_ratio(JW_ONE, jw_magnitude(base)) : size, jw_magnitude(whole));
  *result =
      scaled_to_number(fraction ? scaled_product(power, fractional_power(size, fraction)) : power);
  *result = base < 0 && whole % 2 ? -*result : *result;
  return true;
}
