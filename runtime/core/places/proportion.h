/* Exact shares of a distance, for whatever goes along a line. */
#pragma once

#include "runtime/core/number.h"

/* amount * part / whole, toward zero. The part is from 0 to the whole, which is not 0. */
int64_t jw_proportion(int64_t amount, int64_t part, int64_t whole);

/* Likewise at the pace of a JW_EASE_. Whatever that is, the whole gives all of the amount. */
int64_t jw_proportion_eased(int64_t amount, int64_t part, int64_t whole, int64_t easing);
