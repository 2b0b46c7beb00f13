/* What is wrong with a game, in plain words, and where.
 *
 * A list of problems is a GArray of JwProblem. A message gives the cause and then the next step. */
#pragma once

#include <stdbool.h>

#include "nodes/compiler/each.h"

/* For a node, an object or an asset. */
enum { JW_NO_ID = -1 };

typedef enum {
  JW_SLIP,    /* The game plays, but probably not as its maker meant. */
  JW_WARNING, /* The game plays without part of the file. */
  JW_ERROR,   /* The game opens and saves, but does not play. */
  JW_BROKEN,  /* The file cannot be opened. */
} JwSeverity;

/* A mend that the editor can offer. */
typedef enum {
  JW_FIX_NONE,
  JW_FIX_REMOVE_WIRE,
  JW_FIX_ADD_VARIABLE,
  JW_FIX_COLLIDE_WITH_TILES,
  JW_FIX_ADD_BEHAVIOUR, /* Brings what a use lacks: its built-in behaviour, or one that it needs. */
} JwFix;

typedef struct {
  int line;  /* In the file as it was read, or 0. */
  int asset; /* The tile, object type or room. */
  int item;  /* The node of that type, or the object of that room. */
  int part;  /* The part, placed object, use or location, if it is one and not a node. Else 0. */
  bool has_cell;
  int column, row;
  JwFix fix;
  guint wire;           /* For JW_FIX_REMOVE_WIRE, an index. */
  const char *variable; /* For JW_FIX_ADD_VARIABLE, interned. */
} JwPlace;

typedef struct {
  JwSeverity severity;
  JwPlace place;
  char *message;
} JwProblem;

static inline JwPlace jw_place(int line, int asset, int item) {
  return (JwPlace){.line = line, .asset = asset, .item = item};
}

GArray *jw_problems_new(void);

/* Does nothing when `problems` is NULL. */
void jw_problems_add(GArray *problems, JwSeverity severity, JwPlace place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* How many are at least that severe. */
guint jw_problems_count(const GArray *problems, JwSeverity severity);

/* Keeps the first of those that tell of one fault, as a subgraph's is found for each use. */
void jw_problems_drop_repeats(GArray *problems);

void jw_problems_sort_by_line(GArray *problems);
