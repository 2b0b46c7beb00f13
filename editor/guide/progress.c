#include "editor/guide/progress.h"

#include "editor/guide/steps.h"

static bool is_met(const JwProgress *progress, const JwLessonStep *step) {
  for (size_t i = 0; i < G_N_ELEMENTS(step->unless); i++)
    if (progress->match.nodes[step->unless[i]])
      return true;
  return step->kind->remembered_as ? jw_guide_memory_has(progress->memory, step)
                                   : step->kind->is_met(progress, step);
}

/* The very last step is never met. */
static const JwLessonStep *first_unmet(const JwProgress *progress) {
  JW_EACH_STEP (step)
    if (!is_met(progress, step))
      return step;
  g_assert_not_reached();
}

JwProgress *jw_progress_new(const JwProject *project, const JwGuideMemory *memory, bool has_file) {
  JwProgress *progress = g_new(JwProgress, 1);
  *progress = (JwProgress){jw_project_ref(project), memory, has_file, jw_cast_of(project)};
  jw_match_init(&progress->match, &progress->cast);
  progress->step = first_unmet(progress);
  progress->chapter = jw_chapter_of(progress->step);
  for (const JwLessonStep *step = progress->chapter->steps; step->kind; step++) {
    progress->step_count += !step->is_check;
    progress->steps_done += !step->is_check && step < progress->step;
  }
  JW_EACH_STEP (step)
    progress->has_slipped_back |= step->kind == &jw_step_pause && !step->name &&
                                  step_chapter >= progress->chapter &&
                                  jw_guide_memory_has(memory, step);
  return progress;
}

void jw_progress_free(JwProgress *progress) {
  jw_match_clear(&progress->match);
  jw_project_unref(progress->project);
  g_free(progress);
}

JwAdvice jw_progress_advise(const JwProgress *progress, const JwSituation *where) {
  JwAdvice advice = {0};
  if (!jw_advise_on_mistake(progress, where, &advice))
    progress->step->kind->advise(progress, where, &advice);
  if (progress->has_slipped_back && !advice.fault && jw_progress_deed(progress) == JW_DEED_EDIT)
    jw_fault(&advice, _("Something from this earlier chapter is missing or has changed. Put it "
                        "right, or undo, and you will be back where you were."));
  return advice;
}

bool jw_progress_witnesses(const JwProgress *progress, const JwSituation *where) {
  const JwStepKind *kind = progress->step->kind;
  return kind->witnesses && !jw_has_mistake(progress) && kind->witnesses(progress, where);
}

JwGuideDeed jw_progress_deed(const JwProgress *progress) {
  return jw_has_mistake(progress) ? JW_DEED_EDIT : progress->step->kind->deed;
}

JwSight jw_progress_perform(const JwProgress *progress, JwProject *draft) {
  return jw_remove_mistake(progress, draft) ? jw_sight_in_logic(progress, JW_NO_ID)
                                            : progress->step->kind->perform(progress, draft);
}
