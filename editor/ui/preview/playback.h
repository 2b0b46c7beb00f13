/* The game that Preview is playing. It has no widgets: they all watch this.
 *
 * Signals:
 *   "started"   a new play began, or failed to, and old pointers are stale. "changed" follows.
 *   "advanced"  time moved the game on.
 *   "changed"   anything else: a single step, the pause, the selection, a warning or Quit. */
#pragma once

#include <glib-object.h>

#include "editor/project/project.h"
#include "runtime/core/game.h"
#include "runtime/shell/controller.h"

#define JW_TYPE_PLAYBACK (jw_playback_get_type())
G_DECLARE_FINAL_TYPE(JwPlayback, jw_playback, JW, PLAYBACK, GObject)

JwPlayback *jw_playback_new(void);

/* Plays this project from its start. It must not be a draft, which could change under the play. */
void jw_playback_load(JwPlayback *self, const JwProject *project);

/* What was last loaded, or NULL. */
const JwProject *jw_playback_project(JwPlayback *self);

/* NULL while there is nothing that can be played. */
const JwGame *jw_playback_game(JwPlayback *self);

/* JwProblem: why there is no game, or else what the game has warned of since it started. */
const GArray *jw_playback_problems(JwPlayback *self);

JwController *jw_playback_controller(JwPlayback *self);

/* Back to before frame 1. The pause, the selection and the keys that are down all stay. */
void jw_playback_restart(JwPlayback *self);

bool jw_playback_is_paused(JwPlayback *self);
void jw_playback_set_paused(JwPlayback *self, bool paused);

/* Pauses, and runs one frame. */
void jw_playback_step(JwPlayback *self);

/* Runs the frames that are due by this time, but none after the first once the monotonic clock has
 * passed `deadline`. */
void jw_playback_advance(JwPlayback *self, gint64 microseconds, gint64 deadline);

/* For when nothing will advance it for a while: that time is not made up afterwards. */
void jw_playback_stop_clock(JwPlayback *self);

/* After a Quit node, it stands still until it is restarted. */
bool jw_playback_has_quit(JwPlayback *self);

/* Saved games last through edits and restarts, in memory only. Clearing them restarts it. */
bool jw_playback_has_saves(JwPlayback *self);
void jw_playback_clear_saves(JwPlayback *self);

/* The latest texts of the Log nodes, oldest first, and how many this play has written in all. */
enum { JW_MOST_LOG_LINES = 200 };
const GQueue *jw_playback_log(JwPlayback *self, guint64 *written);

/* NULL only when the game has no objects. When the selected one goes, another takes its place. */
const JwObject *jw_playback_selected(JwPlayback *self);

/* These take an object's `self`, and a placed object's id. Neither need be in the game. */
void jw_playback_select(JwPlayback *self, JwValue value);
void jw_playback_select_placed(JwPlayback *self, int id);

/* False if it is in another location, or beyond both the room and the screen. */
bool jw_playback_is_in_room(JwPlayback *self, const JwObject *object);
