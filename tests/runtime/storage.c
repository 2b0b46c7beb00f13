#include <glib/gstdio.h>
#include <string.h>

#include "runtime/desktop/save-folder.h"
#include "tests/support/expect.h"

static JwText text_of(const char *text) {
  return (JwText){text, (uint32_t)strlen(text)};
}

static bool put(const JwStorage *storage, const char *key, const char *text) {
  return storage->write(storage->data, key, (JwBlob){(const uint8_t *)text, text_of(text).size});
}

static void expect_kept(const JwStorage *storage, const char *key, const char *text) {
  JwBlob kept = storage->read(storage->data, key);
  g_assert_cmpmem(kept.bytes, kept.size, text, strlen(text));
}

static void test_a_key_is_a_safe_name_that_never_changes(void) {
  /* The sums of "a" and "foobar" are among FNV-1a's published examples. */
  JwText slot = text_of("foobar");
  g_assert_cmpstr(jw_storage_key(text_of("a"), &slot).text, ==,
                  "a-af63dc4c8601ec8c.foobar-85944171f73967e8");
  g_assert_cmpstr(jw_storage_key(text_of("a"), NULL).text, ==, "a-af63dc4c8601ec8c.stored");

  g_autofree char *long_name = g_strnfill(5000, 'x');
  const char *names[] = {"",       "../..", "/",       "C:\\a",      "CON", "con", "Zoë's ゲーム",
                         "stored", "%s\n",  long_name, long_name + 1};
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  FOR_EACH_ROW (i, names)
    FOR_EACH_ROW (j, names) {
      slot = text_of(names[j]);
      JwStorageKey key = jw_storage_key(text_of(names[i]), &slot);
      g_assert_true(
          g_regex_match_simple("^([a-z0-9]{0,24}-[0-9a-f]{16})\\.(?1)\\z", key.text, 0, 0));
      g_assert_true(g_hash_table_add(keys, g_strdup(key.text)));
    }
}

static void check_keeping(const JwStorage *storage) {
  expect_kept(storage, "a", "");
  g_assert_true(put(storage, "a", ""));
  g_assert_true(put(storage, "a", "first"));
  g_assert_true(put(storage, "b", "eight by"));
  g_assert_true(put(storage, "a", "second, and longer"));
  expect_kept(storage, "a", "second, and longer");
  expect_kept(storage, "b", "eight by");
  g_assert_true(put(storage, "b", ""));
  expect_kept(storage, "b", "");
  expect_kept(storage, "a", "second, and longer");
}

static void test_a_pool_keeps_up_to_its_limit(void) {
  JwPool pool = {0};
  JwStorage storage = jw_storage_in_pool(&pool);
  check_keeping(&storage);
  g_autofree uint8_t *zeros = g_malloc0(JW_MAX_SAVES_IN_MEMORY_SIZE);
  uint32_t most = JW_MAX_SAVES_IN_MEMORY_SIZE - 2 * sizeof(int64_t);
  g_assert_false(storage.write(&pool, "a", (JwBlob){zeros, most + 1}));
  expect_kept(&storage, "a", "second, and longer");
  g_assert_true(storage.write(&pool, "a", (JwBlob){zeros, most}));
  jw_pool_clear(&pool);
}

/* Removes a file or an empty folder, and then each folder above it as far as `top`. */
static void remove_up_to(const char *deepest, const char *top) {
  g_autofree char *path = g_strdup(deepest);
  while (strlen(path) >= strlen(top)) {
    g_assert_cmpint(g_remove(path), ==, 0);
    *strrchr(path, G_DIR_SEPARATOR) = '\0';
  }
}

static void test_a_folder_keeps_files_in_the_users_data(void) {
  g_autofree char *top = g_dir_make_tmp(NULL, NULL);
  g_autofree char *data = g_build_filename(top, "Zoë's ゲーム", NULL);
  g_setenv("XDG_DATA_HOME", data, true);
  JwSaveFolder folder;
  check_keeping(jw_save_folder_open(&folder));
  jw_save_folder_close(&folder);
  g_autofree char *path = g_build_filename(data, "jumpwire", "saves", NULL);
  g_autoptr(GDir) files = g_dir_open(path, 0, NULL);
  g_assert_cmpstr(g_dir_read_name(files), ==, "a.save");
  g_assert_null(g_dir_read_name(files));
  expect_kept(jw_save_folder_open(&folder), "a", "second, and longer");
  jw_save_folder_close(&folder);
  g_autofree char *file = g_build_filename(path, "a.save", NULL);
  remove_up_to(file, top);
}

static void test_a_folder_that_cannot_be_used_says_so_once(void) {
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr("The game cannot be saved in *saves/ (Is a directory). Check*");
    g_test_trap_assert_stderr_unmatched("*cannot be saved*cannot be saved*");
    return;
  }
  g_autofree char *top = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path = g_build_filename(top, "jumpwire", "saves", "a.save", NULL);
  g_mkdir_with_parents(path, 0700);
  g_setenv("XDG_DATA_HOME", top, true);
  JwSaveFolder folder;
  const JwStorage *storage = jw_save_folder_open(&folder);
  g_assert_false(put(storage, "a", "first"));
  g_assert_false(put(storage, "a", ""));
  expect_kept(storage, "a", "");
  jw_save_folder_close(&folder);
  remove_up_to(path, top);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("storage", a_key_is_a_safe_name_that_never_changes);
  ADD_TEST("storage", a_pool_keeps_up_to_its_limit);
  ADD_TEST("storage", a_folder_keeps_files_in_the_users_data);
  ADD_TEST("storage", a_folder_that_cannot_be_used_says_so_once);
  return g_test_run();
}
