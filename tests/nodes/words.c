#include "nodes/compiler/words.h"
#include "tests/support/expect.h"

static void expect_refused(const char *text, const char *pattern) {
  JwNumber read = 42;
  g_autofree char *shown = g_strescape(text, NULL);
  g_test_message("%s", shown);
  expect_match(jw_words_number(text, &read), pattern);
  g_assert_cmpint(read, ==, 42);
}

static void test_numbers_as_people_type_them(void) {
  static const char *const rows[][2] = {{"3", "3"},
                                        {" \t-2.5\r\n", "-2.5"},
                                        {"+7", "7"},
                                        {".5", "0.5"},
                                        {"5.", "5"},
                                        {"-0", "0"},
                                        {"0,5", "0.5"},
                                        {"0,125", "0.125"},
                                        {"1,25", "1.25"},
                                        {"1234,567", "1234.567"},
                                        {"−4", "-4"},
                                        {"\u00A08\u3000", "8"},
                                        {"－１２．５", "-12.5"},
                                        {"0.1234569", "0.123456"},
                                        {"-0.0000009", "0"},
                                        {"0000000000000000000000007", "7"}};
  FOR_EACH_ROW (i, rows) {
    JwNumber read = 42;
    g_assert_cmpstr(jw_words_number(rows[i][0], &read), ==, NULL);
    g_assert_cmpint(read, ==, number(rows[i][1]));
  }
}

static void test_what_is_not_a_number(void) {
  static const char *const texts[] = {"",     " ",   "-",   ".",   "--1", "1.2.3", "1 2",    "1e3",
                                      "0x10", "nan", "3px", "1/2", "½",   "\xFF",  "1,000.5"};
  FOR_EACH_ROW (i, texts)
    expect_refused(texts[i], "is not a number*");
}

static void test_a_power_is_not_read_as_more_digits(void) {
  expect_refused("10²", "is not a number*");
  expect_refused("10₂", "is not a number*");
}

static void test_a_comma_that_could_mean_thousands_is_refused(void) {
  expect_refused("1,000", "could be read two ways*");
  expect_refused("-250,500", "could be read two ways*");
}

static void test_the_ends_of_the_range(void) {
  JwNumber read = 0;
  g_assert_null(jw_words_number("-1000000000000", &read));
  g_assert_cmpint(read, ==, number("-1000000000000"));
  g_assert_null(jw_words_number("1000000000000.0000009", &read));
  g_assert_cmpint(read, ==, number("1000000000000"));
  expect_refused("1000000000000.000001", "is past the limit*");
  expect_refused("-1000000000001", "is past the limit*");
  expect_refused("18446744073709551617", "is past the limit*");
}

static void test_trimming_and_keywords(void) {
  g_autofree char *name = jw_words_trim("\u3000\t Zoë の\u00A0\n"), *blank = jw_words_trim(" \n");
  g_assert_cmpstr(name, ==, "Zoë の");
  g_assert_cmpstr(blank, ==, "");
  g_assert_true(jw_words_keyword(" Move-OBJECT\n") == jw_words_intern("move-object"));
}

static void test_advice_names_only_a_near_word(void) {
  static const char *const known[] = {"speed", "collide-tiles", "name", "x"};
  static const char *const rows[][2] = {{"sped", "Did you mean “speed”?"},
                                        {"spede", "Did you mean “speed”?"},
                                        {"SPEED", "Did you mean “speed”?"},
                                        {"colide_tiles", "Did you mean “collide-tiles”?"},
                                        {"nmae", "Did you mean “name”?"},
                                        {"gravity", "Else."},
                                        {"y", "Else."},
                                        {"", "Else."}};
  FOR_EACH_ROW (i, rows) {
    JwNearest search = {rows[i][0]};
    FOR_EACH_ROW (j, known)
      jw_nearest_offer(&search, known[j]);
    g_autofree char *advice = jw_nearest_advice(&search, "Else.");
    g_assert_cmpstr(advice, ==, rows[i][1]);
  }
  g_autofree char *with_none = jw_nearest_advice(&(JwNearest){"speed"}, "Else.");
  g_assert_cmpstr(with_none, ==, "Else.");
}

static void test_a_very_long_word_is_not_near_everything(void) {
  g_autofree char *word = g_strnfill(1000, 'q'), *slip = g_strconcat("w", word, NULL);
  JwNearest search = {word};
  jw_nearest_offer(&search, "speed");
  g_autofree char *far = jw_nearest_advice(&search, "Else.");
  g_assert_cmpstr(far, ==, "Else.");
  jw_nearest_offer(&search, slip);
  g_autofree char *near = jw_nearest_advice(&search, "Else.");
  expect_match(near, "Did you mean “wq*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("words", numbers_as_people_type_them);
  ADD_TEST("words", what_is_not_a_number);
  ADD_TEST("words", a_power_is_not_read_as_more_digits);
  ADD_TEST("words", a_comma_that_could_mean_thousands_is_refused);
  ADD_TEST("words", the_ends_of_the_range);
  ADD_TEST("words", trimming_and_keywords);
  ADD_TEST("words", advice_names_only_a_near_word);
  ADD_TEST("words", a_very_long_word_is_not_near_everything);
  return g_test_run();
}
