/* Turns clock time into whole frames, so that the monitor's rate changes nothing. */
#pragma once

#include <stdint.h>

typedef struct {
  uint32_t fps;
  int64_t last_microseconds;
  int64_t owed; /* In millionths of a frame, so that no rounding builds up. */
} JwPacer;

JwPacer jw_pacer_start(uint32_t fps, int64_t microseconds);

/* How many frames to run now. After a stall the game goes on from where it was and does not race
 * to catch up. */
uint32_t jw_pacer_frames_due(JwPacer *pacer, int64_t microseconds);
