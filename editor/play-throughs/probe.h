/* Reading one named value of a game in play, and comparing it with what is expected. */
#pragma once

#include "editor/project/play-throughs/play-through.h"
#include "runtime/shell/watch.h"

typedef struct {
  JwWatch watch;
  JwValueType type; /* As of the latest reading. */
  GString *text;
} JwProbe;

/* False if the game has no such value, and the probe then needs no clearing. It keeps `subject`. */
bool jw_probe_init(JwProbe *probe, const char *subject, const JwGame *game);
void jw_probe_clear(JwProbe *probe);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwProbe, jw_probe_clear)

/* Its text lasts until the next reading. */
JwReadout jw_probe_read(JwProbe *probe, const JwGame *game);

/* Whether the latest reading was of an object that is not in the game. */
bool jw_probe_is_absent(const JwProbe *probe, const JwGame *game);

/* For the middle of a sentence: "the location", "score", "hero’s x". */
char *jw_probe_label(const JwProbe *probe);

/* A readout as an expected value is typed. */
char *jw_readout_text(JwReadout readout);

/* Such a text for the middle of a sentence: 3.5, yes, “Cave”, nothing. A long one is cut short. */
char *jw_expected_words(JwValueType type, const char *text);

/* Both are in the standard form for the type. Numbers and yes/nos go by size. A text or a list is
 * "at least" whatever it holds all of. */
bool jw_expected_holds(JwValueType type, const char *value, JwRelation relation,
                       const char *expected);
