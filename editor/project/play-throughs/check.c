/* A fault in a play-through is never more than a warning, as the game plays without it. */
#include <glib/gi18n.h>

#include "editor/project/checks/checking.h"
#include "editor/project/play-throughs/subjects.h"

static void check_names(const JwCheck *check, const JwPlayThrough *play_through, JwPlace place,
                        JwSubjectMeaning meaning, const char *value) {
  if (meaning.names != JW_NAMES_LOCATION && meaning.names != JW_NAMES_SCREEN)
    return;
  g_auto(GStrv) items = jw_value_items(meaning.type, value);
  for (char **item = items; *item; item++)
    if (**item && !jw_project_scope_has(check->scope, meaning.names, *item))
      jw_problems_add(check->problems, JW_WARNING, place,
                      meaning.names == JW_NAMES_SCREEN
                          ? _("The play-through “%s” expects the screen “%s”, which the game does "
                              "not have. Change what it expects.")
                          : _("The play-through “%s” expects the location “%s”, which the game "
                              "does not have. Change what it expects."),
                      play_through->name, *item);
}

static void check_expectation(const JwCheck *check, const JwPlayThrough *play_through,
                              const JwExpectation *expectation) {
  JwPlace place = jw_play_through_place(play_through, expectation->line);
  JwSubjectMeaning meaning =
      jw_subject_meaning(check->project, check->declarations, expectation->subject, 0);
  if (!meaning.owner) {
    jw_problems_add(check->problems, JW_WARNING, place,
                    _("The play-through “%s” looks at “%s”, which the game does not have. Change "
                      "what it expects."),
                    play_through->name, expectation->subject);
    return;
  }
  g_autofree char *value = NULL;
  g_autofree char *fault = jw_expected_value_read(meaning.type, expectation->value, &value);
  if (fault)
    jw_problems_add(check->problems, JW_WARNING, place,
                    _("The play-through “%s” compares “%s” with “%s”, which %s"),
                    play_through->name, expectation->subject, expectation->value, fault);
  else
    check_names(check, play_through, place, meaning, value);
}

void jw_check_play_throughs(const JwCheck *check) {
  JW_EACH_POINTER (const JwPlayThrough, play_through, check->project->play_throughs) {
    JW_EACH (const JwExpectation, expectation, play_through->expectations)
      check_expectation(check, play_through, expectation);
    jw_play_through_check_input(check->project, play_through, check->problems);
    if (!play_through->expectations->len)
      jw_problems_add(check->problems, JW_SLIP,
                      jw_play_through_place(play_through, play_through->line),
                      _("The play-through “%s” expects nothing, so it cannot fail. Say what should "
                        "come of it."),
                      play_through->name);
  }
}
