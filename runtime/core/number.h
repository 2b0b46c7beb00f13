/* Exact decimals: a count of millionths from -10^12 to 10^12.
 *
 * Digits past the sixth place are dropped toward zero and a result past the range stops at its
 * end. Only whole-number arithmetic is used, so every platform computes the same bits. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int64_t JwNumber;

#define JW_ONE INT64_C(1000000)
#define JW_WHOLE_MAX INT64_C(1000000000000)
#define JW_NUMBER_MAX (JW_WHOLE_MAX * JW_ONE)

/* Room for the longest number, "-999999999999.999999", and its terminator. */
typedef struct {
  char text[24];
} JwNumberText;

/* Two numbers add up to at most 2 * 10^18, so sums can be limited after the fact. */
static inline JwNumber jw_number_limit(int64_t millionths) {
  if (millionths > JW_NUMBER_MAX)
    return JW_NUMBER_MAX;
  return millionths < -JW_NUMBER_MAX ? -JW_NUMBER_MAX : millionths;
}

static inline JwNumber jw_number_from_whole(int64_t whole) {
  if (whole > JW_WHOLE_MAX)
    return JW_NUMBER_MAX;
  return whole < -JW_WHOLE_MAX ? -JW_NUMBER_MAX : whole * JW_ONE;
}

static inline JwNumber jw_number_from_truth(bool truth) {
  return truth ? JW_ONE : 0;
}

/* The whole part, toward zero. */
static inline int64_t jw_number_whole(JwNumber number) {
  return number / JW_ONE;
}

/* Division by a positive divisor that rounds down, as pixels and cells left of zero need. */
static inline int64_t jw_floor_divide(int64_t dividend, int64_t divisor) {
  return dividend / divisor - (dividend % divisor < 0);
}

static inline int64_t jw_ceiling_divide(int64_t dividend, int64_t divisor) {
  return dividend / divisor + (dividend % divisor > 0);
}

static inline uint64_t jw_magnitude(int64_t number) {
  return number < 0 ? (uint64_t)-number : (uint64_t)number;
}

static inline int64_t jw_least(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static inline int64_t jw_greatest(int64_t a, int64_t b) {
  return a > b ? a : b;
}

/* If the two cross, the least wins. */
static inline int64_t jw_between(int64_t value, int64_t least, int64_t most) {
  return jw_greatest(least, jw_least(value, most));
}

/* A sum is within the limit if ten times it fits in 64 bits, which is the quickest test. */
static inline JwNumber jw_number_add(JwNumber a, JwNumber b) {
  int64_t sum = a + b, tenfold;
  if (__builtin_expect(__builtin_mul_overflow(sum, 10, &tenfold), false))
    return jw_number_limit(sum);
  return sum;
}

/* For products whose millionths of millionths do not fit in 64 bits. */
__attribute__((const, cold)) JwNumber jw_number_multiply_large(JwNumber a, JwNumber b);

static inline JwNumber jw_number_multiply(JwNumber a, JwNumber b) {
  int64_t product;
  if (__builtin_expect(__builtin_mul_overflow(a, b, &product), false))
    return jw_number_multiply_large(a, b);
  return product / JW_ONE;
}

/* Dividing by zero gives 0. */
JwNumber jw_number_divide(JwNumber a, JwNumber b);

/* The shortest form, with a decimal point whatever the locale: "3", "-0.25". */
JwNumberText jw_number_format(JwNumber number);
