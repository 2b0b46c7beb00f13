#include "editor/ui/pixels/bench.h"
#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/widgets/entry.h"

#define JW_TYPE_TYPE_PAGE (jw_type_page_get_type())
G_DECLARE_FINAL_TYPE(JwTypePage, jw_type_page, JW, TYPE_PAGE, GtkBox)

struct _JwTypePage {
  GtkBox parent;
  JwWorkspace *workspace;
  int type;
  AdwBin *look, *behaviours;
  GtkWidget *x, *y, *width, *height, *reset;
};

G_DEFINE_FINAL_TYPE(JwTypePage, jw_type_page, GTK_TYPE_BOX)

static const JwObjectType *type_of(JwTypePage *self) {
  return jw_project_type(jw_workspace_project(self->workspace), self->type);
}

static void refresh(JwTypePage *self) {
  const JwObjectType *type = type_of(self);
  if (!type)
    return;
  JwBox hitbox = jw_type_hitbox(jw_workspace_project(self->workspace), type);
  jw_entry_show_number(self->x, hitbox.x);
  jw_entry_show_number(self->y, hitbox.y);
  jw_entry_show_number(self->width, hitbox.width);
  jw_entry_show_number(self->height, hitbox.height);
  gtk_widget_set_sensitive(self->reset, type->has_hitbox);
}

static char *read_part(const char *text, bool is_size, JwNumber *part) {
  char *refusal = jw_entry_read_number(text, part);
  if (refusal || (ABS(*part) <= JW_MAX_HITBOX * JW_ONE && (!is_size || *part > 0)))
    return refusal;
  return g_strdup_printf(is_size ? _("“%s” does not fit here. Type a size above 0 and at most %d.")
                                 : _("“%s” does not fit here. Type a number within %d of 0."),
                         text, JW_MAX_HITBOX);
}

static char *apply_part(gpointer owner, const char *text, GtkWidget *entry) {
  JwTypePage *self = owner;
  if (!type_of(self))
    return NULL;
  JwProject *project = jw_workspace_edit(self->workspace);
  JwObjectType *type = jw_project_edit_type(project, self->type);
  type->hitbox = jw_type_hitbox(project, type);
  type->has_hitbox = true;
  char *refusal =
      entry == self->x || entry == self->y
          ? read_part(text, false, entry == self->x ? &type->hitbox.x : &type->hitbox.y)
          : read_part(text, true,
                      entry == self->width ? &type->hitbox.width : &type->hitbox.height);
  return jw_workspace_commit_unless(self->workspace, _("Change Hitbox"), refusal);
}

static void on_reset_clicked(JwTypePage *self) {
  JwObjectType *type = jw_project_edit_type(jw_workspace_edit(self->workspace), self->type);
  type->has_hitbox = false;
  type->hitbox = (JwBox){0};
  jw_workspace_commit(self->workspace, _("Reset Hitbox"));
}

GtkWidget *jw_type_page_new(JwWorkspace *workspace, int type) {
  JwTypePage *self = g_object_new(JW_TYPE_TYPE_PAGE, NULL);
  self->workspace = workspace;
  self->type = type;
  adw_bin_set_child(self->look, jw_look_fields_new(workspace, type));
  gtk_box_insert_child_after(
      GTK_BOX(self),
      jw_part_panel_new(workspace, type, (JwPartLayout){.at_first = 1, .leaves_out = "origin-"}),
      GTK_WIDGET(self->look));
  adw_bin_set_child(self->behaviours, jw_behaviour_list_new(workspace, type));
  jw_append(self, jw_bench_animations_new(workspace, type, JW_BENCH_OBJECT));
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_type_page_class_init(JwTypePageClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/type-page.ui"));
  gtk_widget_class_bind_template_child(widget, JwTypePage, look);
  gtk_widget_class_bind_template_child(widget, JwTypePage, behaviours);
  gtk_widget_class_bind_template_child(widget, JwTypePage, x);
  gtk_widget_class_bind_template_child(widget, JwTypePage, y);
  gtk_widget_class_bind_template_child(widget, JwTypePage, width);
  gtk_widget_class_bind_template_child(widget, JwTypePage, height);
  gtk_widget_class_bind_template_child(widget, JwTypePage, reset);
  gtk_widget_class_bind_template_callback(widget, on_reset_clicked);
}

static void jw_type_page_init(JwTypePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkWidget *entries[] = {self->x, self->y, self->width, self->height};
  for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
    jw_entry_attach(entries[i], apply_part, self);
}
