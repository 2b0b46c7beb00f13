#include "editor/ui/welcome/recent-list.h"

#include "editor/ui/widgets/file-chooser.h"
#include "editor/ui/window/recent.h"

static void open_game(gpointer list, const char *path) {
  gtk_widget_activate_action_variant(list, "win.open-recent", g_variant_new_bytestring(path));
}

static void on_found(gpointer list, const char *path) {
  if (!path)
    return;
  jw_recent_forget(g_object_get_data(list, "lost"));
  open_game(list, path);
}

static void on_lost_response(GObject *list, const char *response) {
  if (g_str_equal(response, "forget"))
    jw_recent_forget(g_object_get_data(list, "lost"));
  else if (g_str_equal(response, "find"))
    jw_choose_file(list, &(JwFileChoice){_("Open Game"), _("Jumpwire Games"), "jumpwire"},
                   on_found);
}

static void on_activated(GtkWidget *list, GObject *row) {
  const char *path = g_object_get_data(row, "path");
  if (g_file_test(path, G_FILE_TEST_EXISTS)) {
    open_game(list, path);
    return;
  }
  g_object_set_data_full(G_OBJECT(list), "lost", g_strdup(path), g_free);
  g_autofree char *place = g_filename_display_name(path);
  g_autofree char *body = g_strdup_printf(
      _("It was “%s”. It may have been moved, renamed or deleted, or be on a disk that is not "
        "plugged in."),
      place);
  AdwMessageDialog *dialog = jw_message_new(list, _("The Game Is Not Where It Was"), body);
  adw_message_dialog_add_responses(dialog, "forget", _("_Remove from List"), "find",
                                   _("_Look for It…"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "find", ADW_RESPONSE_SUGGESTED);
  JW_CONNECT(dialog, "response", on_lost_response, list);
  gtk_window_present(GTK_WINDOW(dialog));
}

static GtkWidget *row_new(const char *path) {
  bool is_there = g_file_test(path, G_FILE_TEST_EXISTS);
  g_autofree char *name = g_filename_display_basename(path), *parent = g_path_get_dirname(path);
  g_autofree char *folder = g_filename_display_basename(parent);
  g_autofree char *whole = g_filename_display_name(path);
  g_autofree char *where =
      is_there ? g_strdup_printf(_("In %s"), folder) : g_strdup(_("Moved or deleted"));
  if (g_str_has_suffix(name, ".jumpwire"))
    *strrchr(name, '.') = '\0';
  GtkBox *lines = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *labels[] = {jw_label_new(name, is_there ? NULL : "dim-label"),
                         jw_label_new(where, "caption")};
  gtk_widget_add_css_class(labels[1], is_there ? "dim-label" : "warning");
  for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
    gtk_label_set_max_width_chars(GTK_LABEL(labels[i]), 1); /* No name widens the column. */
    gtk_box_append(lines, labels[i]);
  }
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", lines, "tooltip-text", whole, NULL);
  jw_set_label(row, name);
  jw_set_description(row, where);
  g_object_set_data_full(G_OBJECT(row), "path", g_strdup(path), g_free);
  return row;
}

/* It takes the paths. */
static void fill(GtkListBox *list, GStrv paths) {
  jw_empty_list_box(list);
  for (int i = 0; paths[i] && i < JW_MOST_RECENT; i++)
    gtk_list_box_append(list, row_new(paths[i]));
  g_object_set_data_full(G_OBJECT(list), "paths", paths, (GDestroyNotify)g_strfreev);
}

static void refill(GtkListBox *list) {
  fill(list, jw_recent_paths());
}

/* News comes late, and from other programs too. Remaking a pressed row loses the click. */
static void refill_if_changed(GtkListBox *list) {
  g_auto(GStrv) paths = jw_recent_paths();
  const char *const *shown = g_object_get_data(G_OBJECT(list), "paths");
  if (!shown || !g_strv_equal(shown, (const char *const *)paths))
    fill(list, g_steal_pointer(&paths));
}

GtkWidget *jw_recent_list_new(void) {
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(list, "recent-games");
  jw_set_label(list, _("Your Games"));
  GtkWidget *none = jw_paragraph_new(
      _("The games that you save will be listed here. Pick one on the right to begin."),
      "dim-label");
  g_object_set(none, "margin-start", 24, "margin-end", 24, "valign", GTK_ALIGN_START,
               "max-width-chars", 20, NULL);
  gtk_list_box_set_placeholder(GTK_LIST_BOX(list), none);
  g_signal_connect(list, "row-activated", G_CALLBACK(on_activated), NULL);
  g_signal_connect(list, "map", G_CALLBACK(refill), NULL);
  JW_CONNECT(gtk_recent_manager_get_default(), "changed", refill_if_changed, list);
  return list;
}
