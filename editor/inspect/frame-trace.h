/* All that a game's logic did in one frame, in its maker's own terms.
 *
 * A deed is one running of one node. Deeds are in order: the value nodes that an action reads, then
 * the action, then any flows that it starts. Everything here refers to the rest by index, with -1
 * for none. A trace needs no game, and holds on to its chart.
 *
 * From a change, `deed` is the node that made it. That deed's values lead on by
 * jw_frame_trace_source, or by their `holder` and `slot` to jw_frame_trace_last_change. */
#pragma once

#include "editor/inspect/chart.h"

/* In place of a flow output. */
enum {
  JW_EXIT_NONE = -1,    /* It is a value, or it ended its flow or its loop. */
  JW_EXIT_WAITS = -2,   /* It holds its flow until a later frame. */
  JW_EXIT_THROUGH = -3, /* Into a subgraph, or by a Flow Out. */
};

typedef struct {
  const JwActor *actor;
  JwValue object; /* Whose logic it is. */
  guint flow;     /* Numbers the frame's flows. */
  /* The deed that the flow came from. For a trigger, the action that set it off, as a move does a
   * Collided. A flow that comes back from a wait starts with none. */
  int before;
  int exit;     /* The flow output that it left by, wired or not. */
  bool goes_on; /* It began earlier: a loop's next turn, a Sequence's next step, a wait. */
  guint first_value, value_count;
} JwDeed;

typedef struct {
  const JwTap *tap;
  guint deed;
  /* False for an action's output until the flow leaves it, and for the inputs of a node that goes
   * on without reading them again. */
  bool is_known;
  JwValue value;    /* A variable that an action changes is as it was before. */
  const char *text; /* For all but numbers and yes/nos, as it read at the time. */
  /* The object whose position or variable this is, or 0. A node that finds another owner's in play
   * has none. */
  JwValue holder;
  int slot;
} JwPortValue;

typedef struct {
  JwValue object;
  int slot; /* JW_SLOT_X, JW_SLOT_Y, or JW_SLOT_FIRST_VARIABLE and on. */
  JwValueType type;
  JwValue was, now;
  const char *was_text, *now_text; /* As a port's. */
  /* The action that made it, which is another object's where that carries, pushes or sets this one.
   * With none it was the game itself: a path, a tween, a doorway or a load. */
  int deed;
  guint deeds_before; /* How many deeds had begun. */
} JwChange;

/* Past this many deeds, the rest of a frame is left out. */
enum { JW_MOST_DEEDS = 200000 };

typedef struct {
  JwChart *chart;
  uint32_t frame;
  GArray *deeds, *values, *changes; /* JwDeed, JwPortValue and JwChange. */
  GStringChunk *texts;
  bool is_cut_short;
} JwFrameTrace;

JwFrameTrace *jw_frame_trace_new(JwChart *chart);
void jw_frame_trace_empty(JwFrameTrace *trace);
void jw_frame_trace_free(JwFrameTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwFrameTrace, jw_frame_trace_free)

static inline JwDeed *jw_deed_at(const JwFrameTrace *trace, int index) {
  return &g_array_index(trace->deeds, JwDeed, index);
}

static inline JwPortValue *jw_deed_value_at(const JwFrameTrace *trace, const JwDeed *deed,
                                            guint index) {
  return &g_array_index(trace->values, JwPortValue, deed->first_value + index);
}

/* What was on one of its ports, or NULL if that is not known. */
const JwPortValue *jw_deed_value(const JwFrameTrace *trace, const JwDeed *deed, bool is_output,
                                 int port);

/* The deed that gave a wired input its value, or the one inside that fed a Subgraph's output. None
 * if that is an action or a trigger that has not run in this flow since it last waited. */
int jw_frame_trace_source(const JwFrameTrace *trace, const JwPortValue *value);

/* The last change before that deed, or with G_MAXINT in the frame. NULL if there is none. */
const JwChange *jw_frame_trace_last_change(const JwFrameTrace *trace, JwValue object, int slot,
                                           int before);

/* A value as the game has it now, to last as long as the trace. NULL for a number or a yes/no. */
const char *jw_frame_trace_keep_text(JwFrameTrace *trace, const JwGame *game, JwValue value,
                                     JwValueType type);

#define JW_ABOUT "≈"

/* For the maker. One of over three places is rounded to two, or to two digits that are not just
 * zeros, and says so: 69.499994 is ≈69.5. */
char *jw_number_words(JwNumber number);

/* For the maker: 3.5, yes, “hello”, [1, 2], nothing. */
char *jw_value_words(JwValue value, JwValueType type, const char *text);

/* Likewise, and also #ff8800 and 2 (down). */
char *jw_port_value_words(const JwPortValue *value);
