#include "runtime/core/saves/saves.h"

void jw_saves_start(JwGame *game) {}

bool jw_saves_settle(JwGame *game) {
  return false;
}

void jw_saves_initialise(JwGame *game, JwObject *object) {}
void jw_saves_flush(JwGame *game) {}
