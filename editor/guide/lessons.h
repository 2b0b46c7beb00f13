/* What the tutorial teaches, as chapters of steps. No text here is translated yet.
 *
 * A step says what the game should be like, never what to click: its kind works that out. */
#pragma once

#include "editor/guide/cast.h"
#include "editor/guide/plan.h"
#include "runtime/core/game.h"

typedef struct JwStepKind JwStepKind;

/* Whether a play has shown what a step hopes for. `player` is the cast's, as it is now. */
typedef bool JwWitness(const JwCast *cast, const JwGame *game, const JwObject *player);

typedef struct {
  const JwStepKind *kind;
  const char *why;
  bool is_check; /* It holds unless the maker has strayed, so it is not counted. */

  /* Each kind in steps.h says which of these it reads. */
  JwCastPart part;
  const char *name, *value;
  bool takes_any_value; /* Above 0, so that the maker may try others. */
  int column, length;
  JwPlanned node;
  JwPlanWire wire;
  JwPlanned unless[2]; /* It is a stopgap, and not asked for once either node is there. */
  const char *ask, *demo;
  JwWitness *witness;
} JwLessonStep;

typedef struct {
  const char *name; /* For remembering it. */
  const char *title;
  const JwLessonStep *steps; /* Ended by one with no kind. */
} JwChapter;

enum { JW_CHAPTER_COUNT = 10 };

extern const JwChapter JW_CHAPTERS[JW_CHAPTER_COUNT];

#define JW_EACH_STEP(step)                                                \
  for (const JwChapter *step##_chapter = JW_CHAPTERS;                     \
       step##_chapter < JW_CHAPTERS + JW_CHAPTER_COUNT; step##_chapter++) \
    for (const JwLessonStep *step = step##_chapter->steps; (step)->kind; (step)++)

static inline const JwChapter *jw_chapter_of(const JwLessonStep *sought) {
  JW_EACH_STEP (step)
    if (step == sought)
      return step_chapter;
  return NULL;
}
