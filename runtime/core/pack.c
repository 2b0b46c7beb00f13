#include "runtime/core/pack.h"

#include <stdlib.h>

#include "runtime/core/names.h"
#include "runtime/core/pack-pieces.h"

static JwNumber read_hitbox_part(JwReader *reader, JwNumber least) {
  JwNumber part = jw_reader_number(reader);
  jw_reader_require(reader, part >= least && part <= JW_MAX_HITBOX * JW_ONE);
  return part;
}

static const char *name_of(const JwPack *pack, const void *part) {
  return jw_store_text(&pack->store, part ? ((const JwPackPart *)part)->name : 0).bytes;
}

static const JwNumber *read_slots(JwReader *reader, const JwPackType *type) {
  uint32_t count = jw_pack_slot_count(type);
  JwNumber *slots = jw_reader_allocate(reader, count, sizeof *slots, 8);
  for (uint32_t i = 0; slots && i < count; i++)
    slots[i] = jw_reader_number(reader);
  return slots;
}

static void read_type(JwReader *reader, const JwPack *pack, JwPackType *type,
                      JwCallFinder *find_call) {
  type->settings = jw_unpack_part(reader, JW_PART_TYPE);
  type->name = name_of(pack, type->settings);
  type->look = type->settings ? type->settings->part.look : (JwPackLook){0};
  type->hitbox.x = read_hitbox_part(reader, -JW_MAX_HITBOX * JW_ONE);
  type->hitbox.y = read_hitbox_part(reader, -JW_MAX_HITBOX * JW_ONE);
  type->hitbox.width = read_hitbox_part(reader, 1);
  type->hitbox.height = read_hitbox_part(reader, 1);

  JwPackVariable *variables = jw_reader_array(reader, &type->variable_count, sizeof *variables);
  for (uint32_t i = 0; i < type->variable_count; i++) {
    variables[i].key = jw_reader_number(reader);
    variables[i].name = jw_store_text(&pack->store, variables[i].key).bytes;
    variables[i].type = jw_reader_range(reader, 0, JW_LIST_OF | JW_VALUE_LOCATION);
    variables[i].is_stored = jw_reader_range(reader, 0, 1);
  }
  type->variables = variables;
  type->slots = read_slots(reader, type);
  jw_unpack_program(reader, &type->program, find_call);
}

static void read_types(JwReader *reader, JwPack *pack, JwCallFinder *find_call) {
  JwPackType *types = jw_reader_array(reader, &pack->type_count, sizeof *types);
  pack->types = types;
  for (uint32_t i = 0; i < pack->type_count; i++)
    read_type(reader, pack, &types[i], find_call);
  pack->game_type = pack->object_type_count = jw_reader_u32(reader);
  jw_reader_require(reader, pack->game_type < pack->type_count);
  for (uint32_t i = 0; i < pack->type_count && !reader->failed; i++) {
    const JwProgram *program = &types[i].program;
    jw_reader_require(reader, jw_program_verify(program, jw_pack_slot_count(&types[i]),
                                                jw_pack_slot_count(&types[pack->game_type])));
    types[i].first_site = pack->site_count;
    pack->site_count += program->site_count;
    if (program->kept_register_count > pack->most_kept_registers)
      pack->most_kept_registers = program->kept_register_count;
  }
}

static void read_object(JwReader *reader, const JwPack *pack, JwPackObject *object) {
  object->settings = jw_unpack_part(reader, JW_PART_OBJECT);
  object->name = name_of(pack, object->settings);
  object->collides_with_tiles = jw_reader_range(reader, 0, 1);
  object->type = jw_reader_u32(reader);
  if (jw_reader_require(reader, object->type < pack->object_type_count))
    object->slots = read_slots(reader, &pack->types[object->type]);
}

static void read_tile(JwReader *reader, JwPack *pack, JwPackTile *tiles, uint32_t index) {
  JwPackTile *tile = &tiles[index];
  tile->turn = jw_reader_range(reader, 0, index ? JW_TURN_COUNT - 1 : 0);
  tile->settings = tile->turn ? tiles[jw_reader_range(reader, 0, index - 1)].settings
                              : jw_unpack_part(reader, JW_PART_TILE);
  tile->faces = jw_reader_range(reader, 0, JW_FACES_ALL);
  if (reader->failed || !tile->settings->slope)
    return;
  int64_t kind = tile->settings->slope;
  JwNumber heights[] = {tile->settings->left_height, tile->settings->right_height};
  if (tile->turn) {
    kind = jw_reader_range(reader, JW_SLOPE_FLOOR, JW_SLOPE_CEILING);
    for (int i = 0; i < 2; i++) {
      heights[i] = jw_reader_number(reader);
      jw_reader_require(reader, jw_magnitude(heights[i]) <= JW_MAX_SLOPE_HEIGHT * JW_ONE);
    }
  }
  if (!reader->failed)
    tile->slope = jw_slope_new(kind, heights[0], heights[1], pack->tile_size);
  pack->has_slopes = true;
}

static void read_layer(JwReader *reader, const JwPack *pack, JwPackLayer *layer, uint64_t area) {
  layer->settings = jw_unpack_part(reader, JW_PART_LAYER);
  layer->is_solid = jw_reader_range(reader, 0, 1);
  uint16_t *cells = jw_reader_allocate(reader, area, sizeof *cells, 2);
  for (uint64_t i = 0; cells && i < area; i++) {
    cells[i] = (uint16_t)jw_reader_bytes(reader, 2);
    jw_reader_require(reader, cells[i] <= pack->tile_count);
  }
  layer->cells = cells;
}

static void read_room(JwReader *reader, const JwPack *pack, JwPackRoom *room, JwPartKind kind) {
  room->part = jw_unpack_part(reader, kind);
  room->name = name_of(pack, room->part);
  if (kind != JW_PART_BRUSH)
    room->logic = jw_reader_range(reader, pack->game_type + 1, pack->type_count - 1);
  room->grid.tile_size = pack->tile_size;
  room->grid.columns = jw_reader_range(reader, 1, JW_MAX_ROOM_SIDE);
  room->grid.rows = jw_reader_range(reader, 1, JW_MAX_ROOM_SIDE);
  uint64_t area = (uint64_t)room->grid.columns * room->grid.rows;
  if (!jw_reader_require(reader, area <= JW_MAX_ROOM_CELLS))
    return;

  uint8_t *faces = jw_reader_allocate(reader, area, 1, 1);
  for (uint64_t i = 0; faces && i < area; i++)
    faces[i] = (uint8_t)jw_reader_bytes(reader, 1);
  room->grid.faces = faces;

  JwPackLayer *layers = jw_reader_array(reader, &room->layer_count, sizeof *layers);
  for (uint32_t i = 0; i < room->layer_count; i++)
    read_layer(reader, pack, &layers[i], area);
  room->layers = layers;

  JwPackObject *objects = jw_reader_array(reader, &room->object_count, sizeof *objects);
  for (uint32_t i = 0; i < room->object_count; i++)
    read_object(reader, pack, &objects[i]);
  room->objects = objects;
}

static const JwPackRoom *read_rooms(JwReader *reader, const JwPack *pack, uint32_t *count,
                                    JwPartKind kind) {
  JwPackRoom *rooms = jw_reader_array(reader, count, sizeof *rooms);
  for (uint32_t i = 0; i < *count; i++)
    read_room(reader, pack, &rooms[i], kind);
  return rooms;
}

static JwNumber read_map_place(JwReader *reader) {
  JwNumber place = jw_reader_number(reader);
  jw_reader_require(reader, jw_magnitude(place) <= JW_MAX_MAP_PLACE * JW_ONE && !(place % JW_ONE));
  return place;
}

static void read_map(JwReader *reader, JwPack *pack) {
  pack->map = jw_unpack_part(reader, JW_PART_MAP);
  JwPackLocation *locations = jw_reader_array(reader, &pack->location_count, sizeof *locations);
  for (uint32_t i = 0; i < pack->location_count; i++) {
    JwPackLocation *location = &locations[i];
    location->settings = jw_unpack_part(reader, JW_PART_LOCATION);
    location->name = name_of(pack, location->settings);
    location->x = read_map_place(reader);
    location->y = read_map_place(reader);
    location->room = jw_reader_u32(reader);
    if (jw_reader_require(reader, location->room < pack->room_count))
      location->slots = read_slots(reader, &pack->types[pack->rooms[location->room].logic]);
  }
  pack->locations = locations;
  pack->start_location = jw_reader_u32(reader);
  jw_reader_require(reader, pack->start_location < pack->location_count);
}

static void read_pack(JwReader *reader, JwPack *pack, JwCallFinder *find_call) {
  pack->title = jw_reader_text(reader);
  pack->width = jw_reader_range(reader, 1, JW_MAX_SCREEN_SIDE);
  pack->height = jw_reader_range(reader, 1, JW_MAX_SCREEN_SIDE);
  pack->fps = jw_reader_range(reader, 1, JW_MAX_FPS);
  pack->tile_size = jw_reader_range(reader, 1, JW_MAX_TILE_SIZE);
  pack->background = jw_reader_u32(reader);
  pack->jump_use = (JwJumpUse)jw_reader_range(reader, JW_JUMP_DOES_NOTHING, JW_JUMP_IS_READ);
  jw_unpack_store(reader, &pack->store);
  pack->glyphs = jw_unpack_blob(reader);
  pack->settings = jw_unpack_part(reader, JW_PART_GAME);

  JwPackTile *tiles = jw_reader_array(reader, &pack->tile_count, sizeof *tiles);
  jw_reader_require(reader, pack->tile_count <= JW_MAX_TILES);
  for (uint32_t i = 0; i < pack->tile_count; i++)
    read_tile(reader, pack, tiles, i);
  pack->tiles = tiles;

  read_types(reader, pack, find_call);
  pack->rooms = read_rooms(reader, pack, &pack->room_count, JW_PART_ROOM);
  pack->screens = read_rooms(reader, pack, &pack->screen_count, JW_PART_SCREEN);
  pack->brushes = read_rooms(reader, pack, &pack->brush_count, JW_PART_BRUSH);
  read_map(reader, pack);
  jw_reader_require(reader, reader->next == reader->end);
}

JwPack *jw_pack_load(const void *bytes, size_t size, JwCallFinder *find_call, const char **error) {
  JwReader reader = {.next = bytes, .end = (const uint8_t *)bytes + size};
  if (jw_reader_u32(&reader) != JW_PACK_MAGIC) {
    *error = "This is not a Jumpwire game's data. Export the game again.";
    return NULL;
  }
  if (jw_reader_u32(&reader) != JW_PACK_VERSION && !reader.failed) {
    *error = "The game's data is from another version of Jumpwire. Export the game again.";
    return NULL;
  }
  JwPack *pack = calloc(1, sizeof *pack);
  if (!pack) {
    *error = JW_PACK_NO_MEMORY;
    return NULL;
  }
  read_pack(&reader, pack, find_call);
  pack->memory = reader.memory;
  if (reader.failed || !jw_pack_index(pack)) {
    *error = reader.failed ? JW_PACK_DAMAGED : JW_PACK_NO_MEMORY;
    jw_pack_free(pack);
    return NULL;
  }
  return pack;
}

void jw_pack_free(JwPack *pack) {
  if (!pack)
    return;
  jw_reader_free_memory(pack->memory);
  jw_store_clear(&pack->store);
  jw_pool_clear(&pack->names);
  jw_pool_clear(&pack->atlas);
  free(pack);
}
