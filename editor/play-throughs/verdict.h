/* Replaying a play-through from a fresh game with empty saves, and what comes of that.
 *
 * It passes if what it expects holds after its last frame. The trail never fails it: that only
 * tells where the play first left the path that was accepted. A replay touches nothing but the
 * play-through and the pack, and changes neither, so any thread may run one. */
#pragma once

#include <gio/gio.h>

#include "editor/play-throughs/end-values.h"
#include "runtime/shell/script.h"

enum { JW_NO_DIFFERENCE = -1 };

typedef struct {
  GPtrArray *faults; /* A sentence for each thing that went wrong. It passed if there is none. */
  int differs_at;    /* The frame, where 0 is before the first, or JW_NO_DIFFERENCE. */
  char *difference;  /* Then the like of "hero’s y is 140, and used to be 145". */
  GArray *trail;     /* Of this replay. Empty if the input could not be read. */
  GArray *offers; /* JwEndValue, if they were asked for and the input could be read. Else NULL. */
} JwVerdict;

/* NULL once cancelled. `cancellable` may be NULL. */
JwVerdict *jw_verdict_new(const JwPlayThrough *play_through, const JwPack *pack, bool with_offers,
                          GCancellable *cancellable);

/* For a play-through that could not be begun. */
JwVerdict *jw_verdict_of_fault(const char *fault);

void jw_verdict_free(JwVerdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwVerdict, jw_verdict_free)

static inline bool jw_verdict_passes(const JwVerdict *verdict) {
  return verdict->faults->len == 0;
}

/* Whether it passes, with a trail that is not the one that the play-through keeps. */
bool jw_verdict_has_new_trail(const JwVerdict *verdict, const JwPlayThrough *play_through);

/* A sentence on where it first differs, or NULL if it does not. */
char *jw_verdict_divergence(const JwVerdict *verdict);

/* Reads its input for that game. `faults`, unless NULL, gets a sentence for the first faulty line.
 * The script must be cleared either way. */
bool jw_play_through_script(const JwPlayThrough *play_through, const JwGame *game, JwScript *script,
                            GPtrArray *faults);
