#include "editor/ui/preview/log.h"

enum { HEIGHT = 72 };

struct _JwLog {
  GtkBox parent;
  JwPlayback *playback;
  GtkTextView *view;
  guint64 lines_shown; /* Of all that were written in this play. */
};

G_DEFINE_FINAL_TYPE(JwLog, jw_log, GTK_TYPE_BOX)

void jw_log_show_lines(JwLog *self) {
  guint64 written = 0;
  const GQueue *lines = jw_playback_log(self->playback, &written);
  if (written == self->lines_shown)
    return;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
  GtkTextIter start, end;
  guint fresh = (guint)MIN(written - self->lines_shown, lines->length);
  for (const GList *line = g_list_nth(lines->head, lines->length - fresh); line;
       line = line->next) {
    gtk_text_buffer_get_end_iter(buffer, &end);
    if (!gtk_text_iter_is_start(&end))
      gtk_text_buffer_insert(buffer, &end, "\n", -1);
    gtk_text_buffer_insert(buffer, &end, line->data, -1);
  }
  gtk_text_buffer_get_start_iter(buffer, &start);
  gtk_text_buffer_get_iter_at_line(
      buffer, &end, MAX(gtk_text_buffer_get_line_count(buffer) - JW_MOST_LOG_LINES, 0));
  gtk_text_buffer_delete(buffer, &start, &end);
  self->lines_shown = written;
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  /* Someone who points at it is reading, and may have scrolled back. */
  if (!(gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_PRELIGHT))
    gtk_text_view_scroll_mark_onscreen(self->view, gtk_text_buffer_get_mark(buffer, "end"));
}

static void on_started(JwLog *self) {
  self->lines_shown = 0;
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->view), "", 0);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

JwLog *jw_log_new(JwPlayback *playback) {
  JwLog *self = g_object_new(JW_TYPE_LOG, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 12,
                             "visible", FALSE, NULL);
  self->playback = g_object_ref(playback);
  JW_CONNECT(playback, "started", on_started, self);
  JW_CONNECT(playback, "rewritten", on_started, self);
  JW_CONNECT(playback, "changed", jw_log_show_lines, self);
  return self;
}

static void jw_log_finalize(GObject *object) {
  g_object_unref(JW_LOG(object)->playback);
  G_OBJECT_CLASS(jw_log_parent_class)->finalize(object);
}

static void jw_log_class_init(JwLogClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_log_finalize;
}

static void jw_log_init(JwLog *self) {
  self->view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                            "wrap-mode", GTK_WRAP_WORD_CHAR, "indent", -12, NULL);
  jw_set_label(self->view, _("Log Lines"));
  GtkTextIter end;
  gtk_text_buffer_get_end_iter(gtk_text_view_get_buffer(self->view), &end);
  gtk_text_buffer_create_mark(gtk_text_view_get_buffer(self->view), "end", &end, FALSE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "preview-log");
  GtkWidget *heading = jw_label_new(_("Log"), "heading");
  gtk_widget_set_valign(heading, GTK_ALIGN_START);
  gtk_box_append(GTK_BOX(self), heading);
  gtk_box_append(GTK_BOX(self),
                 g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                              GTK_POLICY_NEVER, "height-request", HEIGHT, "hexpand", TRUE, NULL));
}
