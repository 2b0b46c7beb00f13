#include "runtime/core/render.h"

#include "runtime/core/picture/layers.h"
#include "runtime/core/screens/screens.h"

void jw_render_tiles(const JwPack *pack, const JwPackRoom *room, const JwSurface *surface) {
  JwEasel easel = jw_easel_of(surface);
  jw_render_layers(pack, room, false, 0, &easel);
  jw_render_layers(pack, room, true, 0, &easel);
}

void jw_render_game(const JwGame *game, const JwSurface *surface) {
  JwEasel easel = jw_easel_of(surface);
  jw_screens_draw(game, &easel);
}
