/* A game of its own for one thread, and what the seeker did in its last frame.
 *
 * The game has no listener, so it warns of nothing and keeps its saves in its state. Looking never
 * changes the state. */
#pragma once

#include "editor/explore/head-start.h"
#include "editor/explore/inputs.h"
#include "editor/explore/snapshot.h"
#include "editor/explore/targets.h"

/* What all of a search's threads share, and none changes. */
typedef struct {
  const JwPack *pack;
  const JwState *start;
  JwInputs inputs;
  JwSeeker seeker;
  const JwTargets *targets;      /* NULL if none are looked for. */
  const JwHeadStart *head_start; /* What led to `start`, or NULL for a fresh game. */
} JwQuest;

/* When to stop. All zeros is never. */
typedef struct {
  gint64 deadline;          /* As g_get_monotonic_time. */
  const gint *is_cancelled; /* Any thread may set it, atomically. */
} JwHalt;

static inline bool jw_halt_is_due(JwHalt halt) {
  return (halt.is_cancelled && g_atomic_int_get(halt.is_cancelled)) ||
         (halt.deadline && g_get_monotonic_time() >= halt.deadline);
}

typedef struct {
  const JwQuest *quest;
  JwGame *game;
  JwSnapper snapper;
  JwSighting now, before;
  JwNumber fall;  /* How far down it went in the last frame, or 0 if that is not known. */
  GArray *met;    /* The targets that it met in the last frame, as guint. */
  GArray *nearby; /* Those that may be gone by the end of the next. */
  JwBox reach;    /* Where it may get to in the next. */
} JwRunner;

/* It is at the quest's start. */
JwRunner *jw_runner_new(const JwQuest *quest);
void jw_runner_free(JwRunner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwRunner, jw_runner_free)

GBytes *jw_runner_save(JwRunner *runner);
void jw_runner_restore(JwRunner *runner, GBytes *snapshot);

void jw_runner_step(JwRunner *runner, JwHeld held);

/* How many frames it is past the quest's start. Routes and moments count from there. */
static inline guint32 jw_runner_frame(const JwRunner *runner) {
  return runner->game->state.frame - runner->quest->start->frame;
}

bool jw_runner_is_at(const JwRunner *runner, const JwGoal *goal);
