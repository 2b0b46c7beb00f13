#include "editor/ui/import/report-view.h"

enum { MOST_LINES = 100, MOST_IN_TOAST = 2, LIST_WIDTH = 480, TALLEST_LIST = 380 };

static void add_section(GtkWidget *box, const char *heading, const GPtrArray *lines) {
  if (lines->len)
    gtk_box_append(GTK_BOX(box), jw_label_new(heading, "heading"));
  for (guint i = 0; i < MIN(lines->len, MOST_LINES); i++)
    gtk_box_append(GTK_BOX(box), jw_paragraph_new(lines->pdata[i], NULL));
  if (lines->len <= MOST_LINES)
    return;
  g_autofree char *more = g_strdup_printf(_("And %u more."), lines->len - MOST_LINES);
  gtk_box_append(GTK_BOX(box), jw_label_new(more, "dim-label"));
}

static char *summary_of(const GPtrArray *done) {
  if (done->len > MOST_IN_TOAST)
    return g_strdup_printf(_("%s And %u more."), (const char *)done->pdata[0], done->len - 1);
  GString *text = g_string_new(NULL);
  JW_EACH_POINTER (const char, line, done)
    g_string_append_printf(text, "%s%s", text->len ? " " : "", line);
  return g_string_free(text, FALSE);
}

void jw_import_report_present(gpointer window, const JwImportReport *report,
                              const GPtrArray *refusals) {
  if (!refusals->len && !report->notes->len) {
    g_autofree char *summary = summary_of(report->done);
    jw_toast(window, *summary ? summary : NULL);
    return;
  }
  bool is_one_refusal = !report->done->len && !report->notes->len && refusals->len == 1;
  AdwMessageDialog *dialog =
      jw_message_new(window, report->done->len ? _("Imported, with Notes") : _("Nothing Imported"),
                     is_one_refusal ? refusals->pdata[0] : "");
  if (!is_one_refusal) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_add_css_class(box, "file-problems");
    add_section(box, _("Left Out"), refusals);
    add_section(box, _("Notes"), report->notes);
    add_section(box, _("Done"), report->done);
    GtkWidget *list = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "width-request", LIST_WIDTH, "css-classes",
                                   (const char *[]){"card", NULL}, NULL);
    adw_message_dialog_set_extra_child(dialog, list);
    /* By itself it would take the height that it has with no line wrapped. */
    int height = 0;
    gtk_widget_measure(box, GTK_ORIENTATION_VERTICAL, LIST_WIDTH, &height, NULL, NULL, NULL);
    gtk_widget_set_size_request(list, LIST_WIDTH, MIN(height, TALLEST_LIST));
  }
  gtk_window_present(GTK_WINDOW(dialog));
}
