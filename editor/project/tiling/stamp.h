/* A block of cells that belongs to no room: what is painted with, moved or copied. */
#pragma once

#include "editor/project/room.h"

/* A block of a room's cells. One with no columns is nothing. */
typedef struct {
  int column, row, columns, rows;
} JwRegion;

/* From opposite corners, in either order. */
static inline JwRegion jw_region_between(int column, int row, int to_column, int to_row) {
  return (JwRegion){MIN(column, to_column), MIN(row, to_row), ABS(to_column - column) + 1,
                    ABS(to_row - row) + 1};
}

static inline bool jw_region_has(JwRegion region, int column, int row) {
  return column >= region.column && column < region.column + region.columns && row >= region.row &&
         row < region.row + region.rows;
}

/* The part that is in the room. */
JwRegion jw_region_within(JwRegion region, const JwRoom *room);

/* In place of a layer's index: each one that is neither hidden nor locked. */
enum { JW_ALL_LAYERS = -1 };

/* Whether tools may change it. */
bool jw_layer_is_open(const JwLayer *layer);

static inline bool jw_layer_is_among(const JwRoom *room, guint index, int layers) {
  return layers == JW_ALL_LAYERS ? jw_layer_is_open(jw_room_layer(room, index))
                                 : layers == (int)index;
}

/* An array of JwLayer that shares their rows. */
GArray *jw_layers_copy(const GArray *layers);

typedef struct {
  int columns, rows;
  GArray *layers; /* JwLayer, from the back. */
} JwStamp;

/* With one empty layer. */
JwStamp *jw_stamp_new(int columns, int rows);

/* The region is not nothing. It may reach outside the room. */
JwStamp *jw_stamp_from(const JwRoom *room, int layers, JwRegion region);

/* With every layer, hidden or not. */
JwStamp *jw_stamp_from_brush(const JwRoom *brush);

JwStamp *jw_stamp_turned(const JwStamp *stamp, JwTurn turn);

void jw_stamp_free(JwStamp *stamp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwStamp, jw_stamp_free)

static inline JwLayer *jw_stamp_layer(const JwStamp *stamp, guint index) {
  return &g_array_index(stamp->layers, JwLayer, index);
}

bool jw_stamp_is_blank(const JwStamp *stamp);

/* Where one of its layers goes. That is the chosen one, unless the stamp has several and the room
 * has one of the same name. NULL if that is not open. */
JwLayer *jw_stamp_target(const JwStamp *stamp, guint index, const JwRoom *room, int chosen);

/* Its empty cells leave what is beneath them. */
void jw_stamp_put(const JwStamp *stamp, JwRoom *room, int chosen, int column, int row);

/* Gives the new brush's id. */
int jw_stamp_add_as_brush(const JwStamp *stamp, JwProject *project);
