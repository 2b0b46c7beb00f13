/* Answers questions about a recorded play, in plain sentences.
 *
 * It plays the history again on a game of its own, a little at a time, and remembers on which
 * frames things happened, so later questions are quick. The history may grow between calls. */
#pragma once

#include "editor/inspect/venue.h"
#include "editor/replay/history.h"
#include "editor/replay/live-value.h"

typedef enum {
  JW_ASK_WHAT,    /* Which questions are worth asking about the object. */
  JW_ASK_VALUE,   /* Why `variable` is as it is. */
  JW_ASK_DEED,    /* What fed one running of a node. */
  JW_ASK_NODE,    /* Why a node did not run. */
  JW_ASK_PRESS,   /* Why the press of `action` on that very frame did nothing. */
  JW_ASK_TOUCH,   /* Why touching `other` did nothing. */
  JW_ASK_FALL,    /* Why it left the room. */
  JW_ASK_PASSAGE, /* Why it went through a tile. */
} JwAsk;

/* A slot's key for the maker, without the behaviour or subgraph that it belongs to. */
const char *jw_variable_words(const char *name);

typedef struct JwQuestion {
  JwAsk ask;
  JwValue object;       /* For a node, it counts only if that object has the node. */
  uint32_t frame;       /* Nothing later is looked at. */
  int deeds;            /* Unless it is 0, one more than the deed of that frame at which to stop. */
  const char *variable; /* Interned. */
  int asset, node;
  const JwVenue *venue; /* Which use of the asset, or NULL for any. */
  int action;
  JwValue other;
} JwQuestion;

typedef struct {
  char *label;
  JwQuestion question;
} JwFollowUp;

/* One link in the chain, from what was asked towards its root. */
typedef struct {
  char *text;
  gint64 frame; /* Or -1. */
  /* The node that it tells of, if `venue` is set, and whose logic that is, if any one's. */
  const JwVenue *venue;
  int node;
  JwValue object;
  JwPlace place;      /* Or else a setting, if there is a `sight`. It may offer a fix. */
  char *sight;        /* What a button that goes to either says, or NULL. */
  GArray *follow_ups; /* JwFollowUp. */
} JwReason;

typedef struct {
  char *title;
  GPtrArray *reasons; /* JwReason. There is at least one. */
} JwWhyAnswer;

void jw_why_answer_free(JwWhyAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwWhyAnswer, jw_why_answer_free)

typedef struct JwWhy JwWhy;

JwWhy *jw_why_new(void);
void jw_why_free(JwWhy *why);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwWhy, jw_why_free)

/* For whenever a recorded frame is no longer as it was. */
void jw_why_forget(JwWhy *why);

/* Works until the monotonic clock passes `deadline`, though always a little. NULL means that it
 * must be asked again, and then goes on from where it was. */
JwWhyAnswer *jw_why_ask(JwWhy *why, const JwHistory *history, JwQuestion question, gint64 deadline);

/* How much of the play the search that is under way has been through, from 0 to 1. */
double jw_why_progress(const JwWhy *why);
