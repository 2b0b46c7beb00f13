/* What the action jump does in a game. Every game has that action, even one with no jumping. */
#pragma once

#include "editor/project/project.h"

typedef enum {
  JW_JUMP_DOES_NOTHING,
  JW_JUMP_CONFIRMS, /* It only answers Say and Menu, or counts as any button. */
  JW_JUMP_IS_READ,  /* Also where only play can tell which action is meant. */
} JwJumpUse;

/* A behaviour or a subgraph that nothing uses does not count. */
JwJumpUse jw_project_jump_use(const JwProject *project);
