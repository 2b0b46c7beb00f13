/* Input scripts: one span a line, a frame or FIRST-LAST and then the buttons held. Spans add up,
 * and # starts a comment. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "runtime/core/game.h"

enum { JW_MAX_FRAME = 2000000000 };

typedef struct {
  uint32_t first, last;
  JwButtons buttons;
} JwSpan;

/* All zeros is a script in which nothing is held. */
typedef struct {
  JwSpan *spans; /* By first frame. */
  size_t count, capacity;
  /* How far playing has got. */
  size_t next_span;
  uint32_t held_until[JW_BUTTON_COUNT];
} JwScript;

/* Reads UTF-8 text. Every faulty line goes to `errors` as "NAME:LINE: cause", and then the result
 * is false. */
bool jw_script_parse(JwScript *script, const char *text, size_t length, const char *name,
                     FILE *errors);

/* The buttons held on a frame. Frames must be asked for in rising order. */
JwButtons jw_script_play(JwScript *script, uint32_t frame);

/* Runs the game's next frame with what the script holds on it. */
void jw_script_step(JwScript *script, JwGame *game);

/* Adds the next frame of a recording. False means no memory. */
bool jw_script_record(JwScript *script, uint32_t frame, JwButtons held);

/* The script as text, to be freed by the caller. NULL means no memory. */
char *jw_script_text(const JwScript *script);

void jw_script_clear(JwScript *script);
