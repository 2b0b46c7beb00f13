/* The one way that words are mixed, for the state's hash, for values and for random numbers. */
#pragma once

#include <stdint.h>

/* A hash that equals the next word becomes 0, so it starts as no likely word. */
#define JW_HASH_START UINT64_C(0x6A756D7077697265)

/* Each step can be undone, so two runs that differ in one word never share a hash. */
static inline uint64_t jw_hash_mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
  return hash ^ hash >> 32;
}
