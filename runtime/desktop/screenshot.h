/* The current frame as a PNG file, the same bytes on every platform. */
#pragma once

#include "runtime/core/game.h"

/* All or nothing. False means that standard error has said why. */
bool jw_screenshot_write(const JwGame *game, const char *path);
