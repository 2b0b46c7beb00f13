#include "runtime/core/picture/layers.h"

#include "runtime/core/maths.h"
#include "runtime/core/places/cells.h"

enum { REMEMBERED = 32, ALL = 100 * JW_ONE };

typedef struct {
  const JwPack *pack;
  const JwPackRoom *room;
  const JwGame *game; /* NULL for the cells as they were painted. */
  int64_t location, time;
  /* Finding an animated tile's frame means looking up names, and most cells repeat a few tiles. */
  struct {
    uint32_t tile;
    JwPose pose;
  } recent[REMEMBERED];
} Painter;

static JwPose pose_of(Painter *painter, uint32_t tile) {
  uint32_t slot = tile % REMEMBERED;
  if (painter->recent[slot].tile != tile) {
    painter->recent[slot].tile = tile;
    painter->recent[slot].pose = jw_tile_pose(painter->pack, tile - 1, painter->time);
  }
  return painter->recent[slot].pose;
}

/* With no picture, a slope is the pixels whose middles are in its solid part. */
static void paint_cell(Painter *painter, const JwEasel *easel, JwCellNow cell, int64_t x,
                       int64_t y) {
  JwPose pose = pose_of(painter, cell.tile);
  const JwSlope *slope = pose.look->pixels ? NULL : jw_tile_slope(painter->pack, cell.tile);
  if (!slope) {
    JwTurn turn = painter->pack->tiles[cell.tile - 1].turn;
    jw_draw_pose(easel, pose, x, y,
                 (JwStyle){cell.tint, 0, turn & JW_TURN_MIRROR, turn & JW_TURN_FLIP,
                           turn & JW_TURN_DIAGONAL});
    return;
  }
  int64_t size = painter->pack->tile_size;
  pose.width = 1;
  for (int64_t i = 0; i < size; i++) {
    pose.height = jw_slope_pixels(slope, i);
    jw_draw_pose(easel, pose, x + i, slope->kind == JW_SLOPE_FLOOR ? y + size - pose.height : y,
                 (JwStyle){cell.tint});
  }
}

static JwColour faded(JwColour tint, JwNumber opacity) {
  return (tint & ~JW_OPAQUE) | (JwColour)(((tint >> 24) * opacity + ALL / 2) / ALL) << 24;
}

/* A run of columns or rows. Where a layer repeats, they go on past the room's edges. */
typedef struct {
  int64_t first, end;
} Span;

static Span in_sight(int64_t start, int64_t length, int64_t cell, int64_t count, bool repeats) {
  Span span = {jw_floor_divide(start, cell), jw_ceiling_divide(start + length, cell)};
  return repeats ? span : (Span){jw_greatest(span.first, 0), jw_least(span.end, count)};
}

static void paint_layer(Painter *painter, uint32_t layer, bool repeats_across, bool repeats_down,
                        const JwEasel *easel) {
  const JwGrid *grid = &painter->room->grid;
  int64_t size = painter->pack->tile_size;
  JwNumber opacity = painter->room->layers[layer].settings->opacity;
  JwArea sight = jw_easel_sight(easel);
  Span across = in_sight(sight.x, sight.width, size, grid->columns, repeats_across);
  Span down = in_sight(sight.y, sight.height, size, grid->rows, repeats_down);
  for (int64_t y = down.first; y < down.end && across.first < across.end; y++) {
    uint32_t row = (uint32_t)jw_maths_modulo(y, grid->rows);
    uint32_t column = (uint32_t)jw_maths_modulo(across.first, grid->columns);
    const uint16_t *painted = &painter->room->layers[layer].cells[(size_t)row * grid->columns];
    for (int64_t x = across.first; x < across.end; x++) {
      JwCellNow cell = painter->game
                           ? jw_cell_at(painter->game, painter->location, layer, column, row)
                           : (JwCellNow){painted[column], JW_NO_TINT};
      if (cell.tile && opacity != ALL)
        cell.tint = faded(cell.tint, opacity);
      if (cell.tile)
        paint_cell(painter, easel, cell, x * size, y * size);
      column = column + 1 == grid->columns ? 0 : column + 1;
    }
  }
}

/* How far a layer has scrolled, less any whole repeats. The products here cannot overflow. */
static int64_t scrolled(int64_t view, JwNumber parallax, int64_t room_size) {
  if (parallax == JW_ONE)
    return view;
  int64_t far = view * (parallax / JW_ONE) + jw_floor_divide(view * (parallax % JW_ONE), JW_ONE);
  return far % room_size;
}

static void paint(Painter *painter, JwArea view, bool is_in_front, const JwEasel *easel) {
  const JwGrid *grid = &painter->room->grid;
  int64_t size = painter->pack->tile_size;
  if (!grid->columns || !grid->rows)
    return;
  for (uint32_t layer = 0; layer < painter->room->layer_count; layer++) {
    const JwLayerPart *settings = painter->room->layers[layer].settings;
    if (settings->is_in_front != is_in_front || !settings->is_visible)
      continue;
    JwEasel moved =
        jw_easel_moved(easel, -scrolled(view.x, settings->parallax_x, grid->columns * size),
                       -scrolled(view.y, settings->parallax_y, grid->rows * size));
    paint_layer(painter, layer, painter->game && settings->parallax_x != JW_ONE,
                painter->game && settings->parallax_y != JW_ONE, &moved);
  }
}

void jw_render_layers(const JwPack *pack, const JwPackRoom *room, bool is_in_front, int64_t time,
                      const JwEasel *easel) {
  paint(&(Painter){pack, room, .time = time}, (JwArea){0}, is_in_front, easel);
}

/* A location's own age, so that its tiles stand still whenever its objects do. */
static int64_t time_in(const JwGame *game, int64_t location) {
  const JwPool *owners = &game->state.pools[JW_POOL_LOCATIONS];
  int64_t owner = location < owners->count ? owners->words[location] : 0;
  return owner ? game->state.objects[owner]->frames_run : 0;
}

void jw_render_location_layers(const JwGame *game, int64_t location, JwArea view, bool is_in_front,
                               const JwEasel *easel) {
  Painter painter = {game->pack, jw_game_room_at(game, location), game, location,
                     time_in(game, location)};
  paint(&painter, view, is_in_front, easel);
}
