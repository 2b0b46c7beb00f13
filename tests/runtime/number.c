#include "tests/support/expect.h"
#include "tests/support/model.h"

#define LIMIT "1000000000000"

static void test_multiply(void) {
  static const char *const rows[][3] = {
      {"1.5", "-2.5", "-3.75"},
      {"0.001", "0.001", "0.000001"},
      {"0.001", "0.0009", "0"},
      {"-0.000003", "0.5", "-0.000001"},
      {"1000000", "1000000", LIMIT},
      {"1000000", "999999.999999", "999999999999"},
      {"1000000", "1000000.000001", LIMIT},
      {LIMIT, "-" LIMIT, "-" LIMIT},
      {LIMIT, "0.000001", "1000000"},
      {LIMIT, "0", "0"},
  };
  FOR_EACH_ROW (i, rows)
    g_assert_cmpint(jw_number_multiply(number(rows[i][0]), number(rows[i][1])), ==,
                    number(rows[i][2]));
}

static void test_divide(void) {
  static const char *const rows[][3] = {
      {"7", "2", "3.5"},
      {"-2", "3", "-0.666666"},
      {"2", "-3", "-0.666666"},
      {"5", "0", "0"},
      {"0", "0", "0"},
      {LIMIT, "3", "333333333333.333333"},
      {LIMIT, "0.999999", LIMIT},
      {"-" LIMIT, "0.000001", "-" LIMIT},
      {"1", LIMIT, "0"},
      {"999999999999.999999", LIMIT, "0.999999"},
  };
  FOR_EACH_ROW (i, rows)
    g_assert_cmpint(jw_number_divide(number(rows[i][0]), number(rows[i][1])), ==,
                    number(rows[i][2]));
}

static void test_range_ends(void) {
  for (int sign = -1; sign <= 1; sign += 2) {
    JwNumber end = sign * number(LIMIT);
    g_assert_cmpint(jw_number_limit(end - sign), ==, end - sign);
    g_assert_cmpint(jw_number_limit(end), ==, end);
    g_assert_cmpint(jw_number_limit(end + sign), ==, end);
    g_assert_cmpint(jw_number_from_whole(sign * INT64_C(1000000000000)), ==, end);
    g_assert_cmpint(jw_number_from_whole(sign * INT64_C(1000000000001)), ==, end);
    g_assert_cmpint(jw_number_from_whole(sign < 0 ? INT64_MIN : INT64_MAX), ==, end);
  }
}

static void test_rounding_divisions(void) {
  static const int rows[][3] = {{-17, -2, -1}, {-16, -1, -1}, {-1, -1, 0}, {0, 0, 0},
                                {1, 0, 1},     {16, 1, 1},    {17, 1, 2}};
  FOR_EACH_ROW (i, rows) {
    g_assert_cmpint(jw_floor_divide(rows[i][0], 16), ==, rows[i][1]);
    g_assert_cmpint(jw_ceiling_divide(rows[i][0], 16), ==, rows[i][2]);
  }
}

static void test_shortest_form(void) {
  static const char *const forms[] = {
      "0", "3", "-0.25", "10", "100.01", "0.000001", "-999999999999.999999", LIMIT};
  FOR_EACH_ROW (i, forms) {
    JwNumberText written = jw_number_format(number(forms[i]));
    g_assert_cmpstr(written.text, ==, forms[i]);
  }
}

static void test_agrees_with_wide_integers(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int i = 0; i < 500000; i++) {
    JwNumber a = random_number(random), b = random_number(random);
    g_assert_cmpint(jw_number_limit(a + b), ==, model_limit((Wide)a + b));
    g_assert_cmpint(jw_number_multiply(a, b), ==, model_multiply(a, b));
    g_assert_cmpint(jw_number_divide(a, b), ==, model_divide(a, b));
  }
}

static void test_any_number_is_written_exactly(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(GRegex) shortest = g_regex_new("^-?(0|[1-9][0-9]*)(\\.[0-9]{0,5}[1-9])?$", 0, 0, NULL);
  for (int i = 0; i < 20000; i++) {
    JwNumber value = random_number(random);
    JwNumberText written = jw_number_format(value);
    g_assert_cmpint(number(written.text), ==, value);
    g_assert_true(g_regex_match(shortest, written.text, 0, NULL));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("number", multiply);
  ADD_TEST("number", divide);
  ADD_TEST("number", range_ends);
  ADD_TEST("number", rounding_divisions);
  ADD_TEST("number", shortest_form);
  ADD_TEST("number", agrees_with_wide_integers);
  ADD_TEST("number", any_number_is_written_exactly);
  return g_test_run();
}
