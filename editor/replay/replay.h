/* A game together with the edition that it plays, so that it can be put anywhere in a history.
 *
 * Its saved games are in its state, as they are in `simulate`, so a copy of the state has them. */
#pragma once

#include "editor/replay/edition.h"
#include "runtime/core/game.h"

/* All zeros is one with no game. `game` is made anew whenever `edition` changes. */
typedef struct {
  JwEdition *edition;
  JwGame *game;
  /* Where a history last left it, from which it can go on without starting from a copy. */
  guint64 revision;
  uint32_t frame;
} JwReplay;

/* A game of that edition in which no flow has run. It tells nobody of anything. */
void jw_replay_prepare(JwReplay *replay, JwEdition *edition);

/* Gives it a copy of a state of that edition. */
void jw_replay_load(JwReplay *replay, JwEdition *edition, const JwState *state);

/* For whoever changes its state by any means but a history's. */
static inline void jw_replay_stray(JwReplay *replay) {
  replay->revision = 0;
}

void jw_replay_clear(JwReplay *replay);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwReplay, jw_replay_clear)

/* The core reports a lack of memory. The editor stops, as it does when GLib finds none. */
static inline void jw_need_memory(bool had_enough) {
  if (!had_enough)
    g_error("There is not enough memory to play.");
}
