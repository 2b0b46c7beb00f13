/* What the tile tools share: what is in hand to paint with, the selected cells, and a few switches.
 *
 * It belongs to the JwRoomOptions, whose "changed" signal follows any change to it. None of it is
 * saved or undone. */
#pragma once

#include "editor/project/tiling/ink.h"
#include "editor/project/tiling/selection.h"
#include "editor/ui/room/options.h"

struct JwCellKit {
  JwWorkspace *workspace;
  JwRoomOptions *options;
  bool dims_others, selects_all_layers, lays_ceilings;
  JwSelection selection;
  JwRegion in_palette; /* Where the stamp in hand came from, if it came from the palette. */

  /* The rest is for kit.c. With no brush and nothing picked, the current tile is in hand. */
  int brush;
  JwStamp *picked;
  JwTurn turn;
  JwStamp *stamp; /* These two are worked out when first needed. */
  JwTerrain *terrain;
  int room, layer, tile;
  guint64 tiles_seen;
};

JwCellKit *jw_kit_new(JwWorkspace *workspace, JwRoomOptions *options);
void jw_kit_free(JwCellKit *kit);

/* For another game. If its first tile is of a terrain, that is in hand, as the tile alone would
 * leave raw edges. */
void jw_kit_empty(JwCellKit *kit);

/* After any change to the game or the options, before the views hear of it. */
void jw_kit_follow(JwCellKit *kit);

/* Tiles that the draft has gained are no reason for the selection to stop floating. */
void jw_kit_accept_tiles(JwCellKit *kit);

/* These two take up Paint, unless a tool that lays tiles is in hand. The first takes the stamp. */
void jw_kit_hold_stamp(JwCellKit *kit, JwStamp *stamp, JwRegion in_palette);
void jw_kit_hold_brush(JwCellKit *kit, int brush);

/* The current tile. */
void jw_kit_hold_tile(JwCellKit *kit, JwTurn turn);

void jw_kit_turn(JwCellKit *kit, JwTurn turn);

/* What is in hand. All three are stale after any change but a stroke's. The stamp is NULL only in a
 * game with no tiles, and for a terrain it is the terrain's brush. */
const JwStamp *jw_kit_stamp(JwCellKit *kit);
const JwTerrain *jw_kit_terrain(JwCellKit *kit);
const JwRoom *jw_kit_brush(JwCellKit *kit);

char *jw_kit_describe(JwCellKit *kit);

/* The chosen layer's index, or JW_ALL_LAYERS. */
int jw_kit_selected_layers(JwCellKit *kit);

/* False, with a toast, if the chosen layer is hidden or locked. */
bool jw_kit_may_edit(JwCellKit *kit, gpointer widget);

/* The current room of the draft. One with no layer is given one. */
JwRoom *jw_kit_edit_room(JwCellKit *kit);

static inline JwCellKit *jw_stroke_kit(const JwStroke *stroke) {
  return jw_room_options_kit(stroke->owner);
}

/* For the painters. It borrows the stamp's layers. */
static inline JwRoom jw_stamp_as_room(const JwStamp *stamp) {
  return (JwRoom){.columns = stamp->columns, .rows = stamp->rows, .layers = stamp->layers};
}
