/* Fills in the texts that a game shows.
 *
 * {name} is a variable's value, {key:action} is the first player's key for an action, and \n is a
 * line break. Anything else stays as it was typed, and so does all that is filled in. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/screens/lettering.h"

typedef struct {
  const JwGame *game;
  /* Whose variables are looked in before the game's, in turn. Either may be NULL. */
  JwObject *speaker, *screen;
  /* Keys are named as on the keyboard at hand, which must never reach the state. */
  bool is_only_drawn;
} JwPhrasing;

/* Enough for as many letters as are ever drawn. */
typedef struct {
  char bytes[4 * JW_MOST_LETTERS + 1];
} JwPhraseRoom;

JwText jw_phrase(JwPhrasing phrasing, JwText text, JwPhraseRoom *room);
