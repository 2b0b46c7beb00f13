#include "runtime/core/pack.h"

#include <stdlib.h>

#include "runtime/core/bounds.h"
#include "runtime/core/reader.h"

static JwPackLook read_look(JwReader *reader) {
  JwPackLook look = {.colour = jw_reader_u32(reader)};
  look.width = jw_reader_range(reader, 0, JW_MAX_PICTURE_SIDE);
  look.height = jw_reader_range(reader, 0, JW_MAX_PICTURE_SIDE);
  uint32_t count = look.width * look.height;
  JwColour *pixels = jw_reader_allocate(reader, count, sizeof *pixels, 4);
  for (uint32_t i = 0; pixels && i < count; i++)
    pixels[i] = jw_reader_u32(reader);
  look.pixels = count ? pixels : NULL;
  return look;
}

static JwNumber read_hitbox_part(JwReader *reader, JwNumber least) {
  JwNumber part = jw_reader_number(reader);
  jw_reader_require(reader, part >= least && part <= JW_MAX_HITBOX * JW_ONE);
  return part;
}

static void read_code(JwReader *reader, JwProgram *program) {
  JwInstruction *code = jw_reader_array(reader, &program->code_count, sizeof *code);
  uint32_t *site_of = jw_reader_allocate(reader, program->code_count, sizeof *site_of, 4);
  for (uint32_t i = 0; site_of && i < program->code_count; i++) {
    code[i].opcode = jw_reader_u32(reader);
    code[i].a = jw_reader_u32(reader);
    code[i].b = jw_reader_u32(reader);
    code[i].c = jw_reader_u32(reader);
    site_of[i] = jw_reader_u32(reader);
  }
  program->code = code;
  program->site_of = site_of;

  JwSite *sites = jw_reader_array(reader, &program->site_count, sizeof *sites);
  for (uint32_t i = 0; i < program->site_count; i++) {
    sites[i].node_id = jw_reader_u32(reader);
    sites[i].label = jw_reader_text(reader);
  }
  program->sites = sites;
}

static void read_program(JwReader *reader, JwProgram *program, JwCallFinder *find_call) {
  program->register_count = jw_reader_u32(reader);
  program->kept_register_count = jw_reader_u32(reader);
  program->memory_count = jw_reader_u32(reader);
  read_code(reader, program);

  JwNumber *constants = jw_reader_array(reader, &program->constant_count, sizeof *constants);
  for (uint32_t i = 0; i < program->constant_count; i++)
    constants[i] = jw_reader_number(reader);
  program->constants = constants;

  JwCall *calls = jw_reader_array(reader, &program->call_count, sizeof *calls);
  for (uint32_t i = 0; i < program->call_count; i++) {
    const JwCall *call = find_call(jw_reader_text(reader));
    jw_reader_require(reader, call != NULL);
    if (call)
      calls[i] = *call;
  }
  program->calls = calls;

  JwOperand *arguments = jw_reader_array(reader, &program->argument_count, sizeof *arguments);
  for (uint32_t i = 0; i < program->argument_count; i++)
    arguments[i] = jw_reader_u32(reader);
  program->arguments = arguments;

  for (int event = 0; event < JW_EVENT_COUNT; event++) {
    JwFlow *flows = jw_reader_array(reader, &program->events[event].count, sizeof *flows);
    for (uint32_t i = 0; i < program->events[event].count; i++) {
      flows[i].entry = jw_reader_u32(reader);
      flows[i].period = jw_reader_u32(reader);
    }
    program->events[event].flows = flows;
  }
}

static void read_type(JwReader *reader, JwPackType *type, JwCallFinder *find_call) {
  type->name = jw_reader_text(reader);
  type->look = read_look(reader);
  type->hitbox.x = read_hitbox_part(reader, -JW_MAX_HITBOX * JW_ONE);
  type->hitbox.y = read_hitbox_part(reader, -JW_MAX_HITBOX * JW_ONE);
  type->hitbox.width = read_hitbox_part(reader, 1);
  type->hitbox.height = read_hitbox_part(reader, 1);

  const char **names = jw_reader_array(reader, &type->variable_count, sizeof *names);
  for (uint32_t i = 0; i < type->variable_count; i++)
    names[i] = jw_reader_text(reader);
  type->variable_names = names;

  read_program(reader, &type->program, find_call);
  if (!reader->failed)
    jw_reader_require(reader, jw_program_verify(&type->program, jw_pack_slot_count(type)));
}

static void read_object(JwReader *reader, const JwPack *pack, JwPackObject *object) {
  object->name = jw_reader_text(reader);
  object->collides_with_tiles = jw_reader_range(reader, 0, 1);
  object->type = jw_reader_u32(reader);
  if (!jw_reader_require(reader, object->type < pack->type_count))
    return;
  uint32_t count = jw_pack_slot_count(&pack->types[object->type]);
  JwNumber *slots = jw_reader_allocate(reader, count, sizeof *slots, 8);
  for (uint32_t i = 0; slots && i < count; i++)
    slots[i] = jw_reader_number(reader);
  object->slots = slots;
}

static void read_room(JwReader *reader, const JwPack *pack, JwPackRoom *room) {
  room->name = jw_reader_text(reader);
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

  room->layer_count = jw_reader_u32(reader);
  uint16_t *cells = jw_reader_allocate(reader, area * room->layer_count, sizeof *cells, 2);
  for (uint64_t i = 0; cells && i < area * room->layer_count; i++) {
    cells[i] = (uint16_t)jw_reader_bytes(reader, 2);
    jw_reader_require(reader, cells[i] <= pack->tile_count);
  }
  room->cells = cells;

  JwPackObject *objects = jw_reader_array(reader, &room->object_count, sizeof *objects);
  for (uint32_t i = 0; i < room->object_count; i++)
    read_object(reader, pack, &objects[i]);
  room->objects = objects;
}

static void read_pack(JwReader *reader, JwPack *pack, JwCallFinder *find_call) {
  pack->title = jw_reader_text(reader);
  pack->width = jw_reader_range(reader, 1, JW_MAX_SCREEN_SIDE);
  pack->height = jw_reader_range(reader, 1, JW_MAX_SCREEN_SIDE);
  pack->fps = jw_reader_range(reader, 1, JW_MAX_FPS);
  pack->tile_size = jw_reader_range(reader, 1, JW_MAX_TILE_SIZE);
  pack->background = jw_reader_u32(reader);

  JwPackLook *tiles = jw_reader_array(reader, &pack->tile_count, sizeof *tiles);
  jw_reader_require(reader, pack->tile_count <= JW_MAX_TILES);
  for (uint32_t i = 0; i < pack->tile_count; i++)
    tiles[i] = read_look(reader);
  pack->tiles = tiles;

  JwPackType *types = jw_reader_array(reader, &pack->type_count, sizeof *types);
  for (uint32_t i = 0; i < pack->type_count; i++) {
    read_type(reader, &types[i], find_call);
    types[i].first_site = pack->site_count;
    pack->site_count += types[i].program.site_count;
    if (types[i].program.register_count > pack->most_registers)
      pack->most_registers = types[i].program.register_count;
    if (types[i].program.kept_register_count > pack->most_kept_registers)
      pack->most_kept_registers = types[i].program.kept_register_count;
  }
  pack->types = types;

  JwPackRoom *rooms = jw_reader_array(reader, &pack->room_count, sizeof *rooms);
  for (uint32_t i = 0; i < pack->room_count; i++)
    read_room(reader, pack, &rooms[i]);
  pack->rooms = rooms;

  JwPackLocation *locations = jw_reader_array(reader, &pack->location_count, sizeof *locations);
  for (uint32_t i = 0; i < pack->location_count; i++) {
    locations[i].name = jw_reader_text(reader);
    locations[i].room = jw_reader_u32(reader);
    jw_reader_require(reader, locations[i].room < pack->room_count);
  }
  pack->locations = locations;

  pack->start_location = jw_reader_u32(reader);
  jw_reader_require(reader, pack->start_location < pack->location_count);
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
  if (reader.failed) {
    *error = JW_PACK_DAMAGED;
    jw_pack_free(pack);
    return NULL;
  }
  return pack;
}

void jw_pack_free(JwPack *pack) {
  if (pack)
    jw_reader_free_memory(pack->memory);
  free(pack);
}
