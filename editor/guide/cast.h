/* Which of a game's things play the tutorial's parts.
 *
 * A thing is known by what it does, and only failing that by its name or its place in the list, so
 * the maker may call it anything. All is stale once the project is edited. */
#pragma once

#include "editor/project/project.h"

typedef enum {
  JW_CAST_ROOM,
  JW_CAST_TILE,
  JW_CAST_PLAYER,
  JW_CAST_COIN,
  JW_CAST_ENEMY,
  JW_CAST_SCREEN,
  JW_CAST_SECOND_ROOM,
  JW_CAST_COUNT
} JwCastPart;

typedef struct {
  JwAssetKind kind;
  const char *name; /* The one to suggest, not yet translated. */
} JwCastForm;

extern const JwCastForm JW_CAST_FORMS[JW_CAST_COUNT];

typedef struct {
  const JwProject *project;
  const JwAsset *assets[JW_CAST_COUNT]; /* NULL for a part that nothing plays yet. */
  int floor_row;                        /* Of the first room: its fullest, or else its last. */
} JwCast;

JwCast jw_cast_of(const JwProject *project);

static inline const JwRoom *jw_cast_room(const JwCast *cast, JwCastPart part) {
  return (const JwRoom *)cast->assets[part];
}

/* The object of that type in the first room, or NULL. A player comes before any other. */
const JwPlacedObject *jw_cast_placed(const JwCast *cast, JwCastPart part);

/* The player's variable, or else the game's, or NULL. The name is not yet translated, and is found
 * in either language and any letter case. `owner`, unless NULL, gets the asset that has it. */
const JwVariable *jw_cast_variable(const JwCast *cast, const char *name, const JwAsset **owner);

/* What that variable is called, or is to be. */
const char *jw_cast_variable_name(const JwCast *cast, const char *name);

/* The cells of one row that can be stood on. */
typedef struct {
  int count;
  int first_gap, last_gap; /* Columns, or -1. */
} JwFooting;

JwFooting jw_cast_footing(const JwCast *cast, const JwRoom *room, int row);
