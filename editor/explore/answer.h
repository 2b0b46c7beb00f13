/* What came of looking for a goal, and the words for it.
 *
 * An answer is only ever made by playing a route in a fresh game, so it tells what really happens.
 */
#pragma once

#include "editor/explore/runner.h"
#include "runtime/shell/script.h"

typedef struct {
  JwGoal goal;
  bool is_found;
  bool is_exhaustive; /* Every input was tried from every state, and none meets the goal. */
  guint64 tries;

  /* The route to the goal, or else to the nearest that it came. All but the path begin with any
   * head start. */
  JwScript script;
  char *text; /* The script, as a file holds it. */
  guint32 frames;
  GArray *path;   /* JwSighting, at the quest's start and after each frame. */
  JwSighting end; /* The last of those. */
} JwAnswer;

/* `route` is JwHeld. */
JwAnswer jw_answer_by_replay(const JwQuest *quest, const JwGoal *goal, const GArray *route);

void jw_answer_clear(JwAnswer *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwAnswer, jw_answer_clear)

/* For a goal that was not met. One sentence says how sure that is, and the other how near it came
 * and from which side. `who` starts a sentence, as "The player" does. */
char *jw_answer_verdict(const JwAnswer *answer);
char *jw_answer_nearness(const JwAnswer *answer, const JwQuest *quest, const char *who);
