/* What if? While the play is paused, the last of its input is tried in the game as it would be.
 *
 * That game is one with a knob turned, one that is being edited elsewhere, or the playback's own
 * after an edit. It ends when the play moves. It has no widgets, and until it begins does no work.
 *
 * Signal: "changed". */
#pragma once

#include "editor/project/document.h"
#include "editor/replay/knob.h"
#include "editor/replay/trial.h"
#include "editor/ui/preview/playback/playback.h"

#define JW_TYPE_WHAT_IF (jw_what_if_get_type())
G_DECLARE_FINAL_TYPE(JwWhatIf, jw_what_if, JW, WHAT_IF, GObject)

/* A playback's own, which lasts as long as it does. */
JwWhatIf *jw_what_if_of(JwPlayback *playback);

/* Whether the play is paused with something behind it to try again. */
bool jw_what_if_is_possible(JwWhatIf *self);

/* NULL while there is nothing to show. */
const JwTrial *jw_what_if_trial(JwWhatIf *self);

/* What has come of it, or why nothing can. There must be a trial. */
char *jw_what_if_words(JwWhatIf *self);

void jw_what_if_start_at(JwWhatIf *self, gint64 frame);

/* Takes hold of a variable of an object, given by its `self`. Gives NULL, or the reason why not,
 * for the maker. */
char *jw_what_if_grab(JwWhatIf *self, JwValue owner, uint32_t slot);

/* NULL while none is held. */
const JwKnob *jw_what_if_knob(JwWhatIf *self);
void jw_what_if_turn(JwWhatIf *self, JwNumber value);

/* Makes the value an edit of the document, in one step. With NULL, it changes nothing. */
void jw_what_if_let_go(JwWhatIf *self, JwDocument *document);

/* For a project, even a draft, that the playback has not been given. It is packed on another
 * thread, and of those that come meanwhile only the latest is kept. */
void jw_what_if_consider(JwWhatIf *self, const JwProject *project);
bool jw_what_if_is_busy(JwWhatIf *self);

/* Goes back to the playback's game, for when later edits will not be given to consider. */
void jw_what_if_withdraw(JwWhatIf *self);

/* Makes the new path what happened. The playback must have the edited game. */
bool jw_what_if_can_adopt(JwWhatIf *self);
void jw_what_if_adopt(JwWhatIf *self);

void jw_what_if_dismiss(JwWhatIf *self);
