/* Pixels in plain memory, which belong to whoever made the surface. */
#pragma once

#include "runtime/core/part.h"

typedef struct {
  uint32_t width, height;
  JwColour *pixels; /* Row by row, with no gaps. */
} JwSurface;
