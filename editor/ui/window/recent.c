#include "editor/ui/window/recent.h"

#include "editor/ui/widgets/common.h"

#define APPLICATION "Jumpwire"
enum { MOST_SHOWN = 10 };

void jw_recent_add(const char *path) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  GtkRecentData data = {
      .mime_type = "application/x-jumpwire", .app_name = APPLICATION, .app_exec = "jumpwire %f"};
  if (uri)
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int latest_first(gconstpointer a, gconstpointer b) {
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void append_game(GMenu *menu, const char *path) {
  g_autofree char *folder_path = g_path_get_dirname(path);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *folder = g_filename_display_basename(folder_path);
  g_autoptr(GString) label = g_string_new(NULL);
  g_string_printf(label, _("%s, in %s"), name, folder);
  g_string_replace(label, "_", "__", 0); /* A lone underscore would mark a mnemonic. */
  g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target_value(item, "win.open-recent", g_variant_new_bytestring(path));
  g_menu_append_item(menu, item);
}

static void refill(GMenu *menu) {
  GList *all =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), latest_first);
  g_menu_remove_all(menu);
  for (const GList *next = all; next; next = next->next) {
    g_autofree char *path = g_filename_from_uri(gtk_recent_info_get_uri(next->data), NULL, NULL);
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_SHOWN && path &&
        gtk_recent_info_has_application(next->data, APPLICATION) &&
        gtk_recent_info_exists(next->data))
      append_game(menu, path);
  }
  g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
  /* There is no such action, so the item shows greyed out. */
  if (!g_menu_model_get_n_items(G_MENU_MODEL(menu)))
    g_menu_append(menu, _("No Recent Games"), "win.nothing");
}

void jw_recent_fill(GMenu *menu) {
  JW_CONNECT(gtk_recent_manager_get_default(), "changed", refill, menu);
  refill(menu);
}
