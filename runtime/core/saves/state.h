/* What the state knows of saving and loading. */
#pragma once

#include "runtime/core/places/parts.h"

/* Words only. It lasts through Reset Game. */
typedef struct {
  int64_t must_load;
  JwValue slot_to_load;
  int64_t asked_on;     /* The frame in which that load was asked for. */
  int64_t is_set_aside; /* Its slot has since been deleted, so its bytes are in the state. */
  JwJourney afterwards; /* Asked for while a load or a reset was to come, and made after it. */
  int64_t loaded_on;    /* The frame at whose end a game was last loaded, or 0. */
  int64_t is_restoring; /* The On Start flows of something that was loaded are running. */
  uint64_t stored_hash; /* Of what the game keeps by itself, as it was last written, */
  int64_t next_storing; /* and the first frame on which that may be done again. */
} JwSaveState;
