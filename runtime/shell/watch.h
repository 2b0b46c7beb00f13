/* One column of a trace: a position, a variable, or where the game has got to. */
#pragma once

#include <stdio.h>

#include "runtime/core/game.h"

typedef enum { JW_WATCH_OBJECT, JW_WATCH_GAME, JW_WATCH_SCREEN, JW_WATCH_LOCATION } JwWatchedOwner;

typedef struct {
  const char *name; /* Such as "player.x", "player:can_jump", "game:score" or "game.location". */
  JwWatchedOwner owner;
  JwValue owner_name;
  JwValue part; /* What follows the dot or the colon. */
  bool is_variable;
} JwWatch;

/* Fills in the rest from the name. False if the game has no such thing anywhere. */
bool jw_watch_resolve(JwWatch *watch, const JwGame *game);

/* For a name that is of nothing: says why, and what could be watched. */
void jw_watch_explain(const char *name, const JwGame *game, FILE *out);

/* The value now. While there is no such object it is the empty text. */
JwValue jw_watch_value(const JwWatch *watch, const JwGame *game, JwValueType *type);

/* The value now, written in `room`. It is empty while there is no such object. */
const char *jw_watch_read(const JwWatch *watch, const JwGame *game, char *room, size_t size,
                          bool *is_number);
