/* A pack: everything about a game that does not change while it is played.
 *
 * The loader verifies every count, index and instruction, so a damaged pack is an error and the
 * rest of the core needs no checks. A pack is only ever read by the version of Jumpwire that wrote
 * it. Its bytes are little-endian and in the order that pack.c reads them. */
#pragma once

#include "runtime/core/parts.h"
#include "runtime/core/program.h"
#include "runtime/core/sweep.h"

#define JW_PACK_MAGIC UINT32_C(0x4B50574A) /* "JWPK" */
#define JW_PACK_VERSION 1

#define JW_PACK_DAMAGED "The game's data is damaged or cut short. Get a fresh copy of the game."
#define JW_PACK_NO_MEMORY \
  "There is not enough memory for this game. Close other programs and try again."

typedef struct {
  const char *name;
  JwPackLook look;
  JwBox hitbox;
  uint32_t variable_count;
  const char *const *variable_names;
  JwProgram program;
  uint32_t first_site; /* Numbers the sites of all the pack's programs in one run. */
} JwPackType;

typedef struct {
  const char *name;
  uint32_t type;
  bool collides_with_tiles;
  const JwNumber *slots; /* Its starting position and variables. */
} JwPackObject;

typedef struct {
  const char *name;
  JwGrid grid; /* The faces of all solid layers together. */
  uint32_t layer_count, object_count;
  /* Layer after layer from the back, row by row: 0 for none, else 1 + an index into tiles. */
  const uint16_t *cells;
  const JwPackObject *objects;
} JwPackRoom;

typedef struct {
  const char *name;
  uint32_t room;
} JwPackLocation;

typedef struct {
  const char *title;
  uint32_t width, height, fps, tile_size;
  JwColour background;
  uint32_t tile_count, type_count, room_count, location_count, start_location;
  const JwPackLook *tiles;
  const JwPackType *types;
  const JwPackRoom *rooms;
  const JwPackLocation *locations;
  uint32_t site_count, most_registers, most_kept_registers;
  struct JwPackBlock *memory;
} JwPack;

/* Keeps no pointer to the bytes. On failure gives NULL and points error at a sentence. */
JwPack *jw_pack_load(const void *bytes, size_t size, JwCallFinder *find_call, const char **error);

void jw_pack_free(JwPack *pack);

static inline uint32_t jw_pack_slot_count(const JwPackType *type) {
  return JW_SLOT_FIRST_VARIABLE + type->variable_count;
}
