#include "runtime/shell/pacer.h"

#include "runtime/core/number.h"

enum { SECOND = 1000000, LONGEST_GAP = SECOND / 4 };

JwPacer jw_pacer_start(uint32_t fps, int64_t microseconds) {
  /* Starting half a frame in keeps a monitor of the game's own rate away from the boundary, where
   * jitter would give two frames and then none. */
  return (JwPacer){fps, microseconds, SECOND / 2};
}

uint32_t jw_pacer_frames_due(JwPacer *pacer, int64_t microseconds) {
  int64_t gap = jw_greatest(microseconds - pacer->last_microseconds, 0);
  pacer->last_microseconds = microseconds;
  pacer->owed += jw_least(gap, LONGEST_GAP) * pacer->fps;
  uint32_t due = (uint32_t)(pacer->owed / SECOND);
  pacer->owed %= SECOND;
  return due;
}
