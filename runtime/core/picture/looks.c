#include "runtime/core/picture/looks.h"

void jw_looks_begin(JwGame *game, JwObject *object) {}

void jw_looks_step(JwGame *game, JwObject *object) {}

void jw_looks_settle(JwGame *game) {}
