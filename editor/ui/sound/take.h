/* One sound, as a game would play it: packed, and run through the core's mixer. It needs no GTK.
 *
 * The pack holds nothing else, so no other fault of the game stops it. Positions count in samples
 * at JW_SOUND_RATE. */
#pragma once

#include "editor/project/song.h"
#include "runtime/core/sound/mixer.h"

typedef struct JwTake JwTake;

/* NULL only if there is no memory. It does not depend on the part afterwards. */
JwTake *jw_take_new(const JwPart *sound);
void jw_take_free(JwTake *take);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwTake, jw_take_free)

/* 0 for a sound that cannot be played. */
gint64 jw_take_length(const JwTake *take);

void jw_take_start(JwTake *take, gint64 at, bool loops);

/* It dies away over a moment, so as not to click. */
void jw_take_stop(JwTake *take);

/* Adds its next samples to these. */
void jw_take_mix(JwTake *take, JwStereo *samples, guint count);

/* Where it has got to, or -1 once it is over. */
gint64 jw_take_position(const JwTake *take);

/* These give a reference to a sound that is made from a tune, for listening to. */

/* With the channels whose bits are set silent. Unless `bar` is below 0, only that bar. */
const JwPart *jw_tune_excerpt(const JwPart *tune, guint silent, int bar);
const JwPart *jw_tune_one_note(const JwPart *tune, int channel, JwNote note);

/* How many samples a step of a tune takes. */
double jw_tune_step_length(const JwPart *tune);

/* Whether two sounds, either of which may be NULL, have the same settings, file and tracks. */
bool jw_sounds_are_alike(const JwPart *a, const JwPart *b);
