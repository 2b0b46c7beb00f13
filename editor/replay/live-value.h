/* A position or a variable of a game in play, as the maker types it.
 *
 * A list has "|" between its items. An object goes by its name, or if it was spawned, its type's.
 */
#pragma once

#include <glib.h>

#include "runtime/core/game.h"

/* A key names a slot through edits. A position's is unlike any variable's, which may be "x" too. */
#define JW_X_KEY "\nx"
#define JW_Y_KEY "\ny"

/* It lasts as long as the type's pack. */
const char *jw_slot_key(const JwPackType *type, int slot);

/* -1 if there is none. */
int jw_slot_with_key(const JwPackType *type, const char *key);

/* For the maker: "x", "y" or the variable's. */
const char *jw_slot_label(const JwGame *game, const JwObject *owner, uint32_t slot);
JwValueType jw_slot_type(const JwGame *game, const JwObject *owner, uint32_t slot);

char *jw_slot_text(const JwGame *game, const JwObject *owner, uint32_t slot);

/* Between frames. Gives NULL, or changes nothing and gives the reason, for the maker. */
char *jw_slot_set_text(JwGame *game, JwObject *owner, uint32_t slot, const char *text);
