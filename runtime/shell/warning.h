/* Words for what the core warns of. */
#pragma once

#include "runtime/core/game.h"

typedef struct {
  char text[1536];
} JwWarningText;

JwWarningText jw_warning_text(const JwWarning *warning);

/* In another language. `translate` is such as gettext, which a player lacks. */
JwWarningText jw_warning_words(const JwWarning *warning, char *(*translate)(const char *text));
