/* Input scripts: one span a line, a frame or FIRST-LAST and then what is held. Spans add up, and #
 * starts a comment. docs/command-line.md lists the words. */
#pragma once

#include <stdio.h>

#include "runtime/core/game.h"

enum { JW_MAX_FRAME = 2000000000 };

/* In place of a switch: the mouse goes to a place, and stays there after the span. */
enum { JW_MOUSE_MOVES = JW_SWITCH_COUNT };

typedef struct {
  uint32_t first, last;
  uint32_t order; /* Of two places for the mouse on one frame, the one written later holds. */
  uint16_t which, x, y;
} JwSpan;

/* All zeros is a script in which nothing is held. */
typedef struct {
  JwSpan *spans; /* By first frame. */
  size_t count, capacity;
  /* How far playing has got. */
  JwSample sample;
  size_t next_span;
  uint32_t held_until[JW_SWITCH_COUNT];
  /* Likewise recording: its latest frame, and the first of the spans of what that held. */
  JwSample recorded;
  size_t open_span;
} JwScript;

/* Reads UTF-8 text that names the game's actions. Every faulty line goes to `errors` as
 * "NAME:LINE: cause", and then the result is false. */
bool jw_script_parse(JwScript *script, const JwGame *game, const char *text, size_t length,
                     const char *name, FILE *errors);

/* What reading a script needs to know of its game, and whom it tells of faults. */
typedef struct {
  /* Gives the action's index, or -1. `typed` is the name where it lies in the text, with quotes. */
  int (*find_action)(JwText name, JwText typed, void *data);
  /* `cause` is the rest of a sentence that starts with `culprit`. Lines count from 1. */
  void (*refuse)(unsigned long line, JwText culprit, const char *cause, void *data);
  void *data;
  uint32_t players;
  bool has_own_actions;
} JwScriptReader;

/* As jw_script_parse, for a caller with no game in play or no file for messages. */
bool jw_script_read(JwScript *script, const JwScriptReader *reader, const char *text,
                    size_t length);

/* False means no memory. */
bool jw_script_add(JwScript *script, JwSpan span);

/* What is held on a frame. Frames must be asked for in rising order. */
const JwSample *jw_script_play(JwScript *script, uint32_t frame);

/* Runs the game's next frame with what the script holds on it. */
void jw_script_step(JwScript *script, JwGame *game);

/* Adds the frame that the game has just run to a recording. False means no memory. */
bool jw_script_record(JwScript *script, const JwGame *game);

/* A recording as text, to be freed by the caller. NULL means no memory. */
char *jw_script_text(const JwScript *script, const JwGame *game);

void jw_script_clear(JwScript *script);
