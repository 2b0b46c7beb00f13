/* A room to try examples in.
 *
 * It is 40 cells by 15, with a floor whose top is at y = 224 and walls that leave x from 16 to 304.
 * The hero, a box of 16 by 16, starts at x = 96. A friend hangs at 272, 16. A tagged tile that an
 * example brings is painted on the floor at x = 128. */
#pragma once

#include "editor/help/examples.h"
#include "tests/support/play.h"

enum { ON_THE_FLOOR = 208 };

/* One of the two is the player. */
JwProject *arena_new(int hero_y, bool friend_is_player);

/* Into the hero's logic. */
void arena_insert(JwProject *arena, const char *example);

/* Plays that many frames of an input script. `ran` gets each JwNode of the arena as it first runs.
 */
Play *arena_play(JwProject *arena, const char *script, int frames, GPtrArray *ran);
