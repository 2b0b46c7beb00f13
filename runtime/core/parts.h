/* Every kind of part. Each lists its settings beside the code that uses them. */
#pragma once

#include "runtime/core/input/parts.h"
#include "runtime/core/object-parts.h"
#include "runtime/core/picture/parts.h"
#include "runtime/core/places/parts.h"
#include "runtime/core/screens/parts.h"
#include "runtime/core/sound/parts.h"

/* X(kind, struct, settings). The game's part holds the actions, sprites and sounds. */
#define JW_PART_KINDS(X)                            \
  X(GAME, JwGamePart, JW_GAME_SETTINGS)             \
  X(ACTION, JwAction, JW_ACTION_SETTINGS)           \
  X(SPRITE, JwSprite, JW_SPRITE_SETTINGS)           \
  X(ANIMATION, JwAnimation, JW_ANIMATION_SETTINGS)  \
  X(CUE, JwCue, JW_CUE_SETTINGS)                    \
  X(SOUND, JwSound, JW_SOUND_SETTINGS)              \
  X(TRACK, JwTrack, JW_TRACK_SETTINGS)              \
  X(TILE, JwTilePart, JW_TILE_SETTINGS)             \
  X(TYPE, JwTypePart, JW_OBJECT_TYPE_SETTINGS)      \
  X(OBJECT, JwObjectPart, JW_OBJECT_SETTINGS)       \
  X(ROOM, JwRoomPart, JW_ROOM_SETTINGS)             \
  X(LAYER, JwLayerPart, JW_LAYER_SETTINGS)          \
  X(MARKER, JwMarker, JW_MARKER_SETTINGS)           \
  X(PATH, JwPath, JW_PATH_SETTINGS)                 \
  X(POINT, JwPathPoint, JW_POINT_SETTINGS)          \
  X(BRUSH, JwBrushPart, JW_BRUSH_SETTINGS)          \
  X(MAP, JwMapPart, JW_MAP_SETTINGS)                \
  X(LOCATION, JwLocationPart, JW_LOCATION_SETTINGS) \
  X(SCREEN, JwScreenPart, JW_SCREEN_SETTINGS)       \
  X(INSTRUMENT, JwInstrument, JW_INSTRUMENT_SETTINGS)

#define JW_PART_KIND_NAME(kind, ...) JW_PART_##kind,
typedef enum { JW_PART_KINDS(JW_PART_KIND_NAME) JW_PART_KIND_COUNT } JwPartKind;
#undef JW_PART_KIND_NAME

/* The shapes of a kind's settings, in order. */
const JwShape *jw_part_shapes(JwPartKind kind, uint32_t *count);
