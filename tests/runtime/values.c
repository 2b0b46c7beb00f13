/* The store of texts and lists, and the pools under it. */
#include "runtime/core/values.h"
#include "tests/support/expect.h"

static void test_a_value_follows_from_its_contents_alone(void) {
  JwStore one = {0}, other = {0};
  jw_store_add_text(&one, "first", 5);
  g_assert_cmpint(jw_store_add_text(&one, "door", 4), ==, jw_store_add_text(&other, "door", 4));
  g_assert_cmpint(jw_store_add_text(&one, "door", 4), ==, jw_value_of("door"));
  g_assert_cmpint(one.count, ==, 2);
  g_assert_cmpint(jw_store_add_text(&one, "", 0), ==, 0);
  g_assert_cmpint(jw_store_add_list(&one, NULL, 0), ==, 0);
  g_assert_cmpstr(jw_store_text(&other, jw_value_of("first")).bytes, ==, "");
  jw_store_clear(&one);
  jw_store_clear(&other);
}

static void test_a_text_and_a_list_of_the_same_bytes_are_apart(void) {
  JwStore store = {0};
  JwValue item;
  memcpy(&item, "12345678", sizeof item);
  JwValue text = jw_store_add_text(&store, "12345678", 8),
          list = jw_store_add_list(&store, &item, 1);
  g_assert_cmpuint(jw_store_list(&store, text).count, ==, 0);
  g_assert_cmpuint(jw_store_text(&store, list).size, ==, 0);
  g_assert_cmpstr(jw_store_text(&store, text).bytes, ==, "12345678");
  g_assert_cmpint(jw_store_list(&store, list).items[0], ==, item);
  jw_store_clear(&store);
}

static void test_many_like_texts_all_differ_and_are_numbers_in_range(void) {
  enum { COUNT = 100000 };
  JwStore store = {0};
  char text[32];
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < COUNT; i++) {
      int size = g_snprintf(text, sizeof text, "Score: %d points", i);
      JwValue value = pass ? jw_value_of(text) : jw_store_add_text(&store, text, (size_t)size);
      g_assert_cmpint(value, ==, jw_number_limit(value));
      g_assert_cmpstr(jw_store_text(&store, value).bytes, ==, text);
    }
  g_assert_cmpint(store.count, ==, COUNT);
  jw_store_clear(&store);
}

static void test_keeping_a_list_keeps_its_items(void) {
  JwStore from = {0}, to = {0};
  const JwValue items[] = {jw_store_add_text(&from, "key", 3), 7};
  jw_store_add_text(&from, "spare", 5);
  g_assert_true(jw_store_keep(&to, &from, jw_store_add_list(&from, items, 2)));
  g_assert_cmpint(to.count, ==, 2);
  g_assert_cmpstr(jw_store_text(&to, items[0]).bytes, ==, "key");
  jw_store_clear(&from);
  jw_store_clear(&to);
}

static void test_records_sort_by_each_word_in_turn(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int count = 0; count < 60; count++) {
    JwPool pool = {0};
    int tally[5][5] = {0};
    for (int i = 0; i < count; i++) {
      int first = random_in(random, 0, 4), second = random_in(random, 0, 4);
      jw_pool_push(&pool, first - 2);
      jw_pool_push(&pool, second);
      tally[first][second]++;
    }
    jw_pool_sort(&pool, 2);
    const int64_t *next = pool.words;
    for (int record = 0; record < 25; record++)
      for (int i = 0; i < tally[record / 5][record % 5]; i++, next += 2)
        g_assert_true(next[0] == record / 5 - 2 && next[1] == record % 5);
    jw_pool_clear(&pool);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("values", a_value_follows_from_its_contents_alone);
  ADD_TEST("values", a_text_and_a_list_of_the_same_bytes_are_apart);
  ADD_TEST("values", many_like_texts_all_differ_and_are_numbers_in_range);
  ADD_TEST("values", keeping_a_list_keeps_its_items);
  ADD_TEST("values", records_sort_by_each_word_in_turn);
  return g_test_run();
}
