/* What is being looked into in Preview's play: whose logic, what it did, and the breakpoints. It
 * has no widgets. It observes the game only while someone is looking or a breakpoint is set.
 *
 * Signals:
 *   "breakpoints"  one was added, changed or removed.
 *   "stopped"      the play paused at a node. "changed" follows.
 *   "changed"      what there is to see changed, other than by time moving the game on. */
#pragma once

#include "editor/inspect/glance.h"
#include "editor/inspect/stop.h"
#include "editor/ui/preview/playback/playback.h"

#define JW_TYPE_INSPECTION (jw_inspection_get_type())
G_DECLARE_FINAL_TYPE(JwInspection, jw_inspection, JW, INSPECTION, GObject)

/* The playback's one inspection, which it owns. */
JwInspection *jw_inspection_of(JwPlayback *playback);

void jw_inspection_set_looking(JwInspection *self, bool is_looking);

typedef enum { JW_WHOSE_OBJECT, JW_WHOSE_GAME, JW_WHOSE_SCREEN, JW_WHOSE_LOCATION } JwWhose;

/* The watched object, the game's own, or that of the present screen or location. May be NULL. */
const JwObject *jw_inspection_owner(JwInspection *self, JwWhose whose);

/* Whose logic is looked at. NULL only with no game. */
const JwObject *jw_inspection_subject(JwInspection *self);
void jw_inspection_choose(JwInspection *self, JwWhose whose);

/* What the subject's nodes did: lately while the game runs, and else in the frame that shows. */
const JwGlance *jw_inspection_glance(JwInspection *self);

typedef enum { JW_PAST_KNOWN, JW_PAST_PENDING, JW_PAST_FORGOTTEN } JwPast;

/* Whether all that has run up to the frame that shows is known. */
JwPast jw_inspection_past(JwInspection *self);

/* True only if it is known that the node has not run so far in this play, in any object, or with
 * an `exit` from 0 has not left by that output. */
bool jw_inspection_never_ran(JwInspection *self, const JwVenue *venue, const JwNode *node,
                             int exit);

/* JwBreakpoint. Whoever changes them calls jw_inspection_note_breakpoints. */
GArray *jw_inspection_breakpoints(JwInspection *self);
void jw_inspection_note_breakpoints(JwInspection *self);

/* NULL unless the play is paused at a node. */
const JwStop *jw_inspection_stop(JwInspection *self);

/* Pauses at the subject's next trigger or action, or at a breakpoint before it. It runs at most
 * one more frame. False if there was neither, and the play is then at the end of that frame. */
bool jw_inspection_step_node(JwInspection *self);
