#include "editor/ui/window/deleting.h"

#include "editor/project/assets.h"
#include "editor/project/subgraphs.h"
#include "editor/ui/widgets/use-list.h"

/* The next of its kind, or else the one before, or else the asset itself. */
static int neighbour_of(const JwProject *project, const JwAsset *asset) {
  GPtrArray *assets = project->assets[asset->kind];
  guint index = 0;
  g_ptr_array_find(assets, asset, &index);
  guint neighbour = index + 1 < assets->len ? index + 1 : MAX(index, 1) - 1;
  return ((const JwAsset *)assets->pdata[neighbour])->id;
}

static void delete_now(GtkWidget *widget, JwWorkspace *workspace, int id) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(workspace), id);
  if (!asset)
    return;
  g_autoptr(GPtrArray) inner = jw_subgraphs_owned_by(jw_workspace_project(workspace), asset);
  g_autofree char *done = g_strdup_printf(
      asset->kind == JW_ASSET_TILE || asset->kind == JW_ASSET_TYPE
          ? _("“%s” is deleted, and gone from every room. Undo brings it back.")
      : inner->len ? _("“%s” is deleted, with its subgraphs. Undo brings them back.")
                   : _("“%s” is deleted. Undo brings it back."),
      asset->name);
  /* Otherwise the first of its kind would be chosen, and a second Delete would take that. */
  jw_workspace_choose(workspace, neighbour_of(jw_workspace_project(workspace), asset));
  char *refusal = jw_project_remove_asset(jw_workspace_edit(workspace), id);
  if (!jw_toast_refusal(widget, jw_workspace_commit_unless(workspace, _("Delete"), refusal)))
    jw_toast(widget, done);
}

static void on_response(JwWorkspace *workspace, const char *response, GtkWindow *dialog) {
  if (g_str_equal(response, "delete"))
    delete_now(GTK_WIDGET(gtk_window_get_transient_for(dialog)), workspace,
               GPOINTER_TO_INT(g_object_get_data(G_OBJECT(dialog), "asset")));
}

static const char *consequence(JwAssetKind kind) {
  switch (kind) {
  case JW_ASSET_TILE:
    return _("Its cells will be emptied. Whatever else names it will show as a problem.");
  case JW_ASSET_TYPE:
    return _("Its objects will go with it. Whatever else names it will show as a problem.");
  case JW_ASSET_ROOM:
    return _("It will leave the map. Whatever else names it will show as a problem.");
  default:
    return _("Whatever names it will show as a problem.");
  }
}

static void ask(GtkWidget *widget, JwWorkspace *workspace, const JwAsset *asset, GArray *uses) {
  g_autofree char *heading = g_strdup_printf(_("Delete “%s”?"), asset->name);
  g_autofree char *body = g_strdup_printf(
      ngettext("It is used in %u place. %s", "It is used in %u places. %s", uses->len), uses->len,
      consequence(asset->kind));
  AdwMessageDialog *dialog = jw_message_new(widget, heading, body);
  GtkWidget *list = jw_use_list_new(workspace, _("Uses"));
  jw_use_list_show(JW_USE_LIST(list), uses);
  g_object_set(list, "width-request", 440, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(list, "card");
  adw_message_dialog_set_extra_child(dialog, list);
  adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
  adw_message_dialog_add_response(dialog, "delete", _("_Delete"));
  adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data(G_OBJECT(dialog), "asset", GINT_TO_POINTER(asset->id));
  JW_CONNECT(dialog, "response", on_response, workspace);
  JW_CONNECT(list, "followed", gtk_window_close, dialog);
  gtk_window_present(GTK_WINDOW(dialog));
}

/* There is no point in asking about what will be refused. */
static bool can_go(const JwProject *project, int id) {
  g_autoptr(JwProject) trial = jw_project_copy(project);
  g_autofree char *refusal = jw_project_remove_asset(trial, id);
  return !refusal;
}

void jw_delete_asset(GtkWidget *widget, JwWorkspace *workspace, int id) {
  const JwProject *project = jw_workspace_project(workspace);
  g_autoptr(GArray) uses = jw_uses_of_asset(project, id);
  for (guint i = uses->len; i-- > 0;)
    if (g_array_index(uses, JwFoundUse, i).place.asset == id)
      g_array_remove_index(uses, i);
  if (uses->len && can_go(project, id))
    ask(widget, workspace, jw_project_asset(project, id), uses);
  else
    delete_now(widget, workspace, id);
}
