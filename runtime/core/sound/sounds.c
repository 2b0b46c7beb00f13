#include "runtime/core/sound/sounds.h"

void jw_sounds_reset(JwGame *game) {}
