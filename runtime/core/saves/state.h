/* What the state knows of saving and loading. */
#pragma once

#include "runtime/core/values.h"

/* Words only. It lasts through Reset Game. */
typedef struct {
  int64_t slot_to_load;
} JwSaveState;
