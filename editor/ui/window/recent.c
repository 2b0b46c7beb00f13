#include "editor/ui/window/recent.h"

#include "editor/ui/widgets/common.h"

#define APPLICATION "Jumpwire"

void jw_recent_add(const char *path) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  GtkRecentData data = {
      .mime_type = "application/x-jumpwire", .app_name = APPLICATION, .app_exec = "jumpwire %f"};
  if (uri)
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

void jw_recent_forget(const char *path) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  gtk_recent_manager_remove_item(gtk_recent_manager_get_default(), uri, NULL);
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

GStrv jw_recent_paths(void) {
  GList *all =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), latest_first);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  for (const GList *next = all; next; next = next->next) {
    g_autofree char *path = g_filename_from_uri(gtk_recent_info_get_uri(next->data), NULL, NULL);
    if (path && gtk_recent_info_has_application(next->data, APPLICATION))
      g_strv_builder_add(paths, path);
  }
  g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
  return g_strv_builder_end(paths);
}

static void refill(GMenu *menu) {
  g_auto(GStrv) paths = jw_recent_paths();
  g_menu_remove_all(menu);
  for (char **path = paths; *path; path++)
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) < JW_MOST_RECENT &&
        g_file_test(*path, G_FILE_TEST_EXISTS))
      append_game(menu, *path);
  /* There is no such action, so the item shows greyed out. */
  if (!g_menu_model_get_n_items(G_MENU_MODEL(menu)))
    g_menu_append(menu, _("No Recent Games"), "win.nothing");
}

void jw_recent_fill(GMenu *menu) {
  JW_CONNECT(gtk_recent_manager_get_default(), "changed", refill, menu);
  refill(menu);
}
