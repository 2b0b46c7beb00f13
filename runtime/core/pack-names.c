/* The part of pack.h that finds things by name. */
#include "runtime/core/pack.h"

#define FIND(count, name_at_i)           \
  for (uint32_t i = 0; i < (count); i++) \
    if (name && (name_at_i) == name)     \
      return i;                          \
  return -1

int64_t jw_pack_find_type(const JwPack *pack, JwValue name) {
  FIND(pack->type_count, pack->types[i].settings->part.name);
}

int64_t jw_pack_find_tile(const JwPack *pack, JwValue name) {
  FIND(pack->tile_count, pack->tiles[i].settings->part.name);
}

int64_t jw_pack_find_screen(const JwPack *pack, JwValue name) {
  FIND(pack->screen_count, pack->screens[i].part->name);
}

int64_t jw_pack_find_brush(const JwPack *pack, JwValue name) {
  FIND(pack->brush_count, pack->brushes[i].part->name);
}

int64_t jw_pack_find_location(const JwPack *pack, JwValue name) {
  FIND(pack->location_count, pack->locations[i].settings->part.name);
}
