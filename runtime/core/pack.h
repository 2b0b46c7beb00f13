/* A pack: everything about a game that does not change while it is played.
 *
 * The loader verifies every count, index and instruction, so a damaged pack is an error and the
 * rest of the core needs no checks. A pack is only ever read by the version of Jumpwire that wrote
 * it. Its bytes are little-endian and in the order that pack.c reads them. */
#pragma once

#include "runtime/core/parts.h"
#include "runtime/core/physics/slope.h"
#include "runtime/core/program.h"

#define JW_PACK_MAGIC UINT32_C(0x4B50574A) /* "JWPK" */
#define JW_PACK_VERSION 1

#define JW_PACK_DAMAGED "The game's data is damaged or cut short. Get a fresh copy of the game."
#define JW_PACK_NO_MEMORY \
  "There is not enough memory for this game. Close other programs and try again."

typedef struct {
  const char *name;
  JwValue key; /* The name as a value. */
  JwValueType type;
  bool is_stored;
} JwPackVariable;

/* An object type, or the logic and variables of the game, a room or a screen. */
typedef struct {
  const char *name;
  const JwTypePart *settings;
  JwPackLook look;
  JwBox hitbox;
  uint32_t variable_count;
  const JwPackVariable *variables;
  const JwNumber *slots; /* How its position and variables start. */
  JwProgram program;
  uint32_t first_site; /* Numbers the sites of all the pack's programs in one run. */
} JwPackType;

typedef struct {
  const char *name;
  uint32_t type;
  bool collides_with_tiles;
  const JwNumber *slots; /* Its starting position and variables. */
  const JwObjectPart *settings;
} JwPackObject;

typedef struct {
  const JwLayerPart *settings;
  bool is_solid;
  /* Row by row: 0 for none, else 1 + an index into tiles. */
  const uint16_t *cells;
} JwPackLayer;

/* A room, a screen or a brush. */
typedef struct {
  const char *name;
  const JwPackPart *part; /* A JwRoomPart, a JwScreenPart or a JwBrushPart. */
  uint32_t logic;         /* An index into types. A brush has none. */
  JwGrid grid;            /* The faces of all solid layers together. */
  uint32_t layer_count, object_count;
  const JwPackLayer *layers; /* From the back. */
  const JwPackObject *objects;
} JwPackRoom;

/* How a tile lies in a cell. The diagonal, which makes its rows into columns, comes first. */
typedef uint32_t JwTurn;
enum { JW_TURN_MIRROR = 1, JW_TURN_FLIP = 2, JW_TURN_DIAGONAL = 4, JW_TURN_COUNT = 8 };

/* Each turned form that a cell holds is a tile too. It comes after the plain one, whose settings it
 * shares. */
typedef struct {
  const JwTilePart *settings; /* Its part has its look. */
  uint32_t faces;
  JwTurn turn;
  JwSlope slope;
} JwPackTile;

typedef struct {
  const char *name;
  uint32_t room;
  JwNumber x, y;         /* Of its top left corner, on the map. */
  const JwNumber *slots; /* How the variables of its room's logic start here. */
  const JwLocationPart *settings;
} JwPackLocation;

/* Decides only how a list of the controls shows the action jump. */
typedef enum {
  JW_JUMP_DOES_NOTHING,
  JW_JUMP_CONFIRMS, /* It only answers Say and Menu, or counts as any button. */
  JW_JUMP_IS_READ,  /* Also where only play can tell which action is meant. */
} JwJumpUse;

typedef struct {
  const char *title;
  uint32_t width, height, fps, tile_size;
  JwColour background;
  JwJumpUse jump_use;
  JwStore store;              /* Every text and list that the rest names. */
  const JwGamePart *settings; /* It holds the actions, sprites and sounds. */
  const JwMapPart *map;
  JwBlob glyphs;
  uint32_t tile_count, room_count, screen_count, brush_count, location_count, start_location;
  /* The object types come first, in the game's order. The game's own type is the next. */
  uint32_t type_count, object_type_count, game_type;
  bool has_slopes;
  const JwPackTile *tiles;
  const JwPackType *types;
  const JwPackRoom *rooms, *screens, *brushes;
  const JwPackLocation *locations;
  uint32_t site_count, most_kept_registers;
  JwPool names; /* See names.h. */
  JwPool atlas; /* A box tree of the locations. */
  struct JwPackBlock *memory;
} JwPack;

/* Keeps no pointer to the bytes. On failure gives NULL and points error at a sentence. */
JwPack *jw_pack_load(const void *bytes, size_t size, JwCallFinder *find_call, const char **error);

void jw_pack_free(JwPack *pack);

/* Each gives the index of the first of that name, or -1. */
int64_t jw_pack_find_type(const JwPack *pack, JwValue name);
int64_t jw_pack_find_tile(const JwPack *pack, JwValue name);
int64_t jw_pack_find_room(const JwPack *pack, JwValue name);
int64_t jw_pack_find_screen(const JwPack *pack, JwValue name);
int64_t jw_pack_find_brush(const JwPack *pack, JwValue name);
int64_t jw_pack_find_location(const JwPack *pack, JwValue name);
int64_t jw_pack_find_variable(const JwPack *pack, const JwPackType *type, JwValue name);
int64_t jw_pack_find_placed(const JwPack *pack, const JwPackRoom *room, JwValue name);

/* Each gives the index of the first such screen, location or tile, or -1. */
int64_t jw_pack_screen_with(const JwPack *pack, JwValue instrument);
int64_t jw_pack_location_of(const JwPack *pack, const JwPackRoom *room);
int64_t jw_pack_turned_tile(const JwPack *pack, const JwPackTile *tile, JwTurn turn);

static inline const void *jw_pack_child(const JwPack *pack, const JwPackPart *parent, uint32_t kind,
                                        JwValue name) {
  return jw_child_named(&pack->names, parent, kind, name);
}

static inline uint32_t jw_pack_slot_count(const JwPackType *type) {
  return JW_SLOT_FIRST_VARIABLE + type->variable_count;
}
