#include "editor/ui/preview/what-if/views.h"

static JwWhatIf *what_if_of(JwWorkspace *workspace) {
  return jw_what_if_of(jw_workspace_playback(workspace));
}

static bool is_paused_in_this_room(JwWorkspace *workspace) {
  if (!jw_what_if_is_possible(what_if_of(workspace)))
    return false;
  const JwReplay *shown = jw_playback_replay(jw_workspace_playback(workspace));
  return g_array_index(shown->edition->project->locations, JwLocation, shown->game->state.location)
             .room == jw_workspace_painted(workspace);
}

static void on_changed(GtkWidget *canvas, JwWorkspace *workspace) {
  if (gtk_widget_get_mapped(canvas) && is_paused_in_this_room(workspace))
    jw_what_if_consider(what_if_of(workspace), jw_workspace_project(workspace));
}

void jw_what_if_attach_room(JwViewport *canvas, JwWorkspace *workspace) {
  JW_CONNECT(workspace, "changed", on_changed, canvas);
  g_signal_connect_object(canvas, "map", G_CALLBACK(on_changed), workspace, 0);
  JW_CONNECT(canvas, "unmap", jw_what_if_withdraw, what_if_of(workspace));
  JW_CONNECT(what_if_of(workspace), "changed", gtk_widget_queue_draw, canvas);
}

void jw_what_if_paint_room(JwWorkspace *workspace, const JwRoomPainter *painter) {
  enum { MARGIN = 12 };
  const JwTrial *trial = jw_what_if_trial(what_if_of(workspace));
  if (!trial || !is_paused_in_this_room(workspace))
    return;
  JwPathCanvas canvas = {painter->cr, jw_viewport_view(painter->viewport), painter->room->asset.id};
  jw_paint_trial(&canvas, trial);
  g_autofree char *words = jw_what_if_words(what_if_of(workspace));
  g_autofree char *text = g_strdup_printf(_("What if? %s"), words);
  jw_paint_tag(painter->cr, painter->viewport, (JwPoint){MARGIN, MARGIN},
               gtk_widget_get_width(GTK_WIDGET(painter->viewport)) - 2 * MARGIN, text);
}
