/* A short run of each harness, the same every time. `./dev fuzz` makes the long ones. */
#include "tests/fuzz/fuzz.h"

enum { MOST_CHANGES = 6, LARGEST = 32768 };

static bool try_copy(const Harness *harness, const void *bytes, gsize size) {
  g_autofree guint8 *copy = memcpy(g_malloc(MAX(size, 1)), bytes, size);
  return harness->try_bytes(copy, size);
}

static void test_harness(gconstpointer data) {
  const Harness *harness = data;
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Stock) stock = stock_new(harness, random);
  for (guint i = 0; i < stock->seeds->len; i++) {
    GBytes *seed = stock->seeds->pdata[i];
    if (!try_copy(harness, g_bytes_get_data(seed, NULL), g_bytes_get_size(seed)))
      g_error("Seed %u is refused", i);
  }
  int tried = 0, accepted = 0;
  while (tried < harness->short_run) {
    g_autoptr(GString) input = any_seed(stock);
    for (int changes = 0; changes < MOST_CHANGES && input->len < LARGEST; changes++) {
      harness->mutate(input, stock);
      tried++;
      if (!try_copy(harness, input->str, input->len))
        break;
      accepted++;
    }
  }
  /* Otherwise either the refusals or all that lies past them would go untried. */
  g_test_message("%d of %d are accepted", accepted, tried);
  g_assert_cmpint(accepted, >, tried / 20);
  g_assert_cmpint(accepted, <, tried);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const Harness *const *harness = HARNESSES; *harness; harness++) {
    g_autofree char *path = g_strconcat("/fuzz/", (*harness)->name, NULL);
    g_test_add_data_func(path, *harness, test_harness);
  }
  return g_test_run();
}
