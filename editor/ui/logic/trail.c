#include "editor/ui/logic/trail.h"

#include "editor/project/subgraphs.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/inspector/picker.h"

enum { MOST_STEPS = 4 };

typedef struct {
  JwPanel panel;
  GtkWidget *steps, *inside, *inside_label;
  GArray
      *path; /* The ids of the assets that the maker came through, and then the one that shows. */
} Trail;

/* A type's behaviours, and then the subgraphs of the logic itself. */
static GPtrArray *list_inside(const JwProject *project, const JwAsset *asset) {
  GPtrArray *inside = g_ptr_array_new();
  if (asset->kind == JW_ASSET_TYPE)
    JW_EACH (const JwAttachment, use, ((const JwObjectType *)asset)->uses) {
      const JwAsset *behaviour = jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour);
      if (behaviour)
        g_ptr_array_add(inside, (gpointer)behaviour);
    }
  g_ptr_array_extend_and_steal(inside, jw_subgraphs_within(project, asset));
  return inside;
}

static const JwAsset *step_at(const Trail *self, guint index) {
  return jw_project_asset(jw_panel_project(self), g_array_index(self->path, int, index));
}

static bool holds(const JwProject *project, const JwAsset *outer, const JwAsset *inner) {
  g_autoptr(GPtrArray) inside = list_inside(project, outer);
  return g_ptr_array_find(inside, inner, NULL);
}

/* Keeps as much of the path as still leads to the asset. */
static void lead_to(Trail *self, const JwAsset *asset) {
  const JwProject *project = jw_panel_project(self);
  guint kept = 0;
  for (guint i = 0; i < self->path->len && step_at(self, i) && step_at(self, i) != asset; i++)
    if (holds(project, step_at(self, i), asset))
      kept = i + 1;
  g_array_set_size(self->path, kept);
  g_autoptr(GHashTable) hosts =
      !kept && asset->kind == JW_ASSET_SUBGRAPH ? jw_subgraph_hosts(project) : NULL;
  const JwAsset *host = hosts ? g_hash_table_lookup(hosts, asset) : NULL;
  /* The tab may not have seen the type whose behaviour was opened. */
  const JwAsset *type =
      jw_project_asset(project, jw_workspace_current(self->panel.workspace, JW_ASSET_TYPE));
  if (!kept && asset->kind == JW_ASSET_BEHAVIOUR && type && holds(project, type, asset))
    host = type;
  if (host)
    g_array_append_val(self->path, host->id);
  g_array_append_val(self->path, asset->id);
  if (self->path->len > MOST_STEPS)
    g_array_remove_range(self->path, 0, self->path->len - MOST_STEPS);
}

static void on_step_clicked(Trail *self, GObject *button) {
  jw_workspace_open_logic(self->panel.workspace, GPOINTER_TO_INT(g_object_get_data(button, "id")));
}

static GtkWidget *step_new(gpointer data, guint index) {
  Trail *self = data;
  const JwAsset *asset = step_at(self, index);
  bool is_last = index + 1 == self->path->len;
  GtkWidget *name = jw_label_new(asset->name, is_last ? "heading" : NULL);
  if (is_last)
    return name;
  g_autofree char *label = g_strdup_printf(_("Back to %s"), asset->name);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *button = jw_append(box, g_object_new(GTK_TYPE_BUTTON, "child", name, "has-frame",
                                                  FALSE, "tooltip-text", label, NULL));
  jw_set_label(button, label);
  g_object_set_data(G_OBJECT(button), "id", GINT_TO_POINTER(asset->id));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_step_clicked), self);
  jw_append(box, gtk_image_new_from_icon_name("pan-end-symbolic"));
  return box;
}

static const JwAsset *shown(const Trail *self) {
  return jw_project_asset(jw_panel_project(self), jw_workspace_logic(self->panel.workspace));
}

static void refresh(gpointer panel) {
  Trail *self = panel;
  const JwAsset *asset = shown(self);
  if (!asset || jw_document_is_editing(jw_workspace_document(self->panel.workspace)))
    return;
  lead_to(self, asset);
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < self->path->len; i++)
    g_ptr_array_add(keys, g_strdup_printf("%d %d %s", i + 1 == self->path->len,
                                          step_at(self, i)->id, step_at(self, i)->name));
  jw_card_match(self->steps, keys, step_new, self);
  g_autoptr(GPtrArray) inside = list_inside(jw_panel_project(self), asset);
  bool has_behaviours = inside->len && ((JwAsset *)inside->pdata[0])->kind == JW_ASSET_BEHAVIOUR;
  gtk_label_set_text(GTK_LABEL(self->inside_label),
                     has_behaviours ? _("Open a Behaviour") : _("Open a Subgraph"));
  gtk_widget_set_visible(self->inside, inside->len > 0);
  gtk_widget_set_visible(self->panel.box, self->path->len > 1 || inside->len);
}

static char *offer_inside(gpointer owner, GtkWidget *list) {
  g_autoptr(GPtrArray) inside = list_inside(jw_panel_project(owner), shown(owner));
  JW_EACH_POINTER (const JwAsset, asset, inside) {
    jw_pick_list_add(list, asset->name, NULL, false);
    jw_pick_list_explain(list, asset->help);
  }
  return NULL;
}

static void on_picked(gpointer owner, int index, const char *unused) {
  Trail *self = owner;
  g_autoptr(GPtrArray) inside = list_inside(jw_panel_project(self), shown(self));
  if (index < (int)inside->len)
    jw_workspace_open_logic(self->panel.workspace, ((JwAsset *)inside->pdata[index])->id);
}

GtkWidget *jw_trail_new(JwWorkspace *workspace) {
  Trail *self = jw_panel_new(workspace, JW_NO_ID, sizeof *self);
  GtkWidget *box = self->panel.box, *words = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  g_object_set(box, "orientation", GTK_ORIENTATION_HORIZONTAL, NULL);
  gtk_widget_add_css_class(box, "trail");
  self->path = jw_array_new(sizeof(int), NULL);
  g_object_set_data_full(G_OBJECT(box), "path", self->path, (GDestroyNotify)g_array_unref);
  self->steps = jw_append(box, g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
  self->inside_label = jw_append(words, gtk_label_new(""));
  jw_append(words, gtk_image_new_from_icon_name("pan-down-symbolic"));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", words, "has-frame", FALSE, NULL);
  jw_set_label(button, _("Open What It Uses"));
  self->inside = jw_append(box, jw_picker_new(button, offer_inside, on_picked, self));
  return jw_panel_follow(self, refresh);
}
