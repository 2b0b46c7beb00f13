#include "runtime/core/render.h"

#include "runtime/core/objects.h"

#define OPAQUE UINT32_C(0xFF000000)

typedef struct {
  int64_t x, y, width, height;
} Area;

static JwColour over(JwColour top, JwColour bottom) {
  uint32_t alpha = top >> 24;
  if (alpha == 255)
    return top;
  if (alpha == 0)
    return bottom;
  uint32_t top_share = alpha * 255, bottom_share = (bottom >> 24) * (255 - alpha);
  uint32_t total = top_share + bottom_share;
  JwColour blend = (total + 127) / 255 << 24;
  for (int shift = 0; shift < 24; shift += 8) {
    uint32_t sum = (top >> shift & 255) * top_share + (bottom >> shift & 255) * bottom_share;
    blend |= (sum + total / 2) / total << shift;
  }
  return blend;
}

/* The area is the size of the look's picture, if it has one. */
static void draw(const JwSurface *surface, const JwPackLook *look, Area area) {
  int64_t left = jw_greatest(area.x, 0), right = jw_least(area.x + area.width, surface->width);
  int64_t top = jw_greatest(area.y, 0), bottom = jw_least(area.y + area.height, surface->height);
  for (int64_t y = top; y < bottom; y++) {
    JwColour *row = &surface->pixels[y * surface->width];
    for (int64_t x = left; x < right; x++)
      row[x] = look->pixels ? over(look->pixels[(y - area.y) * area.width + x - area.x], row[x])
                            : look->colour | OPAQUE;
  }
}

void jw_render_tiles(const JwPack *pack, const JwPackRoom *room, const JwSurface *surface) {
  const JwGrid *grid = &room->grid;
  int64_t size = pack->tile_size;
  int64_t columns = jw_least(grid->columns, jw_ceiling_divide(surface->width, size));
  int64_t rows = jw_least(grid->rows, jw_ceiling_divide(surface->height, size));
  for (int64_t layer = 0; layer < room->layer_count; layer++)
    for (int64_t row = 0; row < rows; row++)
      for (int64_t column = 0; column < columns; column++) {
        uint16_t cell = room->layers[layer].cells[row * grid->columns + column];
        if (!cell)
          continue;
        const JwPackLook *look = &pack->tiles[cell - 1].settings->part.look;
        draw(surface, look,
             (Area){column * size, row * size, look->pixels ? look->width : size,
                    look->pixels ? look->height : size});
      }
}

static void draw_object(const JwGame *game, const JwObject *object, const JwSurface *surface) {
  const JwPackLook *look = &game->pack->types[object->type].look;
  const JwNumber *slots = object->slots;
  JwBox box = look->pixels ? (JwBox){slots[JW_SLOT_X], slots[JW_SLOT_Y], look->width * JW_ONE,
                                     look->height * JW_ONE}
                           : jw_game_hitbox(game, object);
  draw(surface, look,
       (Area){jw_floor_divide(box.x, JW_ONE), jw_floor_divide(box.y, JW_ONE),
              jw_ceiling_divide(box.width, JW_ONE), jw_ceiling_divide(box.height, JW_ONE)});
}

void jw_render_game(const JwGame *game, const JwSurface *surface) {
  draw(surface, &(JwPackLook){.colour = game->pack->background},
       (Area){0, 0, surface->width, surface->height});
  jw_render_tiles(game->pack, jw_game_room(game), surface);
  JW_EACH_OBJECT (object, game)
    draw_object(game, object, surface);
}
