/* What a room holds: its layers, their solid faces, and its objects.
 *
 * A function that gives `char *` does so only to refuse, with the reason for the maker. */
#pragma once

#include "editor/project/project.h"

static inline JwLayer *jw_room_layer(const JwRoom *room, guint index) {
  return &g_array_index(room->layers, JwLayer, index);
}

/* In front of the others. Gives NULL past JW_MAX_LAYERS. */
JwLayer *jw_room_add_layer(JwRoom *room);

/* Replaces its layers with empty ones that have the names and settings of the model's, but are
 * neither hidden nor locked. A model with no layer changes nothing. */
void jw_room_take_layers(JwRoom *room, const JwRoom *model);

void jw_room_swap_layers(JwRoom *room, guint index, guint other);

/* How many cells are not empty, over all the layers. */
gint64 jw_room_count_painted(const JwRoom *room);

/* NULL if a room may be that size. */
char *jw_room_size_refusal(gint64 columns, gint64 rows);

/* A file with more is not opened, and so not saved. */
enum { JW_MAX_FILE_CELLS = 128000000, JW_LEAST_CELLS_IN_ROW = 16 };
/* What a layer of that size counts for. A row has a cost of its own, and a screen's layer grows to
 * cover the display. */
gint64 jw_layer_file_cells(const JwProject *project, JwAssetKind kind, int columns, int rows);

/* Cells and all that is placed move right and down by the shifts, which count cells and may be
 * negative. */
char *jw_project_resize_room(JwProject *project, int id, int columns, int rows, int column_shift,
                             int row_shift);

/* Keeps markers and paths in their cells when the size of a tile changes. */
void jw_room_scale_places(JwRoom *room, int from, int to);

/* How many cells cover the display, within the limit on a room's. */
void jw_project_display_cells(const JwProject *project, int *columns, int *rows);

/* Makes each screen's grid cover the display. Painted cells beyond it are kept. */
void jw_project_fit_screens(JwProject *project);

/* Maps each tile's number to its JwTile, for as long as the project is unchanged. */
GHashTable *jw_tiles_by_number(const JwProject *project);

/* As the tile lies when it is not turned. */
JwTileShape jw_tile_shape(const JwTile *tile);

/* A cell's own faces, or else its tile's, turned with it. `tiles` is from jw_tiles_by_number. */
unsigned jw_cell_faces(JwCell cell, GHashTable *tiles);

/* The faces of all solid layers together, which is what objects collide with. */
unsigned jw_room_faces(const JwRoom *room, int column, int row, GHashTable *tiles);

/* NULL for no such object. */
JwPlacedObject *jw_room_object(const JwRoom *room, int id);

/* The object is named after its type and collides with tiles. Pointers to others go stale. */
JwPlacedObject *jw_room_add_object(JwRoom *room, const JwObjectType *type, JwNumber x, JwNumber y);

/* Of an object of any room. The copy runs last, and keeps its name if that is free. */
JwPlacedObject *jw_room_add_copy(JwRoom *room, const JwPlacedObject *original);

void jw_room_remove_object(JwRoom *room, int id);

/* Where the object's hitbox starts out in the room. */
JwBox jw_placed_hitbox(const JwProject *project, const JwPlacedObject *object);

bool jw_placed_is_mirrored(const JwPlacedObject *object);

/* Of a frame of its sprite, or else of its picture. False if it shows as a plain box. */
bool jw_type_picture_size(const JwProject *project, const JwAsset *type, int *width, int *height);

/* After a type's hitbox has changed from `before`, moves its objects so that they stand where they
 * stood. */
void jw_project_keep_feet(JwProject *project, int type, JwBox before);
