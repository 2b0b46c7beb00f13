/* Small things that most test programs need. */
#pragma once

#include <glib.h>
#include <stdio.h>

#include "runtime/core/buttons.h"
#include "runtime/core/number.h"

enum {
  LEFT = 1 << JW_BUTTON_LEFT,
  RIGHT = 1 << JW_BUTTON_RIGHT,
  UP = 1 << JW_BUTTON_UP,
  DOWN = 1 << JW_BUTTON_DOWN,
  JUMP = 1 << JW_BUTTON_JUMP,
};

/* Registers the function test_NAME. */
#define ADD_TEST(group, name) g_test_add_func("/" group "/" #name, test_##name)

#define FOR_EACH_ROW(i, table) for (size_t i = 0; i < G_N_ELEMENTS(table); i++)

/* The pattern is a glob, in which * stands for any text. */
#define expect_match(text, pattern) expect_match_at(__FILE__, __LINE__, text, pattern)
void expect_match_at(const char *file, int line, const char *text, const char *pattern);

/* A Play or a Stage must have given just one warning, which matches the pattern. */
#define expect_warning(play, pattern)           \
  do {                                          \
    const GPtrArray *warned = (play)->warnings; \
    g_assert_cmpuint(warned->len, ==, 1);       \
    expect_match(warned->pdata[0], pattern);    \
  } while (0)

/* A copy that lasts as long as the program. Thousands of g_intern_string calls would leak. */
const char *lasting(const char *text);

/* Likewise. */
const char *formatted(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Reads a plain decimal, with none of the code under test. */
JwNumber number(const char *text);

/* The same numbers on every run. Set JUMPWIRE_SEED to try others. */
GRand *seeded_random(void);

/* From `least` to `most`, both included. */
int random_in(GRand *random, int least, int most);

/* Closes a tmpfile() and gives all that was written to it. */
char *text_written_to(FILE *file);

/* All of a file, by its path from tests/. `size` may be NULL. */
char *contents_of(const char *path, gsize *size);

/* An empty folder that lasts as long as the test. G_TEST_OPTION_ISOLATE_DIRS would leak. */
const char *own_folder(void);
