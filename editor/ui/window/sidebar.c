#include "editor/ui/window/sidebar.h"

#include "editor/project/assets.h"
#include "editor/project/room.h"
#include "editor/project/subgraphs.h"
#include "editor/ui/window/deleting.h"
#include "editor/ui/window/find-panel.h"
#include "editor/ui/window/kinds.h"
#include "editor/ui/window/sidebar-row.h"

#define JW_TYPE_SIDEBAR (jw_sidebar_get_type())
G_DECLARE_FINAL_TYPE(JwSidebar, jw_sidebar, JW, SIDEBAR, AdwBin)

struct _JwSidebar {
  AdwBin parent;
  JwWorkspace *workspace;
  GtkWidget *list;
  GListStore *store; /* Plain objects that carry an item. */
  GtkSingleSelection *selection;
  bool refreshing, folded[JW_ASSET_KIND_COUNT];
  GHashTable *hosts;    /* As jw_subgraph_hosts, but of ids. */
  GHashTable *unfolded; /* The ids of the behaviours whose subgraphs are listed. */
  int shown, frames_until_scroll;
};

G_DEFINE_FINAL_TYPE(JwSidebar, jw_sidebar, ADW_TYPE_BIN)

static int item_of(gpointer object) {
  return GPOINTER_TO_INT(g_object_get_data(object, "item"));
}

static int item_at(JwSidebar *self, guint position) {
  g_autoptr(GObject) object = g_list_model_get_item(G_LIST_MODEL(self->store), position);
  return item_of(object);
}

/* Only what differs is replaced, so that the other rows keep the focus and their place. */
static void fill_store(JwSidebar *self, const GArray *items) {
  guint old_end = g_list_model_get_n_items(G_LIST_MODEL(self->store)), end = items->len, start = 0;
  while (start < MIN(end, old_end) && item_at(self, start) == g_array_index(items, int, start))
    start++;
  for (; MIN(end, old_end) > start &&
         item_at(self, old_end - 1) == g_array_index(items, int, end - 1);
       end--)
    old_end--;
  g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = start; i < end; i++) {
    GObject *object = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data(object, "item", GINT_TO_POINTER(g_array_index(items, int, i)));
    g_ptr_array_add(added, object);
  }
  if (added->len || old_end > start)
    g_list_store_splice(self->store, start, old_end - start, added->pdata, added->len);
}

/* A row that has just come has no height, and so counts as in sight, until a frame lays it out. */
static gboolean scroll_to_chosen(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  JwSidebar *self = JW_SIDEBAR(widget);
  if (--self->frames_until_scroll)
    return G_SOURCE_CONTINUE;
  guint chosen = gtk_single_selection_get_selected(self->selection);
  if (chosen != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", chosen);
  return G_SOURCE_REMOVE;
}

static int host_of(JwSidebar *self, int id) {
  return GPOINTER_TO_INT(g_hash_table_lookup(self->hosts, GINT_TO_POINTER(id)));
}

static void find_hosts(JwSidebar *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  g_autoptr(GHashTable) hosts = jw_subgraph_hosts(project);
  g_hash_table_remove_all(self->hosts);
  JW_EACH_POINTER (const JwAsset, subgraph, project->assets[JW_ASSET_SUBGRAPH]) {
    const JwAsset *host = g_hash_table_lookup(hosts, subgraph);
    if (host)
      g_hash_table_insert(self->hosts, GINT_TO_POINTER(subgraph->id), GINT_TO_POINTER(host->id));
  }
}

static bool is_unfolded(JwSidebar *self, int behaviour) {
  return g_hash_table_contains(self->unfolded, GINT_TO_POINTER(behaviour));
}

static void list_asset(JwSidebar *self, GArray *items, int id) {
  g_array_append_val(items, id);
  if (is_unfolded(self, id))
    JW_EACH_POINTER (const JwAsset, subgraph,
                     jw_workspace_project(self->workspace)->assets[JW_ASSET_SUBGRAPH])
      if (host_of(self, subgraph->id) == id)
        g_array_append_val(items, subgraph->id);
}

/* The game and its map, and then each kind that the game has or that every game needs. A subgraph
 * that only behaviours use is listed under the first of them. */
static GArray *list_items(JwSidebar *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  GArray *items = jw_array_new(sizeof(int), NULL);
  g_array_append_vals(items, (int[]){jw_project_game(project)->id, project->map->id}, 2);
  for (const JwKindWords *words = JW_KINDS; words->purpose; words++) {
    const GPtrArray *assets = project->assets[words->kind];
    guint hosted = words->kind == JW_ASSET_SUBGRAPH ? g_hash_table_size(self->hosts) : 0;
    if (assets->len > hosted || words->is_basic)
      g_array_append_vals(items, &(int){JW_SIDEBAR_HEADING(words->kind)}, 1);
    if (!self->folded[words->kind])
      JW_EACH_POINTER (const JwAsset, asset, assets)
        if (!host_of(self, asset->id))
          list_asset(self, items, asset->id);
  }
  return items;
}

static gboolean is_value(gpointer key, gpointer value, gpointer sought) {
  return value == sought;
}

static JwSidebarNesting nesting_of(JwSidebar *self, int item) {
  if (item <= 0)
    return self->folded[-item] ? JW_SIDEBAR_FOLDED : JW_SIDEBAR_UNFOLDED;
  if (host_of(self, item))
    return JW_SIDEBAR_NESTED;
  if (!g_hash_table_find(self->hosts, is_value, GINT_TO_POINTER(item)))
    return JW_SIDEBAR_PLAIN;
  return is_unfolded(self, item) ? JW_SIDEBAR_UNFOLDED : JW_SIDEBAR_FOLDED;
}

static void show_nesting(JwSidebar *self) {
  for (GtkWidget *item = gtk_widget_get_first_child(self->list); item;
       item = gtk_widget_get_next_sibling(item)) {
    gpointer row = gtk_widget_get_first_child(item);
    if (JW_IS_SIDEBAR_ROW(row))
      jw_sidebar_row_nest(row, nesting_of(self, jw_sidebar_row_item(row)));
  }
}

static void refresh(JwSidebar *self) {
  int id = jw_workspace_chosen(self->workspace);
  find_hosts(self);
  if (id != self->shown && host_of(self, id))
    g_hash_table_add(self->unfolded, GINT_TO_POINTER(host_of(self, id)));
  g_autoptr(GArray) items = list_items(self);
  guint chosen = GTK_INVALID_LIST_POSITION;
  for (guint i = 0; i < items->len; i++)
    if (g_array_index(items, int, i) == id)
      chosen = i;
  self->refreshing = true;
  fill_store(self, items);
  show_nesting(self);
  bool moved = id != self->shown || gtk_single_selection_get_selected(self->selection) != chosen;
  self->shown = id;
  gtk_single_selection_set_selected(self->selection, chosen);
  self->refreshing = false;
  if (!moved || !gtk_widget_get_height(self->list))
    return;
  if (!self->frames_until_scroll)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_chosen, NULL, NULL);
  self->frames_until_scroll = 2;
}

static void on_selected(JwSidebar *self) {
  gpointer object = gtk_single_selection_get_selected_item(self->selection);
  if (!self->refreshing && object && item_of(object) > 0)
    jw_workspace_pick(self->workspace, item_of(object));
}

static void on_setup(JwSidebar *self, GtkListItem *item) {
  gtk_list_item_set_child(item, GTK_WIDGET(jw_sidebar_row_new(self->workspace)));
}

static void on_bind(JwSidebar *self, GtkListItem *item) {
  int shown = item_of(gtk_list_item_get_item(item));
  gtk_list_item_set_selectable(item, shown > 0);
  gtk_list_item_set_activatable(item, shown > 0);
  jw_sidebar_row_show(JW_SIDEBAR_ROW(gtk_list_item_get_child(item)), shown,
                      nesting_of(self, shown));
}

/* NULL if it is far out of sight. */
static JwSidebarRow *row_of(JwSidebar *self, int shown) {
  for (GtkWidget *item = gtk_widget_get_first_child(self->list); item;
       item = gtk_widget_get_next_sibling(item)) {
    GtkWidget *row = gtk_widget_get_first_child(item);
    if (JW_IS_SIDEBAR_ROW(row) && jw_sidebar_row_item(JW_SIDEBAR_ROW(row)) == shown)
      return JW_SIDEBAR_ROW(row);
  }
  return NULL;
}

static void set_folded(JwSidebar *self, JwAssetKind kind, bool is_folded) {
  self->folded[kind] = is_folded;
  refresh(self);
}

static JwAssetKind kind_of(GVariant *kind) {
  return (JwAssetKind)CLAMP(g_variant_get_int32(kind), 0, JW_ASSET_GAME - 1);
}

static void activate_fold(GtkWidget *widget, const char *action, GVariant *target) {
  JwSidebar *self = JW_SIDEBAR(widget);
  int item = g_variant_get_int32(target);
  if (item <= 0)
    self->folded[-item] = !self->folded[-item];
  else if (!g_hash_table_remove(self->unfolded, GINT_TO_POINTER(item)))
    g_hash_table_add(self->unfolded, GINT_TO_POINTER(item));
  refresh(self);
}

/* NULL for the game and the map, which cannot be renamed, duplicated or deleted. */
static const JwAsset *chosen_asset(JwWorkspace *workspace) {
  const JwAsset *asset =
      jw_project_asset(jw_workspace_project(workspace), jw_workspace_chosen(workspace));
  return asset && asset->kind != JW_ASSET_GAME ? asset : NULL;
}

static gboolean rename_chosen(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  JwSidebar *self = JW_SIDEBAR(widget);
  JwSidebarRow *row = row_of(self, jw_workspace_chosen(self->workspace));
  if (row && chosen_asset(self->workspace))
    jw_sidebar_row_rename(row);
  return G_SOURCE_REMOVE;
}

/* On the next frame, when a menu has closed and a tab has taken the focus that it wants. */
static void activate_rename(GtkWidget *widget, const char *action, GVariant *unused) {
  gtk_widget_add_tick_callback(widget, rename_chosen, NULL, NULL);
}

static void commit_new_asset(JwSidebar *self, const char *label, int asset) {
  jw_workspace_commit(self->workspace, label);
  if (asset == JW_NO_ID) {
    jw_toast_refusal(
        self, g_strdup_printf(_("A game has at most %d tiles. Delete one first."), JW_MAX_TILES));
    return;
  }
  set_folded(self, jw_project_asset(jw_workspace_project(self->workspace), asset)->kind, false);
  jw_workspace_pick(self->workspace, asset);
  activate_rename(GTK_WIDGET(self), NULL, NULL);
}

static void on_add(JwSidebar *self, GVariant *kind) {
  g_autofree char *label = jw_kind_add_label(kind_of(kind));
  gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL); /* Ends a renaming. */
  int model = jw_workspace_current(self->workspace, JW_ASSET_ROOM);
  JwProject *draft = jw_workspace_edit(self->workspace);
  int id = jw_project_add_asset(draft, kind_of(kind));
  if (kind_of(kind) == JW_ASSET_ROOM)
    jw_room_take_layers(jw_project_edit_room(draft, id), jw_project_room(draft, model));
  commit_new_asset(self, g_intern_string(label), id);
}

static void activate_move(GtkWidget *widget, const char *action, GVariant *target) {
  JwWorkspace *workspace = JW_SIDEBAR(widget)->workspace;
  int id = jw_workspace_chosen(workspace), step = g_variant_get_int32(target);
  if (!jw_project_can_move_asset(jw_workspace_project(workspace), id, step))
    return;
  jw_project_move_asset(jw_workspace_edit(workspace), id, step);
  jw_workspace_commit(workspace, step < 0 ? _("Move Up") : _("Move Down"));
  JwSidebarRow *row = row_of(JW_SIDEBAR(widget), id);
  if (row)
    gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(row)));
}

/* Hundreds of tiles would put all that follows them out of reach. */
static void fold_long_lists(JwSidebar *self) {
  enum { LONGEST_UNFOLDED = 100 };
  const JwProject *project = jw_workspace_project(self->workspace);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    self->folded[kind] = kind != JW_ASSET_SUBGRAPH && project->assets[kind]->len > LONGEST_UNFOLDED;
}

/* Emptied, the list forgets how far down the last game was scrolled. */
static void on_opened(JwSidebar *self) {
  self->refreshing = true;
  g_list_store_remove_all(self->store);
  self->refreshing = false;
  fold_long_lists(self);
}

static void activate_duplicate(GtkWidget *widget, const char *action, GVariant *unused) {
  JwSidebar *self = JW_SIDEBAR(widget);
  if (chosen_asset(self->workspace))
    commit_new_asset(self, _("Duplicate"),
                     jw_project_duplicate_asset(jw_workspace_edit(self->workspace),
                                                jw_workspace_chosen(self->workspace)));
}

static void activate_delete(GtkWidget *widget, const char *action, GVariant *unused) {
  JwWorkspace *workspace = JW_SIDEBAR(widget)->workspace;
  if (chosen_asset(workspace))
    jw_delete_asset(widget, workspace, jw_workspace_chosen(workspace));
}

static void activate_find_uses(GtkWidget *widget, const char *action, GVariant *unused) {
  const JwAsset *asset = chosen_asset(JW_SIDEBAR(widget)->workspace);
  if (asset)
    jw_find_uses(widget, (JwSought){JW_SOUGHT_ASSET, asset->id, asset->name});
}

static void activate_start_here(GtkWidget *widget, const char *action, GVariant *unused) {
  JwWorkspace *workspace = JW_SIDEBAR(widget)->workspace;
  jw_project_start_in(jw_workspace_edit(workspace), jw_workspace_current(workspace, JW_ASSET_ROOM));
  jw_workspace_commit(workspace, _("Start the Game Here"));
}

static void open_chosen(JwSidebar *self) {
  int id = jw_workspace_chosen(self->workspace);
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self->workspace), id);
  if (asset && asset->logic)
    jw_workspace_open_logic(self->workspace, id);
  else
    jw_workspace_pick(self->workspace, id);
}

static void activate_open(GtkWidget *widget, const char *action, GVariant *unused) {
  open_chosen(JW_SIDEBAR(widget));
}

static void jw_sidebar_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_sidebar_parent_class)->root(widget);
  g_autoptr(GSimpleAction) add = g_simple_action_new("add-asset", G_VARIANT_TYPE_INT32);
  JW_CONNECT(add, "activate", on_add, widget);
  g_action_map_add_action(G_ACTION_MAP(gtk_widget_get_root(widget)), G_ACTION(add));
}

GtkWidget *jw_sidebar_new(JwWorkspace *workspace) {
  JwSidebar *self = g_object_new(JW_TYPE_SIDEBAR, NULL);
  self->workspace = workspace;
  gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), jw_add_menu_new());
  JW_CONNECT(workspace, "opened", on_opened, self);
  JW_CONNECT(workspace, "changed", refresh, self);
  fold_long_lists(self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_sidebar_finalize(GObject *object) {
  g_hash_table_unref(JW_SIDEBAR(object)->hosts);
  g_hash_table_unref(JW_SIDEBAR(object)->unfolded);
  G_OBJECT_CLASS(jw_sidebar_parent_class)->finalize(object);
}

static void jw_sidebar_class_init(JwSidebarClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_sidebar_finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  widget->root = jw_sidebar_root;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("window/sidebar.ui"));
  gtk_widget_class_bind_template_child(widget, JwSidebar, list);
  gtk_widget_class_bind_template_child(widget, JwSidebar, store);
  gtk_widget_class_bind_template_child(widget, JwSidebar, selection);
  gtk_widget_class_bind_template_callback(widget, on_setup);
  gtk_widget_class_bind_template_callback(widget, on_bind);
  gtk_widget_class_bind_template_callback(widget, on_selected);
  gtk_widget_class_bind_template_callback(widget, open_chosen);
  gtk_widget_class_install_action(widget, "asset.fold", "i", activate_fold);
  gtk_widget_class_install_action(widget, "asset.open", NULL, activate_open);
  gtk_widget_class_install_action(widget, "asset.find-uses", NULL, activate_find_uses);
  gtk_widget_class_install_action(widget, "asset.start-here", NULL, activate_start_here);
  gtk_widget_class_install_action(widget, "asset.rename", NULL, activate_rename);
  gtk_widget_class_install_action(widget, "asset.duplicate", NULL, activate_duplicate);
  gtk_widget_class_install_action(widget, "asset.move", "i", activate_move);
  gtk_widget_class_install_action(widget, "asset.delete", NULL, activate_delete);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_F2, 0, "asset.rename", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_d, GDK_CONTROL_MASK, "asset.duplicate", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "asset.move", "i", -1);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "asset.move", "i", 1);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "asset.delete", NULL);
}

static void jw_sidebar_init(JwSidebar *self) {
  self->hosts = g_hash_table_new(NULL, NULL);
  self->unfolded = g_hash_table_new(NULL, NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
}
