/* The one way that words are mixed, for the state's hash, for values and for random numbers. */
#pragma once

#include <stdint.h>

/* Each step can be undone, so two runs that differ in one word never share a hash. */
static inline uint64_t jw_hash_mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
  return hash ^ hash >> 32;
}
