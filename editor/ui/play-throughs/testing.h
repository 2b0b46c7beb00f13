/* A window's play-throughs: it has them replayed once the edits pause, and shows one in Preview.
 *
 * Opening a game replays nothing. The first edit does, or the first look at the Tests page.
 *
 * Signals:
 *   "changed"  the play-throughs or their verdicts may have changed.
 *   "wanted"   (int id) the Tests page should come into sight, at that play-through. */
#pragma once

#include "editor/play-throughs/verdict.h"
#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

#define JW_TYPE_TESTING (jw_testing_get_type())
G_DECLARE_FINAL_TYPE(JwTesting, jw_testing, JW, TESTING, GObject)

/* There is one for each workspace, which owns it. */
JwTesting *jw_testing_of(JwWorkspace *workspace);

/* Replays what is due without waiting for a pause, unless a gesture is under way. */
void jw_testing_catch_up(JwTesting *self);

/* NULL if there is none yet. While it is busy, a verdict may be of the game as it was. */
const JwVerdict *jw_testing_verdict(JwTesting *self, int id);
bool jw_testing_is_busy(JwTesting *self);

/* Whether the game's errors keep them all from being played. */
bool jw_testing_is_blocked(JwTesting *self);

/* Turns to Preview and plays it from the start. */
void jw_testing_watch(JwTesting *self, int id);

/* Likewise, but paused where it first differs, or else after its last frame. */
void jw_testing_go_to_fault(JwTesting *self, int id);
