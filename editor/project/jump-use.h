/* What the action jump does in a game. Every game has that action, even one with no jumping. */
#pragma once

#include "editor/project/project.h"
#include "runtime/core/pack.h"

/* A behaviour or a subgraph that nothing uses does not count. */
JwJumpUse jw_project_jump_use(const JwProject *project);
