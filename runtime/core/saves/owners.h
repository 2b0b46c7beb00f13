/* The records about one game, screen, location or object: its variables, place, flags and looks.
 *
 * Only what differs from how it starts counts, so that an update's new starting values get through.
 */
#pragma once

#include "runtime/core/saves/records.h"

/* False for spawned objects, and for those that start afresh. */
bool jw_owner_is_saved(const JwGame *game, const JwObject *owner);

/* The game's stored variables, or else all of an owner's but those. */
void jw_owner_put_variables(JwSaveWriter *out, const JwObject *owner, const JwNumber *first_slots,
                            bool stored);

/* For a placed object, its variables included. */
void jw_owner_put_object(JwSaveWriter *out, const JwObject *object);

/* Takes a variable's record, as far as whether it lost objects. Gives its slot, or 0 if it no
 * longer fits. */
uint32_t jw_owner_read_variable(JwGame *game, JwObject *owner, JwReader *record, bool stored);

/* Takes any other kind of record about an object. */
void jw_owner_read_detail(JwGame *game, JwObject *object, int kind, JwReader *record);

/* Gives an object the place, path, flags and looks that a copy of it has. */
void jw_owner_copy_details(JwGame *game, JwObject *object, const JwObject *copy);
