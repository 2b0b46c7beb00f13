#include "editor/ui/window/window.h"

#include "config.h"
#include "editor/project/play-throughs/play-through.h"
#include "editor/ui/export/export-dialog.h"
#include "editor/ui/help/manual-window.h"
#include "editor/ui/import/importing.h"
#include "editor/ui/logic/logic-tab.h"
#include "editor/ui/play-throughs/status.h"
#include "editor/ui/preview/preview-tab.h"
#include "editor/ui/room/room-tab.h"
#include "editor/ui/welcome/starter-dialog.h"
#include "editor/ui/welcome/welcome.h"
#include "editor/ui/widgets/tooltip.h"
#include "editor/ui/window/file-actions.h"
#include "editor/ui/window/find-panel.h"
#include "editor/ui/window/problems-panel.h"
#include "editor/ui/window/settings.h"
#include "editor/ui/window/sidebar.h"

struct _JwWindow {
  AdwApplicationWindow parent;
  JwWorkspace *workspace;
  AdwWindowTitle *heading;
  AdwViewStack *tabs;
  AdwBin *sidebar, *room, *logic, *preview, *problems;
  GtkToggleButton *problems_button;
  GtkButton *tests_button;
  GtkWidget *undo_button, *redo_button;
  GtkLabel *hint;
  GMenu *recent_menu;
};

G_DEFINE_FINAL_TYPE(JwWindow, jw_window, ADW_TYPE_APPLICATION_WINDOW)

JwWorkspace *jw_window_workspace(JwWindow *self) {
  return self->workspace;
}

void jw_window_settle(JwWindow *self) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (!GTK_IS_TEXT(focus) && !GTK_IS_TEXT_VIEW(focus))
    return;
  GtkWidget *popover = gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
  if (popover)
    gtk_popover_popdown(GTK_POPOVER(popover));
  else
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
}

static void show_title(JwWindow *self) {
  JwDocument *document = jw_workspace_document(self->workspace);
  const char *path = jw_document_path(document);
  g_autofree char *name = g_strconcat(jw_document_is_unsaved(document) ? "• " : "",
                                      jw_document_project(document)->title, NULL);
  g_autofree char *title = g_strdup_printf(_("%s – Jumpwire"), name);
  g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup(_("Not saved yet"));
  gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_title(self->heading, name);
  adw_window_title_set_subtitle(self->heading, file);
}

static void show_step(JwWindow *self, GtkWidget *button, const char *action, const char *verb,
                      const char *step) {
  g_autofree char *tip = step ? g_strdup_printf(_("%s: %s"), verb, step) : g_strdup(verb);
  jw_set_tooltip(button, tip);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), action, step != NULL);
}

static void on_changed(JwWindow *self) {
  JwDocument *document = jw_workspace_document(self->workspace);
  show_title(self);
  jw_room_tab_name_page(self->workspace,
                        adw_view_stack_get_page(self->tabs, GTK_WIDGET(self->room)));
  show_step(self, self->undo_button, "history.undo", _("Undo"), jw_document_undo_label(document));
  show_step(self, self->redo_button, "history.redo", _("Redo"), jw_document_redo_label(document));
}

static bool shows_tab(JwWindow *self, const char *name) {
  return g_str_equal(adw_view_stack_get_visible_child_name(self->tabs), name);
}

static void turn_to(JwWindow *self, const char *name) {
  adw_view_stack_set_visible_child_name(self->tabs, name);
}

static void fill(JwWindow *self, AdwBin *place, GtkWidget *(*view_new)(JwWorkspace *)) {
  if (!adw_bin_get_child(place))
    adw_bin_set_child(place, view_new(self->workspace));
}

/* Most of the time that it takes to start goes in making widgets. So each view waits until it is to
 * show, and none is made for the blank game that a file is about to replace. */
static void make_shown_views(JwWindow *self) {
  if (!adw_view_stack_get_visible_child(self->tabs)) /* The window is closing. */
    return;
  fill(self, self->sidebar, jw_sidebar_new);
  fill(self, self->room, jw_room_tab_new);
  if (shows_tab(self, "logic"))
    fill(self, self->logic, jw_logic_tab_new);
  if (shows_tab(self, "preview"))
    fill(self, self->preview, jw_preview_tab_new);
}

static gboolean before_first_frame(GtkWidget *tabs, GdkFrameClock *clock, gpointer self) {
  make_shown_views(self);
  return G_SOURCE_REMOVE;
}

static void on_opened(JwWindow *self) {
  jw_toast(self->tabs, NULL);
  turn_to(self, "room");
  make_shown_views(self);
  if (jw_problems_count(jw_document_problems(jw_workspace_document(self->workspace)), JW_WARNING))
    gtk_toggle_button_set_active(self->problems_button, TRUE);
}

/* What has logic has a part in both tabs, so picking it leaves either where it is. */
static void on_picked(JwWindow *self, int asset) {
  if (jw_workspace_logic(self->workspace) == asset && shows_tab(self, "logic"))
    return;
  /* A tab takes the focus as it shows, but F2 and Delete should still reach what was picked. */
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  bool stays = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->sidebar));
  turn_to(self, "room");
  if (stays)
    gtk_window_set_focus(GTK_WINDOW(self), focus);
}

static void on_reveal(JwWindow *self, const JwPlace *place) {
  if (!jw_play_through_at(jw_workspace_project(self->workspace), place) &&
      !jw_workspace_is_in_logic(self->workspace, place))
    turn_to(self, "room");
}

static void on_logic(JwWindow *self) {
  turn_to(self, "logic");
}

static void on_preview(JwWindow *self) {
  jw_window_settle(self);
  turn_to(self, "preview");
}

static gboolean tell_hint_if_cut(GtkLabel *hint, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  gtk_tooltip_set_text(tooltip, gtk_label_get_text(hint));
  return pango_layout_is_ellipsized(gtk_label_get_layout(hint));
}

static void on_hint(JwWindow *self, const char *hint) {
  gtk_label_set_text(self->hint, hint ? hint : "");
}

/* What an undo changes should be seen to change. */
static void show_change(JwWindow *self, const JwProject *before, int id) {
  JwWorkspace *workspace = self->workspace;
  const JwProject *project = jw_workspace_project(workspace);
  const JwAsset *asset = jw_project_asset(project, id);
  bool in_logic = shows_tab(self, "logic");
  int shown = in_logic ? jw_workspace_logic(workspace) : jw_workspace_chosen(workspace);
  const JwAsset *was = jw_project_asset(before, shown);
  if (was && was != jw_project_asset(project, shown) && jw_project_asset(before, id))
    return;
  /* Most changes to a room are not to its logic. */
  if (in_logic && asset && asset->logic && asset->logic->nodes->len)
    jw_workspace_open_logic(workspace, id);
  else if (!jw_room_tab_shows(workspace, id))
    jw_workspace_choose(workspace, id);
}

static void activate_history(GtkWidget *widget, const char *action, GVariant *unused) {
  JwWindow *self = JW_WINDOW(widget);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self->tabs)))
    return; /* The welcome page hides the game. */
  JwDocument *document = jw_workspace_document(self->workspace);
  g_autoptr(JwProject) before = jw_project_ref(jw_document_project(document));
  jw_toast(self->tabs, NULL); /* It may tell of what is now undone. */
  show_change(self, before,
              (g_str_has_suffix(action, "undo") ? jw_document_undo : jw_document_redo)(document));
}

static void activate_help(GtkWidget *widget, const char *action, GVariant *unused) {
  JwWindow *self = JW_WINDOW(widget);
  jw_manual_present_for_tab(self->workspace, adw_view_stack_get_visible_child_name(self->tabs));
}

static void activate_tab(GSimpleAction *action, GVariant *name, gpointer self) {
  jw_window_settle(self);
  turn_to(self, g_variant_get_string(name, NULL));
}

static void activate_problems(GSimpleAction *action, GVariant *unused, gpointer data) {
  GtkToggleButton *button = JW_WINDOW(data)->problems_button;
  gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
}

static void activate_show_problems(GSimpleAction *action, GVariant *unused, gpointer data) {
  JwWindow *self = data;
  gtk_toggle_button_set_active(self->problems_button, TRUE);
  gtk_widget_child_focus(GTK_WIDGET(self->problems), GTK_DIR_TAB_FORWARD);
}

static void activate_play(GSimpleAction *action, GVariant *unused, gpointer data) {
  JwWindow *self = data;
  on_preview(self);
  jw_preview_tab_play(adw_bin_get_child(self->preview));
}

static void activate_export(GSimpleAction *action, GVariant *unused, gpointer self) {
  jw_window_settle(self);
  jw_export_dialog_present(self, jw_window_workspace(self));
}

static void activate_settings(GSimpleAction *action, GVariant *unused, gpointer self) {
  jw_settings_present(self, jw_window_workspace(self));
}

/* Given GTK's own name for the file, it would make this window at every start. */
static void activate_shortcuts(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(JW_RESOURCE("window/shortcuts.ui"));
  GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "help_overlay"));
  gtk_window_set_transient_for(shortcuts, self);
  gtk_window_present(shortcuts);
}

static void activate_about(GSimpleAction *action, GVariant *unused, gpointer self) {
  adw_show_about_window(self, "application-name", "Jumpwire", "application-icon", JW_APP_ID,
                        "version", JW_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                        _("Make games by wiring nodes. The games that you make are yours."), NULL);
}

JwWindow *jw_window_new(GtkApplication *application) {
  return g_object_new(JW_TYPE_WINDOW, "application", application, NULL);
}

static void jw_window_finalize(GObject *object) {
  g_clear_object(&JW_WINDOW(object)->workspace);
  G_OBJECT_CLASS(jw_window_parent_class)->finalize(object);
}

static void jw_window_class_init(JwWindowClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_window_finalize;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("window/window.ui"));
  gtk_widget_class_bind_template_child_full(widget, "columns", FALSE, 0);
  gtk_widget_class_bind_template_child(widget, JwWindow, heading);
  gtk_widget_class_bind_template_child(widget, JwWindow, tabs);
  gtk_widget_class_bind_template_child(widget, JwWindow, sidebar);
  gtk_widget_class_bind_template_child(widget, JwWindow, room);
  gtk_widget_class_bind_template_child(widget, JwWindow, logic);
  gtk_widget_class_bind_template_child(widget, JwWindow, preview);
  gtk_widget_class_bind_template_child(widget, JwWindow, problems);
  gtk_widget_class_bind_template_child(widget, JwWindow, problems_button);
  gtk_widget_class_bind_template_child(widget, JwWindow, tests_button);
  gtk_widget_class_bind_template_child(widget, JwWindow, undo_button);
  gtk_widget_class_bind_template_child(widget, JwWindow, redo_button);
  gtk_widget_class_bind_template_child(widget, JwWindow, hint);
  gtk_widget_class_bind_template_callback(widget, tell_hint_if_cut);
  gtk_widget_class_bind_template_child(widget, JwWindow, recent_menu);

  /* Bound here and not as accelerators, so that a note being written gets these keys first. */
  gtk_widget_class_install_action(widget, "history.undo", NULL, activate_history);
  gtk_widget_class_install_action(widget, "history.redo", NULL, activate_history);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "history.undo", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_y, GDK_CONTROL_MASK, "history.redo", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                      "history.redo", NULL);
  /* Likewise, so that a node gets this key first. */
  gtk_widget_class_install_action(widget, "help.tab", NULL, activate_help);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_F1, 0, "help.tab", NULL);
}

static void activate_explore(GSimpleAction *action, GVariant *unused, gpointer window) {
  JwWindow *self = window;
  turn_to(self, "room");
  gtk_widget_activate_action(adw_bin_get_child(self->room), "room.explore", NULL);
}

static void activate_paint_with(GSimpleAction *action, GVariant *brush, gpointer window) {
  gtk_widget_activate_action_variant(adw_bin_get_child(JW_WINDOW(window)->room), "room.paint-with",
                                     brush);
}

static void jw_window_init(JwWindow *self) {
  static const GActionEntry actions[] = {{"tab", activate_tab, "s"},
                                         {"problems", activate_problems},
                                         {"show-problems", activate_show_problems},
                                         {"play", activate_play},
                                         {"explore", activate_explore},
                                         {"paint-with", activate_paint_with, "i"},
                                         {"export", activate_export},
                                         {"settings", activate_settings},
                                         {"show-help-overlay", activate_shortcuts},
                                         {"about", activate_about}};
  gtk_widget_init_template(GTK_WIDGET(self));
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);

  JwWorkspace *workspace = self->workspace = jw_workspace_new();
  JW_CONNECT(workspace, "changed", on_changed, self);
  JW_CONNECT(workspace, "opened", on_opened, self);
  JW_CONNECT(workspace, "picked", on_picked, self);
  JW_CONNECT(workspace, "reveal", on_reveal, self);
  JW_CONNECT(workspace, "logic", on_logic, self);
  JW_CONNECT(workspace, "preview", on_preview, self);
  JW_CONNECT(workspace, "hint", on_hint, self);
  gtk_widget_add_tick_callback(GTK_WIDGET(self->tabs), before_first_frame, self, NULL);
  JW_CONNECT(self->tabs, "notify::visible-child", make_shown_views, self);
  GtkWidget *below = GTK_WIDGET(self->problems);
  gtk_widget_insert_before(jw_find_panel_new(workspace, G_ACTION_MAP(self)),
                           gtk_widget_get_parent(below), below);
  adw_bin_set_child(self->problems, jw_problems_panel_new(workspace, self->problems_button));
  jw_test_status_attach(self->tests_button, self->hint, workspace);
  jw_importing_install(self);
  jw_starter_dialog_install(self);
  jw_welcome_install(self);
  jw_file_actions_install(self, self->recent_menu);
  on_changed(self);
}
