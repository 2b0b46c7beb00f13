#include "editor/ui/widgets/common.h"

#include "editor/ui/widgets/tooltip.h"
#include "editor/ui/widgets/whole-clicks.h"

void jw_set_label(gpointer widget, const char *label) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void jw_set_description(gpointer widget, const char *description) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

GtkWidget *jw_icon_button_new(const char *icon, const char *label) {
  GtkWidget *button = gtk_button_new_from_icon_name(icon);
  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  jw_set_tooltip(button, label);
  jw_set_label(button, label);
  return button;
}

GtkWidget *jw_label_new(const char *text, const char *css_class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL);
  if (css_class)
    gtk_widget_add_css_class(label, css_class);
  return label;
}

GtkWidget *jw_paragraph_new(const char *text, const char *css_class) {
  GtkWidget *label = jw_label_new(text, css_class);
  g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
               PANGO_WRAP_WORD_CHAR, NULL);
  return label;
}

void jw_toast(gpointer widget, const char *message) {
  /* A window holds its overlay, where any other widget is held by it. */
  if (ADW_IS_APPLICATION_WINDOW(widget))
    widget = adw_application_window_get_content(widget);
  else if (ADW_IS_WINDOW(widget))
    widget = adw_window_get_content(widget);
  GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
  if (!overlay)
    return;
  /* Toasts queue, and an old message is of no use once there is a new one. */
  AdwToast *earlier = g_object_get_data(G_OBJECT(overlay), "toast");
  if (earlier)
    adw_toast_dismiss(earlier);
  g_object_set_data(G_OBJECT(overlay), "toast", NULL);
  if (!message)
    return;
  AdwToast *toast = adw_toast_new("");
  GtkWidget *label = jw_paragraph_new(message, "toast-text");
  /* A toast wider than its window would lose its close button. */
  int width = gtk_widget_get_width(overlay), height = 0;
  if (!width) /* The window has yet to show. */
    gtk_window_get_default_size(GTK_WINDOW(gtk_widget_get_root(overlay)), &width, &height);
  gtk_label_set_max_width_chars(GTK_LABEL(label), CLAMP(width / 12, 20, 90));
  adw_toast_set_custom_title(toast, label);
  g_object_set_data_full(G_OBJECT(overlay), "toast", g_object_ref(toast), g_object_unref);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
}

bool jw_toast_refusal(gpointer widget, char *refusal) {
  bool refused = refusal != NULL;
  if (refused)
    jw_toast(widget, refusal);
  g_free(refusal);
  return refused;
}

static gboolean remove_popover(gpointer popover) {
  if (gtk_widget_get_parent(popover))
    gtk_widget_unparent(popover);
  return G_SOURCE_REMOVE;
}

static void on_popover_closed(GtkWidget *popover) {
  gtk_widget_grab_focus(gtk_widget_get_parent(popover));
  /* A menu closes before it runs the chosen action, which it finds through its parent. */
  g_idle_add_full(G_PRIORITY_DEFAULT, remove_popover, g_object_ref(popover), g_object_unref);
}

void jw_popup(GtkWidget *popover, gpointer parent, const GdkRectangle *at) {
  gtk_widget_set_parent(popover, parent);
  jw_keep_clicks_whole(popover);
  gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
  gtk_popover_set_pointing_to(GTK_POPOVER(popover), at);
  g_signal_connect(popover, "closed", G_CALLBACK(on_popover_closed), NULL);
  gtk_popover_popup(GTK_POPOVER(popover));
}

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

static void choose(gpointer owner, const JwFileChoice *choice, JwFileChosen *chosen,
                   JwFilesChosen *many_chosen) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      choice->title, GTK_WINDOW(gtk_widget_get_root(owner)),
      choice->save_as ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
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

AdwMessageDialog *jw_message_new(gpointer widget, const char *heading, const char *body) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body));
  adw_message_dialog_add_response(dialog, "close", _("_Close"));
  adw_message_dialog_set_default_response(dialog, "close");
  return dialog;
}

void jw_set_theme_ink(gpointer widget, cairo_t *cr, const char *name, double alpha) {
  GdkRGBA ink = {0};
  gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &ink);
  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, ink.alpha * alpha);
}
