/* Reads an input script from a text, as the file moves.input. */
#pragma once

#include "runtime/shell/script.h"
#include "tests/support/expect.h"

/* Gives what was said about the text. */
static inline char *parse_script(JwScript *script, const JwGame *game, const char *text) {
  /* With no terminator, so that the sanitiser sees any read past the end. */
  g_autofree char *bytes = g_memdup2(text, MAX(strlen(text), 1));
  FILE *errors = tmpfile();
  bool sound = jw_script_parse(script, game, bytes, strlen(text), "moves.input", errors);
  char *said = text_written_to(errors);
  g_assert_cmpint(sound, ==, !*said);
  return said;
}
