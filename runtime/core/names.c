#include "runtime/core/names.h"

#include "runtime/core/box-tree.h"
#include "runtime/core/hash.h"
#include "runtime/core/places/map.h"
#include "runtime/core/table.h"

/* Kinds of thing that are not parts. A turned tile's name is its turn. */
enum { VARIABLE = JW_PART_KIND_COUNT, TURNED_TILE };

static int64_t key_of(const void *holder, uint32_t kind, JwValue name) {
  uint64_t list = jw_hash_mix(JW_HASH_START, (uint64_t)(uintptr_t)holder << 8 | kind);
  return (int64_t)(jw_hash_mix(list, (uint64_t)name) | 1);
}

static int64_t find(const JwPool *names, const void *holder, uint32_t kind, JwValue name,
                    uint32_t count) {
  int64_t place = jw_table_get(names, key_of(holder, kind, name), -1);
  return place < count ? place : -1;
}

static bool add(JwPool *names, const void *holder, uint32_t kind, JwValue name, uint32_t place) {
  int64_t key = key_of(holder, kind, name);
  return jw_table_get(names, key, -1) >= 0 || jw_table_set(names, key, place, -1);
}

/* NOLINTNEXTLINE(misc-no-recursion): the loader refuses parts that nest deeply. */
bool jw_index_children(JwPool *names, const JwPackPart *parent) {
  for (uint32_t i = 0; i < parent->child_count; i++) {
    const JwPackPart *child = parent->children[i];
    if (!add(names, parent, child->kind, child->name, i) || !jw_index_children(names, child))
      return false;
  }
  return true;
}

static bool add_part(JwPack *pack, const void *holder, const JwPackPart *part, uint32_t place) {
  return (!part->name || add(&pack->names, holder, part->kind, part->name, place)) &&
         jw_index_children(&pack->names, part);
}

static bool add_tile(JwPack *pack, uint32_t place) {
  const JwPackTile *tile = &pack->tiles[place];
  return tile->turn ? add(&pack->names, tile->settings, TURNED_TILE, tile->turn, place)
                    : add_part(pack, pack, &tile->settings->part, place);
}

static bool add_type(JwPack *pack, uint32_t place) {
  const JwPackType *type = &pack->types[place];
  for (uint32_t i = 0; i < type->variable_count; i++)
    if (!add(&pack->names, type, VARIABLE, type->variables[i].key, i))
      return false;
  return add_part(pack, pack, &type->settings->part, place);
}

static bool add_room(JwPack *pack, uint32_t place) {
  const JwPackRoom *room = &pack->rooms[place];
  for (uint32_t i = 0; i < room->object_count; i++)
    if (!add(&pack->names, room, JW_PART_OBJECT, room->objects[i].settings->part.name, i))
      return false;
  return add_part(pack, pack, room->part, place);
}

static bool add_screen(JwPack *pack, uint32_t place) {
  JW_EACH_CHILD (JwPackPart, instrument, pack->screens[place].part, JW_PART_INSTRUMENT)
    if (!add(&pack->names, pack, JW_PART_INSTRUMENT, instrument->name, place))
      return false;
  return add_part(pack, pack, pack->screens[place].part, place);
}

static bool add_location(JwPack *pack, uint32_t place) {
  const JwPackLocation *location = &pack->locations[place];
  return add(&pack->names, &pack->rooms[location->room], JW_PART_LOCATION, 0, place) &&
         jw_box_tree_add(&pack->atlas, jw_map_box(pack, place), place) &&
         add_part(pack, pack, &location->settings->part, place);
}

static bool add_brush(JwPack *pack, uint32_t place) {
  return add_part(pack, pack, pack->brushes[place].part, place);
}

static bool add_each(JwPack *pack, uint32_t count, bool (*add_one)(JwPack *, uint32_t)) {
  for (uint32_t place = 0; place < count; place++)
    if (!add_one(pack, place))
      return false;
  return true;
}

bool jw_pack_index(JwPack *pack) {
  return jw_index_children(&pack->names, &pack->settings->part) &&
         add_each(pack, pack->tile_count, add_tile) && add_each(pack, pack->type_count, add_type) &&
         add_each(pack, pack->room_count, add_room) &&
         add_each(pack, pack->screen_count, add_screen) &&
         add_each(pack, pack->brush_count, add_brush) &&
         add_each(pack, pack->location_count, add_location) && jw_box_tree_finish(&pack->atlas);
}

int64_t jw_child_place(const JwPool *names, const JwPackPart *parent, uint32_t kind, JwValue name) {
  int64_t place = find(names, parent, kind, name, parent->child_count);
  return place >= 0 && parent->children[place]->kind == kind ? place : -1;
}

const void *jw_child_named(const JwPool *names, const JwPackPart *parent, uint32_t kind,
                           JwValue name) {
  int64_t place = jw_child_place(names, parent, kind, name);
  return place < 0 ? NULL : parent->children[place];
}

int64_t jw_pack_find_type(const JwPack *pack, JwValue name) {
  return find(&pack->names, pack, JW_PART_TYPE, name, pack->type_count);
}

int64_t jw_pack_find_tile(const JwPack *pack, JwValue name) {
  return find(&pack->names, pack, JW_PART_TILE, name, pack->tile_count);
}

int64_t jw_pack_find_room(const JwPack *pack, JwValue name) {
  return find(&pack->names, pack, JW_PART_ROOM, name, pack->room_count);
}

int64_t jw_pack_find_screen(const JwPack *pack, JwValue name) {
  return find(&pack->names, pack, JW_PART_SCREEN, name, pack->screen_count);
}

int64_t jw_pack_find_brush(const JwPack *pack, JwValue name) {
  return find(&pack->names, pack, JW_PART_BRUSH, name, pack->brush_count);
}

int64_t jw_pack_find_location(const JwPack *pack, JwValue name) {
  return find(&pack->names, pack, JW_PART_LOCATION, name, pack->location_count);
}

int64_t jw_pack_find_variable(const JwPack *pack, const JwPackType *type, JwValue name) {
  return find(&pack->names, type, VARIABLE, name, type->variable_count);
}

int64_t jw_pack_find_placed(const JwPack *pack, const JwPackRoom *room, JwValue name) {
  return find(&pack->names, room, JW_PART_OBJECT, name, room->object_count);
}

int64_t jw_pack_screen_with(const JwPack *pack, JwValue instrument) {
  return find(&pack->names, pack, JW_PART_INSTRUMENT, instrument, pack->screen_count);
}

int64_t jw_pack_location_of(const JwPack *pack, const JwPackRoom *room) {
  return find(&pack->names, room, JW_PART_LOCATION, 0, pack->location_count);
}

int64_t jw_pack_turned_tile(const JwPack *pack, const JwPackTile *tile, JwTurn turn) {
  return find(&pack->names, tile->settings, TURNED_TILE, turn, pack->tile_count);
}
