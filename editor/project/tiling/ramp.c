#include "editor/project/tiling/ramp.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/project/assets.h"
#include "editor/project/names.h"
#include "editor/project/tiling/terrain.h"

/* Heights that were typed to two places still fit. */
enum { NEAR_ENOUGH = JW_ONE / 100, MOST_NEW_TILES = 200 };

static int whole_steps(double length) {
  return (int)CLAMP(round(length), 1, JW_MAX_ROOM_SIDE);
}

JwRamp jw_ramp_towards(JwRamp start, double across, double down, bool any_angle) {
  static const int handy[][2] = {{1, 2}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {6, 1}, {8, 1}};
  double run = fabs(across), rise = fabs(down), least = INFINITY;
  start.across = whole_steps(run);
  start.down = whole_steps(rise);
  for (size_t i = 0; !any_angle && i < G_N_ELEMENTS(handy); i++) {
    int x = handy[i][0], y = handy[i][1];
    int steps = whole_steps((run * x + rise * y) / (x * x + y * y));
    double miss = hypot(steps * x - run, steps * y - rise);
    if (miss < least) {
      least = miss;
      start.across = steps * x;
      start.down = steps * y;
    }
  }
  start.across *= across < 0 ? -1 : 1;
  start.down *= down > 0 ? 1 : -1;
  return start;
}

const JwTile *jw_slope_owner(const JwProject *project, const JwTile *slope) {
  const JwTile *owner = NULL;
  size_t longest = 0;
  JW_EACH_POINTER (const JwTile, tile, project->assets[JW_ASSET_TILE]) {
    size_t length = strlen(tile->asset.name);
    if (length > longest && g_str_has_prefix(slope->asset.name, tile->asset.name) &&
        !g_ascii_isalnum(slope->asset.name[length]) && !jw_tile_shape(tile).slope) {
      owner = tile;
      longest = length;
    }
  }
  return owner;
}

typedef struct {
  JwTileShape shape;
  JwCell cell;
  bool is_owned; /* It is named after the surface's tile. */
} Piece;

typedef struct {
  JwProject *project;
  const JwRampStuff *stuff;
  const JwTile *base;
  unsigned faces; /* The surface's, as a floor. */
  bool is_ceiling;
  int band;       /* How many rows of the surface's picture follow the slope. */
  GArray *pieces; /* Piece: the slopes that may be used. */
  guint made;
} Builder;

/* Another tile's slope is not used, nor a plain box of another colour. */
static void find_pieces(const Builder *builder) {
  JW_EACH_POINTER (const JwTile, tile, builder->project->assets[JW_ASSET_TILE]) {
    JwTileShape shape = jw_tile_shape(tile);
    if (!shape.slope)
      continue;
    const JwTile *owner = jw_slope_owner(builder->project, tile);
    bool is_plain = !tile->asset.picture && !jw_asset_sprite(builder->project, &tile->asset);
    bool may_suit = is_plain ? !builder->stuff->surface_pixels &&
                                   tile->asset.colour == builder->base->asset.colour
                             : builder->stuff->surface_pixels != NULL;
    Piece piece = {shape, jw_cell(tile->number, 0), owner == builder->base};
    if (piece.is_owned || (!owner && may_suit))
      g_array_append_val(builder->pieces, piece);
  }
}

static bool fits(JwTileShape shape, JwTileShape wanted) {
  return shape.slope == wanted.slope && shape.faces == wanted.faces &&
         ABS(shape.left - wanted.left) <= NEAR_ENOUGH &&
         ABS(shape.right - wanted.right) <= NEAR_ENOUGH;
}

/* The tile's own slopes come before others, and then those that need no flipping. */
static JwCell find_fit(const Builder *builder, JwTileShape wanted) {
  for (int is_owned = 1; is_owned >= 0; is_owned--)
    for (JwTurn turn = 0; turn < JW_TURN_DIAGONAL; turn++)
      JW_EACH (const Piece, piece, builder->pieces)
        if (piece->is_owned == is_owned &&
            fits(jw_shape_turned(piece->shape, turn, builder->project->tile_size), wanted))
          return jw_cell_turned(piece->cell, turn);
  return 0;
}

static guint8 *pixel_of(const GdkPixbuf *pixels, int x, int y) {
  return gdk_pixbuf_get_pixels(pixels) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(pixels) +
         (gsize)x * 4;
}

static bool rows_alike(const JwRampStuff *stuff, int row, int inside_row, int size) {
  return memcmp(pixel_of(stuff->surface_pixels, 0, row),
                pixel_of(stuff->inside_pixels, 0, inside_row), (gsize)size * 4) == 0;
}

/* As far down as the surface differs from the inside, as grass does from earth. A ceiling's may
 * have been flipped to put its outside on top. */
static int band_of(const JwRampStuff *stuff, int size, bool is_ceiling) {
  int band = stuff->surface_pixels && stuff->inside_pixels ? size : 0;
  while (band && (rows_alike(stuff, band - 1, band - 1, size) ||
                  (is_ceiling && rows_alike(stuff, band - 1, size - band, size))))
    band--;
  return band;
}

static JwPicture *cut_picture(const Builder *builder, JwTileShape shape) {
  const JwRampStuff *stuff = builder->stuff;
  const GdkPixbuf *inside = stuff->inside_pixels ? stuff->inside_pixels : stuff->surface_pixels;
  int size = builder->project->tile_size;
  JwSlope slope = jw_slope_new(shape.slope, shape.left, shape.right, (guint32)size);
  g_autoptr(GdkPixbuf) cut = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, size, size);
  gdk_pixbuf_fill(cut, 0);
  for (int x = 0; x < size; x++) {
    gint64 height =
        jw_floor_divide(jw_slope_line(&slope, x * JW_ONE + JW_ONE / 2) + JW_ONE / 2, JW_ONE);
    for (int y = 0; y < size; y++) {
      gint64 depth = height - 1 - (builder->is_ceiling ? y : size - 1 - y);
      if (depth >= 0)
        memcpy(pixel_of(cut, x, y),
               depth < builder->band ? pixel_of(stuff->surface_pixels, x, (int)depth)
                                     : pixel_of(inside, x, y),
               4);
    }
  }
  return jw_picture_from_pixels(cut);
}

/* 0 past the limits on tiles. */
static JwCell make_piece(Builder *builder, JwTileShape shape) {
  JwProject *project = builder->project;
  const JwAsset *base = &builder->base->asset;
  int id =
      ++builder->made > MOST_NEW_TILES ? JW_NO_ID : jw_project_add_asset(project, JW_ASSET_TILE);
  if (id == JW_NO_ID)
    return 0;
  /* The tile's name comes first in any language, as that is how its slopes are known. */
  g_autofree char *wanted = g_strjoin(" ", base->name, _("slope"), NULL);
  g_autofree char *name = jw_name_for_asset(project, JW_ASSET_TILE, wanted);
  JwTile *tile = jw_project_edit_tile(project, id);
  jw_set_text(&tile->asset.name, name);
  tile->asset.colour = base->colour;
  tile->asset.picture = builder->stuff->surface_pixels ? cut_picture(builder, shape) : NULL;
  tile->faces = shape.faces;
  JwPart *part = jw_part_own(&tile->asset.part);
  g_free(jw_part_set(part, "tags", jw_part_get(base->part, "tags")));
  jw_part_set_word(part, "slope", shape.slope);
  jw_part_set_word(part, "left-height", shape.left);
  jw_part_set_word(part, "right-height", shape.right);
  Piece piece = {shape, jw_cell(tile->number, 0), true};
  g_array_append_val(builder->pieces, piece);
  return piece.cell;
}

static JwTileShape shape_of(const Builder *builder, JwNumber left, JwNumber right) {
  return (JwTileShape){builder->faces, builder->is_ceiling ? JW_SLOPE_CEILING : JW_SLOPE_FLOOR,
                       left, right};
}

/* The ramp as a floor from left to right. A ceiling's rows are counted upward, as -1 - row. */
typedef struct {
  int column, row, across, down;
} Floor;

static Floor floor_of(JwRamp ramp) {
  int sign = ramp.is_ceiling ? -1 : 1;
  Floor floor = {ramp.column, sign * ramp.row, ramp.across, sign * ramp.down};
  return floor.across > 0 ? floor
                          : (Floor){floor.column + floor.across, floor.row + floor.down,
                                    -floor.across, -floor.down};
}

/* How far the line is above the bottom of a row, after so many columns. */
static JwNumber height_at(Floor floor, int columns, int row, int tile_size) {
  gint64 in_parts = (gint64)(row + 1 - floor.row) * floor.across - (gint64)floor.down * columns;
  gint64 whole = jw_floor_divide(in_parts, floor.across), size = tile_size * JW_ONE;
  return whole * size + (in_parts - whole * floor.across) * size / floor.across;
}

/* False if a tile was needed and could not be made. */
static bool lay_column(Builder *builder, JwLayer *layer, Floor floor, int index,
                       GHashTable *tiles) {
  int size = builder->project->tile_size, column = floor.column + index;
  int end = MAX(floor.row, floor.row + floor.down);
  bool is_filled = builder->faces != (builder->is_ceiling ? JW_FACE_BOTTOM : JW_FACE_TOP);
  bool has_band = false; /* The slope above is one whose picture is cut as ours are. */
  for (int row = MIN(floor.row, floor.row + floor.down);; row++) {
    int y = builder->is_ceiling ? -1 - row : row;
    JwCell was = jw_layer_get(layer, column, y), cell = is_filled ? builder->stuff->inside : 0;
    if (row >= end && (!builder->stuff->fills_on || was || !jw_layer_has(layer, column, y)))
      return true;
    if (!jw_layer_has(layer, column, y))
      continue;
    JwNumber left = height_at(floor, index, row, size),
             right = height_at(floor, index + 1, row, size);
    if (MAX(left, right) <= 0) {
      cell = jw_cell_faces(was, tiles) ? 0 : was;
    } else if (MIN(left, right) < (size + (has_band && is_filled ? builder->band : 0)) * JW_ONE) {
      JwTileShape wanted = shape_of(builder, left, right);
      cell = find_fit(builder, wanted);
      cell = cell ? cell : make_piece(builder, wanted);
      if (!cell)
        return false;
      JW_EACH (const Piece, piece, builder->pieces)
        has_band |= piece->is_owned && jw_cell_tile(piece->cell) == jw_cell_tile(cell);
    }
    jw_layer_set(layer, column, y, cell);
  }
}

static void mend_about_changes(const JwProject *project, const JwRoom *brush, const JwLayer *before,
                               JwLayer *layer) {
  g_autoptr(JwTerrain) terrain = jw_terrain_new(project, brush);
  JwLayer laid = jw_layer_copy(layer);
  for (int row = 0; terrain && row < (int)laid.rows->len; row++)
    for (int column = 0; laid.rows->pdata[row] != before->rows->pdata[row] && column < laid.columns;
         column++)
      for (int i = 0;
           i < 9 && jw_layer_get(&laid, column, row) != jw_layer_get(before, column, row); i++)
        jw_terrain_mend(terrain, layer, column - 1 + i % 3, row - 1 + i / 3);
  jw_layer_clear(&laid);
}

char *jw_ramp_lay(JwProject *project, int room, int layer, JwRamp ramp, const JwRampStuff *stuff) {
  int size = project->tile_size;
  if ((gint64)ABS(ramp.down) * size > (gint64)ABS(ramp.across) * (JW_MAX_SLOPE_HEIGHT - 2 * size))
    return g_strdup(_("That ramp is too steep. Paint a wall instead."));
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  g_autoptr(GArray) pieces = jw_array_new(sizeof(Piece), NULL);
  Builder builder = {
      project,
      stuff,
      g_hash_table_lookup(tiles, GINT_TO_POINTER(jw_cell_tile(stuff->surface))),
      jw_faces_turned(jw_cell_faces(stuff->surface, tiles), ramp.is_ceiling ? JW_TURN_FLIP : 0),
      ramp.is_ceiling,
      band_of(stuff, size, ramp.is_ceiling),
      pieces};
  find_pieces(&builder);
  JwLayer *cells = jw_room_layer(jw_project_edit_room(project, room), (guint)layer);
  Floor floor = floor_of(ramp);
  JwLayer before = jw_layer_copy(cells);
  bool is_laid = true;
  for (int i = MAX(-floor.column, 0);
       is_laid && i < MIN(floor.across, cells->columns - floor.column); i++)
    is_laid = lay_column(&builder, cells, floor, i, tiles);
  if (stuff->terrain)
    mend_about_changes(project, stuff->terrain, &before, cells);
  jw_layer_clear(&before);
  return is_laid ? NULL
                 : g_strdup(_("That ramp needs too many new tiles. Make it shorter, or let it snap "
                              "to a handy angle."));
}
