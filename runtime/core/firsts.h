/* Where in the order of turns to look for an object, so that a crowd that all ask for one does not
 * cost the square of its number.
 *
 * The table is made at the first question of a frame, and jw_game_forget_whereabouts drops it. */
#pragma once

#include "runtime/core/game.h"

/* No object whose turn is before this one has that name. */
uint32_t jw_first_named(JwGame *game, JwValue name);

/* As jw_next_object, but only those of one type. Each is a step of work. */
JwObject *jw_next_of_type(JwGame *game, int64_t type, uint32_t *at);
