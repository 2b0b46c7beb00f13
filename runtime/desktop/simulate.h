/* Runs a game at full speed, with no window, and prints its trace. */
#pragma once

#include "runtime/core/game.h"

typedef struct {
  uint32_t frames;
  uint32_t every;         /* At least 1. */
  const char *input;      /* The path of a script, or NULL. */
  const char *watch;      /* Or NULL. */
  const char *screenshot; /* Where to draw the last frame, or NULL. */
  bool hash;
} JwSimulation;

/* The program's exit statuses. */
typedef enum { JW_EXIT_DONE, JW_EXIT_FAULT, JW_EXIT_USAGE } JwExit;

/* The trace goes to standard output and messages to standard error. */
JwExit jw_simulate(JwGame *game, const JwSimulation *simulation);
