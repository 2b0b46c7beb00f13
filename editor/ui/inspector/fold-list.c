#include "editor/ui/inspector/fold-list.h"

typedef struct {
  JwFoldList *list;
  int id;
  GtkWidget *box, *header;
  GtkWidget *details; /* NULL while it is shut. */
  int frames_until_scroll;
} Row;

static Row *row_of(GtkWidget *box) {
  return g_object_get_data(G_OBJECT(box), "row");
}

static void select_part(JwFoldList *self, int id) {
  jw_workspace_select_part(self->panel.workspace, id);
}

static void on_header_clicked(Row *row) {
  select_part(row->list, row->details ? row->list->panel.id : row->id);
}

static GtkWidget *row_new(gpointer data, guint index) {
  JwFoldList *self = data;
  Row *row = g_new(Row, 1);
  *row = (Row){self, g_array_index(self->folds, JwFold, index).id,
               gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)};
  g_object_set_data_full(G_OBJECT(row->box), "row", row, g_free);
  gtk_widget_add_css_class(row->box, "fold");
  row->header = jw_append(row->box, jw_fold_button_new());
  g_signal_connect_swapped(row->header, "clicked", G_CALLBACK(on_header_clicked), row);
  return row->box;
}

/* It has no place until a frame has laid it out. */
static gboolean scroll_into_sight(GtkWidget *box, GdkFrameClock *clock, gpointer unused) {
  if (--row_of(box)->frames_until_scroll > 0)
    return G_SOURCE_CONTINUE;
  GtkWidget *viewport = gtk_widget_get_ancestor(box, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (viewport && gtk_widget_compute_bounds(box, viewport, &bounds)) {
    GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    double top = gtk_adjustment_get_value(down) + bounds.origin.y;
    gtk_adjustment_clamp_page(down, top - 44, top + bounds.size.height + 12);
  }
  return G_SOURCE_REMOVE;
}

static void show_row(Row *row, const JwFold *fold) {
  JwWorkspace *workspace = row->list->panel.workspace;
  bool is_open = row->id == row->list->open;
  jw_fold_button_show(row->header, fold->title, fold->summary, is_open);
  if (is_open == (row->details != NULL))
    return;
  if (!is_open) {
    gtk_box_remove(GTK_BOX(row->box), g_steal_pointer(&row->details));
    return;
  }
  row->details = jw_append(row->box, row->list->kind->details_new(workspace, row->id));
  if (jw_workspace_part(workspace) == row->id) {
    row->frames_until_scroll = 2;
    gtk_widget_add_tick_callback(row->box, scroll_into_sight, NULL, NULL);
  }
}

/* The place of the one that is, or holds, the selected part. -1 for none. */
static int find_open(const JwFoldList *self) {
  for (int id = jw_workspace_part(self->panel.workspace); id != JW_NO_ID;) {
    for (guint i = 0; i < self->folds->len; i++)
      if (g_array_index(self->folds, JwFold, i).id == id)
        return (int)i;
    const JwPart *parent = jw_project_locate(jw_panel_project(self), id).parent;
    id = parent ? parent->id : JW_NO_ID;
  }
  return -1;
}

static void clear_fold(gpointer fold) {
  g_free(((JwFold *)fold)->title);
  g_free(((JwFold *)fold)->summary);
}

static void refresh(gpointer panel) {
  JwFoldList *self = panel;
  g_autoptr(GArray) folds = self->folds = jw_array_new(sizeof(JwFold), clear_fold);
  self->kind->list(self, folds);
  int open = find_open(self), count = (int)folds->len;
  self->open = open < 0 ? JW_NO_ID : g_array_index(folds, JwFold, open).id;
  if (folds->len > self->most_rows) {
    /* The open one shows however far down it is. */
    if (open >= (int)self->most_rows)
      g_array_remove_range(folds, self->most_rows - 1, (guint)open + 1 - self->most_rows);
    g_array_set_size(folds, self->most_rows);
  }
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
  JW_EACH (const JwFold, fold, folds)
    g_ptr_array_add(keys, g_strdup_printf("%d", fold->id));
  jw_card_match(self->card, keys, row_new, self);
  GtkWidget *box = gtk_widget_get_first_child(self->card);
  JW_EACH (const JwFold, fold, folds) {
    show_row(row_of(box), fold);
    box = gtk_widget_get_next_sibling(box);
  }
  self->folds = NULL;

  gtk_widget_set_visible(self->more, count > (int)self->most_rows);
  gtk_widget_set_visible(self->note, count == 0);
  gtk_widget_set_visible(self->earlier, open >= 0 && self->kind->move && count > 1);
  gtk_widget_set_visible(self->later, open >= 0 && self->kind->move && count > 1);
  gtk_widget_set_sensitive(self->earlier, open > 0);
  gtk_widget_set_sensitive(self->later, open + 1 < count);
  gtk_widget_set_visible(self->duplicate, open >= 0 && self->kind->duplicate);
  gtk_widget_set_visible(self->remove, open >= 0);
}

static void on_move_clicked(JwFoldList *self, GtkWidget *button) {
  if (self->open == JW_NO_ID)
    return;
  self->kind->move(jw_panel_edit(self), self->open, button == self->later ? 1 : -1);
  jw_workspace_commit(self->panel.workspace, _("Change Order"));
}

static void on_duplicate_clicked(JwFoldList *self) {
  if (self->open == JW_NO_ID)
    return;
  int copy = self->kind->duplicate(jw_panel_edit(self), self->open);
  jw_workspace_commit(self->panel.workspace, _("Duplicate"));
  select_part(self, copy);
}

static void on_remove_clicked(JwFoldList *self) {
  int id = self->open;
  if (id == JW_NO_ID)
    return;
  /* What holds this list stays open. */
  select_part(self, self->panel.id);
  jw_toast_refusal(self->panel.box,
                   jw_workspace_commit_unless(self->panel.workspace, _("Delete"),
                                              self->kind->remove(jw_panel_edit(self), id)));
}

static void show_more(JwFoldList *self) {
  self->most_rows += JW_ROWS_AT_A_TIME;
  refresh(self);
}

/* Frees the label. */
static GtkWidget *add_button(JwFoldList *self, const char *icon, char *label, GCallback clicked) {
  GtkWidget *button = jw_append(self->heading, jw_icon_button_new(icon, label));
  g_signal_connect_swapped(button, "clicked", clicked, self);
  g_free(label);
  return button;
}

JwFoldList *jw_fold_list_new(JwWorkspace *workspace, int holder, const JwFoldKind *kind,
                             const char *noun, const char *plural, const char *note) {
  JwFoldList *self = jw_panel_new(workspace, holder, sizeof *self);
  GtkWidget *box = self->panel.box;
  gtk_widget_add_css_class(box, "fold-list");
  self->kind = kind;
  self->most_rows = JW_ROWS_AT_A_TIME;
  self->heading = jw_append(box, jw_section_new(plural));
  self->earlier = add_button(self, "go-up-symbolic", g_strdup_printf(_("Move %s Up"), noun),
                             G_CALLBACK(on_move_clicked));
  self->later = add_button(self, "go-down-symbolic", g_strdup_printf(_("Move %s Down"), noun),
                           G_CALLBACK(on_move_clicked));
  self->duplicate = add_button(self, "edit-copy-symbolic", g_strdup_printf(_("Duplicate %s"), noun),
                               G_CALLBACK(on_duplicate_clicked));
  self->remove = add_button(self, "user-trash-symbolic", g_strdup_printf(_("Delete %s"), noun),
                            G_CALLBACK(on_remove_clicked));
  self->card = jw_append(box, jw_card_new());
  gtk_widget_set_overflow(self->card, GTK_OVERFLOW_HIDDEN);
  self->more = jw_append(box, jw_button_new(_("Show More"), G_CALLBACK(show_more), self));
  self->note = jw_append(box, jw_note_new(note));
  return self;
}

GtkWidget *jw_fold_list_follow(JwFoldList *self) {
  return jw_panel_follow(self, refresh);
}
