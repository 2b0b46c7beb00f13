#include "editor/ui/room/cells/palette.h"

#include <math.h>

#include "editor/graphics/surface.h"
#include "editor/project/tiling/palette.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/room/tool.h"
#include "editor/ui/widgets/double-click.h"
#include "editor/ui/widgets/self-drawn.h"

/* In pixels of the widget. */
enum {
  EDGE = 4,
  WIDTH = 272,
  SHORTEST = 100,
  TALLEST = 392,
  SMALLEST_SLOT = 16,
  LARGEST_SLOT = 32
};
/* How much of the window's height it leaves. A tile's page needs more, to show its faces. */
enum { LEFT_FOR_PAGE = 520, LEFT_FOR_TILE_PAGE = 620 };

#define JW_TYPE_TILE_PALETTE (jw_tile_palette_get_type())
G_DECLARE_FINAL_TYPE(JwTilePalette, jw_tile_palette, JW, TILE_PALETTE, JwViewport)

struct _JwTilePalette {
  JwViewport parent;
  JwCellKit *kit;
  GtkWidget *panel;
  GtkSpinButton *columns;
  JwStamp *grid;
  JwSpot start, now; /* Of the last drag, or run of arrow keys. */
  bool held, is_clamping;
  int tile_size, tile; /* As they were when it last looked. */
};

G_DEFINE_FINAL_TYPE(JwTilePalette, jw_tile_palette, JW_TYPE_VIEWPORT)

static const JwProject *project_of(JwTilePalette *self) {
  return jw_workspace_project(self->kit->workspace);
}

static int columns_of(JwTilePalette *self) {
  return (int)jw_part_word(jw_project_game(project_of(self))->part, JW_PALETTE_COLUMNS);
}

static int number_at(JwTilePalette *self, int column, int row) {
  return jw_cell_tile(jw_layer_get(jw_stamp_layer(self->grid, 0), column, row));
}

static const JwTile *tile_at(JwTilePalette *self, int column, int row) {
  int number = number_at(self, column, row);
  JW_EACH_POINTER (const JwTile, tile, project_of(self)->assets[JW_ASSET_TILE])
    if (tile->number == number)
      return tile;
  return NULL;
}

static JwRegion dragged(JwTilePalette *self) {
  JwRoom room = jw_stamp_as_room(self->grid);
  return jw_region_within(
      jw_region_between(self->start.column, self->start.row, self->now.column, self->now.row),
      &room);
}

static JwRegion current_slot(JwTilePalette *self) {
  const JwTile *tile = jw_current_tile(self->kit->workspace);
  for (int row = 0; tile && row < self->grid->rows; row++)
    for (int column = 0; column < self->grid->columns; column++)
      if (number_at(self, column, row) == tile->number)
        return (JwRegion){column, row, 1, 1};
  return (JwRegion){0};
}

static JwRegion marked(JwTilePalette *self) {
  if (self->held)
    return dragged(self);
  return self->kit->picked || jw_kit_brush(self->kit) ? self->kit->in_palette : current_slot(self);
}

static JwRect jw_tile_palette_extent(JwViewport *viewport) {
  JwRoom room = jw_stamp_as_room(JW_TILE_PALETTE(viewport)->grid);
  return jw_room_rect(project_of(JW_TILE_PALETTE(viewport)), &room);
}

/* It cannot be panned out of sight. */
static void keep_in_view(JwTilePalette *self) {
  JwViewport *viewport = JW_VIEWPORT(self);
  JwView view = jw_viewport_view(viewport);
  JwRect all = jw_viewport_to_widget(viewport, jw_tile_palette_extent(viewport));
  view.origin.x =
      fmin(fmax(all.x, gtk_widget_get_width(GTK_WIDGET(self)) - EDGE - all.width), EDGE);
  view.origin.y =
      fmin(fmax(all.y, gtk_widget_get_height(GTK_WIDGET(self)) - EDGE - all.height), EDGE);
  if (self->is_clamping)
    return;
  self->is_clamping = true;
  jw_viewport_set_view(viewport, view);
  self->is_clamping = false;
}

static int slot_size(JwTilePalette *self) {
  return CLAMP((WIDTH - 2 * EDGE) / self->grid->columns, SMALLEST_SLOT, LARGEST_SLOT);
}

static void set_height(JwTilePalette *self) {
  GtkNative *window = gtk_widget_get_native(GTK_WIDGET(self));
  GdkSurface *surface = window ? gtk_native_get_surface(window) : NULL;
  const JwAsset *chosen =
      jw_project_asset(project_of(self), jw_workspace_chosen(self->kit->workspace));
  int spare = (surface ? gdk_surface_get_height(surface) : 0) -
              (chosen && chosen->kind == JW_ASSET_TILE ? LEFT_FOR_TILE_PAGE : LEFT_FOR_PAGE);
  int whole = self->grid->rows * slot_size(self) + 2 * EDGE;
  gtk_widget_set_size_request(GTK_WIDGET(self), WIDTH, MIN(whole, CLAMP(spare, SHORTEST, TALLEST)));
}

static void on_realize(JwTilePalette *self) {
  JW_CONNECT(gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self))), "notify::height",
             set_height, self);
  set_height(self);
}

static void jw_tile_palette_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  keep_in_view(JW_TILE_PALETTE(widget));
  GTK_WIDGET_CLASS(jw_tile_palette_parent_class)->size_allocate(widget, width, height, baseline);
}

static void lay_out(JwTilePalette *self) {
  const JwProject *project = project_of(self);
  gtk_spin_button_set_value(self->columns, columns_of(self));
  g_autoptr(JwStamp) was = self->grid;
  self->grid = jw_palette_stamp_new(project);
  int columns = self->grid->columns;
  bool is_new_shape = !was || was->columns != columns || self->tile_size != project->tile_size;
  set_height(self);
  self->tile_size = project->tile_size;
  if (is_new_shape) {
    self->kit->in_palette = (JwRegion){0};
    jw_viewport_set_view(JW_VIEWPORT(self),
                         (JwView){{EDGE, EDGE}, (double)slot_size(self) / project->tile_size});
  }
  keep_in_view(self);
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void refresh(JwTilePalette *self) {
  if (self->grid && jw_document_is_editing(jw_workspace_document(self->kit->workspace)))
    return;
  lay_out(self);
  gtk_widget_set_visible(self->panel,
                         project_of(self)->assets[JW_ASSET_TILE]->len > 1 &&
                             jw_room_options_tool(self->kit->options)->traits & JW_SHOWS_PALETTE);
  int tile = jw_workspace_current(self->kit->workspace, JW_ASSET_TILE);
  if (tile != self->tile)
    jw_viewport_reveal(JW_VIEWPORT(self), jw_region_rect(project_of(self), current_slot(self)));
  self->tile = tile;
}

static void on_columns_changed(JwTilePalette *self) {
  JwWorkspace *workspace = self->kit->workspace;
  int columns = gtk_spin_button_get_value_as_int(self->columns);
  if (columns == columns_of(self))
    return;
  int game = jw_project_game(project_of(self))->id;
  jw_part_set_word(jw_project_edit_part(jw_workspace_edit(workspace), game), JW_PALETTE_COLUMNS,
                   columns);
  jw_document_commit_run(jw_workspace_document(workspace), _("Palette Width"), JW_PALETTE_COLUMNS);
}

static void take(JwTilePalette *self) {
  JwRegion region = dragged(self);
  const JwTile *first = NULL;
  for (int i = 0; !first && i < region.columns * region.rows; i++)
    if (number_at(self, region.column + i % region.columns, region.row + i / region.columns))
      first = tile_at(self, region.column + i % region.columns, region.row + i / region.columns);
  if (!first)
    return;
  JwRoom room = jw_stamp_as_room(self->grid);
  JwStamp *stamp = region.columns * region.rows > 1 ? jw_stamp_from(&room, 0, region) : NULL;
  jw_workspace_use(self->kit->workspace, first->asset.id);
  if (stamp)
    jw_kit_hold_stamp(self->kit, stamp, region);
  else
    jw_kit_hold_tile(self->kit, 0);
}

static JwSpot spot_at(JwTilePalette *self, double x, double y) {
  JwPoint point = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  return (JwSpot){point, (int)floor(point.x / self->tile_size),
                  (int)floor(point.y / self->tile_size)};
}

static void on_drag_begin(JwTilePalette *self, double x, double y) {
  self->start = self->now = spot_at(self, x, y);
  self->held = true;
  jw_viewport_scroll_at_edges(JW_VIEWPORT(self), true);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_update(JwTilePalette *self, double across, double down, GtkGestureDrag *drag) {
  double x = 0, y = 0;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  self->now = spot_at(self, x + across, y + down);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(JwTilePalette *self) {
  self->held = false;
  jw_viewport_scroll_at_edges(JW_VIEWPORT(self), false);
  take(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_click_released(JwTilePalette *self, int count, double x, double y,
                              GtkGesture *click) {
  JwSpot spot = spot_at(self, x, y);
  const JwTile *tile = tile_at(self, spot.column, spot.row);
  if (jw_click_is_second(click) && tile)
    jw_workspace_pick(self->kit->workspace, tile->asset.id);
}

static gboolean on_key_pressed(JwTilePalette *self, guint key, guint code,
                               GdkModifierType modifiers) {
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
      down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (!across && !down)
    return FALSE;
  if (!self->kit->in_palette.columns)
    self->start = self->now =
        (JwSpot){.column = current_slot(self).column, .row = current_slot(self).row};
  /* On its own, an arrow passes over the gaps in a sheet. */
  JwSpot next = self->now;
  do {
    next.column += across;
    next.row += down;
    if (!jw_layer_has(jw_stamp_layer(self->grid, 0), next.column, next.row))
      return TRUE;
  } while (!(modifiers & GDK_SHIFT_MASK) && !number_at(self, next.column, next.row));
  self->now = next;
  if (!(modifiers & GDK_SHIFT_MASK))
    self->start = self->now;
  take(self);
  return TRUE;
}

static void on_motion(JwTilePalette *self, double x, double y) {
  JwSpot spot = spot_at(self, x, y);
  const JwTile *tile = tile_at(self, spot.column, spot.row);
  g_autofree char *hint = g_strjoin(
      "  ·  ",
      _("Click a tile to paint with it, or drag over several. Double-click one for its settings."),
      tile ? tile->asset.name : NULL, NULL);
  jw_workspace_hint(self->kit->workspace, hint);
}

static void on_leave(JwTilePalette *self) {
  jw_toolbox_refresh(jw_room_options_toolbox(self->kit->options));
}

static void jw_tile_palette_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwTilePalette *self = JW_TILE_PALETTE(widget);
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  JwRoom room = jw_stamp_as_room(self->grid);
  JwRoomPainter painter = {cr, JW_VIEWPORT(self), project_of(self), &room};
  jw_paint_veil(cr, painter.viewport, jw_room_rect(painter.project, &room),
                painter.project->background, 1);
  jw_paint_layers(&painter, jw_stamp_layer(self->grid, 0), 1, 1);
  jw_paint_grid(&painter);
  if (marked(self).columns)
    jw_paint_outline(cr, painter.viewport, jw_region_rect(painter.project, marked(self)),
                     gtk_widget_has_visible_focus(widget) ? JW_SELECTION_COLOUR : JW_MARK_COLOUR);
}

static void jw_tile_palette_list_landmarks(JwViewport *viewport) {
  JwTilePalette *self = JW_TILE_PALETTE(viewport);
  JwRect visible = jw_viewport_visible(viewport);
  for (int row = 0; row < self->grid->rows; row++)
    for (int column = 0; column < self->grid->columns; column++) {
      JwRect slot = jw_cell_rect(project_of(self), column, row);
      if (!jw_rects_meet(slot, visible) || !tile_at(self, column, row))
        continue;
      g_autofree char *label =
          g_strdup_printf(_("%s in the Palette"), tile_at(self, column, row)->asset.name);
      jw_viewport_add_landmark(viewport, slot, label, "");
    }
}

static GtkWidget *heading_new(JwTilePalette *self) {
  GtkWidget *heading = jw_section_new(_("Palette"));
  jw_append(heading, jw_label_new(_("Width"), "dim-label"));
  JwShape range = jw_form_setting(jw_form(JW_PART_GAME), JW_PALETTE_COLUMNS)->shape;
  self->columns = GTK_SPIN_BUTTON(jw_append(
      heading, gtk_spin_button_new_with_range((double)range.least, (double)range.most, 1)));
  jw_set_label(self->columns, _("Palette Width"));
  gtk_widget_set_tooltip_text(
      GTK_WIDGET(self->columns),
      _("How many tiles are in a row. Imported sheets keep their own shape."));
  JW_CONNECT(self->columns, "value-changed", on_columns_changed, self);
  g_autoptr(GMenu) menu = g_menu_new();
  g_menu_append(menu, _("Make _Brush"), "cells.make-brush");
  g_menu_append(menu, _("Make _Terrain"), "cells.make-terrain");
  GtkWidget *more =
      g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                   "has-frame", FALSE, "tooltip-text", _("Keep the Picked Tiles"), NULL);
  jw_set_label(more, _("Keep the Picked Tiles"));
  jw_set_label(gtk_widget_get_first_child(more), _("Keep the Picked Tiles"));
  jw_append(heading, more);
  gtk_box_set_spacing(GTK_BOX(heading), 4);
  return heading;
}

GtkWidget *jw_palette_panel_new(JwCellKit *kit) {
  JwTilePalette *self = g_object_new(JW_TYPE_TILE_PALETTE, NULL);
  self->kit = kit;
  self->panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  g_object_set(self->panel, "hexpand", FALSE, "vexpand", FALSE, NULL);
  gtk_widget_add_css_class(self->panel, "tile-palette");
  jw_append(self->panel, heading_new(self));
  jw_append(self->panel, GTK_WIDGET(self));
  refresh(self);
  g_signal_connect(self, "realize", G_CALLBACK(on_realize), NULL);
  g_signal_connect(self, "moved", G_CALLBACK(keep_in_view), NULL);
  JW_CONNECT(kit->workspace, "changed", refresh, self);
  JW_CONNECT(kit->options, "changed", refresh, self);
  return self->panel;
}

static void jw_tile_palette_finalize(GObject *object) {
  g_clear_pointer(&JW_TILE_PALETTE(object)->grid, jw_stamp_free);
  G_OBJECT_CLASS(jw_tile_palette_parent_class)->finalize(object);
}

static void jw_tile_palette_class_init(JwTilePaletteClass *klass) {
  static const double zooms[] = {1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5, 1,  1.5,
                                 2,        3,        4,     8,    16,  32, 0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_tile_palette_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_tile_palette_snapshot;
  GTK_WIDGET_CLASS(klass)->size_allocate = jw_tile_palette_size_allocate;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 4;
  viewport->extent = jw_tile_palette_extent;
  viewport->list_landmarks = jw_tile_palette_list_landmarks;
}

static void jw_tile_palette_init(JwTilePalette *self) {
  jw_set_label(self, _("Tile Palette"));
  jw_set_description(self, _("The arrow keys choose a tile, and with Shift several."));
  gpointer drag = jw_add_controller(self, gtk_gesture_drag_new());
  JW_CONNECT(drag, "drag-begin", on_drag_begin, self);
  JW_CONNECT(drag, "drag-update", on_drag_update, self);
  JW_CONNECT(drag, "drag-end", on_drag_end, self);
  JW_CONNECT(jw_add_controller(self, jw_click_gesture_new()), "released", on_click_released, self);
  JW_CONNECT(jw_add_controller(self, gtk_event_controller_key_new()), "key-pressed", on_key_pressed,
             self);
  gpointer motion = jw_add_controller(self, gtk_event_controller_motion_new());
  JW_CONNECT(motion, "motion", on_motion, self);
  JW_CONNECT(motion, "leave", on_leave, self);
}
