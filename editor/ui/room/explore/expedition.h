/* The room editor's search: it runs on other threads, and this is what the window knows of it.
 *
 * It is of the game as it was when it began. Any edit, or another game, stops it and drops what it
 * found. The "changed" signal follows each step forward. */
#pragma once

#include "editor/explore/explorer.h"
#include "editor/ui/room/options.h"

#define JW_TYPE_EXPEDITION (jw_expedition_get_type())
G_DECLARE_FINAL_TYPE(JwExpedition, jw_expedition, JW, EXPEDITION, GObject)

typedef enum {
  JW_EXPEDITION_UNBEGUN,
  JW_EXPEDITION_REFUSED,
  JW_EXPEDITION_SEARCHING,
  JW_EXPEDITION_CANCELLED,
  JW_EXPEDITION_DONE,
  JW_EXPEDITION_STALE,
} JwExpeditionPhase;

/* It is stale after "changed". */
typedef struct {
  JwExpeditionPhase phase;
  const char *refusal;  /* Why it could not begin. */
  const JwQuest *quest; /* NULL unless there is a search, and then so is all that follows. */
  GArray *shade;        /* JwSighting, as jw_explorer_shade gives. */
  GArray *unmet;        /* The targets, as guint, that have not been reached. */
  guint64 tries;
  double fraction;
  const JwGoal *goal;     /* NULL until the maker points at a place. */
  const JwAnswer *answer; /* To that, or NULL while it is looked for. */
} JwFindings;

/* The Room tab's one, which the options keep. */
JwExpedition *jw_expedition_of(JwRoomOptions *options);

const JwFindings *jw_expedition_findings(JwExpedition *self);

/* Which use of the current room is shown: the one where most was reached. JW_NOWHERE for none. */
int64_t jw_expedition_location(JwExpedition *self);

/* Begins a search if there is none, or else goes on with it, towards its goal if it has one. */
void jw_expedition_search(JwExpedition *self);

/* Likewise for a rectangle of the current room, or with no width for what is at its corner: a
 * target, a ledge or a cell. */
void jw_expedition_ask_at(JwExpedition *self, JwRect place);

/* There must be a search. */
void jw_expedition_ask(JwExpedition *self, JwGoal goal);

/* It keeps what it has found. */
void jw_expedition_cancel(JwExpedition *self);
