/* The game that Preview is playing, and its history. It has no widgets: they all watch this.
 *
 * Signals:
 *   "started"    a new play began, or failed to, and old pointers are stale. "changed" follows.
 *   "reloaded"   the same play now shows another edition, so old pointers are stale too.
 *   "rewritten"  the frames after the one that shows were dropped, or its state was changed.
 *   "played"     one frame was run for the observer to hear, or the start was. A handler may pause.
 *   "resuming"   (gboolean is_step) see jw_playback_ask_to_resume.
 *   "picked"     an object was selected by name, perhaps the same one again. "changed" follows.
 *   "advanced"   time moved the game on.
 *   "changed"    anything else: a single step, a seek, the pause, the selection, a warning or Quit.
 */
#pragma once

#include <glib-object.h>

#include "editor/replay/history.h"
#include "runtime/shell/controller.h"

#define JW_TYPE_PLAYBACK (jw_playback_get_type())
G_DECLARE_FINAL_TYPE(JwPlayback, jw_playback, JW, PLAYBACK, GObject)

JwPlayback *jw_playback_new(void);

/* Takes the game as it is now, and carries the play over to it. It must not be a draft, which
 * could change under the play. */
void jw_playback_load(JwPlayback *self, const JwProject *project);

/* Forgets the game, the play and the saved games, for another game to be loaded. */
void jw_playback_close(JwPlayback *self);

/* What was last loaded, or NULL. */
const JwProject *jw_playback_latest(JwPlayback *self);

/* NULL while there is nothing that can be played. Views ask each time. */
const JwGame *jw_playback_game(JwPlayback *self);

/* What that game was made from, which in the past may not be the latest. With no game, it is. */
const JwProject *jw_playback_project(JwPlayback *self);

/* That game with its edition, and the latest edition, which is NULL if that has errors. */
const JwReplay *jw_playback_replay(JwPlayback *self);
JwEdition *jw_playback_today(JwPlayback *self);

/* JwProblem: why the latest cannot be played. A play that was under way waits meanwhile. */
const GArray *jw_playback_errors(JwPlayback *self);

/* JwProblem: what the game has warned of since it started or was edited. */
const GArray *jw_playback_warnings(JwPlayback *self);

JwController *jw_playback_controller(JwPlayback *self);

/* Back to before frame 1, at the same place as last time. The pause, the selection and the keys
 * that are down all stay. */
void jw_playback_restart(JwPlayback *self);

/* Likewise at another place, and not paused. Gives NULL, or changes nothing and gives the reason,
 * for the maker. */
char *jw_playback_play_from(JwPlayback *self, JwStartPlace place);
JwStartPlace jw_playback_start_place(JwPlayback *self);

bool jw_playback_is_paused(JwPlayback *self);
void jw_playback_set_paused(JwPlayback *self, bool paused);

/* For the Play and Step buttons. False if a handler of "resuming" gave TRUE, having seen to it. */
bool jw_playback_ask_to_resume(JwPlayback *self, bool is_step);

/* Pauses, and runs one frame. In the past, that is the frame that was recorded. */
void jw_playback_step(JwPlayback *self);

/* Runs the frames that are due by this time, but none after the first once the monotonic clock has
 * passed `deadline`. In the past, it first drops the future. */
void jw_playback_advance(JwPlayback *self, gint64 microseconds, gint64 deadline);

/* For when nothing will advance it for a while: that time is not made up afterwards. */
void jw_playback_stop_clock(JwPlayback *self);

/* For when Preview is hidden: others may want the audio device. It is opened again when needed. */
void jw_playback_release_speaker(JwPlayback *self);

/* A frame takes so many times as long as it should. Above 1 there is no sound. */
void jw_playback_set_slowness(JwPlayback *self, guint slowness);

/* After a Quit node, it stands still until it is restarted or rewound. */
bool jw_playback_has_quit(JwPlayback *self);

/* Only while there is a game. Any frame of it can be put into a spare JwReplay. */
const JwHistory *jw_playback_history(JwPlayback *self);

/* Pauses at the recorded frame that is nearest. */
void jw_playback_seek(JwPlayback *self, gint64 frame);

/* Goes back to a frame, and plays the latest game from there on JwSample input, in place of what
 * was recorded. It ends paused. The game must have no errors. */
void jw_playback_play_again(JwPlayback *self, uint32_t from, const GArray *input);

/* Sets a position or a variable of an object, given by its `self`, from text as live-value.h reads
 * it. That drops the future. Gives NULL, or changes nothing and gives the reason, for the maker. */
char *jw_playback_set_value(JwPlayback *self, JwValue owner, uint32_t slot, const char *text);

/* Plays a copy of a script from the game's own start with no saved games, and pauses after its
 * `last` frame. It first runs at full speed to `pause_at` and pauses there, unless that is 0. The
 * maker takes over by pressing a key of the game. False if the game has errors. */
bool jw_playback_play_script(JwPlayback *self, const JwScript *script, uint32_t last,
                             uint32_t pause_at);
bool jw_playback_follows_script(JwPlayback *self);

/* Fills an empty script with the play as far as the frame that shows. Gives whether the latest
 * game would repeat the play from that alone. There must be a game. */
JwPurity jw_playback_script(JwPlayback *self, JwScript *script);

/* It hears the start and each frame that is played or stepped, but no seek. NULL is none. */
void jw_playback_observe(JwPlayback *self, const struct JwObserver *observer);

/* Pauses, and has jw_playback_game show a copy of a state from the middle of a recorded frame,
 * until the play next moves or changes. NULL ends that. */
void jw_playback_show_moment(JwPlayback *self, const JwState *state);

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
