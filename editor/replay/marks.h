/* What happened in a play that a maker may want to go back to. */
#pragma once

#include <glib.h>

#include "runtime/core/game.h"

/* Where marks crowd together, the later kind is the one to show. */
typedef enum {
  JW_MARK_LOG,
  JW_MARK_GONE,
  JW_MARK_PLACE,  /* Another location or screen, or a saved game loaded. */
  JW_MARK_CHANGE, /* The maker's: an edit, or a variable set. */
  JW_MARK_WARNING,
  JW_MARK_KIND_COUNT
} JwPlayMarkKind;

typedef struct {
  uint32_t frame;
  JwPlayMarkKind kind;
  char *text;
} JwPlayMark;

/* Finds marks by comparing a game with how it was a frame before. All zeros has seen nothing. */
typedef struct {
  int64_t location, screen;
  JwPool placed; /* Pairs of an object and its name. */
} JwLookout;

typedef void JwMarkFound(JwPlayMarkKind kind, const char *text, void *data);

/* With a NULL `found` it only takes note of how things are. */
void jw_lookout_look(JwLookout *lookout, const JwGame *game, JwMarkFound *found, void *data);

void jw_lookout_clear(JwLookout *lookout);
