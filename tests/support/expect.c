#include "tests/support/expect.h"

void expect_match_at(const char *file, int line, const char *text, const char *pattern) {
  if (!text || !g_pattern_match_simple(pattern, text))
    g_assertion_message_cmpstr(NULL, file, line, "", "text matches pattern", text, "matches",
                               pattern);
}

JwNumber number(const char *text) {
  g_auto(GStrv) parts = g_strsplit(text + (*text == '-'), ".", 2);
  g_autofree char *fraction = g_strconcat(parts[1] ? parts[1] : "", "000000", NULL);
  g_autofree char *digits = g_strdup_printf("%s%.6s", parts[0], fraction);
  gint64 millionths = 0;
  g_assert_true(g_ascii_string_to_signed(digits, 10, 0, G_MAXINT64, &millionths, NULL));
  return *text == '-' ? -millionths : millionths;
}

GRand *seeded_random(void) {
  const char *chosen = g_getenv("JUMPWIRE_SEED");
  guint32 seed = chosen ? (guint32)g_ascii_strtoull(chosen, NULL, 10) : 1;
  g_test_message("JUMPWIRE_SEED=%u", seed);
  return g_rand_new_with_seed(seed);
}

int random_in(GRand *random, int least, int most) {
  return g_rand_int_range(random, least, most + 1);
}

char *text_written_to(FILE *file) {
  GString *text = g_string_new(NULL);
  rewind(file);
  for (int byte; (byte = fgetc(file)) != EOF;)
    g_string_append_c(text, (char)byte);
  fclose(file);
  return g_string_free(text, FALSE);
}

const char *lasting(const char *text) {
  static GStringChunk *texts;
  if (!texts)
    texts = g_string_chunk_new(4096);
  return text ? g_string_chunk_insert_const(texts, text) : NULL;
}

const char *formatted(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return lasting(text);
}

char *contents_of(const char *path, gsize *size) {
  char *contents = NULL;
  g_autoptr(GError) error = NULL;
  g_file_get_contents(g_test_get_filename(G_TEST_DIST, path, NULL), &contents, size, &error);
  g_assert_no_error(error);
  return contents;
}

static void remove_folder(gpointer data) {
  char **folder = data;
  g_assert_true(g_spawn_sync(NULL, (char *[]){"rm", "-r", *folder, NULL}, NULL, G_SPAWN_SEARCH_PATH,
                             NULL, NULL, NULL, NULL, NULL, NULL));
  g_clear_pointer(folder, g_free);
}

const char *own_folder(void) {
  static char *folder;
  if (!folder) {
    folder = g_dir_make_tmp("jumpwire-test-XXXXXX", NULL);
    g_test_queue_destroy(remove_folder, (gpointer)&folder);
  }
  return folder;
}
