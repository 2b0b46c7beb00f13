#include "editor/ui/play-throughs/saving.h"

#include "editor/ui/play-throughs/expect-dialog.h"
#include "editor/ui/preview/playback/playback.h"

static const char *cause_of(JwPurity purity) {
  switch (purity) {
  case JW_PLAY_WAS_EDITED:
    return _("The game was edited during this run.");
  case JW_PLAY_HAD_VALUE_SET:
    return _("A value was set by hand during this run.");
  case JW_PLAY_BEGAN_ELSEWHERE:
    return _("This run did not begin at the game's own start.");
  case JW_PLAY_BEGAN_WITH_SAVES:
    return _("This run began with saved games from an earlier one.");
  default:
    return _("This run is so long that its start has been forgotten.");
  }
}

static void on_response(JwWorkspace *workspace, const char *response, GObject *dialog) {
  JwPlayback *playback = jw_workspace_playback(workspace);
  const JwPlayThrough *run = g_object_get_data(dialog, "run");
  bool repeats = g_str_equal(response, "repeat");
  if ((!repeats && !g_str_equal(response, "afresh")) || !jw_playback_game(playback))
    return;
  jw_playback_restart(playback);
  JwScript script = {0};
  /* What names an action that has gone since is left out. */
  if (repeats)
    jw_play_through_script(run, jw_playback_game(playback), &script, NULL);
  uint32_t last = repeats ? (uint32_t)run->frames : 0;
  jw_playback_play_script(playback, &script, last, last);
  jw_script_clear(&script);
  if (repeats)
    jw_toast(gtk_window_get_transient_for(GTK_WINDOW(dialog)),
             _("This is where the same keys lead now. If that is right, save this run."));
  else
    jw_playback_set_paused(playback, false);
}

static void explain(GtkWidget *widget, JwWorkspace *workspace, const JwPlayThrough *run,
                    JwPurity purity) {
  g_autofree char *body = g_strdup_printf(
      _("%s A test presses the same keys in a fresh game, so it could end somewhere else."),
      cause_of(purity));
  AdwMessageDialog *dialog = jw_message_new(widget, _("This Run Cannot Be Saved as It Is"), body);
  adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
  adw_message_dialog_add_response(dialog, "afresh", _("_Play Afresh"));
  const char *best = "afresh";
  if (purity != JW_PLAY_BEGAN_ELSEWHERE && purity != JW_PLAY_IS_PARTLY_FORGOTTEN) {
    best = "repeat";
    adw_message_dialog_add_response(dialog, best, _("_Repeat My Keys"));
  }
  adw_message_dialog_set_response_appearance(dialog, best, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, best);
  g_object_set_data_full(G_OBJECT(dialog), "run", jw_play_through_ref(run),
                         (GDestroyNotify)jw_play_through_unref);
  JW_CONNECT(dialog, "response", on_response, workspace);
  gtk_window_present(GTK_WINDOW(dialog));
}

void jw_save_this_run(GtkWidget *widget, JwWorkspace *workspace) {
  JwPlayback *playback = jw_workspace_playback(workspace);
  if (!jw_playback_game(playback) || jw_playback_errors(playback)->len) {
    jw_toast(widget, _("The game has errors. Mend them, and then play it."));
    return;
  }
  jw_playback_set_paused(playback, true);
  const JwGame *game = jw_playback_game(playback);
  if (!game->state.frame) {
    jw_toast(widget, _("Nothing has been played yet. Press Play, and save the run at its end."));
    return;
  }
  JwScript script = {0};
  JwPurity purity = jw_playback_script(playback, &script);
  char *input = jw_script_text(&script, game);
  jw_script_clear(&script);
  if (!input) {
    jw_toast(widget, _(JW_PACK_NO_MEMORY));
    return;
  }
  g_autoptr(JwProject) trial = jw_project_copy(jw_workspace_project(workspace));
  g_autofree char *name = jw_project_name_play_through(trial, _("Play-through"));
  g_autoptr(JwPlayThrough) run = jw_play_through_new(name, input, (int)game->state.frame);
  free(input);
  if (jw_toast_refusal(widget, jw_project_put_play_through(trial, run)))
    return;
  if (purity == JW_PLAY_IS_PURE)
    jw_expect_dialog_present(widget, workspace, run);
  else
    explain(widget, workspace, run, purity);
}
