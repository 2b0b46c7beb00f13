/* Can the player get there? A search over input, by the game's own logic.
 *
 * It goes in rounds. A round's tries are chosen, then run on all cores, and then their reports are
 * read in order, so the same seed and number of tries find the same on any machine. What it has
 * found is kept from one run to the next, and from one goal to another.
 *
 * It may move from thread to thread, but only one may use it at a time. */
#pragma once

#include "editor/explore/answer.h"

typedef struct JwExplorer JwExplorer;

typedef struct {
  guint64 seed;
  guint threads;    /* 0 for one on each core. */
  gsize most_bytes; /* Of what it remembers. 0 for 256 MB. */
  bool finds_targets;
  const JwHeadStart *head_start; /* NULL for none. It must outlive the explorer. */
} JwExplorerOptions;

/* The pack is the project's, and must outlive it. The project is not kept. */
JwExplorer *jw_explorer_new(const JwProject *project, const JwPack *pack, const JwSeeker *seeker,
                            JwExplorerOptions options);
void jw_explorer_free(JwExplorer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwExplorer, jw_explorer_free)

/* It never changes, so any thread may read it. */
const JwQuest *jw_explorer_quest(const JwExplorer *self);

/* With NULL it just looks around, as it does at first. */
void jw_explorer_aim(JwExplorer *self, const JwGoal *goal);

typedef struct {
  guint64 tries; /* In this run. 0 for any number. */
  JwHalt halt;
  bool ends_when_idle; /* Once it has long found no new place. */
  /* Unless NULL, it is called after each round, and may use the explorer to look. */
  void (*on_round)(JwExplorer *explorer, gpointer data);
  gpointer data;
} JwSearch;

/* Searches until the goal is met or proved out of reach, or a limit is. */
void jw_explorer_run(JwExplorer *self, const JwSearch *search);

/* What came of the goal. A route is trimmed, until the halt, and then replayed in a fresh game. */
JwAnswer jw_explorer_answer(JwExplorer *self, JwHalt halt);

guint64 jw_explorer_tries(const JwExplorer *self);
gsize jw_explorer_bytes(const JwExplorer *self);

/* From 0 to 1: how near this run is to ending for want of new places. */
double jw_explorer_idleness(const JwExplorer *self);

/* As jw_footprints_shade. */
GArray *jw_explorer_shade(const JwExplorer *self);

bool jw_explorer_has_met(const JwExplorer *self, guint target);
