#include "editor/ui/map/map.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/room/cells/kit.h"
#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/room/objects.h"
#include "editor/ui/room/tool.h"
#include "editor/ui/widgets/entry.h"

#define JW_TYPE_ROOM_PAGE (jw_room_page_get_type())
G_DECLARE_FINAL_TYPE(JwRoomPage, jw_room_page, JW, ROOM_PAGE, GtkBox)

struct _JwRoomPage {
  GtkBox parent;
  JwWorkspace *workspace;
  int room;
  GtkWidget *name, *columns, *rows, *put_on_map, *buttons;
  GtkWidget *sides, *sides_heading;
  GtkToggleButton *at_left, *at_top;
  GtkLabel *title, *size;
  JwRoomOptions *options;
  AdwBin *layers;
};

G_DEFINE_FINAL_TYPE(JwRoomPage, jw_room_page, GTK_TYPE_BOX)

static const JwRoom *room_of(JwRoomPage *self) {
  return jw_project_room(jw_workspace_project(self->workspace), self->room);
}

static void refresh(JwRoomPage *self) {
  const JwRoom *room = room_of(self);
  if (!room)
    return;
  int tile_size = jw_workspace_project(self->workspace)->tile_size;
  g_autofree char *size =
      g_strdup_printf(room->asset.kind == JW_ASSET_ROOM ? _("The room is %d × %d pixels.")
                                                        : _("It is %d × %d pixels."),
                      room->columns * tile_size, room->rows * tile_size);
  jw_entry_show(self->name, room->asset.name);
  jw_entry_show_number(self->columns, room->columns * JW_ONE);
  jw_entry_show_number(self->rows, room->rows * JW_ONE);
  gtk_label_set_text(self->size, size);
  bool is_on_map = room->asset.kind != JW_ASSET_ROOM;
  JW_EACH (const JwLocation, location, jw_workspace_project(self->workspace)->locations)
    is_on_map |= location->room == self->room;
  gtk_widget_set_visible(self->put_on_map, !is_on_map);
}

static char *apply_name(gpointer owner, const char *text, GtkWidget *entry) {
  JwRoomPage *self = owner;
  return room_of(self) ? jw_workspace_rename(self->workspace, self->room, text) : NULL;
}

static guint count_objects_inside(JwRoomPage *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  JwRect whole = jw_room_rect(project, room_of(self));
  guint count = 0;
  JW_EACH (const JwPlacedObject, object, room_of(self)->objects)
    count += jw_rects_meet(jw_object_rect(project, object), whole);
  return count;
}

static char *resize(JwRoomPage *self, int columns, int rows) {
  const JwRoom *room = room_of(self);
  gint64 painted = jw_room_count_painted(room);
  guint inside = count_objects_inside(self);
  int column_shift = gtk_toggle_button_get_active(self->at_left) ? columns - room->columns : 0;
  int row_shift = gtk_toggle_button_get_active(self->at_top) ? rows - room->rows : 0;
  char *refusal = jw_workspace_commit_unless(
      self->workspace, _("Resize Room"),
      jw_project_resize_room(jw_workspace_edit(self->workspace), self->room, columns, rows,
                             column_shift, row_shift));
  if (count_objects_inside(self) < inside)
    jw_toast(self, _("The smaller room leaves objects outside it. Move them in, or undo."));
  else if (jw_room_count_painted(room_of(self)) < painted)
    jw_toast(self, _("The smaller room cuts off some tiles. Undo brings them back."));
  return refusal;
}

static char *apply_size(gpointer owner, const char *text, GtkWidget *entry) {
  JwRoomPage *self = owner;
  if (!room_of(self))
    return NULL;
  int columns = room_of(self)->columns, rows = room_of(self)->rows;
  char *refusal =
      jw_entry_read_whole(text, 1, JW_MAX_ROOM_SIDE, entry == self->columns ? &columns : &rows);
  return refusal ? refusal : resize(self, columns, rows);
}

static void on_put_on_map_clicked(JwRoomPage *self) {
  if (room_of(self))
    jw_add_location(self->workspace, self->room);
}

static void on_stamp_clicked(JwRoomPage *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "room.paint-with", "i", self->room);
}

/* A screen is as large as the display, and its own settings are what a maker comes for. */
static void fit_to_kind(JwRoomPage *self, JwAssetKind kind) {
  gtk_label_set_text(self->title, _(jw_asset_form(kind)->label));
  GtkWidget *sizing[] = {gtk_widget_get_parent(self->columns), gtk_widget_get_parent(self->rows),
                         GTK_WIDGET(self->size), self->sides_heading, self->sides};
  for (size_t i = 0; i < G_N_ELEMENTS(sizing); i++)
    gtk_widget_set_visible(sizing[i], kind != JW_ASSET_SCREEN);
  GtkWidget *settings =
      jw_part_panel_new(self->workspace, self->room, (JwPartLayout){.at_first = 1});
  gtk_box_insert_child_after(GTK_BOX(self), settings,
                             kind != JW_ASSET_ROOM ? self->buttons : GTK_WIDGET(self->layers));
  if (kind == JW_ASSET_BRUSH)
    gtk_widget_add_css_class(
        jw_append(self->buttons,
                  jw_button_new(_("Paint in Room"), G_CALLBACK(on_stamp_clicked), self)),
        "suggested-action");
  else
    jw_append(self->buttons, jw_edit_logic_button_new(_("Edit Logic")));
}

GtkWidget *jw_room_page_new(JwWorkspace *workspace, JwRoomOptions *options, int room) {
  JwRoomPage *self = g_object_new(JW_TYPE_ROOM_PAGE, NULL);
  self->workspace = workspace;
  self->options = options;
  self->room = room;
  fit_to_kind(self, room_of(self)->asset.kind);
  adw_bin_set_child(self->layers, jw_layer_list_new(workspace, options));
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_room_page_class_init(JwRoomPageClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/room-page.ui"));
  gtk_widget_class_bind_template_child(widget, JwRoomPage, name);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, columns);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, rows);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, at_left);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, at_top);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, size);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, layers);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, title);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, buttons);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, put_on_map);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, sides);
  gtk_widget_class_bind_template_child(widget, JwRoomPage, sides_heading);
  gtk_widget_class_bind_template_callback(widget, on_put_on_map_clicked);
}

static void jw_room_page_init(JwRoomPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  jw_entry_attach(self->name, apply_name, self);
  jw_entry_attach(self->columns, apply_size, self);
  jw_entry_attach(self->rows, apply_size, self);
}
