#include "editor/project/slopes.h"
#include "editor/ui/room/inspector/pages.h"

#define JW_TYPE_TILE_PAGE (jw_tile_page_get_type())
G_DECLARE_FINAL_TYPE(JwTilePage, jw_tile_page, JW, TILE_PAGE, GtkBox)

struct _JwTilePage {
  GtkBox parent;
  JwWorkspace *workspace;
  int tile;
  AdwBin *look, *diagram, *slope_fields;
  GtkToggleButton *top, *bottom, *left, *right;
  GtkToggleButton *square, *floor, *ceiling;
  GtkLabel *meaning;
  bool refreshing;
};

G_DEFINE_FINAL_TYPE(JwTilePage, jw_tile_page, GTK_TYPE_BOX)

static const JwTile *tile_of(JwTilePage *self) {
  return jw_project_tile(jw_workspace_project(self->workspace), self->tile);
}

static const char *meaning_of(unsigned faces, gint64 slope) {
  if (slope && faces == JW_FACES_ALL)
    return slope == JW_SLOPE_FLOOR ? _("A ramp. Drag the handles to set its height at each edge.")
                                   : _("A sloping ceiling. Drag the handles to shape it.");
  if (faces == JW_FACES_ALL)
    return _("A wall or a floor: it stops objects from every side.");
  if (faces == JW_FACE_TOP)
    return _("A platform: objects land on it, and can jump up through it.");
  return faces ? _("Objects stop at the marked faces, and pass through the others.")
               : _("Scenery: objects pass straight through it.");
}

static void refresh(JwTilePage *self) {
  const JwTile *tile = tile_of(self);
  if (!tile)
    return;
  self->refreshing = true;
  gtk_toggle_button_set_active(self->top, (tile->faces & JW_FACE_TOP) != 0);
  gtk_toggle_button_set_active(self->bottom, (tile->faces & JW_FACE_BOTTOM) != 0);
  gtk_toggle_button_set_active(self->left, (tile->faces & JW_FACE_LEFT) != 0);
  gtk_toggle_button_set_active(self->right, (tile->faces & JW_FACE_RIGHT) != 0);
  gint64 slope = jw_part_word(tile->asset.part, "slope");
  gtk_toggle_button_set_active(
      (GtkToggleButton *[]){self->square, self->floor, self->ceiling}[slope], TRUE);
  self->refreshing = false;
  gtk_label_set_text(self->meaning, meaning_of(tile->faces, slope));
}

static void set_faces(JwTilePage *self, unsigned faces) {
  if (self->refreshing || !tile_of(self))
    return;
  jw_project_edit_tile(jw_workspace_edit(self->workspace), self->tile)->faces = faces;
  jw_workspace_commit(self->workspace, _("Change Tile’s Faces"));
}

static void on_face_toggled(JwTilePage *self) {
  set_faces(self, (gtk_toggle_button_get_active(self->top) ? JW_FACE_TOP : 0) |
                      (gtk_toggle_button_get_active(self->bottom) ? JW_FACE_BOTTOM : 0) |
                      (gtk_toggle_button_get_active(self->left) ? JW_FACE_LEFT : 0) |
                      (gtk_toggle_button_get_active(self->right) ? JW_FACE_RIGHT : 0));
}

static void on_shape_toggled(JwTilePage *self, GtkToggleButton *button) {
  if (self->refreshing || !tile_of(self) || !gtk_toggle_button_get_active(button))
    return;
  jw_project_set_slope(jw_workspace_edit(self->workspace), self->tile,
                       button == self->floor     ? JW_SLOPE_FLOOR
                       : button == self->ceiling ? JW_SLOPE_CEILING
                                                 : JW_SLOPE_NONE);
  jw_workspace_commit(self->workspace, _("Change Tile’s Shape"));
}

static void on_all_clicked(JwTilePage *self) {
  set_faces(self, JW_FACES_ALL);
}

static void on_top_only_clicked(JwTilePage *self) {
  set_faces(self, JW_FACE_TOP);
}

static void on_none_clicked(JwTilePage *self) {
  set_faces(self, 0);
}

GtkWidget *jw_tile_page_new(JwWorkspace *workspace, int tile) {
  JwTilePage *self = g_object_new(JW_TYPE_TILE_PAGE, NULL);
  self->workspace = workspace;
  self->tile = tile;
  adw_bin_set_child(self->look, jw_look_fields_new(workspace, tile));
  adw_bin_set_child(self->diagram, jw_tile_diagram_new(workspace, tile));
  adw_bin_set_child(self->slope_fields, jw_slope_fields_new(workspace, tile));
  jw_append(self,
            jw_part_panel_new(workspace, tile, (JwPartLayout){.from = "tags", .at_first = 2}));
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_tile_page_class_init(JwTilePageClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/tile-page.ui"));
  gtk_widget_class_bind_template_child(widget, JwTilePage, look);
  gtk_widget_class_bind_template_child(widget, JwTilePage, top);
  gtk_widget_class_bind_template_child(widget, JwTilePage, bottom);
  gtk_widget_class_bind_template_child(widget, JwTilePage, left);
  gtk_widget_class_bind_template_child(widget, JwTilePage, right);
  gtk_widget_class_bind_template_child(widget, JwTilePage, diagram);
  gtk_widget_class_bind_template_child(widget, JwTilePage, square);
  gtk_widget_class_bind_template_child(widget, JwTilePage, floor);
  gtk_widget_class_bind_template_child(widget, JwTilePage, ceiling);
  gtk_widget_class_bind_template_child(widget, JwTilePage, slope_fields);
  gtk_widget_class_bind_template_child(widget, JwTilePage, meaning);
  gtk_widget_class_bind_template_callback(widget, on_face_toggled);
  gtk_widget_class_bind_template_callback(widget, on_shape_toggled);
  gtk_widget_class_bind_template_callback(widget, on_all_clicked);
  gtk_widget_class_bind_template_callback(widget, on_top_only_clicked);
  gtk_widget_class_bind_template_callback(widget, on_none_clicked);
}

static void jw_tile_page_init(JwTilePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
