#include "editor/ui/guide/deeds.h"

#include "editor/ui/guide/survey.h"
#include "editor/ui/preview/playback/playback.h"
#include "runtime/shell/script.h"

enum { DEMO_FRAMES = 300 };

static void edit(JwWorkspace *workspace, AdwViewStack *tabs, const JwProgress *progress) {
  JwSight sight = jw_progress_perform(progress, jw_workspace_edit(workspace));
  jw_workspace_commit(workspace, _("Tutorial Step"));
  if (sight.is_in_logic) {
    JwPlace place = jw_place(0, sight.asset, sight.item);
    jw_workspace_reveal(workspace, &place);
    return;
  }
  jw_workspace_pick(workspace, sight.asset);
  adw_view_stack_set_visible_child_name(tabs, "room");
  if (sight.item != JW_NO_ID)
    jw_workspace_select_object(workspace, sight.item);
}

static bool play(JwWindow *window, const char *demo) {
  JwPlayback *playback = jw_workspace_playback(jw_window_workspace(window));
  g_action_group_activate_action(G_ACTION_GROUP(window), "play", NULL);
  const JwGame *game = jw_playback_game(playback);
  JwScript script = {0};
  bool plays = game && jw_script_parse(&script, game, demo, strlen(demo), "demo", stderr) &&
               jw_playback_play_script(playback, &script, DEMO_FRAMES, 0);
  jw_script_clear(&script);
  return plays;
}

/* The dialog says where the page went, or why there is none. */
static void export(JwWindow *window, AdwViewStack *tabs) {
  g_action_group_activate_action(G_ACTION_GROUP(window), "export", NULL);
  JwSurvey survey;
  jw_survey_take(&survey, GTK_WIDGET(window), tabs, jw_window_workspace(window));
  GtkWidget *button =
      jw_survey_find(&survey, &(JwGuideTarget){JW_TARGET_CONTROL, "#export_button"});
  if (button && gtk_widget_is_sensitive(button))
    g_signal_emit_by_name(button, "clicked");
}

bool jw_guide_do(JwWindow *window, AdwViewStack *tabs, const JwProgress *progress) {
  switch (jw_progress_deed(progress)) {
  case JW_DEED_EDIT:
    edit(jw_window_workspace(window), tabs, progress);
    return false;
  case JW_DEED_PLAY:
    return play(window, progress->step->demo);
  case JW_DEED_SAVE:
    g_action_group_activate_action(G_ACTION_GROUP(window), "save", NULL);
    return false;
  case JW_DEED_EXPORT:
    export(window, tabs);
    return false;
  default:
    return true;
  }
}
