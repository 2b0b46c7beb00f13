/* A stretch of a history played again, with the same input, in another edition of the game.
 *
 * The state at the stretch's first frame is carried to that edition, or at frame 0 the game starts
 * afresh. The history is only read, and must not change before the stretch's end meanwhile. */
#pragma once

#include "editor/replay/course.h"

enum { JW_LONGEST_TRIAL_SECONDS = 30 };

typedef struct {
  const JwHistory *history;
  JwSubject subject;
  uint32_t first, last;
  JwReplay start, outcome;
  /* A JwWhereabouts for each frame. The new path is shorter if the game quits, and empty before a
   * run.
   */
  GArray *old_path, *new_path;
  GArray *input; /* JwSample, for each frame after the first, as the latest run was given it. */
} JwTrial;

/* Just before the last jump, or else a few seconds back, and never before a change by the maker. */
uint32_t jw_trial_natural_start(const JwHistory *history, uint32_t last);

/* The nearest frame at which a trial may start. `last` must be after the history's first frame. */
uint32_t jw_trial_allowed_start(const JwHistory *history, uint32_t last, gint64 wanted);

JwTrial *jw_trial_new(const JwHistory *history, JwSubject subject, uint32_t first, uint32_t last);
void jw_trial_free(JwTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwTrial, jw_trial_free)

void jw_trial_run(JwTrial *trial, JwEdition *edition);

/* These are for after a run. */
bool jw_trial_differs(const JwTrial *trial);

/* How the new path differs from the old, for the maker. */
char *jw_trial_words(const JwTrial *trial);
