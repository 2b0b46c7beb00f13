/* What keys and the menu do to the selected location. */
#include "editor/ui/map/map.h"
#include "editor/ui/map/view.h"

static JwWorkspace *workspace_of(gpointer view) {
  return g_object_get_data(view, "workspace");
}

static const JwLocation *selected(JwWorkspace *workspace) {
  return jw_project_location(jw_workspace_project(workspace), jw_workspace_part(workspace));
}

static void open_room(GtkWidget *view) {
  if (selected(workspace_of(view)))
    jw_workspace_pick(workspace_of(view), selected(workspace_of(view))->room);
}

static void add_again(GtkWidget *view) {
  if (selected(workspace_of(view)))
    jw_add_location(workspace_of(view), selected(workspace_of(view))->room);
}

static void remove_location(GtkWidget *view) {
  JwWorkspace *workspace = workspace_of(view);
  if (selected(workspace))
    jw_toast_refusal(
        view, jw_workspace_commit_unless(workspace, _("Delete Location"),
                                         jw_project_remove_location(jw_workspace_edit(workspace),
                                                                    jw_workspace_part(workspace))));
}

static void select_next(GtkWidget *view) {
  JwWorkspace *workspace = workspace_of(view);
  const GArray *locations = jw_workspace_project(workspace)->locations;
  const JwLocation *first = &g_array_index(locations, JwLocation, 0), *now = selected(workspace);
  jw_workspace_select_part(workspace, first[now ? (now - first + 1) % locations->len : 0].id);
}

/* By whole cells, so that doorways stay in line. */
static gboolean on_key_pressed(GtkWidget *view, guint key) {
  JwWorkspace *workspace = workspace_of(view);
  const JwLocation *location = selected(workspace);
  int cell = jw_workspace_project(workspace)->tile_size;
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (!location || !gtk_widget_is_focus(view) || !(across || down))
    return FALSE;
  g_autofree char *run = g_strdup_printf("nudge %d", location->id);
  jw_project_move_location(jw_workspace_edit(workspace), location->id, location->x + across * cell,
                           location->y + down * cell);
  jw_document_commit_run(jw_workspace_document(workspace), _("Move Location"), run);
  return TRUE;
}

void jw_map_add_actions(JwViewport *view, JwWorkspace *workspace) {
  const struct {
    const char *name, *keys;
    void (*act)(GtkWidget *view);
  } actions[] = {{"map.open", "Return", open_room},
                 {"map.add-again", "<Control>d", add_again},
                 {"map.delete", "Delete|BackSpace", remove_location},
                 {"map.select-next", "n", select_next}};
  g_object_set_data(G_OBJECT(view), "workspace", workspace);
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  GtkEventController *shortcuts = gtk_shortcut_controller_new();
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(strchr(actions[i].name, '.') + 1, NULL);
    JW_CONNECT(action, "activate", actions[i].act, view);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(actions[i].keys),
                         gtk_named_action_new(actions[i].name)));
  }
  gtk_widget_insert_action_group(GTK_WIDGET(view), "map", G_ACTION_GROUP(group));
  gtk_widget_add_controller(GTK_WIDGET(view), shortcuts);
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, view);
  gtk_widget_add_controller(GTK_WIDGET(view), keys);
}

void jw_map_show_menu(JwViewport *view, JwPoint point) {
  g_autoptr(GMenu) menu = g_menu_new();
  g_menu_append(menu, _("_Open Room"), "map.open");
  g_menu_append(menu, _("_Use the Room Again"), "map.add-again");
  g_menu_append(menu, _("_Take off the Map"), "map.delete");
  JwRect at = jw_viewport_to_widget(view, (JwRect){point.x, point.y});
  jw_popup(gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), view,
           &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
}
