/* Texts and lists in play. Each is in the pack, or else in the state for as long as a word names
 * it.
 *
 * What is read goes stale when another is made, and when a flow runs. */
#pragma once

#include "runtime/core/game.h"

/* Empty for any other word. */
JwText jw_game_text(const JwGame *game, JwValue value);
JwList jw_game_list(const JwGame *game, JwValue value);

/* What they are given must not be a text or list of the state's: put it together in
 * jw_texts_room. They give 0 when the state holds all that it may. */
JwValue jw_game_make_text(JwGame *game, const char *bytes, size_t size);
JwValue jw_game_make_list(JwGame *game, const JwValue *items, size_t count);

/* Room for that many bytes, which lasts until it is next asked for. NULL means no memory. */
void *jw_texts_room(JwGame *game, size_t size);

/* A value as a player reads it: "3.5", "yes", an object's name, "a, b". It is written in `room`,
 * and cut short between letters if it does not fit. */
JwText jw_value_text(const JwGame *game, JwValue value, JwValueType type, char *room, size_t size);

/* How much of a text fits in so many bytes, in whole letters. */
size_t jw_text_fitting(JwText text, size_t size);

/* Forgets those that nothing names, if enough have been made since it last did. */
void jw_texts_tidy(JwGame *game);
