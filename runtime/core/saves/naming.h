/* Values and placed objects in a saved game, in a form that outlasts an update of the game. */
#pragma once

#include "runtime/core/saves/records.h"

typedef struct {
  int64_t home, placement; /* The home is JW_NOWHERE for none. */
} JwPlacing;

/* A placed object is the location that it was placed at, its name, and what it was there. */
void jw_naming_put_placed(JwSaveWriter *out, JwPlacing placing);

/* A map object is found wherever it is now placed, and a player even under a new name. With
 * `if_kept`, one that has since been told to start afresh is none. */
JwPlacing jw_naming_placed(const JwGame *game, JwReader *record, bool if_kept);

/* Reading a save begins by listing the objects that there are, and adds each that it makes. */
void jw_naming_begin(JwGame *game);
void jw_naming_add(JwGame *game, const JwObject *object);

/* The object that was made from it, or NULL. */
JwObject *jw_naming_object(const JwGame *game, JwPlacing placing);

/* A typed value is a letter, which is a capital for a list, and the value or the count and items.
 */
void jw_naming_put_value(JwSaveWriter *out, JwValue value, JwValueType type);

/* Whether it holds an object that was spawned or is gone, which a save cannot name. */
bool jw_naming_loses_objects(const JwGame *game, JwValue value, JwValueType type);

/* False, with `value` unchanged, if it is of another type or is a location that is no more. A list
 * comes back without the objects that are no longer there. */
bool jw_naming_value(JwGame *game, JwReader *record, JwValueType type, JwValue *value);
