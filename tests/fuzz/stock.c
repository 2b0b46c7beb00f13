/* The harnesses, and their seeds. */
#include "editor/project/xml.h"
#include "tests/fuzz/fuzz.h"

const Harness *const HARNESSES[] = {
    &SCRIPT_HARNESS, &FORMULA_HARNESS, &TILED_HARNESS, &ASEPRITE_HARNESS,
    &SAVE_HARNESS,   &GAME_HARNESS,    &PACK_HARNESS,  NULL};

Stock *stock_new(const Harness *harness, GRand *random) {
  Stock *stock = g_new(Stock, 1);
  *stock = (Stock){
      random, g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
      g_ptr_array_new_with_free_func((GDestroyNotify)xmlFreeDoc),
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref)};
  harness->gather(stock);
  return stock;
}

void stock_free(Stock *stock) {
  g_ptr_array_unref(stock->seeds);
  g_ptr_array_unref(stock->documents);
  g_hash_table_unref(stock->kin);
  g_free(stock);
}

void stock_add(Stock *stock, GBytes *seed) {
  g_ptr_array_add(stock->seeds, seed);
}

void stock_add_text(Stock *stock, const char *text) {
  stock_add(stock, g_bytes_new(text, strlen(text)));
}

char *tests_path(const char *path) {
  return g_canonicalize_filename(path, TESTS_FOLDER);
}

GBytes *tests_file(const char *path) {
  g_autofree char *whole = tests_path(path);
  char *bytes = NULL;
  gsize size = 0;
  if (!g_file_get_contents(whole, &bytes, &size, NULL))
    g_error("%s cannot be read", whole);
  return g_bytes_new_take(bytes, size);
}

static int by_name(gconstpointer one, gconstpointer other) {
  return strcmp(*(char *const *)one, *(char *const *)other);
}

void stock_add_files(Stock *stock, const char *folder, const char *pattern) {
  g_autofree char *whole = tests_path(folder);
  g_autoptr(GDir) listing = g_dir_open(whole, 0, NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; (name = g_dir_read_name(listing));)
    if (g_pattern_match_simple(pattern, name))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_assert_cmpuint(paths->len, >, 0);
  g_ptr_array_sort(paths, by_name);
  JW_EACH_POINTER (const char, path, paths)
    stock_add(stock, tests_file(path));
}

GString *any_seed(Stock *stock) {
  GBytes *seed = stock->seeds->pdata[any_below(stock, stock->seeds->len)];
  return g_string_new_len(g_bytes_get_data(seed, NULL), (gssize)g_bytes_get_size(seed));
}
