/* The rules for numbers and for moving, done the slow and obvious way, to test the core against. */
#pragma once

#include <glib.h>

#include "runtime/core/sweep.h"

__extension__ typedef __int128 Wide;

JwNumber model_limit(Wide millionths);
JwNumber model_multiply(JwNumber a, JwNumber b);
JwNumber model_divide(JwNumber a, JwNumber b);

/* Tries every cell of the grid in turn. */
unsigned model_sweep(const JwGrid *grid, JwBox *box, JwNumber x, JwNumber y);

/* Of every size from a millionth to the limit, and often at or beside a boundary. */
JwNumber random_number(GRand *random);
