/* Cuts a formula into numbers, names and signs. Any text can be cut, so that a formula keeps its
 * ports while it has a fault. */
#pragma once

#include <glib.h>

#include "runtime/core/number.h"

typedef enum {
  JW_TOKEN_NUMBER,
  JW_TOKEN_NAME,
  JW_TOKEN_SIGN,     /* "and" and its like too. */
  JW_TOKEN_FUNCTION, /* With its opening bracket. */
  JW_TOKEN_OPEN,
  JW_TOKEN_CLOSE,
  JW_TOKEN_COMMA,
  JW_TOKEN_FAULT,
} JwTokenKind;

typedef struct {
  JwTokenKind kind;
  size_t start, end; /* In bytes. */
  /* A name without its quotes, or a sign or a function in lower case. For a fault, the rest of a
   * sentence that starts with the token. */
  char *word;
  JwNumber number;
  bool is_quoted;
} JwToken;

/* JwToken. The text is UTF-8. */
GArray *jw_tokens_cut(const char *text);

/* A name as a formula must have it: in quotes if it needs them, or if they are asked for. */
char *jw_tokens_spell(const char *name, bool in_quotes);
