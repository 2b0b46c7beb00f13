/* Words for what the core warns of. */
#pragma once

#include "runtime/core/game.h"

typedef struct {
  char text[1536];
} JwWarningText;

/* It names the node with its number, as the game's file has it. */
JwWarningText jw_warning_text(const JwWarning *warning);

/* With those words for the node. */
JwWarningText jw_warning_text_about(const JwWarning *warning, const char *node);
