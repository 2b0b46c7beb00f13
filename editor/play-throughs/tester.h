/* Keeps a verdict for each of a game's play-throughs, packing and replaying on other threads.
 *
 * It is told of the game whenever that has settled. Only what could come out differently is played
 * again: nothing, if the pack's bytes and the play-throughs are as they were.
 *
 * Signals:
 *   "changed"  a verdict came, or the replaying began or ended. */
#pragma once

#include "editor/play-throughs/verdict.h"

#define JW_TYPE_TESTER (jw_tester_get_type())
G_DECLARE_FINAL_TYPE(JwTester, jw_tester, JW, TESTER, GObject)

JwTester *jw_tester_new(void);

/* What is under way for an earlier game is dropped. A game with no play-throughs is not even
 * packed. */
void jw_tester_update(JwTester *self, const JwProject *project);

/* Stops, and has no verdicts. */
void jw_tester_forget(JwTester *self);

/* The latest for that id, or NULL. While the tester is busy it may be of the game as it was. */
const JwVerdict *jw_tester_verdict(JwTester *self, int id);

bool jw_tester_is_busy(JwTester *self);

/* Whether the game has an error, so that nothing could be played. There are then no verdicts. */
bool jw_tester_is_blocked(JwTester *self);

/* One replay on another thread, of what jw_pack_write gave. Finishing gives NULL once cancelled. */
void jw_verdict_new_async(const JwPlayThrough *play_through, GBytes *pack, bool with_offers,
                          GCancellable *cancellable, GAsyncReadyCallback done, gpointer data);
JwVerdict *jw_verdict_new_finish(GAsyncResult *result);
