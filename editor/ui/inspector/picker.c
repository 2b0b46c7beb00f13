#include "editor/ui/inspector/picker.h"

#define JW_TYPE_PICKER (jw_picker_get_type())
G_DECLARE_FINAL_TYPE(JwPicker, jw_picker, JW, PICKER, GtkBox)

/* A box, because a button cannot be rid of a list that is still open when it goes. */
struct _JwPicker {
  GtkBox parent;
  GtkWidget *button, *text;
  JwPickerOffer *offer;
  JwPicked *picked;
  gpointer owner;
};

G_DEFINE_FINAL_TYPE(JwPicker, jw_picker, GTK_TYPE_BOX)

static void on_clicked(JwPicker *self) {
  g_autoptr(GtkWidget) list = g_object_ref_sink(jw_pick_list_new(self->picked, self->owner));
  if (!jw_toast_refusal(self, self->offer(self->owner, list)))
    jw_popup(list, self,
             &(GdkRectangle){0, 0, gtk_widget_get_width(GTK_WIDGET(self)),
                             gtk_widget_get_height(GTK_WIDGET(self))});
}

GtkWidget *jw_picker_new(GtkWidget *button, JwPickerOffer *offer, JwPicked *picked,
                         gpointer owner) {
  JwPicker *self = g_object_new(JW_TYPE_PICKER, "hexpand", FALSE, NULL);
  self->button = button;
  self->offer = offer;
  self->picked = picked;
  self->owner = owner;
  gtk_widget_set_hexpand(button, TRUE);
  gtk_box_append(GTK_BOX(self), button);
  JW_CONNECT(button, "clicked", on_clicked, self);
  return GTK_WIDGET(self);
}

GtkWidget *jw_drop_picker_new(const char *label, JwPickerOffer *offer, JwPicked *picked,
                              gpointer owner) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), *text = jw_label_new("", NULL);
  g_object_set(text, "hexpand", TRUE, "width-chars", 10, "max-width-chars", 18, NULL);
  gtk_box_append(GTK_BOX(box), text);
  gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("pan-down-symbolic"));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, NULL);
  jw_set_label(button, label);
  GtkWidget *self = jw_picker_new(button, offer, picked, owner);
  JW_PICKER(self)->text = text;
  return self;
}

void jw_picker_show(GtkWidget *picker, const char *text) {
  JwPicker *self = JW_PICKER(picker);
  if (g_str_equal(gtk_label_get_text(GTK_LABEL(self->text)), text))
    return;
  gtk_label_set_text(GTK_LABEL(self->text), text);
  jw_set_description(self->button, text);
}

static gboolean jw_picker_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(JW_PICKER(widget)->button);
}

static void jw_picker_class_init(JwPickerClass *klass) {
  GTK_WIDGET_CLASS(klass)->grab_focus = jw_picker_grab_focus;
}

static void jw_picker_init(JwPicker *self) {}
