#include "editor/ui/window/file-actions.h"

#include "editor/drawing/layout.h"
#include "editor/project/assets.h"
#include "editor/project/document-file.h"
#include "editor/project/files.h"
#include "editor/ui/widgets/file-chooser.h"
#include "editor/ui/window/drafts.h"
#include "editor/ui/window/file-watch.h"
#include "editor/ui/window/recent.h"

#define SUFFIX "jumpwire"
enum { MOST_PROBLEMS_SHOWN = 50, LONGEST_SUGGESTED_NAME = 60 };

typedef struct {
  JwNext *next;
  char *path;
} Pending;

static void free_pending(gpointer pending) {
  g_free(((Pending *)pending)->path);
  g_free(pending);
}

static void finish_pending(JwWindow *window, bool go_on) {
  Pending *pending = g_object_steal_data(G_OBJECT(window), "pending");
  if (!pending)
    return;
  if (go_on)
    pending->next(window, pending->path);
  free_pending(pending);
}

static JwDocument *document_of(JwWindow *window) {
  return jw_workspace_document(jw_window_workspace(window));
}

static void save_as(JwWindow *window);

static void on_save_failure_response(JwWindow *window, const char *response) {
  if (g_str_equal(response, "save-as"))
    save_as(window);
  else
    finish_pending(window, false);
}

static void save_to(JwWindow *window, const char *path) {
  if (!path) {
    finish_pending(window, false);
    return;
  }
  g_autoptr(GError) error = NULL;
  if (jw_document_save(document_of(window), path, &error)) {
    jw_recent_add(jw_document_path(document_of(window)));
    finish_pending(window, true);
    return;
  }
  g_autofree char *body = g_strdup_printf(
      _("%s\n\nYour work is still in the editor, and any earlier version is unharmed."),
      error->message);
  AdwMessageDialog *dialog = jw_message_new(window, _("The Game Was Not Saved"), body);
  adw_message_dialog_add_response(dialog, "save-as", _("Save _As…"));
  JW_CONNECT(dialog, "response", on_save_failure_response, window);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_replace_response(JwWindow *window, const char *response, GObject *dialog) {
  save_to(window, g_str_equal(response, "replace") ? g_object_get_data(dialog, "path") : NULL);
}

static void on_save_chosen(gpointer window, const char *chosen) {
  if (!chosen) {
    finish_pending(window, false);
    return;
  }
  g_autofree char *lower = g_ascii_strdown(chosen, -1);
  bool complete = g_str_has_suffix(lower, "." SUFFIX);
  g_autofree char *path = g_strconcat(chosen, complete ? "" : "." SUFFIX, NULL);
  /* The chooser has asked about the name as it was typed, but not about this one. */
  if (complete || !g_file_test(path, G_FILE_TEST_EXISTS)) {
    save_to(window, path);
    return;
  }
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *body = g_strdup_printf(_("There is already a game called “%s” there."), name);
  AdwMessageDialog *dialog = jw_message_new(window, _("Replace the Game?"), body);
  adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
  adw_message_dialog_add_response(dialog, "replace", _("_Replace"));
  adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full(G_OBJECT(dialog), "path", g_steal_pointer(&path), g_free);
  JW_CONNECT(dialog, "response", on_replace_response, window);
  gtk_window_present(GTK_WINDOW(dialog));
}

/* The file whose backup the game was opened from, or NULL. */
static const char *ruined_path(JwDocument *document) {
  return g_object_get_data(G_OBJECT(document), "ruined-path");
}

static char *suggest_name(JwDocument *document) {
  if (jw_document_path(document))
    return g_filename_display_basename(jw_document_path(document));
  if (ruined_path(document)) {
    g_autofree char *name = g_filename_display_basename(ruined_path(document));
    if (g_str_has_suffix(name, "." SUFFIX))
      *strrchr(name, '.') = '\0';
    return g_strdup_printf(_("%s (recovered).%s"), name, SUFFIX);
  }
  const char *title = jw_document_project(document)->title;
  g_autofree char *stem =
      g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_SUGGESTED_NAME));
  return g_strconcat(g_strdelimit(stem, "/\\:*?\"<>|~.", '-'), "." SUFFIX, NULL);
}

static void save_as(JwWindow *window) {
  JwDocument *document = document_of(window);
  g_autofree char *name = suggest_name(document);
  const char *beside =
      jw_document_path(document) ? jw_document_path(document) : ruined_path(document);
  jw_choose_file(window, &(JwFileChoice){_("Save Game"), _("Jumpwire Games"), SUFFIX, name, beside},
                 on_save_chosen);
}

static void save(JwWindow *window) {
  if (jw_document_path(document_of(window)))
    jw_file_watch_save(window);
  else
    save_as(window);
}

static void on_unsaved_response(JwWindow *window, const char *response) {
  if (g_str_equal(response, "save"))
    save(window);
  else
    finish_pending(window, g_str_equal(response, "discard"));
}

void jw_after_guarding_work(JwWindow *window, JwNext *next, const char *path) {
  jw_window_settle(window);
  if (g_object_get_data(G_OBJECT(window), "pending"))
    return;
  Pending *pending = g_new(Pending, 1);
  *pending = (Pending){next, g_strdup(path)};
  g_object_set_data_full(G_OBJECT(window), "pending", pending, free_pending);
  if (!jw_document_is_unsaved(document_of(window))) {
    finish_pending(window, true);
    return;
  }
  g_autofree char *body =
      g_strdup_printf(_("“%s” has changes that are not saved. If you discard them, they are lost."),
                      jw_document_project(document_of(window))->title);
  AdwMessageDialog *dialog = jw_message_new(window, _("Save Changes?"), body);
  adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
  adw_message_dialog_add_responses(dialog, "discard", _("_Discard"), "save", _("_Save"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "save");
  JW_CONNECT(dialog, "response", on_unsaved_response, window);
  gtk_window_present(GTK_WINDOW(dialog));
}

/* With no path the game counts as unsaved, and Save asks for a name. */
static void show_reading(JwWindow *window, const JwReading *reading, const char *path) {
  jw_layout_project(reading->project);
  g_autoptr(JwDocument) document = jw_document_new(reading->project, path);
  jw_document_add_file_warnings(document, reading->problems);
  g_autofree char *fingerprint = jw_file_fingerprint(reading->bytes);
  if (path)
    jw_document_set_fingerprint(document, fingerprint);
  else
    jw_document_mark_unsaved(document);
  jw_workspace_open(jw_window_workspace(window), document);
  if (reading->had_comments)
    jw_toast(window,
             _("This file has comments typed in it, which saving does not keep. Use Note nodes."));
}

static void open_backup(JwWindow *window, const char *path) {
  g_autofree char *backup = jw_file_backup_path(path);
  g_auto(JwReading) reading = jw_read_game_file_and_bytes(backup);
  if (!reading.project) {
    jw_toast(window, _("The backup has just changed, and can no longer be opened."));
    return;
  }
  show_reading(window, &reading, NULL);
  g_object_set_data_full(G_OBJECT(document_of(window)), "ruined-path", g_strdup(path), g_free);
  jw_toast(window, _("This is the backup. Save it to keep working on it."));
}

static void on_broken_response(JwWindow *window, const char *response, GObject *dialog) {
  if (g_str_equal(response, "backup"))
    open_backup(window, g_object_get_data(dialog, "path"));
}

static GtkWidget *problem_list_new(const GArray *problems) {
  GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  for (guint i = 0; i < MIN(problems->len, MOST_PROBLEMS_SHOWN); i++) {
    const JwProblem *problem = &g_array_index(problems, JwProblem, i);
    g_autofree char *text =
        problem->place.line
            ? g_strdup_printf(_("Line %d: %s"), problem->place.line, problem->message)
            : g_strdup(problem->message);
    gtk_box_append(GTK_BOX(list), jw_paragraph_new(text, NULL));
  }
  if (problems->len > MOST_PROBLEMS_SHOWN)
    gtk_box_append(GTK_BOX(list),
                   jw_paragraph_new(_("There are more. “jumpwire check” lists all."), "dim-label"));
  gtk_widget_add_css_class(list, "file-problems");
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height", 280,
                      "width-request", 440, "css-classes", (const char *[]){"card", NULL}, NULL);
}

static void explain_broken(JwWindow *window, const char *path, const GArray *problems) {
  g_autofree char *name = g_filename_display_basename(path), *backup = jw_file_backup_path(path);
  g_auto(JwReading) earlier = jw_read_game_file(backup);
  g_autofree char *body = g_strdup_printf(
      earlier.project
          ? _("“%s” has been left as it is. Its backup, from the save before, can be opened.")
          : _("“%s” has been left as it is."),
      name);
  AdwMessageDialog *dialog = jw_message_new(window, _("The Game Cannot Be Opened"), body);
  adw_message_dialog_set_extra_child(dialog, problem_list_new(problems));
  if (earlier.project) {
    adw_message_dialog_add_response(dialog, "backup", _("Open _Backup"));
    adw_message_dialog_set_response_appearance(dialog, "backup", ADW_RESPONSE_SUGGESTED);
    g_object_set_data_full(G_OBJECT(dialog), "path", g_strdup(path), g_free);
    JW_CONNECT(dialog, "response", on_broken_response, window);
  }
  gtk_window_present(GTK_WINDOW(dialog));
}

/* In place of the current game. It asks nothing first, and explains a failure. */
static bool open_game(JwWindow *window, const char *path) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_auto(JwReading) reading = jw_read_game_file_and_bytes(absolute);
  if (!reading.project) {
    explain_broken(window, absolute, reading.problems);
    return false;
  }
  show_reading(window, &reading, absolute);
  jw_recent_add(absolute);
  return true;
}

static void open_chosen(JwWindow *window, const char *path) {
  if (open_game(window, path))
    jw_drafts_offer(window, true);
}

void jw_file_actions_begin(JwWindow *window, const char *path) {
  if (!path || open_game(window, path))
    jw_drafts_offer(window, false);
}

static void start_new_game(JwWindow *window, const char *unused) {
  jw_workspace_open_new(jw_window_workspace(window), NULL);
}

static gboolean destroy_window(gpointer window) {
  gtk_window_destroy(window);
  return G_SOURCE_REMOVE;
}

/* The dialog that is being answered still points at the window, so it has to go first. */
static void close_window(JwWindow *window, const char *unused) {
  g_idle_add_full(G_PRIORITY_HIGH, destroy_window, g_object_ref(window), g_object_unref);
}

static gboolean on_close_request(JwWindow *window) {
  jw_after_guarding_work(window, close_window, NULL);
  return TRUE;
}

static void on_open_chosen(gpointer window, const char *path) {
  if (path)
    jw_after_guarding_work(window, open_chosen, path);
}

static void activate_new(GSimpleAction *action, GVariant *unused, gpointer window) {
  jw_after_guarding_work(window, start_new_game, NULL);
}

static void activate_open(GSimpleAction *action, GVariant *unused, gpointer window) {
  jw_choose_file(window,
                 &(JwFileChoice){_("Open Game"), _("Jumpwire Games"), SUFFIX,
                                 .beside = jw_document_path(document_of(window))},
                 on_open_chosen);
}

static void activate_open_recent(GSimpleAction *action, GVariant *path, gpointer window) {
  on_open_chosen(window, g_variant_get_bytestring(path));
}

static void activate_save(GSimpleAction *action, GVariant *unused, gpointer window) {
  jw_window_settle(window);
  save(window);
}

static void activate_save_as(GSimpleAction *action, GVariant *unused, gpointer window) {
  jw_window_settle(window);
  save_as(window);
}

void jw_file_actions_install(JwWindow *window, GMenu *recent_menu) {
  static const GActionEntry actions[] = {{"new", activate_new},
                                         {"open", activate_open},
                                         {"open-recent", activate_open_recent, "ay"},
                                         {"save", activate_save},
                                         {"save-as", activate_save_as}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
  g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
  jw_recent_fill(recent_menu);
  jw_drafts_install(window);
  jw_file_watch_install(window, save_to);
}
