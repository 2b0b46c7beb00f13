#include <math.h>

#include "runtime/core/maths.h"
#include "tests/support/expect.h"
#include "tests/support/model.h"

enum { ROUNDS = 20000 };
static const long double DEGREE = 3.14159265358979323846264338327950288L / 180;

static long double real(int64_t number) {
  return (long double)number / JW_ONE;
}

/* It is the true answer with its later digits dropped, give or take `slack` millionths. */
static void expect_cut(JwNumber found, long double truth, long double slack) {
  long double size = fminl(fabsl(truth) * JW_ONE, JW_NUMBER_MAX);
  long double short_by = size - (long double)(truth < 0 ? -found : found);
  if (short_by < -slack || short_by >= 1 + slack)
    g_error("%s is not %.9Lf", jw_number_format(found).text, truth);
}

static void expect_root_of(JwNumber root, Wide square) {
  g_assert_true((Wide)root * root <= square);
  g_assert_true(root == JW_NUMBER_MAX || (Wide)(root + 1) * (root + 1) > square);
}

static void test_roots_and_lengths_are_exact(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int i = 0; i < ROUNDS; i++) {
    JwNumber from = random_number(random), to = random_number(random), y = random_number(random);
    int64_t x = to - from;
    expect_root_of(jw_maths_root(ABS(y)), (Wide)ABS(y) * JW_ONE);
    expect_root_of(jw_maths_length(x, y), (Wide)x * x + (Wide)y * y);
  }
  g_assert_cmpint(jw_maths_length(2 * JW_NUMBER_MAX, -2 * JW_NUMBER_MAX), ==, JW_NUMBER_MAX);
}

static void test_sines_and_angles_agree_with_the_c_library(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int i = 0; i < ROUNDS; i++) {
    JwNumber x = random_number(random), y = random_number(random);
    long double radians = real(x % (360 * JW_ONE)) * DEGREE;
    expect_cut(jw_maths_sine(x), sinl(radians), 1e-6L);
    expect_cut(jw_maths_cosine(x), cosl(radians), 1e-6L);
    long double degrees = atan2l(real(y), real(x)) / DEGREE;
    JwNumber angle = jw_maths_angle(x, y);
    /* A hair short of a whole turn may come out as 0. */
    expect_cut(angle, degrees < 0 && angle ? degrees + 360 : fabsl(degrees), 1e-6L);
  }
}

static void test_round_angles_are_exact(void) {
  static const char *const sines[][2] = {{"0", "0"},     {"30", "0.5"}, {"90", "1"},
                                         {"150", "0.5"}, {"180", "0"},  {"210", "-0.5"},
                                         {"-90", "-1"},  {"720", "0"},  {"45", "0.707106"}};
  FOR_EACH_ROW (i, sines)
    g_assert_cmpint(jw_maths_sine(number(sines[i][0])), ==, number(sines[i][1]));
  static const int ways[][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
  FOR_EACH_ROW (i, ways)
    for (int64_t length = 1; length <= JW_NUMBER_MAX / 7; length *= 7)
      g_assert_cmpint(jw_maths_angle(ways[i][0] * length, ways[i][1] * length), ==,
                      (int64_t)i * 45 * JW_ONE);
  g_assert_cmpint(jw_maths_angle(0, 0), ==, 0);
}

static void test_powers_that_come_out_even_are_exact(void) {
  static const char *const rows[][3] = {{"10", "12", "1000000000000"},
                                        {"10", "13", "1000000000000"},
                                        {"-3", "25", "-847288609443"},
                                        {"0.1", "6", "0.000001"},
                                        {"10", "-3", "0.001"},
                                        {"1.1", "3", "1.331"},
                                        {"81", "0.25", "3"},
                                        {"0.04", "-1.5", "125"},
                                        {"1000000000000", "0.5", "1000000"},
                                        {"0", "0", "1"},
                                        {"0", "2.5", "0"},
                                        {"-1", "999999999999", "-1"},
                                        {"0.5", "1000000000000", "0"}};
  FOR_EACH_ROW (i, rows) {
    JwNumber result = 0;
    g_assert_true(jw_maths_power(number(rows[i][0]), number(rows[i][1]), &result));
    g_assert_cmpstr(jw_number_format(result).text, ==, rows[i][2]);
  }
}

static void test_powers_agree_with_the_c_library(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int i = 0; i < ROUNDS; i++) {
    JwNumber base = random_number(random), result = 0;
    JwNumber exponent = i % 3 ? random_in(random, -9000000, 9000000) : random_number(random);
    exponent -= i % 2 ? exponent % JW_ONE : 0;
    bool has_answer = base > 0 || (base == 0 ? exponent >= 0 : exponent % JW_ONE == 0);
    g_assert_cmpint(jw_maths_power(base, exponent, &result), ==, has_answer);
    long double truth = has_answer ? powl(real(base), real(exponent)) : 0;
    long double error = 1e-17L * (1 + fabsl(real(exponent))) * fabsl((long double)result);
    expect_cut(result, truth, 1e-3L + error);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("maths", roots_and_lengths_are_exact);
  ADD_TEST("maths", sines_and_angles_agree_with_the_c_library);
  ADD_TEST("maths", round_angles_are_exact);
  ADD_TEST("maths", powers_that_come_out_even_are_exact);
  ADD_TEST("maths", powers_agree_with_the_c_library);
  return g_test_run();
}
