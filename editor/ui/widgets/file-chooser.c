#include "editor/ui/widgets/file-chooser.h"

typedef struct {
  GWeakRef owner;
  JwFileChosen *chosen;
  JwFilesChosen *many_chosen;
} Choosing;

static GStrv paths_in(GtkFileChooser *chooser, gpointer owner) {
  g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);
    if (g_file_peek_path(file))
      g_strv_builder_add(paths, g_file_peek_path(file));
    else
      jw_toast(owner, _("That place cannot be used. Choose a file on this computer."));
  }
  return g_strv_builder_end(paths);
}

static void on_file_response(GtkNativeDialog *dialog, int response, Choosing *choosing) {
  g_autoptr(GObject) owner = g_weak_ref_get(&choosing->owner);
  g_auto(GStrv) paths =
      owner && response == GTK_RESPONSE_ACCEPT ? paths_in(GTK_FILE_CHOOSER(dialog), owner) : NULL;
  if (owner && choosing->chosen)
    choosing->chosen(owner, paths ? paths[0] : NULL);
  else if (paths && paths[0])
    choosing->many_chosen(owner, paths);
  g_weak_ref_clear(&choosing->owner);
  g_free(choosing);
  g_object_unref(dialog);
}

/* GTK 4.8's path bar lays out nothing until the disk has named a folder, yet it draws its two
 * arrows, and warns of that. It shows them again when it does lay them out. */
static void hide_path_arrows(GtkWidget *widget) {
  bool is_path_bar = g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkPathBar");
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (is_path_bar)
      gtk_widget_set_child_visible(child, FALSE);
    else
      hide_path_arrows(child);
  }
}

/* A native dialog makes GTK's own at once, in case it is needed, and does not give it out. */
static GtkWidget *newest_window(void) {
  GListModel *windows = gtk_window_get_toplevels();
  g_autoptr(GtkWidget) newest =
      g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
  return newest;
}

static void choose(gpointer owner, const JwFileChoice *choice, JwFileChosen *chosen,
                   JwFilesChosen *many_chosen) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      choice->title, GTK_WINDOW(gtk_widget_get_root(owner)),
      choice->save_as ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  hide_path_arrows(newest_window());
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, choice->kind);
  if (choice->suffix) {
    g_auto(GStrv) suffixes = g_strsplit(choice->suffix, " ", -1);
    for (char **suffix = suffixes; *suffix; suffix++)
      gtk_file_filter_add_suffix(filter, *suffix);
    gtk_file_chooser_add_filter(chooser, filter);
  }
  if (choice->beside) {
    g_autofree char *folder_path = g_path_get_dirname(choice->beside);
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  }
  if (choice->save_as)
    gtk_file_chooser_set_current_name(chooser, choice->save_as);

  Choosing *choosing = g_new0(Choosing, 1);
  g_weak_ref_init(&choosing->owner, owner);
  choosing->chosen = chosen;
  choosing->many_chosen = many_chosen;
  gtk_file_chooser_set_select_multiple(chooser, many_chosen != NULL);
  g_signal_connect(dialog, "response", G_CALLBACK(on_file_response), choosing);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void jw_choose_file(gpointer owner, const JwFileChoice *choice, JwFileChosen *chosen) {
  choose(owner, choice, chosen, NULL);
}

void jw_choose_files(gpointer owner, const JwFileChoice *choice, JwFilesChosen *chosen) {
  choose(owner, choice, NULL, chosen);
}
