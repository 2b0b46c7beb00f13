/* What a play could be expected to come to: the values that a maker picks from when saving it. */
#pragma once

#include "editor/play-throughs/probe.h"

enum { JW_MOST_END_VALUES = 1000 };

typedef struct {
  char *subject, *label;
  JwValueType type;
  char *value;       /* As an expected value is typed. */
  bool is_main;      /* Of the game or of a player's position. These come first. */
  bool is_suggested; /* At least one is, and no more than a play-through may expect. */
} JwEndValue;

/* What every trail follows, as char *: the location, the screen and each player's position. With
 * no object marked as a player, one that reads the controls is taken for it. */
GPtrArray *jw_path_subjects(const JwGame *game);

/* JwEndValue, for a game before its first frame. */
GArray *jw_end_values_begin(const JwGame *game);

/* Brings them up to the end of the play, and suggests the location, the screen and the game's
 * variables that have changed. If that says nothing of how the play went, the player's position. */
void jw_end_values_finish(GArray *offers, const JwGame *game);

/* NULL if there is none. */
const JwEndValue *jw_end_values_find(const GArray *offers, const char *subject);
