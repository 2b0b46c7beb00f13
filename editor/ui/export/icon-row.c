#include "editor/ui/export/icon-row.h"

#include "editor/export/icon.h"

enum { SHOWN_SIDE = 32 };

#define JW_TYPE_ICON_ROW (jw_icon_row_get_type())
G_DECLARE_FINAL_TYPE(JwIconRow, jw_icon_row, JW, ICON_ROW, AdwComboRow)

struct _JwIconRow {
  AdwComboRow parent;
  JwWorkspace *workspace;
  GtkImage *image;
  GArray *ids; /* Of the object type at each place in the list. */
};

G_DEFINE_FINAL_TYPE(JwIconRow, jw_icon_row, ADW_TYPE_COMBO_ROW)

static void show_icon(JwIconRow *self) {
  g_autoptr(GdkPixbuf) icon = jw_icon_of(jw_workspace_project(self->workspace));
  g_autoptr(GdkPixbuf) square =
      jw_icon_at_size(icon, SHOWN_SIDE * gtk_widget_get_scale_factor(GTK_WIDGET(self)));
  g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(square);
  gtk_image_set_from_paintable(self->image, GDK_PAINTABLE(texture));
}

static void on_selected(JwIconRow *self) {
  guint selected = adw_combo_row_get_selected(ADW_COMBO_ROW(self));
  if (selected >= self->ids->len)
    return;
  jw_workspace_edit(self->workspace)->icon = g_array_index(self->ids, int, selected);
  jw_workspace_commit(self->workspace, _("Choose Icon"));
  show_icon(self);
}

static void list_types(JwIconRow *self, const JwProject *project) {
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  guint selected = 0;
  if (jw_picture_pixels(jw_project_game(project)->picture)) {
    g_array_append_vals(self->ids, &(int){JW_NO_ID}, 1);
    gtk_string_list_append(names, _("The game’s own"));
  }
  JW_EACH_POINTER (const JwAsset, type, project->assets[JW_ASSET_TYPE]) {
    g_autoptr(GdkPixbuf) icon = jw_icon_of_asset(project, type);
    if (!icon)
      continue;
    if (type->id == project->icon)
      selected = self->ids->len;
    g_array_append_val(self->ids, type->id);
    gtk_string_list_append(names, type->name);
  }
  adw_combo_row_set_model(ADW_COMBO_ROW(self), G_LIST_MODEL(names));
  adw_combo_row_set_selected(ADW_COMBO_ROW(self), selected);
}

GtkWidget *jw_icon_row_new(JwWorkspace *workspace) {
  JwIconRow *self = g_object_new(JW_TYPE_ICON_ROW, "title", _("Icon"), NULL);
  self->workspace = workspace;
  list_types(self, jw_workspace_project(workspace));
  if (!self->ids->len)
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self),
                                _("Draw one on the Game page, or give an object type a picture"));
  show_icon(self);
  g_signal_connect(self, "notify::selected", G_CALLBACK(on_selected), NULL);
  return GTK_WIDGET(self);
}

static void jw_icon_row_finalize(GObject *object) {
  g_array_unref(JW_ICON_ROW(object)->ids);
  G_OBJECT_CLASS(jw_icon_row_parent_class)->finalize(object);
}

static void jw_icon_row_class_init(JwIconRowClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_icon_row_finalize;
}

static void jw_icon_row_init(JwIconRow *self) {
  self->ids = jw_array_new(sizeof(int), NULL);
  self->image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", SHOWN_SIDE, NULL);
  adw_action_row_add_prefix(ADW_ACTION_ROW(self), GTK_WIDGET(self->image));
}
