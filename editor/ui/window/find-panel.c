#include "editor/ui/window/find-panel.h"

#include "editor/ui/widgets/use-list.h"

enum { LIST_HEIGHT = 140 };

#define JW_TYPE_FIND_PANEL (jw_find_panel_get_type())
G_DECLARE_FINAL_TYPE(JwFindPanel, jw_find_panel, JW, FIND_PANEL, GtkBox)

struct _JwFindPanel {
  GtkBox parent;
  JwWorkspace *workspace;
  GtkWidget *entry, *summary, *list;
  JwSought subject; /* Its name is interned, and NULL while the words are what is sought. */
};

G_DEFINE_FINAL_TYPE(JwFindPanel, jw_find_panel, GTK_TYPE_BOX)

static GArray *find(JwFindPanel *self, char **summary) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const char *words = gtk_editable_get_text(GTK_EDITABLE(self->entry));
  JwSought subject = self->subject;
  if (!subject.name) {
    GArray *found = jw_project_search(project, words);
    *summary = found->len ? g_strdup_printf(_("%u found"), found->len)
               : *words   ? g_strdup(_("Nothing has all those words. Try fewer."))
                          : g_strdup(_("Type a name, a kind of node or some text."));
    return found;
  }
  const JwAsset *asset = jw_project_asset(project, subject.asset);
  const char *name = subject.kind == JW_SOUGHT_ASSET && asset ? asset->name : subject.name;
  GArray *uses = subject.kind == JW_SOUGHT_ASSET ? jw_uses_of_asset(project, subject.asset)
                 : subject.kind == JW_SOUGHT_VARIABLE
                     ? jw_uses_of_variable(project, subject.asset, name)
                     : jw_uses_of_name(project, (JwNames)subject.kind, name);
  *summary =
      uses->len
          ? g_strdup_printf(ngettext("%u use of “%s”", "%u uses of “%s”", uses->len), uses->len,
                            name)
          : g_strdup_printf(_("Nothing uses “%s”. Choose it in a node or a setting, or delete it."),
                            name);
  return uses;
}

static void refresh(JwFindPanel *self) {
  if (!gtk_widget_get_visible(GTK_WIDGET(self)) ||
      jw_document_is_editing(jw_workspace_document(self->workspace)))
    return;
  g_autofree char *summary = NULL;
  g_autoptr(GArray) found = find(self, &summary);
  gtk_label_set_text(GTK_LABEL(self->summary), summary);
  jw_use_list_show(JW_USE_LIST(self->list), found);
}

static void on_typed(JwFindPanel *self) {
  self->subject.name = NULL;
  refresh(self);
}

static void on_entry_activated(JwFindPanel *self) {
  jw_use_list_focus(JW_USE_LIST(self->list));
}

static void on_find(JwFindPanel *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  on_typed(self);
  gtk_widget_grab_focus(self->entry);
  gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
}

static void on_find_uses(JwFindPanel *self, GVariant *arguments) {
  JwSought subject = {0};
  g_variant_get(arguments, "(ii&s)", &subject.kind, &subject.asset, &subject.name);
  subject.name = g_intern_string(subject.name);
  gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
  self->subject = subject;
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  refresh(self);
  jw_use_list_focus(JW_USE_LIST(self->list));
}

void jw_find_uses(gpointer widget, JwSought subject) {
  gtk_widget_activate_action(widget, "win.find-uses", "(iis)", subject.kind, subject.asset,
                             subject.name);
}

/* The tab above takes the focus back. */
static void close_panel(JwFindPanel *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  bool had_focus = gtk_widget_get_focus_child(widget);
  gtk_widget_set_visible(widget, FALSE);
  if (had_focus)
    gtk_widget_child_focus(gtk_widget_get_prev_sibling(widget), GTK_DIR_TAB_FORWARD);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  close_panel(JW_FIND_PANEL(widget));
  return TRUE;
}

GtkWidget *jw_find_panel_new(JwWorkspace *workspace, GActionMap *window) {
  JwFindPanel *self = g_object_new(JW_TYPE_FIND_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "visible", FALSE, "vexpand", FALSE, NULL);
  self->workspace = workspace;
  self->list = jw_use_list_new(workspace, _("Found"));
  jw_use_list_set_height(JW_USE_LIST(self->list), LIST_HEIGHT);
  gtk_box_append(GTK_BOX(self), self->list);
  JW_CONNECT(workspace, "changed", refresh, self);
  JW_CONNECT(workspace, "opened", close_panel, self);
  g_autoptr(GSimpleAction) words = g_simple_action_new("find", NULL);
  g_autoptr(GSimpleAction) uses = g_simple_action_new("find-uses", G_VARIANT_TYPE("(iis)"));
  JW_CONNECT(words, "activate", on_find, self);
  JW_CONNECT(uses, "activate", on_find_uses, self);
  g_action_map_add_action(window, G_ACTION(words));
  g_action_map_add_action(window, G_ACTION(uses));
  return GTK_WIDGET(self);
}

static void jw_find_panel_class_init(JwFindPanelClass *klass) {
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void jw_find_panel_init(JwFindPanel *self) {
  self->entry = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Find in the whole game"),
                             "width-request", 280, NULL);
  jw_set_label(self->entry, _("Words to Find"));
  JW_CONNECT(self->entry, "changed", on_typed, self);
  JW_CONNECT(self->entry, "activate", on_entry_activated, self);
  JW_CONNECT(self->entry, "stop-search", close_panel, self);
  self->summary = jw_label_new("", NULL);
  g_object_set(self->summary, "hexpand", TRUE, "max-width-chars", 1, NULL);
  GtkWidget *close = jw_icon_button_new("window-close-symbolic", _("Close the Search"));
  JW_CONNECT(close, "clicked", close_panel, self);
  GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
  gtk_box_append(bar, self->entry);
  gtk_box_append(bar, self->summary);
  gtk_box_append(bar, close);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(bar));
  gtk_widget_add_css_class(GTK_WIDGET(self), "find-panel");
}
