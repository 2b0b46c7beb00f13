/* Joins a harness to libFuzzer, whose own options it takes too.
 *
 *   fuzzer --reader=NAME FILE                  tries one input, such as a finding
 *   fuzzer --reader=NAME --seconds=N corpus    adds the seeds to that folder, and fuzzes
 *
 * The seconds are of processor time, so a busy machine makes a run no shallower. When they are up
 * it writes the file "stop", for libFuzzer's -stop_file=stop. */
#include <stdlib.h>
#include <time.h>

#include "tests/fuzz/fuzz.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(guint8 *bytes, size_t size, size_t room, unsigned dice);
size_t LLVMFuzzerMutate(guint8 *bytes, size_t size, size_t room);

static const Harness *harness;
static Stock *stock;
static guint64 seconds, tried, accepted;

/* A corpus fills with ways to be refused, and changes to those are seldom accepted. So after a
 * refusal it often starts again, from a seed or from an input that was lately accepted. */
static GString *lately_accepted[256];
static bool was_accepted;

enum { SLOW = CLOCKS_PER_SEC / 20 };

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker's --wrap gives this name. */
__typeof__(g_intern_string) __wrap_g_intern_string;

/* GLib drops its old table on purpose after each 2,048 of these. A suppression cannot name that
 * leak, as the recorded stack ends inside GLib, so here the texts are kept in another table. */
const char *__wrap_g_intern_string(const char *text) {
  return lasting(text);
}
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

static const char *option(char **arguments, const char *start) {
  for (; *arguments; arguments++)
    if (g_str_has_prefix(*arguments, start))
      return *arguments + strlen(start);
  return "";
}

static void write_seeds(const char *folder) {
  for (guint i = 0; i < stock->seeds->len; i++) {
    g_autofree char *path = g_strdup_printf("%s/seed-%u", folder, i);
    GBytes *seed = stock->seeds->pdata[i];
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(seed, NULL),
                                      (gssize)g_bytes_get_size(seed), NULL));
  }
}

static void tell_totals(void) {
  g_printerr("fuzz: %s accepted %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT
             " inputs in %ld seconds of processor time.\n",
             harness->name, accepted, tried, (long)(clock() / CLOCKS_PER_SEC));
}

/* GLib would raise a signal that libFuzzer does not catch, and the input would be lost. */
static void abort_on_warning(const char *domain, GLogLevelFlags level, const char *message,
                             gpointer unused) {
  if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) {
    g_printerr("%s\n", message);
    abort();
  }
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  g_log_set_default_handler(abort_on_warning, NULL);
  for (const Harness *const *next = HARNESSES; *next; next++)
    if (g_str_equal((*next)->name, option(*argv, "--reader=")))
      harness = *next;
  if (!harness) {
    g_printerr("fuzz: There is no such reader. ./dev help lists them.\n");
    exit(2);
  }
  stock = stock_new(harness, g_rand_new_with_seed(1));
  FOR_EACH_ROW (i, lately_accepted)
    lately_accepted[i] = any_seed(stock);
  seconds = g_ascii_strtoull(option(*argv, "--seconds="), NULL, 10);
  if (seconds)
    write_seeds((*argv)[*argc - 1]);
  atexit(tell_totals);
  return 0;
}

int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size) {
  clock_t start = clock();
  was_accepted = harness->try_bytes(bytes, size);
  tried++;
  accepted += was_accepted;
  if (was_accepted && clock() - start < SLOW)
    g_string_append_len(g_string_truncate(ANY_OF(stock, lately_accepted), 0), (const char *)bytes,
                        (gssize)size);
  if (seconds && (guint64)start / CLOCKS_PER_SEC >= seconds) {
    g_file_set_contents("stop", "now", -1, NULL);
    seconds = 0;
  }
  return 0;
}

size_t LLVMFuzzerCustomMutator(guint8 *bytes, size_t size, size_t room, unsigned dice) {
  g_rand_set_seed(stock->random, dice);
  if (!any_below(stock, 8))
    return LLVMFuzzerMutate(bytes, size, room);
  const GString *from = &(GString){(char *)bytes, size};
  g_autoptr(GString) seed = any_seed(stock);
  if (!was_accepted && any_below(stock, 3))
    from = any_below(stock, 8) ? ANY_OF(stock, lately_accepted) : seed;
  g_autoptr(GString) input = g_string_new_len(from->str, (gssize)from->len);
  harness->mutate(input, stock);
  size = MIN(input->len, room);
  memcpy(bytes, input->str, size);
  return size;
}
