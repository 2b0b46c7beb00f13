/* An observer that makes the trace of each frame that a game runs.
 *
 * Put jw_tracer_observer in the listener of a game whose pack was made from the chart's project.
 * The game plays exactly as it would without. */
#pragma once

#include "editor/inspect/frame-trace.h"
#include "runtime/core/game.h"

/* All zeros traces every deed, and no changes. */
typedef struct {
  /* Finding changes reads every object after every action, unless one object is named. */
  bool finds_changes;
  JwValue changes_of;
  /* For a game that may be edited: gives the chart as each frame begins, in place of the one that
   * the tracer was made with, which may then be NULL. */
  JwChart *(*chart_for)(void *data, const JwGame *game);
  /* Whether to trace one of this object's flows. Changes in one that is not have no deed. */
  bool (*wants)(void *data, const JwObject *object, const JwLogicSheet *sheet);
  /* The trace's last deed is about to act. A trigger has its outputs by now, as has a value. */
  void (*acts)(void *data, const JwFrameTrace *trace, const JwGame *game);
  /* A node has run (JW_EXIT_NONE), or left by an output, for the first time that this tracer has
   * seen. It hears of this even in flows that are not traced. */
  void (*is_new)(void *data, const JwActor *actor, int exit, uint32_t frame);
  void *data;
} JwTracing;

typedef struct JwTracer JwTracer;

JwTracer *jw_tracer_new(JwChart *chart, JwTracing how);
void jw_tracer_free(JwTracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwTracer, jw_tracer_free)

const JwObserver *jw_tracer_observer(JwTracer *tracer);

/* Of the latest frame. The next frame reuses it, unless it is taken. */
const JwFrameTrace *jw_tracer_trace(const JwTracer *tracer);
JwFrameTrace *jw_tracer_take_trace(JwTracer *tracer);

/* For `acts`: the trace ends with that deed, as it is now. */
void jw_tracer_halt(JwTracer *tracer);

/* For `is_new`: all that it sees from now on is new again. */
void jw_tracer_forget(JwTracer *tracer);
