#include "editor/ui/logic/pick-list.h"

#define JW_TYPE_PICK_LIST (jw_pick_list_get_type())
G_DECLARE_FINAL_TYPE(JwPickList, jw_pick_list, JW, PICK_LIST, GtkPopover)

struct _JwPickList {
  GtkPopover parent;
  JwPicked *picked;
  gpointer owner;
  GtkBox *rows;
  GtkWidget *current;
  int count;
};

G_DEFINE_FINAL_TYPE(JwPickList, jw_pick_list, GTK_TYPE_POPOVER)

static void on_clicked(JwPickList *self, GObject *row) {
  gtk_popover_popdown(GTK_POPOVER(self));
  self->picked(self->owner, GPOINTER_TO_INT(g_object_get_data(row, "index")),
               g_object_get_data(row, "value"));
}

void jw_pick_list_add(GtkWidget *list, const char *label, const char *value, bool is_current) {
  JwPickList *self = JW_PICK_LIST(list);
  GtkWidget *text = jw_label_new(label, NULL);
  g_object_set(text, "hexpand", TRUE, "max-width-chars", 32, NULL);
  GtkWidget *tick = gtk_image_new_from_icon_name("object-select-symbolic");
  gtk_widget_set_opacity(tick, is_current);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  gtk_box_append(GTK_BOX(box), text);
  gtk_box_append(GTK_BOX(box), tick);

  GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  jw_set_label(row, label);
  g_object_set_data(G_OBJECT(row), "index", GINT_TO_POINTER(self->count++));
  g_object_set_data_full(G_OBJECT(row), "value", g_strdup(value), g_free);
  JW_CONNECT(row, "clicked", on_clicked, self);
  gtk_box_append(self->rows, row);
  if (is_current || !self->current)
    self->current = row;
}

GtkWidget *jw_pick_list_new(JwPicked *picked, gpointer owner) {
  JwPickList *self = g_object_new(JW_TYPE_PICK_LIST, NULL);
  self->picked = picked;
  self->owner = owner;
  return GTK_WIDGET(self);
}

static void jw_pick_list_show(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_pick_list_parent_class)->show(widget);
  gtk_widget_grab_focus(JW_PICK_LIST(widget)->current);
}

static void jw_pick_list_class_init(JwPickListClass *klass) {
  GTK_WIDGET_CLASS(klass)->show = jw_pick_list_show;
}

static void jw_pick_list_init(JwPickList *self) {
  self->rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", self->rows, "scroll-to-focus", TRUE, NULL);
  gtk_popover_set_child(GTK_POPOVER(self),
                        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                     "hscrollbar-policy", GTK_POLICY_NEVER,
                                     "propagate-natural-width", TRUE, "propagate-natural-height",
                                     TRUE, "max-content-height", 340, NULL));
  gtk_widget_add_css_class(GTK_WIDGET(self), "pick-list");
}
