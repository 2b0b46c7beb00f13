#include "editor/ui/help/manual-window.h"

#include "editor/help/manual.h"
#include "editor/ui/help/page-view.h"

#define JW_TYPE_MANUAL_WINDOW (jw_manual_window_get_type())
G_DECLARE_FINAL_TYPE(JwManualWindow, jw_manual_window, JW, MANUAL_WINDOW, AdwWindow)

struct _JwManualWindow {
  AdwWindow parent;
  JwManual *manual;
  GArray *entries;    /* JwManualEntry, for each row. */
  GPtrArray *visited; /* Addresses. The last one shows. */
  AdwWindowTitle *heading;
  GtkEditable *search;
  GtkListBox *list;
  JwPageView *view;
};

G_DEFINE_FINAL_TYPE(JwManualWindow, jw_manual_window, ADW_TYPE_WINDOW)

static bool is_searching(JwManualWindow *self) {
  return *gtk_editable_get_text(self->search) != '\0';
}

static const JwManualEntry *entry_of(JwManualWindow *self, GtkListBoxRow *row) {
  return &g_array_index(self->entries, JwManualEntry, gtk_list_box_row_get_index(row));
}

static const char *address_of(JwManualWindow *self) {
  return self->visited->len ? self->visited->pdata[self->visited->len - 1] : JW_MANUAL_INDEX;
}

static int index_in(const GArray *entries, const char *address) {
  for (guint i = 0; i < entries->len; i++)
    if (g_str_equal(g_array_index(entries, JwManualEntry, i).address, address))
      return (int)i;
  return -1;
}

static void mark_row(JwManualWindow *self) {
  const char *address = address_of(self);
  const char *listed =
      is_searching(self) ? address : jw_manual_page(self->manual, address, NULL)->name;
  gtk_list_box_select_row(
      self->list, gtk_list_box_get_row_at_index(self->list, index_in(self->entries, listed)));
}

static void show_page(JwManualWindow *self) {
  int block = 0;
  const JwManualPage *page = jw_manual_page(self->manual, address_of(self), &block), *next = NULL;
  g_autoptr(GArray) contents = jw_manual_contents(self->manual);
  guint after = (guint)(index_in(contents, page->name) + 1);
  if (after && after < contents->len)
    next =
        jw_manual_page(self->manual, g_array_index(contents, JwManualEntry, after).address, NULL);
  jw_page_view_show(self->view, page, block, next);
  adw_window_title_set_title(self->heading, jw_page_title(page));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "manual.back", self->visited->len > 1);
  mark_row(self);
}

static void go_to(JwManualWindow *self, const char *address) {
  if (!jw_manual_page(self->manual, address, NULL))
    return;
  if (!self->visited->len || !g_str_equal(address, address_of(self)))
    g_ptr_array_add(self->visited, g_strdup(address));
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  show_page(self);
}

static void activate_back(GtkWidget *widget, const char *action, GVariant *unused) {
  JwManualWindow *self = JW_MANUAL_WINDOW(widget);
  g_ptr_array_set_size(self->visited, (int)self->visited->len - 1);
  show_page(self);
}

static void activate_search(GtkWidget *widget, const char *action, GVariant *unused) {
  gtk_widget_grab_focus(GTK_WIDGET(JW_MANUAL_WINDOW(widget)->search));
}

static GtkWidget *row_new(const JwManualEntry *entry, bool with_group) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(box), jw_label_new(entry->title, NULL));
  if (with_group)
    gtk_box_append(GTK_BOX(box), jw_label_new(entry->group, "palette-help"));
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  jw_set_label(row, entry->title);
  return row;
}

static void refill(JwManualWindow *self) {
  jw_empty_list_box(self->list);
  g_clear_pointer(&self->entries, g_array_unref);
  self->entries = is_searching(self)
                      ? jw_manual_search(self->manual, gtk_editable_get_text(self->search))
                      : jw_manual_contents(self->manual);
  JW_EACH (const JwManualEntry, entry, self->entries)
    gtk_list_box_append(self->list, row_new(entry, is_searching(self)));
  mark_row(self);
}

static void update_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self) {
  const char *group = entry_of(self, row)->group;
  bool starts = before && !is_searching(self) && entry_of(self, before)->group != group;
  gtk_list_box_row_set_header(row, starts ? jw_label_new(group, "palette-heading") : NULL);
}

static void on_row_activated(JwManualWindow *self, GtkListBoxRow *row) {
  go_to(self, entry_of(self, row)->address);
}

static void on_search_activated(JwManualWindow *self) {
  if (is_searching(self) && self->entries->len)
    on_row_activated(self, gtk_list_box_get_row_at_index(self->list, 0));
}

static void on_search_stopped(JwManualWindow *self) {
  if (is_searching(self))
    gtk_editable_set_text(self->search, "");
  else
    gtk_window_close(GTK_WINDOW(self));
}

static void jw_manual_window_dispose(GObject *object) {
  JwManualWindow *self = JW_MANUAL_WINDOW(object);
  if (self->list)
    gtk_list_box_set_header_func(g_steal_pointer(&self->list), NULL, NULL, NULL);
  G_OBJECT_CLASS(jw_manual_window_parent_class)->dispose(object);
}

static void jw_manual_window_finalize(GObject *object) {
  JwManualWindow *self = JW_MANUAL_WINDOW(object);
  g_array_unref(self->entries);
  g_ptr_array_unref(self->visited);
  jw_manual_free(self->manual);
  G_OBJECT_CLASS(jw_manual_window_parent_class)->finalize(object);
}

static void jw_manual_window_class_init(JwManualWindowClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = jw_manual_window_dispose;
  G_OBJECT_CLASS(klass)->finalize = jw_manual_window_finalize;
  g_type_ensure(JW_TYPE_PAGE_VIEW);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("help/manual-window.ui"));
  gtk_widget_class_bind_template_child(widget, JwManualWindow, heading);
  gtk_widget_class_bind_template_child(widget, JwManualWindow, search);
  gtk_widget_class_bind_template_child(widget, JwManualWindow, list);
  gtk_widget_class_bind_template_child(widget, JwManualWindow, view);
  gtk_widget_class_bind_template_callback(widget, go_to);
  gtk_widget_class_bind_template_callback(widget, refill);
  gtk_widget_class_bind_template_callback(widget, on_row_activated);
  gtk_widget_class_bind_template_callback(widget, on_search_activated);
  gtk_widget_class_bind_template_callback(widget, on_search_stopped);
  gtk_widget_class_install_action(widget, "manual.back", NULL, activate_back);
  gtk_widget_class_install_action(widget, "manual.search", NULL, activate_search);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, GDK_ALT_MASK, "manual.back", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_f, GDK_CONTROL_MASK, "manual.search", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void jw_manual_window_init(JwManualWindow *self) {
  self->manual = jw_manual_new();
  self->visited = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_header_func(self->list, update_heading, self, NULL);
  refill(self);
}

void jw_manual_present(const char *address) {
  static JwManualWindow *window;
  if (!window) {
    /* In a group of its own, it can be read while a dialog holds the editor. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    window = g_object_new(JW_TYPE_MANUAL_WINDOW, NULL);
    gtk_window_group_add_window(group, GTK_WINDOW(window));
  }
  if (address || !window->visited->len)
    go_to(window, address ? address : JW_MANUAL_INDEX);
  gtk_window_present(GTK_WINDOW(window));
}

static const char *page_of_first_tab(JwWorkspace *workspace) {
  static const char *const pages[JW_ASSET_KIND_COUNT] = {
      [JW_ASSET_TILE] = "tour.md#room",
      [JW_ASSET_TYPE] = "tour.md#room",
      [JW_ASSET_ROOM] = "tour.md#room",
      [JW_ASSET_SCREEN] = "tour.md#screen",
      [JW_ASSET_BRUSH] = "room-editor.md#what-is-in-hand",
      [JW_ASSET_SPRITE] = "drawing.md",
      [JW_ASSET_SOUND] = "tour.md#sound",
      [JW_ASSET_ACTION] = "input.md#actions",
      [JW_ASSET_SUBGRAPH] = "reuse.md#subgraphs",
      [JW_ASSET_BEHAVIOUR] = "reuse.md#behaviours",
      [JW_ASSET_GAME] = "editor.md#game-settings"};
  const JwAsset *asset =
      jw_project_asset(jw_workspace_project(workspace), jw_workspace_chosen(workspace));
  if (jw_workspace_bench(workspace) == JW_BENCH_PIXELS)
    return "tour.md#pictures";
  if (jw_workspace_bench(workspace) == JW_BENCH_OBJECT)
    return "drawing.md#the-object-editor";
  return asset ? pages[asset->kind] : "tour.md#map";
}

void jw_manual_present_for_tab(JwWorkspace *workspace, const char *tab) {
  jw_manual_present(g_str_equal(tab, "logic")     ? "tour.md#logic"
                    : g_str_equal(tab, "preview") ? "tour.md#preview"
                                                  : page_of_first_tab(workspace));
}

static void activate_manual(GSimpleAction *action, GVariant *address, gpointer unused) {
  jw_manual_present(address ? g_variant_get_string(address, NULL) : NULL);
}

void jw_manual_install(GtkApplication *application) {
  static const GActionEntry actions[] = {{"manual", activate_manual},
                                         {"manual-page", activate_manual, "s"}};
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), NULL);
}
