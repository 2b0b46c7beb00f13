/* A whole game into a save, and back. */
#pragma once

#include "runtime/core/saves/records.h"

/* It lasts until the game's scratch is next used. Empty if it is too large. */
JwBlob jw_slot_write(JwGame *game);

/* Resets the game, and puts back what still fits. No flow runs. Only for the end of a frame. */
void jw_slot_read(JwGame *game, JwReader records);

/* Whether the last load had this owner. */
bool jw_slot_had(const JwGame *game, const JwObject *owner);

/* Whether this variable held objects that could not be saved. */
bool jw_slot_lost_objects(const JwGame *game, const JwObject *owner, uint32_t slot);

/* Whether it gave this variable no value, as when an update has added it. */
bool jw_slot_lacked(const JwGame *game, const JwObject *owner, uint32_t slot);
