#include "editor/project/room.h"

#include <glib/gi18n.h>

#include "editor/project/names.h"

static bool layer_name_taken(const char *name, gconstpointer room) {
  JW_EACH (const JwLayer, layer, ((const JwRoom *)room)->layers)
    if (g_str_equal(layer->name, name))
      return true;
  return false;
}

JwLayer *jw_room_add_layer(JwRoom *room) {
  if (room->layers->len >= JW_MAX_LAYERS)
    return NULL;
  g_autofree char *name =
      jw_name_unique(room->layers->len ? _("Layer") : _("Ground"), " ", layer_name_taken, room);
  JwLayer layer = jw_layer_new(name, room->columns, room->rows);
  g_array_append_val(room->layers, layer);
  return jw_room_layer(room, room->layers->len - 1);
}

void jw_room_take_layers(JwRoom *room, const JwRoom *model) {
  if (model->layers->len)
    g_array_set_size(room->layers, 0);
  JW_EACH (const JwLayer, original, model->layers) {
    JwLayer layer = jw_layer_new(original->name, room->columns, room->rows);
    layer.solid = original->solid;
    jw_part_unref(layer.part);
    layer.part = jw_part_ref(original->part);
    jw_part_renew(&layer.part, jw_new_id());
    jw_part_set_word(jw_part_own(&layer.part), "visible", true);
    jw_part_set_word(jw_part_own(&layer.part), "locked", false);
    g_array_append_val(room->layers, layer);
  }
}

void jw_room_swap_layers(JwRoom *room, guint index, guint other) {
  JwLayer kept = *jw_room_layer(room, index);
  *jw_room_layer(room, index) = *jw_room_layer(room, other);
  *jw_room_layer(room, other) = kept;
}

gint64 jw_room_count_painted(const JwRoom *room) {
  gint64 count = 0;
  JW_EACH (const JwLayer, layer, room->layers)
    count += jw_layer_count_painted(layer);
  return count;
}

char *jw_room_size_refusal(gint64 columns, gint64 rows) {
  if (MIN(columns, rows) >= 1 && MAX(columns, rows) <= JW_MAX_ROOM_SIDE &&
      columns * rows <= JW_MAX_ROOM_CELLS)
    return NULL;
  return g_strdup_printf(_("A room has from 1 to %d cells a side, and at most %d in all. Split a "
                           "larger one into several."),
                         JW_MAX_ROOM_SIDE, JW_MAX_ROOM_CELLS);
}

static void move_along(JwPart *part, const char *axis, int from, int to, JwNumber shift) {
  JwNumber scaled = jw_number_multiply(jw_part_word(part, axis), to * JW_ONE);
  jw_part_set_word(part, axis, jw_number_divide(scaled, from * JW_ONE) + shift);
}

/* NOLINTNEXTLINE(misc-no-recursion): parts nest no deeper than their forms do. */
static void move_children(JwPart *parent, int from, int to, JwNumber right, JwNumber down) {
  for (guint i = 0; i < parent->children->len; i++) {
    JwPart *child = jw_part_own(jw_part_child_slot(parent, i));
    if (child->form->kind == JW_PART_MARKER || child->form->kind == JW_PART_POINT) {
      move_along(child, "x", from, to, right);
      move_along(child, "y", from, to, down);
    }
    move_children(child, from, to, right, down);
  }
}

void jw_room_scale_places(JwRoom *room, int from, int to) {
  move_children(jw_part_own(&room->asset.part), from, to, 0, 0);
}

char *jw_project_resize_room(JwProject *project, int id, int columns, int rows, int column_shift,
                             int row_shift) {
  char *refusal = jw_room_size_refusal(columns, rows);
  if (refusal)
    return refusal;
  JwRoom *room = jw_project_edit_room(project, id);
  room->columns = columns;
  room->rows = rows;
  JW_EACH (JwLayer, layer, room->layers)
    jw_layer_resize(layer, columns, rows, column_shift, row_shift);
  JwNumber cell = project->tile_size * JW_ONE;
  JW_EACH (JwPlacedObject, object, room->objects) {
    object->x = jw_number_limit(object->x + column_shift * cell);
    object->y = jw_number_limit(object->y + row_shift * cell);
  }
  if (column_shift || row_shift)
    move_children(jw_part_own(&room->asset.part), 1, 1, column_shift * cell, row_shift * cell);
  return NULL;
}

void jw_project_display_cells(const JwProject *project, int *columns, int *rows) {
  *columns = (int)jw_ceiling_divide(project->width, project->tile_size);
  *rows = MIN((int)jw_ceiling_divide(project->height, project->tile_size),
              JW_MAX_ROOM_CELLS / *columns);
}

gint64 jw_layer_file_cells(const JwProject *project, JwAssetKind kind, int columns, int rows) {
  int least_columns = 0, least_rows = 0;
  if (kind == JW_ASSET_SCREEN)
    jw_project_display_cells(project, &least_columns, &least_rows);
  return (gint64)MAX(MAX(columns, least_columns), JW_LEAST_CELLS_IN_ROW) * MAX(rows, least_rows);
}

static void reach_painted_cells(const JwLayer *layer, int *columns, int *rows) {
  for (int row = 0; row < (int)layer->rows->len; row++)
    for (int column = row < *rows ? *columns : 0; column < layer->columns; column++)
      if (jw_layer_get(layer, column, row)) {
        *columns = MAX(*columns, column + 1);
        *rows = MAX(*rows, row + 1);
      }
}

void jw_project_fit_screens(JwProject *project) {
  JW_EACH_POINTER (const JwRoom, screen, project->assets[JW_ASSET_SCREEN]) {
    int columns = 0, rows = 0;
    jw_project_display_cells(project, &columns, &rows);
    JW_EACH (const JwLayer, layer, screen->layers)
      reach_painted_cells(layer, &columns, &rows);
    if (columns != screen->columns || rows != screen->rows)
      g_free(jw_project_resize_room(project, screen->asset.id, columns, rows, 0, 0));
  }
}

GHashTable *jw_tiles_by_number(const JwProject *project) {
  GHashTable *tiles = g_hash_table_new(NULL, NULL);
  JW_EACH_POINTER (JwTile, tile, project->assets[JW_ASSET_TILE])
    g_hash_table_insert(tiles, GINT_TO_POINTER(tile->number), tile);
  return tiles;
}

JwTileShape jw_tile_shape(const JwTile *tile) {
  const JwPart *part = tile->asset.part;
  int slope = (int)jw_part_word(part, "slope");
  return (JwTileShape){tile->faces, slope, slope ? jw_part_word(part, "left-height") : 0,
                       slope ? jw_part_word(part, "right-height") : 0};
}

unsigned jw_cell_faces(JwCell cell, GHashTable *tiles) {
  if (!cell || jw_cell_has_own_faces(cell))
    return jw_cell_own_faces(cell);
  const JwTile *tile = g_hash_table_lookup(tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
  if (!tile)
    return 0;
  JwTurn turn = jw_cell_turn(cell);
  return turn & JW_TURN_DIAGONAL ? jw_shape_faces_turned(jw_tile_shape(tile), turn)
                                 : jw_faces_turned(tile->faces, turn);
}

unsigned jw_room_faces(const JwRoom *room, int column, int row, GHashTable *tiles) {
  unsigned faces = 0;
  JW_EACH (const JwLayer, layer, room->layers)
    if (layer->solid)
      faces |= jw_cell_faces(jw_layer_get(layer, column, row), tiles);
  return faces;
}

JwPlacedObject *jw_room_object(const JwRoom *room, int id) {
  JW_EACH (JwPlacedObject, object, room->objects)
    if (object->id == id)
      return object;
  return NULL;
}

static bool object_name_taken(const char *name, gconstpointer room) {
  JW_EACH (const JwPlacedObject, object, ((const JwRoom *)room)->objects)
    if (g_str_equal(object->name, name))
      return true;
  return false;
}

static JwPlacedObject *append_object(JwRoom *room, JwPlacedObject object, const char *wanted) {
  object.id = jw_new_id();
  jw_part_renew(&object.part, object.id);
  object.name = jw_name_unique(wanted, "_", object_name_taken, room);
  g_array_append_val(room->objects, object);
  return &g_array_index(room->objects, JwPlacedObject, room->objects->len - 1);
}

JwPlacedObject *jw_room_add_object(JwRoom *room, const JwObjectType *type, JwNumber x, JwNumber y) {
  /* A name that --watch can take with no quoting. */
  g_autofree char *wanted = g_strdelimit(g_utf8_strdown(type->asset.name, -1), " ,.:", '_');
  JwPlacedObject object = {.type = type->asset.id,
                           .x = x,
                           .y = y,
                           .collides_with_tiles = true,
                           .values = jw_variables_new(),
                           .part = jw_part_new(JW_PART_OBJECT, JW_NO_ID)};
  return append_object(room, object, wanted);
}

JwPlacedObject *jw_room_add_copy(JwRoom *room, const JwPlacedObject *original) {
  JwPlacedObject copy = *original;
  copy.values = jw_variables_copy(copy.values);
  jw_part_ref(copy.part);
  return append_object(room, copy, copy.name);
}

void jw_room_remove_object(JwRoom *room, int id) {
  const JwPlacedObject *first = &g_array_index(room->objects, JwPlacedObject, 0);
  g_array_remove_index(room->objects, (guint)(jw_room_object(room, id) - first));
}

/* It asks only for the size, which is far quicker to find than the frame. */
bool jw_type_picture_size(const JwProject *project, const JwAsset *type, int *width, int *height) {
  const JwAsset *sprite = jw_asset_sprite(project, type);
  if (sprite && jw_picture_pixels(sprite->picture) && jw_sprite_frame_size(sprite, width, height))
    return true;
  if (!jw_picture_pixels(type->picture))
    return false;
  *width = type->picture->width;
  *height = type->picture->height;
  return true;
}

bool jw_placed_is_mirrored(const JwPlacedObject *object) {
  return object->part && jw_part_word(object->part, "mirrored");
}

/* As in play, it turns about the origin, or else within the picture, or else where it is. */
static JwNumber mirrored_left(const JwProject *project, const JwAsset *type, JwBox box) {
  JwPixel origin = jw_type_origin(type);
  int width = 0, height = 0;
  if (!origin.x && !origin.y && !jw_type_picture_size(project, type, &width, &height))
    return box.x;
  return width * JW_ONE - box.x - box.width;
}

JwBox jw_placed_hitbox(const JwProject *project, const JwPlacedObject *object) {
  JwBox box = jw_type_hitbox(project, jw_project_type(project, object->type));
  if (jw_placed_is_mirrored(object))
    box.x = mirrored_left(project, jw_project_asset(project, object->type), box);
  box.x += object->x;
  box.y += object->y;
  return box;
}

void jw_project_keep_feet(JwProject *project, int type, JwBox before) {
  JwBox now = jw_type_hitbox(project, jw_project_type(project, type));
  JwNumber drop = before.y + before.height - (now.y + now.height);
  if (!drop)
    return;
  JW_EACH_POINTER (const JwAsset, shared, project->assets[JW_ASSET_ROOM])
    JW_EACH (JwPlacedObject, object, jw_project_edit_room(project, shared->id)->objects)
      if (object->type == type)
        object->y = jw_number_limit(object->y + drop);
}
