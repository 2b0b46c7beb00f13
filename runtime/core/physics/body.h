/* Each object's hitbox, which turns with its picture and can be changed in play. */
#pragma once

#include "runtime/core/objects.h"

/* For each new object, once it has its look. */
void jw_body_begin(JwGame *game, JwObject *object);

/* After its body or its look was set from any words, as by a saved game. It does not move. */
void jw_body_settle(JwGame *game, JwObject *object);

/* After its look has changed. The object gives way if its hitbox would turn into a wall. */
void jw_body_turn(JwGame *game, JwObject *object);

/* Gives it another hitbox, as it is before mirroring. The object gives way as far as it must. With
 * no room for the hitbox, nothing changes and it gives false. */
bool jw_body_reshape(JwGame *game, JwObject *object, JwBox as_drawn);
