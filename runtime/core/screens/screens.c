#include "runtime/core/screens/screens.h"

void jw_screens_step(JwGame *game) {}

bool jw_screens_hold_world(const JwGame *game) {
  return false;
}
