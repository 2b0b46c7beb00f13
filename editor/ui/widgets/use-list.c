#include "editor/ui/widgets/use-list.h"

enum { MOST_ROWS = 200, WIDEST_PLACE = 22, TALLEST = 220 };

struct _JwUseList {
  AdwBin parent;
  JwWorkspace *workspace;
  GtkListBox *list;
  GArray *uses;
};

G_DEFINE_FINAL_TYPE(JwUseList, jw_use_list, ADW_TYPE_BIN)

static guint followed_signal;

static void on_row_activated(JwUseList *self, GtkListBoxRow *row) {
  guint index = (guint)gtk_list_box_row_get_index(row);
  if (index >= MIN(self->uses->len, MOST_ROWS))
    return;
  g_autoptr(JwUseList) kept = g_object_ref(self);
  jw_workspace_reveal(self->workspace, &g_array_index(self->uses, JwFoundUse, index).place);
  g_signal_emit(kept, followed_signal, 0);
}

static bool say_the_same(const GArray *uses, const GArray *others) {
  bool same = uses->len == others->len;
  for (guint i = 0; same && i < uses->len; i++) {
    const JwFoundUse *use = &g_array_index(uses, JwFoundUse, i),
                     *other = &g_array_index(others, JwFoundUse, i);
    same = g_str_equal(use->where, other->where) && g_str_equal(use->what, other->what);
  }
  return same;
}

/* In letters. Names such as those of a behaviour's subgraphs differ only at their ends. */
static int width_of_places(const GArray *uses) {
  glong width = 0;
  JW_EACH (const JwFoundUse, use, uses)
    width = MAX(width, g_utf8_strlen(use->where, -1) + 1);
  return (int)MIN(width, WIDEST_PLACE);
}

static void append_row(JwUseList *self, const JwFoundUse *use, int width) {
  GtkWidget *where = jw_label_new(use->where, "heading"), *what = jw_label_new(use->what, NULL);
  g_object_set(where, "width-chars", width, "max-width-chars", width, "hexpand", FALSE, NULL);
  g_object_set(what, "hexpand", TRUE, "max-width-chars", 40, NULL);
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, "margin-start", 10, "margin-end", 10,
                             "margin-top", 3, "margin-bottom", 3, NULL);
  gtk_box_append(box, where);
  gtk_box_append(box, what);
  g_autofree char *label = g_strdup_printf(_("%s: %s"), use->where, use->what);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", label, NULL);
  jw_set_label(row, label);
  gtk_list_box_append(self->list, row);
}

void jw_use_list_show(JwUseList *self, GArray *uses) {
  g_autoptr(GArray) before = self->uses;
  self->uses = g_array_ref(uses);
  if (say_the_same(before, uses))
    return;
  jw_empty_list_box(self->list);
  int width = width_of_places(uses);
  for (guint i = 0; i < MIN(uses->len, MOST_ROWS); i++)
    append_row(self, &g_array_index(uses, JwFoundUse, i), width);
  if (uses->len <= MOST_ROWS)
    return;
  g_autofree char *rest = g_strdup_printf(_("…and %u more"), uses->len - MOST_ROWS);
  gtk_list_box_append(self->list, jw_label_new(rest, "dim-label"));
}

void jw_use_list_set_height(JwUseList *self, int height) {
  gtk_widget_set_size_request(GTK_WIDGET(self->list), -1, height);
  g_object_set(adw_bin_get_child(ADW_BIN(self)), "max-content-height", height, NULL);
}

void jw_use_list_focus(JwUseList *self) {
  GtkListBoxRow *first = gtk_list_box_get_row_at_index(self->list, 0);
  if (first)
    gtk_widget_grab_focus(GTK_WIDGET(first));
}

GtkWidget *jw_use_list_new(JwWorkspace *workspace, const char *label) {
  JwUseList *self = g_object_new(JW_TYPE_USE_LIST, NULL);
  self->workspace = g_object_ref(workspace);
  jw_set_label(self->list, label);
  return GTK_WIDGET(self);
}

static void jw_use_list_finalize(GObject *object) {
  g_array_unref(JW_USE_LIST(object)->uses);
  g_clear_object(&JW_USE_LIST(object)->workspace);
  G_OBJECT_CLASS(jw_use_list_parent_class)->finalize(object);
}

static void jw_use_list_class_init(JwUseListClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_use_list_finalize;
  followed_signal = g_signal_new("followed", JW_TYPE_USE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void jw_use_list_init(JwUseList *self) {
  self->uses = jw_uses_new();
  self->list = GTK_LIST_BOX(gtk_list_box_new());
  JW_CONNECT(self->list, "row-activated", on_row_activated, self);
  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                 "max-content-height", TALLEST, NULL));
}
