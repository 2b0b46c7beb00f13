/* Processor time, so that a busy machine still gives fair figures. */
#pragma once

#include <time.h>

static inline double milliseconds(void) {
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}
