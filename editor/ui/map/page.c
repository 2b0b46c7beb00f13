#include "editor/level/atlas.h"
#include "editor/project/map.h"
#include "editor/ui/inspector/fold-list.h"
#include "editor/ui/inspector/part-panel.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/map/map.h"
#include "editor/ui/widgets/entry.h"

typedef struct LocationPanel LocationPanel;

/* A button that puts a location against one side of another. */
typedef struct {
  LocationPanel *panel;
  int across, down;
} Side;

struct LocationPanel {
  JwPanel panel;
  GtkWidget *room, *x, *y, *start;
  Side sides[4];
};

static const JwLocation *location_of(const LocationPanel *self) {
  return jw_project_location(jw_panel_project(self), self->panel.id);
}

static char *offer_rooms(gpointer owner, GtkWidget *list) {
  const JwPanel *panel = owner;
  const JwLocation *location = jw_project_location(jw_panel_project(panel), panel->id);
  JW_EACH_POINTER (const JwAsset, room, jw_panel_project(panel)->assets[JW_ASSET_ROOM])
    jw_pick_list_add(list, room->name, room->name, location && location->room == room->id);
  return NULL;
}

static void on_room_picked(gpointer owner, int index, const char *name) {
  LocationPanel *self = owner;
  const JwAsset *room = jw_project_find(jw_panel_project(self), JW_ASSET_ROOM, name);
  if (!room || !location_of(self))
    return;
  jw_project_set_location_room(jw_panel_edit(self), self->panel.id, room->id);
  jw_workspace_commit(self->panel.workspace, _("Change Location’s Room"));
}

static void move_to(LocationPanel *self, gint64 x, gint64 y) {
  jw_project_move_location(jw_panel_edit(self), self->panel.id, x, y);
  jw_workspace_commit(self->panel.workspace, _("Move Location"));
}

static char *apply_place(gpointer owner, const char *text, GtkWidget *entry) {
  LocationPanel *self = owner;
  if (!location_of(self))
    return NULL;
  int x = location_of(self)->x, y = location_of(self)->y;
  char *refusal =
      jw_entry_read_whole(text, -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE, entry == self->x ? &x : &y);
  if (!refusal)
    move_to(self, x, y);
  return refusal;
}

static char *offer_neighbours(gpointer owner, GtkWidget *list) {
  const LocationPanel *self = ((const Side *)owner)->panel;
  const GArray *locations = jw_panel_project(self)->locations;
  JW_EACH (const JwLocation, other, locations)
    if (other->id != self->panel.id)
      jw_pick_list_add(list, other->name, other->name, false);
  return locations->len > 1 ? NULL : g_strdup(_("There is no other location yet. Add one with +."));
}

/* Side by side, their floors line up. One over the other, their left edges do. */
static void on_neighbour_picked(gpointer owner, int index, const char *name) {
  const Side *side = owner;
  const JwProject *project = jw_panel_project(side->panel);
  const JwLocation *neighbour = NULL;
  JW_EACH (const JwLocation, other, project->locations)
    if (g_str_equal(other->name, name))
      neighbour = other;
  if (!neighbour || !location_of(side->panel))
    return;
  JwRect own = jw_location_rect(project, location_of(side->panel));
  JwRect by = jw_location_rect(project, neighbour);
  double x = by.x + (side->across > 0 ? by.width : side->across * own.width);
  double y = side->down ? by.y + (side->down > 0 ? by.height : -own.height)
                        : by.y + by.height - own.height;
  move_to(side->panel, (gint64)x, (gint64)y);
}

static GtkWidget *sides_new(LocationPanel *self) {
  const char *const labels[] = {_("Left of…"), _("Right of…"), _("Above…"), _("Below…")};
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                               "column-spacing", 4, NULL);
  for (int i = 0; i < 4; i++) {
    int way = i % 2 ? 1 : -1;
    self->sides[i] = (Side){self, i < 2 ? way : 0, i < 2 ? 0 : way};
    gtk_grid_attach(grid,
                    jw_picker_new(gtk_button_new_with_label(labels[i]), offer_neighbours,
                                  on_neighbour_picked, &self->sides[i]),
                    i % 2, i / 2, 1, 1);
  }
  return GTK_WIDGET(grid);
}

static GtkWidget *place_new(LocationPanel *self) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  jw_append(box, jw_label_new(_("X"), "dim-label"));
  self->x = jw_append(box, jw_entry_new(_("X"), apply_place, self));
  jw_append(box, jw_label_new(_("Y"), "dim-label"));
  self->y = jw_append(box, jw_entry_new(_("Y"), apply_place, self));
  g_object_set(self->x, "max-width-chars", 5, NULL);
  g_object_set(self->y, "max-width-chars", 5, NULL);
  return box;
}

static void on_start_clicked(LocationPanel *self) {
  if (!location_of(self))
    return;
  jw_project_start_at(jw_panel_edit(self), self->panel.id);
  jw_workspace_commit(self->panel.workspace, _("Start the Game Here"));
}

static void refresh_location(gpointer panel) {
  LocationPanel *self = panel;
  const JwProject *project = jw_panel_project(self);
  const JwLocation *location = location_of(self);
  if (!location)
    return;
  jw_picker_show(self->room, jw_project_asset(project, location->room)->name);
  jw_entry_show_number(self->x, location->x * JW_ONE);
  jw_entry_show_number(self->y, location->y * JW_ONE);
  gtk_widget_set_sensitive(self->start, location != jw_project_start(project));
}

static GtkWidget *details_new(JwWorkspace *workspace, int id) {
  LocationPanel *self = jw_panel_new(workspace, id, sizeof *self);
  GtkWidget *box = self->panel.box, *card = jw_append(box, jw_card_new());
  jw_append(card, jw_name_row_new(workspace, id));
  self->room = jw_drop_picker_new(_("Room"), offer_rooms, on_room_picked, self);
  jw_append(card, jw_row_new(_("Room"), NULL, self->room, false));
  jw_append(card, jw_row_new(_("Put it"), NULL, sides_new(self), true));
  jw_append(card, jw_row_new(_("Place"), _("pixels"), place_new(self), false));
  if (jw_form(JW_PART_LOCATION)->setting_count)
    jw_append(box, jw_unframed(jw_part_panel_new(workspace, id, (JwPartLayout){0})));
  jw_append(box, jw_unframed(jw_value_list_new(
                     workspace, id, _("A value typed here is for this location alone."),
                     _("Give its room a variable in Logic, and each location can start with its "
                       "own value."))));
  self->start =
      jw_append(box, jw_button_new(_("Start the Game Here"), G_CALLBACK(on_start_clicked), self));
  return jw_unframed(jw_panel_follow(self, refresh_location));
}

static void list(const JwFoldList *self, GArray *folds) {
  const JwProject *project = jw_panel_project(self);
  JW_EACH (const JwLocation, location, project->locations) {
    JwFold fold = {location->id, g_strdup(location->name),
                   location == jw_project_start(project) ? g_strdup(_("start")) : NULL};
    g_array_append_val(folds, fold);
  }
}

void jw_add_location(JwWorkspace *workspace, int room) {
  JwProject *project = jw_workspace_edit(workspace);
  JwRect last = jw_location_rect(project, jw_project_start(project));
  JW_EACH (const JwLocation, location, project->locations) {
    JwRect rect = jw_location_rect(project, location);
    if (rect.x + rect.width > last.x + last.width)
      last = rect;
  }
  double height = jw_project_room(project, room)->rows * project->tile_size;
  int id = jw_project_add_location(project, room, (gint64)(last.x + last.width),
                                   (gint64)(last.y + last.height - height));
  jw_workspace_commit(workspace, _("Add Location"));
  jw_workspace_choose(workspace, jw_workspace_project(workspace)->map->id);
  jw_workspace_select_part(workspace, id);
}

static void on_add_picked(gpointer owner, int index, const char *name) {
  const JwPanel *panel = owner;
  const JwAsset *room = jw_project_find(jw_panel_project(panel), JW_ASSET_ROOM, name);
  if (room)
    jw_add_location(panel->workspace, room->id);
}

GtkWidget *jw_map_page_new(JwWorkspace *workspace) {
  static const JwFoldKind kind = {list, details_new, jw_project_remove_location};
  int map = jw_workspace_project(workspace)->map->id;
  GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  jw_append(page, jw_title_new(_("Map")));
  jw_append(page, jw_part_panel_new(workspace, map, (JwPartLayout){.at_first = 1}));
  JwFoldList *locations =
      jw_fold_list_new(workspace, map, &kind, _("Location"), _("Locations"), "");
  jw_append(locations->heading,
            jw_picker_new(jw_icon_button_new("list-add-symbolic", _("Add Location")), offer_rooms,
                          on_add_picked, locations));
  jw_append(page, jw_fold_list_follow(locations));
  jw_append(page, jw_note_new(_("A location is a room in its place on the map. A player that "
                                "leaves one by an edge enters the one that touches it there.")));
  return page;
}
