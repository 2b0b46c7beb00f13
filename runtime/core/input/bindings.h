/* Which keys and gamepad buttons stand for each player's actions.
 *
 * The bindings are part of the state, so a recording replays a rebinding too. Players and actions
 * must be ones that the game has. */
#pragma once

#include "runtime/core/input/actions.h"

/* An action's controls on one device, by their place from 0. Past the last it gives 0. */
static inline uint32_t jw_bound(const JwGame *game, JwDevice device, uint32_t player, int action,
                                int place) {
  uint64_t list = (uint64_t)game->state.input.bindings.of[device][player][action];
  return place < JW_MOST_BOUND ? list >> 8 * place & 0xFF : 0;
}

/* The player's actions, as bits, that a control stands for. */
uint32_t jw_bound_actions(const JwGame *game, JwDevice device, uint32_t player, uint32_t control);

/* Whether it stands for any player's action. */
bool jw_key_is_bound(const JwGame *game, JwKey key);

/* As the game's file has them. */
void jw_bindings_start(JwGame *game);

/* Likewise for some of one player's actions, given as bits. */
void jw_bindings_reset(JwGame *game, uint32_t player, uint32_t actions);

/* Makes the control the action's only one on its device. */
void jw_bindings_set(JwGame *game, JwDevice device, uint32_t player, int action, uint32_t control);

/* Likewise, and takes it from other actions. One that is left with none gets what this one had. */
void jw_bindings_swap(JwGame *game, JwDevice device, uint32_t player, int action, uint32_t control);

/* Lines like "1 keys z,x jump" for what differs from the game's file. Gives the size that they
 * need, writes no more than `room`, and adds no terminator. */
size_t jw_bindings_write(const JwGame *game, char *text, size_t room);

/* Goes back to the game's file, and then applies the lines that still fit the game. */
void jw_bindings_read(JwGame *game, const char *text, size_t size);
