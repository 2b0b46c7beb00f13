#include "editor/ui/export/launch.h"

#define FILE_MANAGER "org.freedesktop.FileManager1"

static void show_fault(GtkLabel *fault, const char *message) {
  gtk_label_set_text(fault, message ? message : "");
  gtk_widget_set_visible(GTK_WIDGET(fault), message != NULL);
}

static bool open_with_default(gpointer widget, const char *path) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(widget));
  return uri && g_app_info_launch_default_for_uri(uri, G_APP_LAUNCH_CONTEXT(context), NULL);
}

/* Gives NULL, or why it did not start. The game goes on when the editor is closed. */
static char *start(gpointer widget, JwExportKind kind, const char *path) {
  if (kind == JW_EXPORT_PAGE || kind == JW_EXPORT_PAGE_ZIP)
    return open_with_default(widget, path)
               ? NULL
               : g_strdup(_("No web browser would open the game. Install one, or choose a default "
                            "one in your system’s settings."));
  g_autofree char *wine = kind == JW_EXPORT_WINDOWS ? g_find_program_in_path("wine") : NULL;
  if (kind == JW_EXPORT_WINDOWS && !wine)
    return g_strdup(_("A Windows game needs Wine to run here. Install Wine, or try the game on a "
                      "Windows computer."));
  const char *command[] = {wine, path, NULL};
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocess) process =
      g_subprocess_newv(wine ? command : command + 1, G_SUBPROCESS_FLAGS_NONE, &error);
  return process ? NULL
                 : g_strdup_printf(_("The game did not start. Export it to another folder. %s"),
                                   error->message);
}

void jw_launch_game(GtkLabel *fault, const JwExportGame *game, JwExportKind kind,
                    const char *path) {
  g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "jumpwire", "run", NULL);
  g_autoptr(GError) error = NULL;
  g_autofree char *first =
      jw_export_is_zip(kind) ? jw_export_unzipped(game, kind, folder, &error) : g_strdup(path);
  g_autofree char *message =
      first ? start(fault, kind, first)
            : g_strdup_printf(_("The zip could not be unpacked into %s. Unpack it yourself."),
                              folder);
  show_fault(fault, message);
}

static void open_folder(gpointer fault) {
  GtkWidget *window = gtk_widget_get_ancestor(fault, GTK_TYPE_WINDOW);
  if (window && gtk_widget_get_mapped(window) &&
      !open_with_default(fault, g_object_get_data(fault, "folder-to-show")))
    show_fault(fault, _("No file manager would open the folder. Its name is under Save As."));
}

static void on_file_manager_answer(GObject *bus, GAsyncResult *result, gpointer fault) {
  g_autoptr(GVariant) answer = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
  if (!answer)
    open_folder(fault);
  g_object_unref(fault);
}

/* Most file managers can be asked to select the file. The others just open its folder. */
void jw_launch_folder_of(GtkLabel *fault, const char *path) {
  show_fault(fault, NULL);
  g_object_set_data_full(G_OBJECT(fault), "folder-to-show", g_path_get_dirname(path), g_free);
  GDBusConnection *bus = g_application_get_dbus_connection(g_application_get_default());
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  if (!bus || !uri) {
    open_folder(fault);
    return;
  }
  g_dbus_connection_call(bus, FILE_MANAGER, "/org/freedesktop/FileManager1", FILE_MANAGER,
                         "ShowItems", g_variant_new_parsed("([%s], '')", uri), NULL,
                         G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_file_manager_answer,
                         g_object_ref(fault));
}
