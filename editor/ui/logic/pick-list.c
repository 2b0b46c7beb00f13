#include "editor/ui/logic/pick-list.h"

enum { LONGEST_UNSEARCHED = 12 };

#define JW_TYPE_PICK_LIST (jw_pick_list_get_type())
G_DECLARE_FINAL_TYPE(JwPickList, jw_pick_list, JW, PICK_LIST, GtkPopover)

struct _JwPickList {
  GtkPopover parent;
  JwPicked *picked;
  gpointer owner;
  GtkBox *rows;
  GtkWidget *search, *current, *nothing;
  GtkWidget *typed; /* The row for what is typed, or NULL if that is only a search. */
  int count;
};

G_DEFINE_FINAL_TYPE(JwPickList, jw_pick_list, GTK_TYPE_POPOVER)

static void on_clicked(JwPickList *self, GObject *row) {
  gtk_popover_popdown(GTK_POPOVER(self));
  self->picked(self->owner, GPOINTER_TO_INT(g_object_get_data(row, "index")),
               g_object_get_data(row, "value"));
}

static GtkWidget *row_new(JwPickList *self, const char *label, int index, bool is_current) {
  GtkWidget *text = jw_label_new(label, NULL);
  g_object_set(text, "hexpand", TRUE, "max-width-chars", 44, NULL);
  GtkWidget *tick = gtk_image_new_from_icon_name("object-select-symbolic");
  gtk_widget_set_opacity(tick, is_current);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  gtk_box_append(GTK_BOX(box), text);
  gtk_box_append(GTK_BOX(box), tick);

  GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  jw_set_label(row, label);
  g_object_set_data(G_OBJECT(row), "index", GINT_TO_POINTER(index));
  g_object_set_data(G_OBJECT(row), "text", text);
  JW_CONNECT(row, "clicked", on_clicked, self);
  return row;
}

static GtkLabel *text_of(GtkWidget *row) {
  return g_object_get_data(G_OBJECT(row), "text");
}

void jw_pick_list_add(GtkWidget *list, const char *label, const char *value, bool is_current) {
  JwPickList *self = JW_PICK_LIST(list);
  GtkWidget *row = row_new(self, label, self->count++, is_current);
  g_object_set_data_full(G_OBJECT(row), "value", g_strdup(value), g_free);
  gtk_box_append(self->rows, row);
  if (is_current || !self->current)
    self->current = row;
  if (self->count > LONGEST_UNSEARCHED)
    gtk_widget_set_visible(self->search, TRUE);
}

void jw_pick_list_explain(GtkWidget *list, const char *help) {
  if (!help)
    return;
  JwPickList *self = JW_PICK_LIST(list);
  GtkButton *row = GTK_BUTTON(gtk_widget_get_last_child(GTK_WIDGET(self->rows)));
  GtkWidget *words = jw_paragraph_new(help, "palette-help");
  g_object_set(words, "width-chars", 44, "max-width-chars", 44, "lines", 3, "ellipsize",
               PANGO_ELLIPSIZE_END, NULL);
  g_autoptr(GtkWidget) line = g_object_ref(gtk_button_get_child(row));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_button_set_child(row, GTK_WIDGET(box));
  gtk_box_append(box, line);
  gtk_box_append(box, words);
  jw_set_description(row, help);
  gtk_widget_add_css_class(GTK_WIDGET(text_of(GTK_WIDGET(row))), "heading");
  gtk_widget_set_visible(self->search, self->count > LONGEST_UNSEARCHED / 2);
  gtk_scrolled_window_set_max_content_height(
      GTK_SCROLLED_WINDOW(gtk_widget_get_ancestor(GTK_WIDGET(row), GTK_TYPE_SCROLLED_WINDOW)), 420);
  g_object_set_data_full(G_OBJECT(row), "help", g_utf8_casefold(help, -1), g_free);
}

void jw_pick_list_add_heading(GtkWidget *list, const char *text) {
  gtk_box_append(JW_PICK_LIST(list)->rows, jw_label_new(text, "palette-heading"));
}

void jw_pick_list_allow_typing(GtkWidget *list, const char *placeholder) {
  JwPickList *self = JW_PICK_LIST(list);
  self->typed = row_new(self, "", JW_PICKED_TYPED, false);
  gtk_widget_set_visible(self->typed, FALSE);
  gtk_box_prepend(self->rows, self->typed);
  g_object_set(self->search, "visible", TRUE, "placeholder-text", placeholder, NULL);
}

void jw_pick_list_always_search(GtkWidget *list) {
  gtk_widget_set_visible(JW_PICK_LIST(list)->search, TRUE);
}

/* Each shows only while a row under it does. Gives whether any row does. */
static bool match_headings(JwPickList *self) {
  bool has_row = false, has_any = false;
  for (GtkWidget *row = gtk_widget_get_last_child(GTK_WIDGET(self->rows)); row;
       row = gtk_widget_get_prev_sibling(row)) {
    if (GTK_IS_LABEL(row))
      gtk_widget_set_visible(row, has_row);
    has_row = !GTK_IS_LABEL(row) && (has_row || gtk_widget_get_visible(row));
    has_any |= has_row;
  }
  return has_any;
}

/* Enter then picks the row that is just what is typed, or else the first that has it in its label,
 * or else the first that shows. */
static void on_search_changed(JwPickList *self) {
  g_autofree char *words = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search))));
  g_autofree char *sought = g_utf8_casefold(words, -1);
  GtkWidget *first = NULL, *named = NULL, *same = NULL;
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows)); row;
       row = gtk_widget_get_next_sibling(row)) {
    if (row == self->typed || GTK_IS_LABEL(row))
      continue;
    const char *label = gtk_label_get_text(text_of(row));
    g_autofree char *folded = g_utf8_casefold(label, -1);
    const char *help = g_object_get_data(G_OBJECT(row), "help");
    gtk_widget_set_visible(row, strstr(folded, sought) || (help && strstr(help, sought)));
    if (!named && strstr(folded, sought))
      named = row;
    if (!first && gtk_widget_get_visible(row))
      first = row;
    if (g_str_equal(label, words) || (!same && !self->typed && g_str_equal(folded, sought)))
      same = row;
  }
  self->current = same ? same : named ? named : first;
  gtk_widget_set_visible(self->nothing, !match_headings(self) && !self->typed);
  if (!self->typed)
    return;
  g_autofree char *label = g_strdup_printf(_("Use “%s”"), words);
  gtk_label_set_text(text_of(self->typed), label);
  jw_set_label(self->typed, label);
  g_object_set_data_full(G_OBJECT(self->typed), "value", g_strdup(words), g_free);
  gtk_widget_set_visible(self->typed, *words && !same);
  if (*words && !same)
    self->current = self->typed;
}

static void on_search_activated(JwPickList *self) {
  if (self->current)
    on_clicked(self, G_OBJECT(self->current));
}

GtkWidget *jw_pick_list_new(JwPicked *picked, gpointer owner) {
  JwPickList *self = g_object_new(JW_TYPE_PICK_LIST, NULL);
  self->picked = picked;
  self->owner = owner;
  return GTK_WIDGET(self);
}

static void jw_pick_list_show(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_pick_list_parent_class)->show(widget);
  JwPickList *self = JW_PICK_LIST(widget);
  GtkWidget *first = gtk_widget_get_visible(self->search) ? self->search : self->current;
  if (first)
    gtk_widget_grab_focus(first);
}

static void jw_pick_list_class_init(JwPickListClass *klass) {
  GTK_WIDGET_CLASS(klass)->show = jw_pick_list_show;
}

static void jw_pick_list_init(JwPickList *self) {
  self->rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", self->rows, "scroll-to-focus", TRUE, NULL);
  self->search =
      g_object_new(GTK_TYPE_SEARCH_ENTRY, "visible", FALSE, "placeholder-text", _("Search"), NULL);
  jw_set_label(self->search, _("Search the List"));
  JW_CONNECT(self->search, "changed", on_search_changed, self);
  JW_CONNECT(self->search, "activate", on_search_activated, self);
  JW_CONNECT(self->search, "stop-search", gtk_popover_popdown, self);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append(GTK_BOX(box), self->search);
  gtk_box_append(GTK_BOX(box),
                 g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                              GTK_POLICY_NEVER, "propagate-natural-width", TRUE,
                              "propagate-natural-height", TRUE, "max-content-height", 340, NULL));
  self->nothing = jw_label_new(_("Nothing matches. Try another word."), "panel-advice");
  gtk_label_set_ellipsize(GTK_LABEL(self->nothing), PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_visible(self->nothing, FALSE);
  gtk_box_insert_child_after(GTK_BOX(box), self->nothing, self->search);
  gtk_popover_set_child(GTK_POPOVER(self), box);
  gtk_widget_add_css_class(GTK_WIDGET(self), "pick-list");
}
