#include "editor/ui/play-throughs/status.h"

#include "editor/ui/play-throughs/testing.h"
#include "editor/ui/widgets/tooltip.h"

enum { LONGEST_NAME = 24 };

typedef struct {
  JwWorkspace *workspace;
  GtkLabel *hint;
  GHashTable *failing; /* Ids. */
  int named;           /* The one that broke last. */
} Status;

static Status *status_of(GtkButton *button) {
  return g_object_get_data(G_OBJECT(button), "status");
}

static void free_status(gpointer status) {
  g_hash_table_unref(((Status *)status)->failing);
  g_free(status);
}

static void note_failures(Status *status) {
  JwTesting *testing = jw_testing_of(status->workspace);
  g_autoptr(GHashTable) before = status->failing;
  status->failing = g_hash_table_new(NULL, NULL);
  int first = JW_NO_ID;
  JW_EACH_POINTER (const JwPlayThrough, one,
                   jw_workspace_project(status->workspace)->play_throughs) {
    const JwVerdict *verdict = jw_testing_verdict(testing, one->id);
    if (!verdict || jw_verdict_passes(verdict))
      continue;
    g_hash_table_add(status->failing, GINT_TO_POINTER(one->id));
    first = first == JW_NO_ID ? one->id : first;
    if (!g_hash_table_contains(before, GINT_TO_POINTER(one->id)))
      status->named = one->id;
  }
  if (!g_hash_table_contains(status->failing, GINT_TO_POINTER(status->named)))
    status->named = first;
}

/* Two small lines are as tall as the bar is already, so the tab above keeps its size. */
static void make_room(GtkLabel *hint, bool is_crowded) {
  g_object_set(hint, "wrap", is_crowded, "lines", is_crowded ? 2 : -1, NULL);
  (is_crowded ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(hint),
                                                                        "crowded");
}

static void refresh(GtkButton *button) {
  Status *status = status_of(button);
  note_failures(status);
  gtk_widget_set_visible(GTK_WIDGET(button), status->named != JW_NO_ID);
  make_room(status->hint, status->named != JW_NO_ID);
  if (status->named == JW_NO_ID)
    return;
  const char *name =
      jw_project_play_through(jw_workspace_project(status->workspace), status->named)->name;
  const JwVerdict *verdict = jw_testing_verdict(jw_testing_of(status->workspace), status->named);
  glong length = g_utf8_strlen(name, -1);
  g_autofree char *start = g_utf8_substring(name, 0, MIN(length, LONGEST_NAME));
  g_autofree char *shown = g_strconcat(start, length > LONGEST_NAME ? "…" : "", NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  if (verdict->difference)
    g_string_printf(text, _("“%s” fails, and first differs at frame %d"), shown,
                    verdict->differs_at);
  else
    g_string_printf(text, _("“%s” fails"), shown);
  guint others = g_hash_table_size(status->failing) - 1;
  if (others)
    g_string_append_printf(text, ngettext(" (%u more fails)", " (%u more fail)", others), others);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(gtk_button_get_child(button))), text->str);
  jw_set_label(button, text->str);
  g_autofree char *tip =
      g_strdup_printf(_("%s\nClick to see it in Preview."), (char *)verdict->faults->pdata[0]);
  jw_set_tooltip(GTK_WIDGET(button), tip);
}

static void on_clicked(GtkButton *button) {
  const Status *status = status_of(button);
  jw_testing_go_to_fault(jw_testing_of(status->workspace), status->named);
}

void jw_test_status_attach(GtkButton *button, GtkLabel *hint, JwWorkspace *workspace) {
  Status status = {workspace, hint, g_hash_table_new(NULL, NULL), JW_NO_ID};
  g_object_set_data_full(G_OBJECT(button), "status", g_memdup2(&status, sizeof status),
                         free_status);
  JW_CONNECT(jw_testing_of(workspace), "changed", refresh, button);
  g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
}
