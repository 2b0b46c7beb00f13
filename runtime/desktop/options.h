/* The options of a simulation, for `jumpwire simulate` and for exported games alike. */
#pragma once

#include "runtime/desktop/simulate.h"

#define JW_SIMULATION_OPTIONS \
  "--frames N [--input SCRIPT] [--watch LIST] [--every N] [--screenshot PNG] [--hash]"

typedef struct {
  JwSimulation simulation;
  const char *file; /* The one argument that is no option. */
  bool help;        /* If so, the rest is not filled in. */
  char *watch;      /* Every --watch, as one list. */
} JwOptions;

/* Reads the arguments after the first, and keeps pointers into them. False means that a line on
 * standard error has said what is wrong. The options must be cleared either way. */
bool jw_options_parse(JwOptions *options, bool takes_file, int argc, char **argv);

void jw_options_clear(JwOptions *options);

/* A line for each option, on standard output. */
void jw_options_print_help(void);
