#include "editor/ui/room/play-here.h"

#include "editor/ui/preview/playback/playback.h"

static void play_from(JwViewport *canvas, JwPoint point) {
  JwWorkspace *workspace = g_object_get_data(G_OBJECT(canvas), "play-here");
  JwPlayback *playback = jw_workspace_playback(workspace);
  const JwProject *project = jw_workspace_project(workspace);
  JwStartPlace place = {true, jw_workspace_painted(workspace),
                        (JwNumber)CLAMP(point.x, -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE) * JW_ONE,
                        (JwNumber)CLAMP(point.y, -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE) * JW_ONE};
  if (jw_document_is_editing(jw_workspace_document(workspace)))
    return;
  if (jw_project_asset(project, place.room)->kind != JW_ASSET_ROOM) {
    jw_toast(canvas, _("Only a room can be played from here. Choose one in the sidebar."));
    return;
  }
  if (project != jw_playback_latest(playback))
    jw_playback_load(playback, project);
  if (!jw_toast_refusal(canvas, jw_playback_play_from(playback, place)))
    jw_workspace_open_preview(workspace);
}

static void activate_here(GSimpleAction *action, GVariant *target, gpointer canvas) {
  JwPoint point;
  g_variant_get(target, "(dd)", &point.x, &point.y);
  play_from(canvas, point);
}

/* With the pointer elsewhere, it is the middle of what is in sight. */
static gboolean on_key(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  JwViewport *canvas = JW_VIEWPORT(widget);
  JwRect seen = jw_viewport_visible(canvas);
  JwPoint point;
  if (!jw_viewport_pointer(canvas, &point))
    point = (JwPoint){seen.x + seen.width / 2, seen.y + seen.height / 2};
  play_from(canvas, point);
  return TRUE;
}

void jw_play_here_attach(JwViewport *canvas, JwWorkspace *workspace) {
  static const GActionEntry actions[] = {{"here", activate_here, "(dd)"}};
  g_object_set_data(G_OBJECT(canvas), "play-here", workspace);
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), canvas);
  gtk_widget_insert_action_group(GTK_WIDGET(canvas), "play", G_ACTION_GROUP(group));
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F5, GDK_SHIFT_MASK),
                       gtk_callback_action_new(on_key, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(canvas), keys);
}
