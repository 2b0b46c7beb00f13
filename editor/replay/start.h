/* How a play begins: with which saved games, and whether at the game's own start or elsewhere. */
#pragma once

#include "editor/replay/replay.h"

/* For Play from Here. All zeros is the game's own start. */
typedef struct {
  bool is_set;
  int room;      /* An asset's id. */
  JwNumber x, y; /* Where the middle of the player's hitbox goes. */
} JwStartPlace;

/* NULL if a play can begin there, or else the reason, for the maker. */
char *jw_start_refusal(JwEdition *edition, JwStartPlace place);

/* Makes a game that has those saved games, and runs its first flows. A place that would be refused
 * is the game's own start. */
void jw_replay_start(JwReplay *replay, JwEdition *edition, const JwPool *saves, JwStartPlace place,
                     JwListener listener);
