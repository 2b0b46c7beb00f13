/* The CSV trace of a simulation: the frame, the watched values and, if asked for, the hash. */
#pragma once

#include <stdio.h>

#include "runtime/core/game.h"
#include "runtime/shell/script.h"
#include "runtime/shell/watch.h"

typedef struct {
  JwWatch *watches;
  size_t count;
  bool with_hash;
  char *names;
} JwTrace;

/* `list` is like "player.x,player:can_jump", or NULL. Each name that the game lacks is explained on
 * `errors`, and then the result is false. The trace must be cleared either way. */
bool jw_trace_init(JwTrace *trace, const JwGame *game, const char *list, bool with_hash,
                   FILE *errors);

void jw_trace_write_header(const JwTrace *trace, FILE *out);
void jw_trace_write_row(const JwTrace *trace, const JwGame *game, FILE *out);

/* Plays a new game by the script, and writes the header, every Nth frame and the last. */
void jw_trace_run(const JwTrace *trace, JwGame *game, JwScript *script, uint32_t frames,
                  uint32_t every, FILE *out);

void jw_trace_clear(JwTrace *trace);
