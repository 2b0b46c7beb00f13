#include "editor/ui/logic/words-panel.h"

#include "editor/drawing/sentences.h"
#include "editor/ui/logic/canvas/private.h"

enum { MOST_ROWS = 200, INDENT = 20, DEEPEST_INDENT = 12, LEAST_HEIGHT = 150 };

#define JW_TYPE_WORDS_PANEL (jw_words_panel_get_type())
G_DECLARE_FINAL_TYPE(JwWordsPanel, jw_words_panel, JW, WORDS_PANEL, AdwBin)

struct _JwWordsPanel {
  AdwBin parent;
  JwCanvas *canvas;
  GtkListBox *list;
  GArray *sentences;
  char *text; /* What the rows say, so that they are rebuilt only when that changes. */
};

G_DEFINE_FINAL_TYPE(JwWordsPanel, jw_words_panel, ADW_TYPE_BIN)

static void fill(JwWordsPanel *self) {
  jw_empty_list_box(self->list);
  for (guint i = 0; i < MIN(self->sentences->len, MOST_ROWS); i++) {
    const JwSentence *sentence = &g_array_index(self->sentences, JwSentence, i);
    GtkWidget *label = jw_paragraph_new(sentence->text, sentence->depth ? NULL : "heading");
    gtk_widget_set_margin_start(label, INDENT * MIN(sentence->depth, DEEPEST_INDENT));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
    jw_set_label(row, sentence->text);
    gtk_list_box_append(self->list, row);
  }
  if (self->sentences->len > MOST_ROWS)
    gtk_list_box_append(self->list,
                        jw_label_new(_("Select a node to read its flow alone."), "dim-label"));
}

static void refresh(JwWordsPanel *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_autoptr(GHashTable) ids = jw_canvas_selection_with_framed(self->canvas);
  g_clear_pointer(&self->sentences, g_array_unref);
  self->sentences = jw_scene_sentences(jw_canvas_scene(self->canvas), ids);
  g_autofree char *before = self->text;
  self->text = jw_sentences_text(self->sentences);
  if (g_strcmp0(before, self->text) != 0)
    fill(self);
  for (int i = 0; i < (int)MIN(self->sentences->len, MOST_ROWS); i++) {
    bool is_lit =
        jw_ids_have(self->canvas->selection, g_array_index(self->sentences, JwSentence, i).node);
    (is_lit ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(
        GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, i)), "lit");
  }
}

static void on_row_activated(JwWordsPanel *self, GtkListBoxRow *row) {
  guint index = (guint)gtk_list_box_row_get_index(row);
  if (index >= MIN(self->sentences->len, MOST_ROWS))
    return;
  JwPlace place =
      jw_place(0, self->canvas->asset, g_array_index(self->sentences, JwSentence, index).node);
  jw_workspace_reveal(self->canvas->workspace, &place);
}

static void on_copy_clicked(JwWordsPanel *self) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->text ? self->text : "");
  jw_toast(self, _("The sentences are on the clipboard."));
}

GtkWidget *jw_words_panel_new(JwCanvas *canvas) {
  JwWordsPanel *self = g_object_new(JW_TYPE_WORDS_PANEL, NULL);
  self->canvas = canvas;
  JW_CONNECT(canvas, "settled", refresh, self);
  JW_CONNECT(self, "map", jw_canvas_note_selection, canvas);
  return GTK_WIDGET(self);
}

static void jw_words_panel_finalize(GObject *object) {
  g_clear_pointer(&JW_WORDS_PANEL(object)->sentences, g_array_unref);
  g_free(JW_WORDS_PANEL(object)->text);
  G_OBJECT_CLASS(jw_words_panel_parent_class)->finalize(object);
}

static void jw_words_panel_class_init(JwWordsPanelClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_words_panel_finalize;
}

static void jw_words_panel_init(JwWordsPanel *self) {
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  jw_set_label(self->list, _("Sentences"));
  gtk_list_box_set_placeholder(
      self->list,
      jw_paragraph_new(_("Add a trigger, and its flow is read out here."), "panel-advice"));
  JW_CONNECT(self->list, "row-activated", on_row_activated, self);
  GtkWidget *copy = jw_icon_button_new("edit-copy-symbolic", _("Copy the Sentences"));
  gtk_widget_set_valign(copy, GTK_ALIGN_START);
  JW_CONNECT(copy, "clicked", on_copy_clicked, self);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_box_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hexpand", TRUE,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height",
                                   LEAST_HEIGHT, NULL));
  gtk_box_append(box, copy);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  gtk_widget_add_css_class(GTK_WIDGET(self), "words-panel");
}
