/* A pause in the middle of a frame. Nothing is suspended: the frame is run again, and the state is
 * copied as the node is about to act. */
#pragma once

#include "editor/inspect/breakpoints.h"
#include "editor/replay/history.h"

typedef struct {
  JwFrameTrace *trace; /* Its last deed is the node, which has not acted. */
  JwState state;
  bool is_breakpoint;
  const char *unknown; /* A name in its condition that means nothing there, or NULL. */
} JwStop;

/* Whether the history can run that frame again. */
bool jw_history_can_rerun(const JwHistory *history, gint64 frame);

/* A chart of the game that such a frame was run with. `chart` keeps the last one, or NULL. */
JwChart *jw_history_chart(const JwHistory *history, uint32_t frame, JwChart **chart);

typedef struct {
  uint32_t frame;
  int after; /* The deed of the stop before in this frame, or -1. */
  const GArray *breakpoints;
  JwValue stepped; /* An object at whose every trigger and action to stop too, or 0. */
} JwStopSearch;

/* NULL if the rest of the frame has none. `spare` is any replay but the live one. */
JwStop *jw_stop_find(const JwHistory *history, JwReplay *spare, JwChart *chart,
                     JwStopSearch wanted);

void jw_stop_free(JwStop *stop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwStop, jw_stop_free)

static inline int jw_stop_index(const JwStop *stop) {
  return (int)stop->trace->deeds->len - 1;
}

static inline const JwDeed *jw_stop_deed(const JwStop *stop) {
  return jw_deed_at(stop->trace, jw_stop_index(stop));
}
