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
