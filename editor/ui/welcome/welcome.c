#include "editor/ui/welcome/welcome.h"

#include "editor/start/samples.h"
#include "editor/ui/welcome/gallery.h"
#include "editor/ui/welcome/recent-list.h"
#include "editor/ui/window/file-actions.h"

#define JW_TYPE_WELCOME (jw_welcome_get_type())
G_DECLARE_FINAL_TYPE(JwWelcome, jw_welcome, JW, WELCOME, GtkBox)

struct _JwWelcome {
  GtkBox parent;
  GtkWidget *back, *tutorial;
  GtkScrolledWindow *recent;
  AdwClamp *gallery;
  GList *resting; /* The window's actions that are disabled while the page shows. */
};

G_DEFINE_FINAL_TYPE(JwWelcome, jw_welcome, GTK_TYPE_BOX)

/* Any other would work on a game that is out of sight. */
static const char *const WAKING_ACTIONS[] = {
    "new", "open", "open-recent", "open-sample", "show-help-overlay", NULL};

static void rest_actions(JwWelcome *self, gpointer window) {
  g_auto(GStrv) names = g_action_group_list_actions(window);
  for (char **name = names; *name; name++) {
    GAction *action = g_action_map_lookup_action(window, *name);
    if (G_IS_SIMPLE_ACTION(action) && g_action_get_enabled(action) &&
        !g_strv_contains(WAKING_ACTIONS, *name)) {
      g_simple_action_set_enabled(G_SIMPLE_ACTION(action), FALSE);
      self->resting = g_list_prepend(self->resting, action);
    }
  }
}

/* The page is the last child of the box that holds the editor's columns. */
static void set_showing(GtkWidget *page, bool shows) {
  gtk_root_set_focus(gtk_widget_get_root(page), NULL);
  gtk_widget_set_visible(page, FALSE);
  for (GtkWidget *column = page; (column = gtk_widget_get_prev_sibling(column));)
    gtk_widget_set_visible(column, !shows);
  gtk_widget_set_visible(page, shows);
}

static void leave(JwWelcome *self) {
  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  for (const GList *next = self->resting; next; next = next->next)
    g_simple_action_set_enabled(next->data, TRUE);
  g_clear_list(&self->resting, NULL);
  set_showing(GTK_WIDGET(self), false);
}

static JwWelcome *page_of(JwWindow *window) {
  GtkWidget *columns =
      GTK_WIDGET(gtk_widget_get_template_child(GTK_WIDGET(window), JW_TYPE_WINDOW, "columns"));
  if (JW_IS_WELCOME(gtk_widget_get_last_child(columns)))
    return JW_WELCOME(gtk_widget_get_last_child(columns));
  JwWelcome *self = g_object_new(JW_TYPE_WELCOME, NULL);
  gtk_box_append(GTK_BOX(columns), GTK_WIDGET(self));
  JW_CONNECT(jw_window_workspace(window), "opened", leave, self);
  /* A file that is dropped on the page is imported, and should be seen. */
  JW_CONNECT(jw_window_workspace(window), "picked", leave, self);
  return self;
}

static void show(JwWindow *window, bool has_game) {
  JwWelcome *self = page_of(window);
  jw_window_settle(window);
  jw_toast(window, NULL);
  rest_actions(self, window);
  gtk_widget_set_visible(self->back, has_game);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "welcome.back", has_game);
  set_showing(GTK_WIDGET(self), true);
  if (!gtk_widget_grab_focus(has_game ? self->back : self->tutorial))
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

void jw_welcome_begin(JwWindow *window) {
  gtk_window_set_title(GTK_WINDOW(window), _("Welcome – Jumpwire"));
  show(window, false);
}

static void open_sample(JwWindow *window, const char *path) {
  g_autoptr(JwProject) project = jw_sample_copy(path);
  if (!project)
    return;
  g_autoptr(JwDocument) document = jw_document_new(project, NULL);
  jw_workspace_open(jw_window_workspace(window), document);
  jw_toast(window, _("This copy is yours to change. Press F5 to play it."));
}

static void activate_open_sample(GSimpleAction *action, GVariant *path, gpointer window) {
  jw_after_guarding_work(window, open_sample, g_variant_get_string(path, NULL));
}

static void activate_welcome(GSimpleAction *action, GVariant *unused, gpointer window) {
  show(window, true);
}

void jw_welcome_install(JwWindow *window) {
  static const GActionEntry actions[] = {{"welcome", activate_welcome},
                                         {"open-sample", activate_open_sample, "s"}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}

static void activate_back(GtkWidget *widget, const char *action, GVariant *unused) {
  leave(JW_WELCOME(widget));
}

static void jw_welcome_finalize(GObject *object) {
  g_list_free(JW_WELCOME(object)->resting);
  G_OBJECT_CLASS(jw_welcome_parent_class)->finalize(object);
}

static void jw_welcome_class_init(JwWelcomeClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_welcome_finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("welcome/welcome.ui"));
  gtk_widget_class_bind_template_child(widget, JwWelcome, back);
  gtk_widget_class_bind_template_child(widget, JwWelcome, tutorial);
  gtk_widget_class_bind_template_child(widget, JwWelcome, recent);
  gtk_widget_class_bind_template_child(widget, JwWelcome, gallery);
  gtk_widget_class_install_action(widget, "welcome.back", NULL, activate_back);
}

static void jw_welcome_init(JwWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_scrolled_window_set_child(self->recent, jw_recent_list_new());
  adw_clamp_set_child(self->gallery, jw_gallery_new());
}
