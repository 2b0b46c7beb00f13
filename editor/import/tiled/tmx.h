/* A Tiled map as its files have it, with groups flattened and pictures cut into tiles. */
#pragma once

#include "editor/import/import.h"
#include "editor/import/tiled/outline.h"

typedef struct JwTmxSet JwTmxSet;
typedef struct JwTmxTile JwTmxTile;

typedef struct {
  const JwTmxTile *tile;
  int milliseconds; /* With 0 the animation stops here. */
} JwTmxFrame;

struct JwTmxTile {
  const JwTmxSet *set;
  int id, column, row;
  GdkPixbuf *pixels;
  GArray *frames;   /* JwTmxFrame, or NULL. */
  GArray *outlines; /* JwOutline, or NULL. */
  char *name, *tag; /* Either may be NULL. */
};

struct JwTmxSet {
  char *name;
  const char *source; /* What a JwImportSource calls it. */
  int first_gid;
  JwCut cut; /* All 0 for a collection of pictures. */
  int offset_x, offset_y;
  double anchor_x, anchor_y; /* The point of a tile object that is placed, from 0 to 1. */
  GPtrArray *tiles;          /* JwTmxTile, in the order of their ids. */
};

/* Each cell is a gid: a tile's number in the map, with its flips in the top bits. */
typedef struct {
  int column, row, columns, rows;
  guint32 *cells;
} JwTmxChunk;

/* What a layer has once its groups are counted in. */
typedef struct {
  double x, y, opacity, parallax_x, parallax_y;
  double tint[4]; /* Red, green, blue and opacity, from 0 to 1. */
  bool is_visible, is_locked;
} JwTmxStyle;

typedef struct {
  char *name; /* No other layer's. */
  JwTmxStyle style;
  GArray *chunks; /* JwTmxChunk. */
} JwTmxLayer;

typedef struct {
  char *name; /* No other object's. */
  double x, y;
} JwTmxObject;

typedef struct {
  int columns, rows, tile_width, tile_height;
  bool is_infinite, draws_leftward, draws_upward;
  JwColour background; /* 0 for none. */
  GPtrArray *sets;     /* JwTmxSet. */
  GArray *layers;      /* JwTmxLayer, from the back. */
  GArray *objects;     /* JwTmxObject. */
} JwTmxMap;

/* NULL, with the reason in `refusal`, if the map or a file that it needs cannot be read. */
JwTmxMap *jw_tmx_read(const char *path, JwImportReport *report, char **refusal);

void jw_tmx_free(JwTmxMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwTmxMap, jw_tmx_free)

enum { JW_TMX_NUMBER_BITS = 0x0FFFFFFF };

/* NULL if no tile set has it. */
const JwTmxTile *jw_tmx_tile(const JwTmxMap *map, guint32 gid);

static inline JwTurn jw_tmx_turn(guint32 gid) {
  return (gid >> 31 & 1 ? JW_TURN_MIRROR : 0) | (gid >> 30 & 1 ? JW_TURN_FLIP : 0) |
         (gid >> 29 & 1 ? JW_TURN_DIAGONAL : 0);
}
