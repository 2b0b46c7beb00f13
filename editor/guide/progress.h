/* How far a game has got with the tutorial.
 *
 * The step to do is always the first that the game does not meet. Nothing depends on how it came
 * to be so, which is why undoing, deleting, working ahead and reopening need no care. */
#pragma once

#include "editor/guide/advice.h"
#include "editor/guide/match.h"
#include "editor/guide/memory.h"

typedef struct {
  JwProject *project;
  const JwGuideMemory *memory;
  bool has_file;
  JwCast cast;
  JwMatch match;
  const JwChapter *chapter;
  const JwLessonStep *step;
  int steps_done, step_count; /* Within the chapter. */
  bool has_slipped_back;      /* The maker had been past this chapter. */
} JwProgress;

/* The project must not be a draft, and the memory must outlive the progress. */
JwProgress *jw_progress_new(const JwProject *project, const JwGuideMemory *memory, bool has_file);
void jw_progress_free(JwProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwProgress, jw_progress_free)

JwAdvice jw_progress_advise(const JwProgress *progress, const JwSituation *where);

/* Whether the window shows the step being done, for one that leaves no mark on the game. The caller
 * then adds it to the memory. */
bool jw_progress_witnesses(const JwProgress *progress, const JwSituation *where);

/* What it takes to do the step for the maker. */
typedef enum {
  JW_DEED_EDIT,
  JW_DEED_PLAY, /* On the step's `demo`, an input script. */
  JW_DEED_SAVE,
  JW_DEED_EXPORT,
  JW_DEED_READ,
  JW_DEED_END,
} JwGuideDeed;

JwGuideDeed jw_progress_deed(const JwProgress *progress);

/* Where an edit can be seen. */
typedef struct {
  int asset; /* Or the map. */
  bool is_in_logic;
  int item; /* A node or a placed object, or JW_NO_ID. */
} JwSight;

/* For JW_DEED_EDIT, on a draft of the same project. It does the whole step, or else takes away the
 * mistake that stands in its way. */
JwSight jw_progress_perform(const JwProgress *progress, JwProject *draft);
