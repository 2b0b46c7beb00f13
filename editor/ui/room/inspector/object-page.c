#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/look.h"

#define JW_TYPE_OBJECT_PAGE (jw_object_page_get_type())
G_DECLARE_FINAL_TYPE(JwObjectPage, jw_object_page, JW, OBJECT_PAGE, GtkBox)

struct _JwObjectPage {
  GtkBox parent;
  JwWorkspace *workspace;
  int object;
  GtkWidget *name, *x, *y, *thumbnail;
  GtkLabel *type_name;
  GtkSwitch *collides;
  AdwBin *settings, *values;
};

G_DEFINE_FINAL_TYPE(JwObjectPage, jw_object_page, GTK_TYPE_BOX)

static const JwPlacedObject *object_of(JwObjectPage *self) {
  return jw_room_object(jw_current_room(self->workspace), self->object);
}

static void refresh(JwObjectPage *self) {
  const JwPlacedObject *object = object_of(self);
  if (!object)
    return;
  const JwAsset *type = jw_project_asset(jw_workspace_project(self->workspace), object->type);
  jw_entry_show(self->name, object->name);
  jw_entry_show_number(self->x, object->x);
  jw_entry_show_number(self->y, object->y);
  jw_thumbnail_show_look(self->thumbnail, jw_look_of(jw_workspace_project(self->workspace), type));
  gtk_label_set_text(self->type_name, type->name);
  gtk_switch_set_active(self->collides, object->collides_with_tiles);
}

static char *apply(gpointer owner, const char *text, GtkWidget *entry) {
  JwObjectPage *self = owner;
  if (!object_of(self))
    return NULL;
  JwRoom *room = jw_edit_current_room(self->workspace);
  if (entry == self->name)
    return jw_workspace_rename(self->workspace, self->object, text);
  JwPlacedObject *object = jw_room_object(room, self->object);
  return jw_workspace_commit_unless(
      self->workspace, _("Move Object"),
      jw_entry_read_number(text, entry == self->x ? &object->x : &object->y));
}

static void on_collides_changed(JwObjectPage *self) {
  bool collides = gtk_switch_get_active(self->collides);
  if (!object_of(self) || object_of(self)->collides_with_tiles == collides)
    return;
  jw_room_object(jw_edit_current_room(self->workspace), self->object)->collides_with_tiles =
      collides;
  jw_workspace_commit(self->workspace, _("Collide with Tiles"));
}

static void on_type_clicked(JwObjectPage *self) {
  if (object_of(self))
    jw_workspace_choose(self->workspace, object_of(self)->type);
}

GtkWidget *jw_object_page_new(JwWorkspace *workspace, int object) {
  JwObjectPage *self = g_object_new(JW_TYPE_OBJECT_PAGE, NULL);
  self->workspace = workspace;
  self->object = object;
  adw_bin_set_child(
      self->values,
      jw_value_list_new(
          workspace, object, _("A value typed here is for this object alone."),
          _("None yet. Add a variable in Logic, and each object can start with its own value.")));
  adw_bin_set_child(self->settings,
                    jw_part_panel_new(workspace, object, (JwPartLayout){.at_first = 1}));
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_object_page_class_init(JwObjectPageClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/object-page.ui"));
  gtk_widget_class_bind_template_child(widget, JwObjectPage, name);
  gtk_widget_class_bind_template_child(widget, JwObjectPage, x);
  gtk_widget_class_bind_template_child(widget, JwObjectPage, y);
  gtk_widget_class_bind_template_child(widget, JwObjectPage, thumbnail);
  gtk_widget_class_bind_template_child(widget, JwObjectPage, type_name);
  gtk_widget_class_bind_template_child(widget, JwObjectPage, collides);
  gtk_widget_class_bind_template_child(widget, JwObjectPage, settings);
  gtk_widget_class_bind_template_child(widget, JwObjectPage, values);
  gtk_widget_class_bind_template_callback(widget, on_collides_changed);
  gtk_widget_class_bind_template_callback(widget, on_type_clicked);
}

static void jw_object_page_init(JwObjectPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkWidget *entries[] = {self->name, self->x, self->y};
  for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
    jw_entry_attach(entries[i], apply, self);
}
